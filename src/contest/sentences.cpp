#include <array>

#include "expression/fold.hpp"
#include "twentyfour/contest/tester.hpp"
#include "twentyfour/text.hpp"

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
    {"shapes", "only tries ((a∘b)∘c)∘d and (a∘b)∘(c∘d)", "Try all five."},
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
    {"below-target", "has < for <=, and so never gives the target",
     "The target itself is allowed."},
    {"floating-point", "compares floating-point numbers with ==",
     "As a double, 8/(3-8/3) is 23.99999999999999. Allow a small error, or use exact fractions."},
    {"stale-flag", "lets one illegal step spoil the shapes after it",
     "Reset the flag that marks an illegal step before each shape."},
}};

const MistakeWords& words_for(Mistake mistake) {
  return mistake_words.at(static_cast<std::size_t>(mistake));
}

std::string about_format(const Problem& problem) {
  // In the order of Prints.
  const std::array<std::string, 5> forms = {
      "one whole number", problem.yes, "an expression such as (1+2)*8",
      "a line such as K-A*4/2, with no brackets or spaces",
      counted(problem.hand_size - 1, "line") + " such as 7*3=21, with no spaces"};
  const bool always_has_value =
      problem.rules == problems().front().rules && problem.target == problems().front().target;
  return "That is not in the problem's format. An answer is " +
         forms.at(static_cast<std::size_t>(problem.prints)) +
         (always_has_value ? "" : ", or " + problem.no) + (problem.has_jokers ? ", or ERROR" : "") +
         ", and nothing else may be printed.";
}

/// Such as "a∘((b∘c)∘d)".
std::string shape_of(const Expression& way) {
  char letter = 'a';
  const auto name = [&letter](const Number& /*card*/) { return std::string(1, letter++); };
  const auto join = [](const std::string& left, Operator /*op*/, const std::string& right) {
    return '(' + left + "∘" + right + ')';
  };
  const auto shape = detail::fold<std::string>(way.postfix(), name, join);
  return shape.substr(1, shape.size() - 2);
}

std::string about_count(std::size_t answers, std::size_t hands, const Problem& problem) {
  if (answers == 0)
    return "The program printed nothing. It must read standard input and write to standard output.";
  const std::string count = "The program printed " +
                            counted(answers, problem.prints == Prints::steps ? "answer" : "line") +
                            " for " + counted(hands, "hand") + ". ";
  if (answers < hands)
    return count + "It must answer every hand of the input, each on its own line.";
  if (problem.framing == Framing::until_zeros && answers == hands + 1) {
    return count + "The line of zeros gets no answer, and nothing but answers may be printed.";
  }
  return count + "Send prompts and debugging to standard error, which is not judged.";
}

std::string about_run(const FailedRun& failure, const Problem& problem) {
  const Run& run = failure.run;
  if (run.ending == Ending::crashed) {
    return "The program crashed: " + run.cause + '.' +
           (run.arithmetic_fault ? " That signal means a division by zero. A step such as 1-1 "
                                   "makes a 0, so check each divisor, before a % too."
                                 : "");
  }
  if (run.ending == Ending::timed_out)
    return "The program was still running at the time limit. Look for a loop that never ends, or "
           "allow it more time.";
  if (run.ending == Ending::flooded)
    return "The program printed far more than any answer, and was stopped. Look for a loop that "
           "does not notice the end of the input.";
  if (failure.answers) return about_count(*failure.answers, failure.hands.size(), problem);
  return failure.malformed ? about_format(problem) : failure.flaw;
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

std::string about_mistakes(const TestReport& report, const Problem& problem) {
  std::string text;
  std::string cures;
  for (const Mistake mistake : report.mistakes) {
    // Several choices of shapes give the same answers, so it is not known which was made.
    text.append(text.empty() ? "Your answers match a search that " : ", and that ")
        .append(mistake == Mistake::some_shapes ? "tries only some of the five shapes of brackets"
                                                : what_it_does(mistake));
    cures.append(" ").append(words_for(mistake).cure);
  }
  text += '.';
  if (report.mistakes == std::vector{Mistake::some_shapes} && report.explains_failure) {
    const Expression way = way_for(problem, report.failure->hands.front()).value();
    text += " It misses " + shape_of(way) + ", which this hand needs for " + way.to_string() + '.';
  }
  text += cures;
  const std::size_t wrong = report.too_little + report.too_much;
  if (report.explained < wrong) {
    text += " That is not all: it explains " + with_commas(report.explained) + " of the " +
            counted(wrong, "wrong answer") + '.';
  }
  if (report.contradicted > 0) {
    text += " The match is not exact: such a search would also fail " +
            counted(report.contradicted, "case") + " that you pass.";
  }
  return text;
}

std::string about_answers(const TestReport& report, const Problem& problem) {
  if (!report.mistakes.empty()) return about_mistakes(report, problem);
  if (report.too_little + report.too_much == 0) return "";
  if (report.stopped_early)
    return "A later run gave no answers to judge, so there are too few to name a mistake.";
  std::string text = "No usual mistake gives these answers.";
  if (problem.rules.goal == Goal::closest) return text;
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
  std::vector<std::string> lines = {about_run(*report.failure, problem),
                                    about_answers(report, problem),
                                    about_circumstances(*report.failure, problem)};
  std::erase(lines, "");
  return lines;
}

}  // namespace twentyfour::contest
