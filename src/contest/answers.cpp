// Reads what a program printed. The tester does that with portable.hpp, and a validator is the text
// of that header, the problem's settings and a main function.
#include <algorithm>

#include "base/integer.hpp"
#include "contest/portable.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/contest/problems.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::contest {
namespace {

constexpr std::string_view portable_text =
#include <portable_text.inc>
    ;

constexpr std::string_view validator_heading =
    R"(// An output validator for Kattis and DOMjudge, from twentyfour. It needs only C++11.
// `validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT` exits with 42 to accept and 43 to reject.
#include <fstream>
#include <iostream>
)";

constexpr std::string_view validator_main = R"(
std::vector<std::string> answers_in(std::istream& stream) {
  const std::string text(std::istreambuf_iterator<char>(stream), {});
  return portable::split_answers(text, problem_terms().is_steps ? hand_size - 1 : 0);
}

// Throws portable::Rejection.
void judge(const std::vector<int>& hand, const std::string& right, const std::string& given) {
  if (right == no_answer || right == "ERROR") {
    return portable::require(given == right, "This hand has no answer, and that was not said.");
  }
  portable::require(given != no_answer, "This hand has an answer.");
  const long long made = portable::Worker(problem_terms(), hand, given).value();
  const long long wanted =
      is_exact ? target : portable::Worker(problem_terms(), hand, right).value();
  portable::require(made == wanted, "That answer makes the wrong value.");
}

int main(int count, char** arguments) {
  std::ifstream input(count > 3 ? arguments[1] : "");
  std::ifstream answer(count > 3 ? arguments[2] : "");
  if (!input || !answer) {
    std::cerr << "usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n";
    return 1;
  }
  const std::vector<std::string> right = answers_in(answer);
  const std::vector<std::string> given = answers_in(std::cin);
  std::string word;
  if (is_counted) input >> word;
  try {
    portable::require(given.size() == right.size(), "There is not one answer for each hand.");
    for (std::size_t index = 0; index < right.size(); ++index) {
      std::vector<int> hand;
      while (hand.size() < hand_size && input >> word) {
        hand.push_back(portable::face_value(word[0]) + std::atoi(word.c_str()));
      }
      judge(hand, right[index], given[index]);
    }
  } catch (const portable::Rejection& rejection) {
    std::ofstream message(std::string(arguments[3]) + "/judgemessage.txt");
    message << (rejection.sentence.empty() ? "That is not in the format." : rejection.sentence);
    return 43;
  }
  return 42;
}
)";

std::string literal(bool value) { return value ? "true" : "false"; }
std::string literal(long long value) { return std::to_string(value); }
std::string literal(const std::string& text) { return "R\"text(" + text + ")text\""; }

/// Calls `set` with the name, the field and the value of each of the problem's terms.
void for_each_term(const Problem& problem, const auto& set) {
  using portable::Terms;
  const Rules& rules = problem.rules;
  set("is_chain", &Terms::is_chain, problem.prints == Prints::chain);
  set("is_steps", &Terms::is_steps, problem.prints == Prints::steps);
  set("has_faces", &Terms::has_faces, problem.has_faces);
  set("uses_all", &Terms::uses_all, rules.use == Use::all);
  set("keeps_order", &Terms::keeps_order, rules.order == Order::given);
  set("left_to_right", &Terms::left_to_right, rules.shape == Shape::left_to_right);
  set("allows_fractions", &Terms::allows_fractions, rules.arithmetic == Arithmetic::fractions);
  set("allows_negatives", &Terms::allows_negatives, allows(rules.arithmetic, -1));
  set("allows_zero", &Terms::allows_zero, allows(rules.arithmetic, 0));
  set("truncates", &Terms::truncates, rules.arithmetic == Arithmetic::truncating);
  const Int128 largest = std::min<Int128>(rules.max_value.value_or(LLONG_MAX), LLONG_MAX);
  set("largest_step", &Terms::largest_step, static_cast<long long>(largest));
  set("most_brackets", &Terms::most_brackets,
      rules.brackets ? static_cast<long long>(*rules.brackets) : LLONG_MAX);
  set("operators", &Terms::operators, to_string(rules.operators));
}

/// Throws portable::Rejection. Only the library's own checker knows the extras.
std::int64_t value_made(const Problem& problem, const Cards& hand, const std::string& answer) {
  if (problem.rules.extras == Extras{}) {
    portable::Terms terms;
    for_each_term(problem, [&](auto /*name*/, auto field, auto value) { terms.*field = value; });
    return portable::Worker(terms, hand, answer).value();
  }
  portable::require(!has_joker(hand));
  const Verdict verdict =
      check(answer, {{hand.begin(), hand.end()}, problem.target}, problem.rules);
  const std::optional<Number>& made = verdict.value;
  const bool is_legal = verdict.correct() || verdict.reason == Reason::wrong_value;
  if (!is_legal || !made->is_whole() || !detail::fits_64_bits(made->numerator())) {
    throw portable::Rejection{verdict.message};
  }
  return static_cast<std::int64_t>(made->numerator());
}

}  // namespace

std::vector<std::string> answers_in(const Problem& problem, std::string_view output) {
  return portable::split_answers(std::string(output),
                                 problem.prints == Prints::steps ? problem.hand_size - 1 : 0);
}

Claim read_answer(const Problem& problem, const Cards& hand, const std::string& answer) {
  if (answer == problem.no) return {};
  if (problem.prints == Prints::word && answer == problem.yes) return {problem.target};
  if (problem.has_jokers && answer == joker_answer) return {.refuses = true};
  if (!problem.has_many_answers()) {
    const std::int64_t value = read_all<std::int64_t>(answer).value_or(0);
    const bool is_value = problem.prints == Prints::value && std::to_string(value) == answer;
    return is_value ? Claim{value} : Claim{.malformed = true};
  }
  try {
    const std::int64_t made = value_made(problem, hand, answer);
    if (made == problem.target || problem.rules.goal != Goal::exact) return {made};
    return {
        .value = problem.target,
        .flaw = "Worked by the problem's rules, that answer makes " + std::to_string(made) + '.'};
  } catch (const portable::Rejection& rejection) {
    if (rejection.sentence.empty()) return {.malformed = true};
    return {.value = problem.target, .flaw = rejection.sentence};
  }
}

std::string validator_for(const Problem& problem) {
  require(problem.rules.extras == Extras{},
          "a validator reads only + - * /: print the value, or allow no extras");
  std::string source(validator_heading);
  source.append(portable_text.substr(portable_text.find("#include"))).append("\n");
  const auto set = [&source](std::string_view name, const auto& value) {
    source.append(name).append(" = ").append(literal(value)).append(";\n");
  };
  set("const std::size_t hand_size", static_cast<long long>(problem.hand_size));
  set("const long long target", static_cast<long long>(problem.target));
  set("const bool is_exact", problem.rules.goal == Goal::exact);
  set("const bool is_counted", problem.framing == Framing::counted);
  set("const char* const no_answer", problem.no);

  source += "\nportable::Terms problem_terms() {\n  portable::Terms terms;\n";
  for_each_term(problem, [&set](const std::string& name, auto /*field*/, const auto& value) {
    set("  terms." + name, value);
  });
  return source.append("  return terms;\n}\n").append(validator_main);
}

}  // namespace twentyfour::contest
