#include "commands/commands.hpp"
#include "formats/contest_file.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "twentyfour/contest.hpp"

namespace twentyfour::cli {
namespace {

using contest::Cards;
using contest::Problem;

/// Answers each hand as the flags ask.
struct Answerer {
  const Problem& problem;
  const Settings& settings;
  bool shows = settings.has("--show");
  bool by_brute_force = settings.has("--brute-force");
  /// The default problem has a judge of its own, since its files may have millions of hands.
  bool is_ccc = problem == contest::problems().front();
  ContestJudge ccc_judge{};
  /// Its line for each value, since making one takes as long as reading a hand.
  std::array<std::string, contest_target + 1> plain_lines = {};

  void answer(const Cards& hand, Output& output) {
    if (!is_ccc) return output.write(line_for(hand, way_for(problem, hand, settings.options)));
    const ContestHand four = {hand[0], hand[1], hand[2], hand[3]};
    if (by_brute_force) return output.write(line_for(hand, brute_force(four)));
    const Expression& best = ccc_judge.best(four);
    if (settings.json || shows) return output.write(line_for(hand, best));
    std::string& line = plain_lines.at(static_cast<std::size_t>(best.value().numerator()));
    if (line.empty()) line = line_for(hand, best);
    output.write(line);
  }

  std::string line_for(const Cards& hand, const std::optional<Expression>& way) const {
    if (settings.json) return as_json(hand, way);
    const std::string text = answer_text(problem, hand, way);
    if (!shows || !way) return text + '\n';
    if (problem.prints == contest::Prints::value) return text + " = " + way->to_string() + '\n';
    return text + "  " + equation(*way) + '\n';
  }

  std::string as_json(const Cards& hand, const std::optional<Expression>& way) const {
    Puzzle puzzle = {{hand.begin(), hand.end()}, problem.target};
    std::erase_if(puzzle.numbers, [](const Number& card) { return card.numerator() < 0; });
    Status status = Status::impossible;
    if (way) status = way->value() == puzzle.target ? Status::exact : Status::best;
    JsonRecord record;
    record.answer(puzzle, status, way);
    if (!is_ccc) record.text("output", answer_text(problem, hand, way));
    return record.end();
  }
};

Exit run_judge(const Settings& settings, Output& output) {
  require(settings.operands.size() <= 1,
          "judge reads one contest file; for one hand, use 'twentyfour solve'");
  const Problem problem = read_problem(settings);
  Answerer answerer = {problem, settings};
  require(answerer.is_ccc || !answerer.by_brute_force, "--brute-force is only for ccc08s4");
  Input input(settings.operands.empty() ? "-" : settings.operands.front());
  ContestFile file(input, problem, [&output] { output.flush(); });
  try {
    for (std::uint64_t done = 1; const Cards* hand = file.next(); ++done) {
      answerer.answer(*hand, output);
      if (done % 1024 != 0) continue;
      if (interrupted()) break;
      show_progress(input.share_consumed());
    }
  } catch (const InvalidInput&) {
    // A line stands by itself, so the answers above a bad one hold.
    if (problem.framing != contest::Framing::counted) output.flush();
    throw;
  } catch (const contest::Unanswered&) {
    output.flush();
    throw;
  }
  return Exit::answered;
}

}  // namespace

Command judge_command() {
  return {
      .name = "judge",
      .operands = "[FILE]",
      .summary = "Answer a contest file (CCC 2008 Senior 4, and others)",
      .description =
          "Reads a count and then four cards from 1 to 13 for each hand, from FILE or standard "
          "input. Prints, a line for each hand, the largest whole number up to 24 that uses all "
          "four cards with exact division only. --problem chooses another judge's problem, and "
          "the other flags change any part of it.",
      .flags = Flags{{"--show", "", "Add an expression for each value"},
                     {"--brute-force", "", "Use the textbook method: try every expression"}} +
               problem_flags() + usual_flags(),
      .common_flags = "--show --problem --json",
      .examples = {"twentyfour judge hands.txt", "echo 1  3 3 8 8 | twentyfour judge --show",
                   "echo K A 4 2 | twentyfour judge --problem hj89",
                   "echo 1 2 3 4 5 | twentyfour judge --hand-size 5 --target 36 --hands one "
                   "--prints YES,NO"},
      .run = run_judge};
}

}  // namespace twentyfour::cli
