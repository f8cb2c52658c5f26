#include "formats/json_record.hpp"
#include "rows.hpp"
#include "twentyfour/hints.hpp"

namespace twentyfour::cli {
namespace {

/// False at the end of input, or if anything but Enter is typed.
bool wants_more(Input& keys, Output& output) {
  output.write("(Enter for more, q to stop) ");
  output.flush();
  const bool more = keys.extend() && keys.window() == "\n";
  if (keys.window().empty()) output.write("\n");
  keys.consume(keys.window().size());
  return more;
}

Exit run_hint(const Settings& settings, Output& output) {
  const Row row = row_of(settings.operands, settings);
  const Puzzle& puzzle = row.puzzle;
  const auto count = settings.get_whole("--count", 1, 4);
  const auto after = [&](std::string_view working) {
    return hints_after(text_or_standard_input(working), puzzle, settings.rules, settings.options);
  };
  const Hints found = settings.has("--after") ? *settings.get("--after", after)
                                              : hints(puzzle, settings.rules, settings.options);
  clear_progress();
  std::vector<std::string> texts;
  for (const Hint& hint : found.hints)
    texts.push_back(text_of(hint, found.answer, puzzle.target, settings.rules, row.spellings));
  if (count && *count < texts.size()) texts.resize(*count);

  if (settings.json) {
    JsonRecord record;
    const Answer& answer = found.answer;
    record.puzzle(puzzle).text("status", to_string(answer.status)).texts("hints", texts);
    record.printed("expression", answer.expression).printed("key_step", found.key_step);
    record.max_value(settings.rules, answer.status != Status::exact);
    output.write(record.end(answer.stopped_by));
  } else {
    Input keys("-");
    const bool ask = !count && keys.is_terminal() && is_terminal(Stream::output);
    for (std::size_t index = 0; index < texts.size(); ++index) {
      if (ask && index > 0 && !wants_more(keys, output)) break;
      output.write(texts[index] + '\n');
    }
  }
  return exit_for(found.answer.status);
}

}  // namespace

Command hint_command() {
  return {.name = "hint",
          .operands = "NUMBERS...",
          .summary = "Give hints, from least to most revealing",
          .description =
              "Says whether it can be done, then what to aim for, then a first step, then the "
              "answer, by the route that a person finds easiest. After working that has gone "
              "astray, it says which step to undo. On a terminal each hint waits for Enter.",
          .flags = Flags{{"--count", "N", "Give just the first N hints, without waiting"},
                         {"--after", "STEPS", "The working so far (- for a pipe)"}} +
                   usual_flags(),
          .common_flags = "--target --rules --count --after --json",
          .examples = {"twentyfour hint 3 3 8 8", "twentyfour hint 3 3 8 8 --count 1",
                       "twentyfour hint 4 4 6 8 --after \"4 + 8 = 12\""},
          .run = run_hint};
}

}  // namespace twentyfour::cli
