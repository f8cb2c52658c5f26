#include <fmt/format.h>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

/// --targets, or else a whole --target as a range of one.
std::optional<Range> read_targets(const Settings& settings) {
  if (const auto range = settings.get("--targets", parse_range)) return range;
  return settings.get("--target", [](std::string_view text) {
    const Number target = parse_number(text);
    if (!target.is_whole()) throw InvalidInput("this command takes only whole targets");
    const auto whole = static_cast<std::int64_t>(target.numerator());
    return Range{whole, whole};
  });
}

// "1..28 30 32..36", in lines that fit a terminal.
std::string as_text(const std::vector<Range>& runs) {
  const auto run_text = [](Range run) {
    if (run.first == run.last) return std::to_string(run.first);
    return fmt::format("{}{}{}", run.first, run.last == run.first + 1 ? " " : "..", run.last);
  };
  return runs.empty() ? "" : paragraph(joined(runs, " ", run_text));
}

std::vector<Range> runs_of(const std::vector<std::int64_t>& values) {
  std::vector<Range> runs;
  for (const std::int64_t value : values) {
    if (runs.empty() || runs.back().last + 1 != value) runs.push_back({value, value});
    runs.back().last = value;
  }
  return runs;
}

// A line for each value, and then those that are missing.
void write_key(const Targets& found, Range range, const Spellings& spellings, Output& output) {
  const std::size_t width =
      std::max(std::to_string(range.first).size(), std::to_string(range.last).size());
  for (std::size_t at = 0; at < found.expressions.size(); ++at) {
    const std::string way = as_typed(found.expressions[at], spellings);
    output.write(fmt::format("{:>{}} = {}\n", found.values[at], width, way));
  }
  if (found.values.empty() || !found.complete) return;
  std::vector<Range> missing;
  for (const Range run : runs_of(found.values)) {
    if (run.first > range.first) missing.push_back({range.first, run.first - 1});
    if (run.last < range.last) range.first = run.last + 1;
  }
  if (found.values.back() < range.last) missing.push_back(range);
  if (!missing.empty()) output.write("It cannot make:\n" + as_text(missing));
}

// The list may run to millions, so the record goes out in pieces.
void write_json(const std::vector<Number>& numbers, const Targets& found, const Rules& rules,
                bool show, Output& output) {
  JsonRecord record;
  record.exacts("numbers", numbers).open_list("values");
  for (const std::int64_t value : found.values) output.write(record.exact({}, value).take());
  if (show) record.close_list().open_list("expressions");
  for (const Expression& way : found.expressions)
    output.write(record.text({}, way.to_string()).take());
  record.close_list().boolean("complete", found.complete).max_value(rules);
  output.write(record.end(found.stopped_by));
}

Exit run_targets(const Settings& settings, Output& output) {
  const auto hand = settings.hand(settings.operands);
  if (hand.target) throw InvalidInput("give the targets as a range: --targets 1..100");
  const Range range = read_targets(settings).value_or(targets_to_list(settings.preset));
  const bool show = settings.has("--show");
  const Targets found =
      (show ? answer_key : targets)(hand.numbers, range, settings.rules, settings.options);
  if (settings.json) {
    write_json(hand.numbers, found, settings.rules, show, output);
  } else {
    const bool all_made = std::ssize(found.values) > Int128{range.last} - range.first;
    const std::string limits = all_made ? "" : limits_that_matter(settings.rules);
    output.write(
        fmt::format("{} makes {}{} from {} to {}{}{}\n", to_text(hand.numbers, hand.spellings),
                    found.complete ? "" : "at least ", counted(found.values.size(), "value"),
                    range.first, range.last, limits, found.values.empty() ? '.' : ':'));
    if (show) {
      write_key(found, range, hand.spellings, output);
    } else {
      output.write(as_text(runs_of(found.values)));
    }
    if (found.stopped_by) {
      output.write("There may be more: " + why_stopped_with_advice(*found.stopped_by) + ".\n");
    }
  }
  return found.complete ? Exit::answered : Exit::limit_reached;
}

}  // namespace

Command targets_command() {
  return {.name = "targets",
          .operands = "NUMBERS...",
          .summary = "List the whole values that a hand can make",
          .description =
              "Lists every whole value in a range that the numbers can make. With --show it is an "
              "answer key, with the simplest way to make each.",
          .flags = Flags{{"--targets", "A..B", "The range (default 1..100; countdown 100..999)"},
                         {"--show", "", "Give the simplest expression for each value"}} +
                   usual_flags(),
          .common_flags = "--targets --rules --show --json",
          .examples = {"twentyfour targets 1 2 5 8 --targets 1..60",
                       "twentyfour targets 2027 --rules year --show",
                       "twentyfour targets 3 6 25 50 75 100 --rules countdown --json"},
          .run = run_targets};
}

}  // namespace twentyfour::cli
