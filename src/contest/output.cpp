// The answers that a program prints: writing a right one, and reading any.
#include "contest/output.hpp"

#include <algorithm>
#include <charconv>

#include "base/integer.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::contest {
namespace {

constexpr std::string_view joker_answer = "ERROR";

std::string chain_text(const Problem& problem, const Expression& way) {
  const auto card = [&problem](const Number& number) {
    return hand_text(problem, {static_cast<int>(number.numerator())});
  };
  std::string text = card(way.numbers().front());
  for (const Step& step : way.steps())
    text.append(info_of(step.op).symbol).append(card(step.right));
  return text;
}

std::string steps_text(const Expression& way) {
  std::string text;
  for (Step step : way.steps()) {
    const bool commutes = step.op == Operator::add || step.op == Operator::multiply;
    if (commutes && step.left < step.right) std::swap(step.left, step.right);
    text.append(text.empty() ? "" : "\n").append(step.left.to_string());
    text.append(info_of(step.op).symbol).append(step.right.to_string());
    text.append("=").append(step.result.to_string());
  }
  return text;
}

/// Throws portable::Rejection. Only the library's own checker knows the extras.
std::int64_t value_made(const Problem& problem, const Cards& hand, const std::string& answer) {
  if (problem.rules.extras == Extras{}) {
    return portable::Worker(terms_of(problem), hand, answer).value();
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

portable::Terms terms_of(const Problem& problem) {
  const Rules& rules = problem.rules;
  const Int128 no_limit = LLONG_MAX;
  return {.is_chain = problem.prints == Prints::chain,
          .is_steps = problem.prints == Prints::steps,
          .has_faces = problem.has_faces,
          .uses_all = rules.use == Use::all,
          .keeps_order = rules.order == Order::given,
          .left_to_right = rules.shape == Shape::left_to_right,
          .allows_fractions = rules.arithmetic == Arithmetic::fractions,
          .allows_negatives = allows(rules.arithmetic, -1),
          .allows_zero = allows(rules.arithmetic, 0),
          .truncates = rules.arithmetic == Arithmetic::truncating,
          .largest_step =
              static_cast<long long>(std::min(rules.max_value.value_or(no_limit), no_limit)),
          .most_brackets = rules.brackets ? static_cast<long long>(*rules.brackets) : LLONG_MAX,
          .operators = to_string(rules.operators)};
}

std::optional<Expression> way_for(const Problem& problem, const Cards& hand,
                                  const Options& options) {
  if (has_joker(hand)) return std::nullopt;
  Answer answer = solve({{hand.begin(), hand.end()}, problem.target}, problem.rules, options);
  if (answer.stopped_by) {
    throw Unanswered("the answer for " + hand_text(problem, hand) +
                     " is unknown: " + std::string(why_stopped(*answer.stopped_by)));
  }
  return std::move(answer.expression);
}

std::string answer_text(const Problem& problem, const Cards& hand,
                        const std::optional<Expression>& way) {
  if (!way) return has_joker(hand) ? std::string(joker_answer) : problem.no;
  switch (problem.prints) {
    case Prints::value:
      return way->value().to_string();
    case Prints::word:
      return problem.yes;
    case Prints::chain:
      return chain_text(problem, *way);
    case Prints::steps:
      return steps_text(*way);
    case Prints::expression:
      break;
  }
  return way->to_string();
}

std::string output_for(const Problem& problem, std::span<const Cards> hands) {
  std::string text;
  for (const Cards& hand : hands) text += answer_text(problem, hand, way_for(problem, hand)) + '\n';
  return text;
}

std::vector<std::string> answers_in(const Problem& problem, std::string_view output) {
  return portable::split_answers(std::string(output),
                                 problem.prints == Prints::steps ? problem.hand_size - 1 : 0);
}

Claim read_answer(const Problem& problem, const Cards& hand, const std::string& answer) {
  if (answer == problem.no) return {};
  if (problem.prints == Prints::word && answer == problem.yes) return {problem.target};
  if (problem.has_jokers && answer == joker_answer) return {.refuses = true};
  if (!problem.has_many_answers()) {
    std::int64_t value = 0;
    std::from_chars(answer.data(), answer.data() + answer.size(), value);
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

}  // namespace twentyfour::contest
