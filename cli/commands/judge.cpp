#include "commands/judge.hpp"

#include "commands/solve.hpp"
#include "formats/contest_file.hpp"
#include "formats/text.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

// The contest that the project began with, whose files may have millions of hands.
void judge_counted(ContestFile& file, const Arguments& arguments, Output& output) {
  const bool json = read_settings(arguments).json;
  const bool show = arguments.has("--show");
  const bool by_brute_force = arguments.has("--brute-force");

  std::string line;
  const auto print = [&](const ContestHand& hand, const Expression& best) {
    line.clear();
    if (json) {
      const Puzzle puzzle = {{hand.begin(), hand.end()}};
      JsonRecord record(line);
      add_answer(record, puzzle,
                 {best.value() == puzzle.target ? Status::exact : Status::best, best})
          .end();
    } else {
      append_number(line, best.value());
      if (show) line += " = " + best.to_string();
      line += '\n';
    }
    output.write(line);
  };

  ContestJudge judge;
  for (std::uint64_t done = 1; const auto hand = file.next_counted(); ++done) {
    if (by_brute_force) {
      print(*hand, brute_force(*hand));
    } else {
      print(*hand, judge.best(*hand));
    }
    if (done % 1024 != 0) continue;
    if (interrupted()) break;
    show_progress(file.share_read());
  }
}

std::string record_for(const contest::Cards& hand, const contest::Problem& problem, bool json,
                       bool show) {
  const std::optional<Expression> way = contest::way_for(hand, problem.target, problem.rules);
  const std::string answer = problem.write(hand, way);
  if (!json) return answer + (show && way ? "  " + equation(*way) : "") + '\n';
  Puzzle puzzle = {{}, problem.target};
  for (const int card : hand) {
    if (card > 0) puzzle.numbers.emplace_back(card);
  }
  std::string text;
  JsonRecord record(text);
  add_answer(record, puzzle, {way ? Status::exact : Status::impossible, way});
  record.text("output", answer).end();
  return text;
}

void judge_lines(ContestFile& file, const contest::Problem& problem, const Arguments& arguments,
                 Output& output) {
  if (arguments.has("--brute-force")) throw InvalidInput("--brute-force is only for ccc08s4");
  const bool json = read_settings(arguments).json;
  try {
    while (const auto hand = file.next_line()) {
      output.write(record_for(*hand, problem, json, arguments.has("--show")));
      if (interrupted()) break;
      show_progress(file.share_read());
    }
  } catch (const InvalidInput&) {
    // A line stands by itself, so the answers above a bad one hold.
    output.flush();
    throw;
  }
}

Exit run_judge(const Arguments& arguments, Output& output) {
  if (arguments.operands.size() > 1) {
    throw InvalidInput("judge reads one contest file; for one hand, use 'twentyfour solve'");
  }
  const contest::Problem& problem = read_problem(arguments);
  Input input(arguments.operands.empty() ? "-" : arguments.operands.front());
  ContestFile file(input, problem, [&output] { output.flush(); });
  if (problem.framing == contest::Framing::counted) {
    judge_counted(file, arguments, output);
  } else {
    judge_lines(file, problem, arguments, output);
  }
  return Exit::answered;
}

}  // namespace

Flag problem_flag() {
  Flag flag = {"--problem", "NAME", "Whose format and rules to use, by default the first"};
  for (const contest::Problem& problem : contest::problems()) flag.choices.push_back(problem.name);
  return flag;
}

const contest::Problem& read_problem(const Arguments& arguments) {
  const auto find = [](std::string_view name) { return &contest::problem_named(name); };
  return *arguments.get("--problem", find).value_or(&contest::problems().front());
}

Command judge_command() {
  return {
      .name = "judge",
      .operands = "[FILE]",
      .summary = "Answer a contest file (CCC 2008 Senior 4, and others)",
      .description =
          "Reads a count and then four cards from 1 to 13 for each hand, from FILE or standard "
          "input. Prints, a line for each hand, the largest whole number up to 24 that uses all "
          "four cards with exact division only. --problem chooses another judge's problem.",
      .flags = join({{problem_flag(),
                      {"--show", "", "Add an expression for each value"},
                      {"--brute-force", "", "Use the textbook method: try every expression"},
                      json_flag()},
                     limit_flags()}),
      .examples = {"twentyfour judge hands.txt", "echo 1  3 3 8 8 | twentyfour judge --show",
                   "echo K A 4 2 | twentyfour judge --problem hj89"},
      .run = run_judge};
}

}  // namespace twentyfour::cli
