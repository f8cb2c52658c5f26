#include <cmath>
#include <string>
#include <vector>

#include "commands/solve.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::cli {
namespace {

void add_traits(JsonRecord& record, std::string_view key, const std::vector<Trait>& traits) {
  record.open_list(key);
  for (const Trait trait : traits) record.text({}, to_string(trait));
  record.close_list();
}

void append_json(std::string& out, const Puzzle& puzzle, const Rating& rating) {
  JsonRecord record(out);
  record.exacts("numbers", puzzle.numbers).exact("target", puzzle.target);
  record.text("status", to_string(rating.status)).real("difficulty", rating.difficulty);
  record.text("level", to_string(rating.level));
  add_traits(record, "traits", rating.traits);
  record.text("explanation", rating.explanation());
  rating.status == Status::exact ? record.real("effort", rating.effort) : record.null("effort");
  add_traits(record, "reasons", rating.reasons);
  if (rating.stopped_by) record.text("stopped_by", to_string(*rating.stopped_by));
  record.end();
}

/// "expert (0.99, effort 52): only one way, and it needs a fraction".
std::string in_words(const Rating& rating) {
  const std::string why = ": " + rating.explanation() + '\n';
  if (rating.status != Status::exact) return std::string(to_string(rating.status)) + why;
  // Cut rather than rounded, so that the figure never seems to belong to the next level.
  const std::string effort = std::to_string(std::round(rating.effort));
  return std::string(to_string(rating.level)) + " (" +
         std::to_string(rating.difficulty).substr(0, 4) + ", effort " +
         effort.substr(0, effort.find('.')) + ')' + why;
}

Exit run_rate(const Arguments& arguments, Output& output) {
  const Settings settings = read_settings(arguments);
  const bool from_file = arguments.has("--input");
  const auto rate_row = [&](const Row& row, const Options& options, std::string& out) {
    const Rating rating = rate(row.puzzle, settings.rules, options);
    if (settings.json) {
      append_json(out, row.puzzle, rating);
    } else {
      out += (from_file ? to_text(row.puzzle, row.spellings) + ": " : "") + in_words(rating);
    }
    return exit_for(rating.status);
  };
  // Rules that have no rating are refused once, and not in every row.
  rate({{1}, 1}, settings.rules);
  if (from_file) return answer_rows(arguments, settings, output, rate_row);

  std::string text;
  const Exit status =
      rate_row({.puzzle = settings.puzzle(arguments.operands)}, settings.options, text);
  output.write(text);
  return status;
}

}  // namespace

Command rate_command() {
  return {.name = "rate",
          .operands = "NUMBERS...",
          .summary = "Say how hard a person finds a puzzle",
          .description =
              "Gives a difficulty from 0 to 1, a level (easy, medium, hard or expert) and what "
              "makes it so, among puzzles of its size, and an effort that compares puzzles of any "
              "size. It takes no --with. The model is fitted to people's times for four cards to "
              "24; for other puzzles it is an estimate.",
          .flags = join({input_flags(), {json_flag()}, rule_flags(), limit_flags()}),
          .examples = {"twentyfour rate 3 3 8 8",
                       "twentyfour rate 3 6 25 50 75 100 --target 952 --rules countdown",
                       "twentyfour rate --input puzzles.csv --json"},
          .run = run_rate};
}

}  // namespace twentyfour::cli
