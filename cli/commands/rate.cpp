#include <fmt/format.h>

#include <cmath>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::cli {
namespace {

std::string as_json(const Row& row, const Rating& rating, const Rules& rules) {
  const bool is_rated = rating.status == Status::exact;
  const auto if_rated = [is_rated](auto value) {
    return is_rated ? std::optional(value) : std::nullopt;
  };
  JsonRecord record;
  record.puzzle(row.puzzle).text("status", to_string(rating.status));
  record.real("difficulty", if_rated(rating.difficulty));
  record.text("level", if_rated(to_string(rating.level))).texts("traits", rating.traits);
  record.text("explanation", rating.explanation()).real("effort", if_rated(rating.effort));
  return record.texts("reasons", rating.reasons).max_value(rules, !is_rated).end(rating.stopped_by);
}

/// "expert (0.99, effort 52): only one way, and it needs a fraction".
std::string as_text(const Row& row, const Rating& rating, const Rules& rules) {
  const std::string start = row.line == 0 ? "" : to_text(row.puzzle, row.spellings) + ": ";
  const std::string end = ": " + rating.explanation() + '\n';
  if (rating.status != Status::exact)
    return start + std::string(to_string(rating.status)) + under_largest_value(rules) + end;
  // Cut rather than rounded, so that the figure never seems to belong to the next level.
  return fmt::format("{}{} ({:.4}, effort {}){}", start, to_string(rating.level),
                     std::to_string(rating.difficulty), std::llround(rating.effort), end);
}

Exit rate_row(Row& row, const Settings& settings, const Options& options) {
  const Rules& rules = settings.rules;
  const Rating rating = rate(row.puzzle, rules, options);
  row.record = settings.json ? as_json(row, rating, rules) : as_text(row, rating, rules);
  return exit_for(rating.status);
}

Exit run_rate(const Settings& settings, Output& output) {
  // Rules that have no rating are refused once, and not in every row.
  rate({{1}, 1}, settings.rules);
  return answer_rows(settings, output, rate_row);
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
          .flags = input_flags() + usual_flags(),
          .common_flags = "--target --rules --input --json",
          .examples = {"twentyfour rate 3 3 8 8",
                       "twentyfour rate 3 6 25 50 75 100 --target 952 --rules countdown",
                       "twentyfour rate --input puzzles.csv --json"},
          .run = run_rate};
}

}  // namespace twentyfour::cli
