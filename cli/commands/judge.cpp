#include "command.hpp"
#include "commands/solve.hpp"
#include "formats/contest_file.hpp"
#include "formats/text.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

void append_json(std::string& out, const ContestHand& hand, const Expression& best) {
  const Puzzle puzzle = {{hand.begin(), hand.end()}};
  const Status status = best.value() == puzzle.target ? Status::exact : Status::best;
  JsonRecord record(out);
  add_answer(record, puzzle, {status, best});
  record.end();
}

Exit run(const Arguments& arguments, Output& output) {
  if (arguments.operands.size() > 1) {
    throw InvalidInput("judge reads one contest file; for one hand, use 'twentyfour solve'");
  }
  const bool json = read_settings(arguments).json;
  const bool show = arguments.has("--show");
  const bool by_brute_force = arguments.has("--brute-force");

  std::string line;
  const auto print = [&](const ContestHand& hand, const Expression& best) {
    line.clear();
    if (json) {
      append_json(line, hand, best);
    } else {
      append_number(line, best.value());
      if (show) line += " = " + best.to_string();
      line += '\n';
    }
    output.write(line);
  };

  Input input(arguments.operands.empty() ? "-" : arguments.operands.front());
  ContestFile file(input, [&output] { output.flush(); });
  ContestJudge judge;
  for (std::uint64_t done = 1; const auto hand = file.next(); ++done) {
    if (by_brute_force) {
      print(*hand, brute_force(*hand));
    } else {
      print(*hand, judge.best(*hand));
    }
    if (done % 1024 != 0) continue;
    if (interrupted()) break;
    show_progress(static_cast<double>(done) / static_cast<double>(file.hands_promised()));
  }
  return Exit::answered;
}

}  // namespace

Command judge_command() {
  return {
      .name = "judge",
      .operands = "[FILE]",
      .summary = "Answer a contest file (CCC 2008 Senior 4)",
      .description =
          "Reads a count and then four cards from 1 to 13 for each hand, from FILE or standard "
          "input. Prints, a line for each hand, the largest whole number up to 24 that uses all "
          "four cards with exact division only.",
      .flags = join({{{"--show", "", "Add an expression for each value"},
                      {"--brute-force", "", "Use the textbook method: try every expression"},
                      json_flag()},
                     limit_flags()}),
      .examples = {"twentyfour judge hands.txt", "echo 1  3 3 8 8 | twentyfour judge --show"},
      .run = run};
}

}  // namespace twentyfour::cli
