#include <algorithm>
#include <limits>
#include <optional>
#include <string_view>

#include "contest/cards.hpp"
#include "expression/regroup.hpp"

// The textbook method: 24 orders of the cards, times 64 choices of three operators, times 5 shapes
// of brackets. It shares nothing with the real search, so each is a test of the other.
namespace twentyfour {
namespace {

/// The contest's own four, which have the values that they have in Operator.
enum class Symbol : char { plus = '+', minus = '-', times = '*', over = '/' };

constexpr std::array operators = {Symbol::plus, Symbol::minus, Symbol::times, Symbol::over};

/// In postfix, where n takes the next number and o applies the next operator to the last two
/// values.
constexpr std::array<std::string_view, 5> shapes = {
    "nnonono",  // ((a o b) o c) o d
    "nnnoono",  // (a o (b o c)) o d
    "nnonnoo",  // (a o b) o (c o d)
    "nnnonoo",  // a o ((b o c) o d)
    "nnnnooo",  // a o (b o (c o d))
};

struct Candidate {
  ContestHand cards;
  std::array<Symbol, 3> symbols;
  std::string_view shape;
};

/// Empty if a division is by zero or leaves a remainder.
std::optional<int> evaluate(const Candidate& candidate) {
  std::array<int, 4> stack = {};
  std::size_t depth = 0;
  const auto* card = candidate.cards.data();
  const auto* symbol = candidate.symbols.data();
  for (const char step : candidate.shape) {
    if (step == 'n') {
      stack[depth++] = *card++;
      continue;
    }
    const int right = stack[--depth];
    int& left = stack[depth - 1];
    switch (*symbol++) {
      case Symbol::plus:
        left += right;
        break;
      case Symbol::minus:
        left -= right;
        break;
      case Symbol::times:
        left *= right;
        break;
      case Symbol::over:
        if (right == 0 || left % right != 0) return std::nullopt;
        left /= right;
    }
  }
  return stack[0];
}

Expression expression_of(const Candidate& candidate) {
  detail::Tokens postfix;
  const auto* card = candidate.cards.data();
  const auto* symbol = candidate.symbols.data();
  for (const char step : candidate.shape) {
    if (step == 'n') postfix.emplace_back(Number(*card++));
    if (step == 'o') postfix.emplace_back(static_cast<Operator>(*symbol++));
  }
  return detail::regrouped(postfix);
}

}  // namespace

Expression brute_force(const ContestHand& hand) {
  detail::validate_contest_hand(hand);
  Candidate best = {};
  int best_value = std::numeric_limits<int>::min();
  std::array<std::size_t, 4> order = {0, 1, 2, 3};
  do {
    const ContestHand cards = {hand[order[0]], hand[order[1]], hand[order[2]], hand[order[3]]};
    for (std::size_t choice = 0; choice < 64; ++choice) {
      const std::array symbols = {operators[choice / 16], operators[choice / 4 % 4],
                                  operators[choice % 4]};
      for (const std::string_view shape : shapes) {
        const Candidate candidate = {cards, symbols, shape};
        const std::optional<int> value = evaluate(candidate);
        if (value && *value <= detail::contest_target && *value > best_value) {
          best = candidate;
          best_value = *value;
        }
      }
    }
  } while (std::next_permutation(order.begin(), order.end()));
  return expression_of(best);
}

}  // namespace twentyfour
