#include "commands/commands.hpp"
#include "formats/contest_file.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "twentyfour/contest.hpp"

namespace twentyfour::cli {
namespace {

using contest::Cards;
using contest::Problem;

/// Appends the answer for a hand, as the flags ask.
class Answerer {
 public:
  Answerer(const Problem& problem, const Settings& settings)
      : problem_(problem), settings_(settings) {
    if (problem == contest::problems().front()) {
      ccc_judge_.emplace();
    } else if (by_brute_force_) {
      throw InvalidInput("--brute-force is only for ccc08s4");
    }
  }

  void append(std::string& text, const Cards& hand) {
    if (!ccc_judge_) return append_way(text, hand, way_for(problem_, hand, settings_.options));
    const ContestHand four = {hand[0], hand[1], hand[2], hand[3]};
    if (by_brute_force_) return append_way(text, hand, brute_force(four));
    const Expression& best = ccc_judge_->best(four);
    if (settings_.json || shows_) return append_way(text, hand, best);
    append_number(text, best.value());
    text += '\n';
  }

 private:
  void append_way(std::string& text, const Cards& hand,
                  const std::optional<Expression>& way) const {
    const std::string answer = answer_text(problem_, hand, way);
    if (!settings_.json) {
      text += answer;
      if (shows_ && way) {
        text += problem_.prints == contest::Prints::value ? " = " + way->to_string()
                                                          : "  " + equation(*way);
      }
      text += '\n';
      return;
    }
    Puzzle puzzle = {{hand.begin(), hand.end()}, problem_.target};
    std::erase_if(puzzle.numbers, [](const Number& card) { return card.numerator() < 0; });
    Status status = Status::impossible;
    if (way) status = way->value() == puzzle.target ? Status::exact : Status::best;
    JsonRecord record(text);
    record.answer(puzzle, status, way);
    if (!ccc_judge_) record.text("output", answer);
    record.end();
  }

  const Problem& problem_;
  const Settings& settings_;
  bool shows_ = settings_.has("--show");
  bool by_brute_force_ = settings_.has("--brute-force");
  /// For the default problem, whose files may have millions of hands.
  std::optional<ContestJudge> ccc_judge_;
};

Exit run_judge(const Settings& settings, Output& output) {
  if (settings.operands.size() > 1) {
    throw InvalidInput("judge reads one contest file; for one hand, use 'twentyfour solve'");
  }
  const Problem problem = read_problem(settings);
  Answerer answerer(problem, settings);
  Input input(settings.operands.empty() ? "-" : settings.operands.front());
  ContestFile file(input, problem, [&output] { output.flush(); });
  try {
    std::string text;
    for (std::uint64_t done = 1; const Cards* hand = file.next(); ++done) {
      text.clear();
      answerer.append(text, *hand);
      output.write(text);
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
