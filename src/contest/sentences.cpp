#include <array>

#include "twentyfour/contest/tester.hpp"

namespace twentyfour::contest {
namespace {

struct MistakeWords {
  /// For a script. Empty where none of the promised words fits.
  std::string_view diagnosis;
  std::string_view what_it_does;
  std::string_view cure;
};

// In the order of Mistake.
constexpr std::array<MistakeWords, mistake_count> mistake_words = {{
    {"two-pairs", "never tries (a∘b)∘(c∘d)",
     "Joining one card at a time misses it: also work out two pairs, and then join them."},
    {"left-to-right", "only tries ((a∘b)∘c)∘d",
     "Brackets can stand in five ways, and (a∘b)∘(c∘d) and a∘((b∘c)∘d) make other values."},
    {"given-order", "never rearranges the cards", "Try every order of them."},
    {"given-order", "sorts the cards and tries only that order", "Try every order of them."},
    {"", "tries only the orders that come after the given one",
     "Sort the cards before the first call of next_permutation."},
    {"truncating", "drops the remainder of a division",
     "With whole numbers 7/2 gives 3, which this problem does not allow."},
    {"fractions", "lets a step be a fraction", "In this problem every step is a whole number."},
    {"", "divides only where nothing remains", "This problem allows a division such as 8/3."},
    {"", "multiplies before it adds",
     "This problem works strictly from left to right, so 1+2*3 is 9."},
    {"", "tries brackets anywhere",
     "This problem works strictly from left to right: each step takes one more card."},
}};

const MistakeWords& words_for(Mistake mistake) {
  return mistake_words.at(static_cast<std::size_t>(mistake));
}

std::string about_flaw(Flaw flaw, const Problem& problem) {
  switch (flaw) {
    case Flaw::none:
      break;
    case Flaw::malformed:
      return "That is not in the problem's format. An answer is " +
             std::string(problem.answer_form) + ", and nothing else may be printed.";
    case Flaw::other_cards:
      return "That answer does not use each of the numbers exactly once.";
    case Flaw::bad_step:
      return "One of those steps is miscalculated, or its result is not a positive whole number.";
    case Flaw::smaller_first:
      return "The larger number of each step must come first.";
    case Flaw::misses_target:
      return "Worked by the problem's rules, that answer does not make " +
             std::to_string(problem.target) + '.';
  }
  return "";
}

std::string about_count(std::size_t answers, std::size_t hands, const Problem& problem) {
  if (answers == 0)
    return "The program printed nothing. It must read standard input and write to standard output.";
  const std::string count = "The program printed " + std::to_string(answers) +
                            (answers == 1 ? " line for " : " lines for ") + std::to_string(hands) +
                            (hands == 1 ? " hand. " : " hands. ");
  if (answers < hands)
    return count + "It must answer every hand of the input, each on its own line.";
  if (problem.framing == Framing::until_zeros && answers == hands + 1) {
    return count + "The line of zeros gets no answer, and nothing but answers may be printed.";
  }
  return count + "Send prompts and debugging to standard error, which is not judged.";
}

std::string about_run(const FailedRun& failure, const Problem& problem) {
  const Run& run = failure.run;
  switch (run.ending) {
    case Ending::finished:
      break;
    case Ending::crashed:
      return "The program crashed: " + run.cause + '.' +
             (run.arithmetic_fault ? " That signal means a division by zero. A step such as 1-1 "
                                     "makes a 0, so check each divisor, before a % too."
                                   : "");
    case Ending::timed_out:
      return "The program was still running at the time limit. Look for a loop that never ends, or "
             "allow it more time.";
    case Ending::flooded:
      return "The program printed far more than any answer, and was stopped. Look for a loop that "
             "does not notice the end of the input.";
  }
  return failure.answers ? about_count(*failure.answers, failure.hands.size(), problem)
                         : about_flaw(failure.flaw, problem);
}

std::string about_circumstances(const FailedRun& failure, const Problem& problem) {
  if (!failure.repeats)
    return "The same input passed when it was tried again, so the program does not always do the "
           "same.";
  if (has_joker(failure.hands.front()))
    return "A hand with a joker, in either spelling, has no value.";
  if (failure.passing_order) {
    return "It is right when the same cards come as " + hand_text(problem, *failure.passing_order) +
           '.';
  }
  if (failure.hands.size() == 1 || failure.answers) return "";
  return "Each of these hands passes alone. Look for something that is left over from one hand to "
         "the next.";
}

std::string about_answers(const TestReport& report) {
  std::string text;
  std::string cures;
  for (const Mistake mistake : report.mistakes) {
    text.append(text.empty() ? "Your answers match a search that " : ", and that ")
        .append(what_it_does(mistake));
    cures.append(" ").append(words_for(mistake).cure);
  }
  if (!text.empty()) return text + '.' + cures;
  if (report.too_little + report.too_much == 0) return "";
  if (report.stopped_early)
    return "A later run gave no answers to judge, so there are too few to name a mistake.";
  text = "No usual mistake gives these answers.";
  if (report.too_little == report.failed)
    text += " Each wrong one misses something that can be made.";
  if (report.too_much == report.failed) text += " Each wrong one claims more than the rules allow.";
  return text;
}

}  // namespace

std::string_view what_it_does(Mistake mistake) { return words_for(mistake).what_it_does; }

std::string_view diagnosis(const TestReport& report) {
  if (report.failure && report.failure->run.ending == Ending::crashed) return "crash";
  if (report.failure && report.failure->run.ending == Ending::timed_out) return "timeout";
  return report.mistakes.size() == 1 ? words_for(report.mistakes.front()).diagnosis : "";
}

std::vector<std::string> lessons(const Problem& problem, const TestReport& report) {
  if (!report.failure) return {};
  std::vector<std::string> lines = {about_run(*report.failure, problem), about_answers(report),
                                    about_circumstances(*report.failure, problem)};
  std::erase(lines, "");
  return lines;
}

}  // namespace twentyfour::contest
