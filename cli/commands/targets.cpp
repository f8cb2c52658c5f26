#include "formats/hand.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "settings.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::cli {
namespace {

constexpr Range usual_range = {1, 100};

// "1..28 30 32..36", in lines that fit a terminal.
void write_runs(const std::vector<std::int64_t>& values, Output& output) {
  std::string line;
  for (std::size_t first = 0, last = 0; first < values.size(); first = last + 1) {
    for (last = first; last + 1 < values.size() && values[last] + 1 == values[last + 1];) ++last;
    if (last == first + 1) last = first;
    std::string run = std::to_string(values[first]);
    if (last > first) run += ".." + std::to_string(values[last]);
    if (line.size() + run.size() >= 80) {
      output.write(line + '\n');
      line.clear();
    }
    line += (line.empty() ? "" : " ") + run;
  }
  if (!line.empty()) output.write(line + '\n');
}

// The list may run to millions, so the record goes out in pieces.
void write_json(const std::vector<Number>& numbers, const Targets& found, Output& output) {
  std::string text;
  JsonRecord record(text);
  record.exacts("numbers", numbers).open_list("values");
  for (const std::int64_t value : found.values) {
    record.exact({}, value);
    output.write(std::string_view(text).substr(0, text.size() - 1));
    text.erase(0, text.size() - 1);
  }
  record.close_list().boolean("complete", found.complete).end();
  output.write(text);
}

Exit run(const Arguments& arguments, Output& output) {
  const Settings settings = read_settings(arguments);
  const auto hand = parse_hand(join_words(arguments.operands));
  if (hand.target) throw InvalidInput("give the targets as a range: --targets 1..100");
  const Range range =
      read_targets(arguments).value_or(settings.preset.dealt_targets.value_or(usual_range));
  const Targets found = targets(hand.numbers, range, settings.rules, settings.options);
  if (settings.json) {
    write_json(hand.numbers, found, output);
  } else {
    output.write(to_text(hand.numbers) + (found.complete ? " makes " : " makes at least ") +
                 counted(found.values.size(), "value") + " from " + std::to_string(range.first) +
                 " to " + std::to_string(range.last) + (found.values.empty() ? ".\n" : ":\n"));
    write_runs(found.values, output);
    if (!found.complete) output.write("The search was stopped early, so there may be more.\n");
  }
  return found.complete ? Exit::answered : Exit::limit_reached;
}

}  // namespace

Command targets_command() {
  return {.name = "targets",
          .operands = "NUMBERS...",
          .summary = "List the whole values that a hand can make",
          .description = "Lists every whole value in a range that the numbers can make.",
          .flags = join({{{"--targets", "A..B", "The range (default 1..100; countdown 100..999)"},
                          json_flag()},
                         rule_flags(),
                         limit_flags()}),
          .examples = {"twentyfour targets 1 2 5 8 --targets 1..60",
                       "twentyfour targets 3 6 25 50 75 100 --rules countdown --json"},
          .run = run};
}

}  // namespace twentyfour::cli
