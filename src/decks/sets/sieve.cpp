// Most candidates of a puzzle set are unsolvable, and this turns nearly all of those away before a
// search is set up for them. For most of the others it points to the tree that holds an answer.
//
// Undoing one of a+b, a-b, b-a, a*b, a/b and b/a takes another of the six, so the target can be
// treated as one more number: a solution is a way to combine them all into two equal sides.
#include "decks/sets/sieve.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "base/processor.hpp"
#include "expression/regroup.hpp"

namespace twentyfour::detail {
namespace {

template <typename Word>
using Five = std::array<Wrapped<Word>, 5>;

// Every tree on five values is two pairs with the fifth between them: {a, b, c, d, e} stands for
// (a?b)?e = c?d, where each ? is any move. On four values it is a?b = c?d, and those are the first
// three trees here. Value 0 is the target, and the cards follow.
struct Tree {
  std::uint8_t a, b, c, d, e;
};
// clang-format off
constexpr std::array<Tree, 15> all_trees = {{{0, 1, 2, 3, 4}, {0, 2, 1, 3, 4}, {0, 3, 1, 2, 4},
                                             {0, 1, 2, 4, 3}, {0, 2, 1, 4, 3}, {0, 4, 1, 2, 3},
                                             {0, 1, 3, 4, 2}, {0, 3, 1, 4, 2}, {0, 4, 1, 3, 2},
                                             {0, 2, 3, 4, 1}, {0, 3, 2, 4, 1}, {0, 4, 2, 3, 1},
                                             {1, 2, 3, 4, 0}, {1, 3, 2, 4, 0}, {1, 4, 2, 3, 0}}};
// clang-format on

constexpr std::size_t trees_for(std::size_t hand_size) {
  return hand_size == 3 ? 3 : all_trees.size();
}

bool any_tree(Trees trees, std::size_t hand_size, const auto& test) {
  for (unsigned left = trees & ((1U << trees_for(hand_size)) - 1); left != 0; left &= left - 1) {
    if (test(all_trees[static_cast<std::size_t>(std::countr_zero(left))])) return true;
  }
  return false;
}

// Straight code, so that the multiplications by a bottom that is known to be 1 fold away.
template <typename Word, typename Visit>
void for_each_move(const Wrapped<Word>& x, const Wrapped<Word>& y, Visit visit) {
  std::apply([&visit](const auto&... results) { (visit(results), ...); }, each_move(x, y));
}

// Leaves that are small have a known order, and of their two differences only the one that is not
// negative is needed.
template <bool Small, typename Word, typename Visit>
void for_each_first_move(const Wrapped<Word>& x, const Wrapped<Word>& y, Visit visit) {
  if constexpr (Small) {
    const Word one = Word{} + 1;
    const Word high = x.top < y.top ? y.top : x.top;
    const auto results = each_move<Word>({high, one}, {x.top + y.top - high, one});
    const auto visit_all = [&](auto... moves) { (visit(results[moves]), ...); };
    visit_all(0U, 1U, 2U, 3U, 5U);
  } else {
    for_each_move(x, y, visit);
  }
}

// Not zero where the two sides of the tree may be equal.
template <bool Small, typename Word>
auto may_balance(const Five<Word>& values, const Tree& tree, bool has_middle) {
  decltype(+may_equal(values[0], values[1])) matches = {};
  const auto compare = [&](const Wrapped<Word>& near) {
    for_each_first_move<Small>(values[tree.c], values[tree.d],
                               [&](const auto& far) { matches |= may_equal(near, far); });
  };
  if (has_middle) {
    const Wrapped<Word> middle = {values[tree.e].top, Small ? Word{} + 1 : values[tree.e].bottom};
    for_each_first_move<Small>(values[tree.a], values[tree.b],
                               [&](const auto& pair) { for_each_move(pair, middle, compare); });
  } else {
    for_each_first_move<Small>(values[tree.a], values[tree.b], compare);
  }
  return matches;
}

/// A whole value, and the step that makes it unless it is a card.
struct WholeStep {
  std::int64_t value = 0;
  const WholeStep* left = nullptr;
  Operator op = Operator::add;
  const WholeStep* right = nullptr;

  void append_to(Tokens& postfix) const {
    if (left == nullptr) return postfix.push_back(Number(value));
    left->append_to(postfix);
    right->append_to(postfix);
    postfix.emplace_back(op);
  }
};

/// The product of four such cards fits 64 bits.
constexpr Int128 highest_plain_card = 1 << 15;

/// Calls `visit` with each legal step on x and y that is whole and not negative, until it returns
/// true.
bool any_plain_step(const WholeStep& x, const WholeStep& y, const Rules& rules, const auto& visit) {
  const auto [high, low] = x.value < y.value ? std::pair(&y, &x) : std::pair(&x, &y);
  const Operators allowed = rules.operators;
  return (allowed.add && visit({x.value + y.value, &x, Operator::add, &y})) ||
         (allowed.subtract && (x.value != y.value || rules.arithmetic != Arithmetic::positive) &&
          visit({high->value - low->value, high, Operator::subtract, low})) ||
         (allowed.multiply && visit({x.value * y.value, &x, Operator::multiply, &y})) ||
         (allowed.divide && low->value != 0 && high->value % low->value == 0 &&
          visit({high->value / low->value, high, Operator::divide, low}));
}

}  // namespace

[[gnu::noinline]] std::array<Trees, lane_count> Sieve::sift(std::size_t hand_size) const {
  const auto values = std::bit_cast<Five<Lanes>>(leaves_);
  Lanes passed = {};
  const auto try_each_tree = [&] {
    for (std::size_t index = 0; index < trees_for(hand_size); ++index) {
      const auto matches = small_ ? may_balance<true>(values, all_trees[index], hand_size == 4)
                                  : may_balance<false>(values, all_trees[index], hand_size == 4);
      const auto tree = static_cast<Trees>(1U << index);
      passed |= std::bit_cast<Lanes>(matches) & tree;
    }
  };
#ifdef __SANITIZE_ADDRESS__
  // Flattened, with a check around each temporary, this would take a minute to compile.
  try_each_tree();
#else
  run_fastest(try_each_tree);
#endif
  return std::bit_cast<std::array<Trees, lane_count>>(passed);
}

bool may_be_solved(const Puzzle& puzzle, Trees trees) {
  const auto wrapped = [](const Number& number) {
    return Wrapped<std::uint32_t>{static_cast<std::uint32_t>(number.numerator()),
                                  static_cast<std::uint32_t>(number.denominator())};
  };
  Five<std::uint32_t> values = {wrapped(puzzle.target)};
  std::ranges::transform(puzzle.numbers, values.begin() + 1, wrapped);
  const std::size_t size = puzzle.numbers.size();
  return any_tree(trees, size, [&](const Tree& tree) {
    return may_balance<false>(values, tree, size == 4) != 0;
  });
}

// The trees that take one card at a time come first, so (a+b)+(c+d) is found as a+b+c+d.
std::optional<Expression> plain_answer(const Puzzle& puzzle, const Rules& rules, Trees trees) {
  const std::size_t size = puzzle.numbers.size();
  std::array<WholeStep, 5> leaves = {};
  for (std::size_t card = 0; card < size; ++card) {
    const Int128 value = puzzle.numbers[card].numerator();
    if (!puzzle.numbers[card].is_whole() || value < 0 || value > highest_plain_card) return {};
    leaves[card + 1].value = static_cast<std::int64_t>(value);
  }
  Tokens postfix;
  const auto write_if_answer = [&](const WholeStep& whole) {
    if (puzzle.target != whole.value) return false;
    postfix.reserve(7);
    whole.append_to(postfix);
    return true;
  };
  // Tries x?y?last.
  const auto finish = [&](const WholeStep& x, const WholeStep& y, const WholeStep& last) {
    return any_plain_step(x, y, rules, [&](const WholeStep& joined) {
      return any_plain_step(joined, last, rules, write_if_answer);
    });
  };
  // Each tree is read with the target alone on one side. The target is either a or e.
  const auto holds_answer = [&](const Tree& tree) {
    const WholeStep& b = leaves[tree.b];
    const WholeStep& c = leaves[tree.c];
    const WholeStep& d = leaves[tree.d];
    // Three cards make d?c?b. Four make d?c?e?b if the target is a, and (d?c)?(b?a) if it is e.
    if (size == 3) return finish(d, c, b);
    const auto in_turn = [&](const WholeStep& pair) { return finish(pair, leaves[tree.e], b); };
    const auto in_pairs = [&](const WholeStep& pair) { return finish(d, c, pair); };
    return tree.a == 0 ? any_plain_step(d, c, rules, in_turn)
                       : any_plain_step(b, leaves[tree.a], rules, in_pairs);
  };
  if (!any_tree(trees, size, holds_answer)) return std::nullopt;
  return Expression(std::move(postfix));
}

}  // namespace twentyfour::detail
