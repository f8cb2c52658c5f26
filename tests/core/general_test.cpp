#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/random.hpp"
#include "engine/general/fingerprint.hpp"
#include "engine/general/general_solver.hpp"
#include "engine/position.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/rules.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using detail::Precedence;
using Numbers = std::vector<Number>;

/// Builds every expression forwards, for every order of the cards, with no pruning but the rules.
class Unpruned {
 public:
  /// The fewest cards, and then extras.
  using Simplest = std::pair<std::size_t, int>;

  explicit Unpruned(const Rules& rules) : rules_(rules) {}

  std::map<Number, Simplest> values(const Numbers& hand) {
    std::map<Number, Simplest> best;
    const unsigned all = (1U << hand.size()) - 1;
    for (unsigned set = rules_.use == Use::all ? all : 1; set <= all; ++set) {
      Numbers cards;
      for (std::size_t index = 0; index < hand.size(); ++index) {
        if ((set >> index & 1U) != 0) cards.push_back(hand[index]);
      }
      if (rules_.order == Order::any) std::sort(cards.begin(), cards.end());
      do {
        for (const auto& [part, extras] : parts_of(cards)) {
          const Simplest found = {cards.size(), extras};
          Simplest& known = best.try_emplace(part.value, found).first->second;
          known = std::min(known, found);
        }
      } while (rules_.order == Order::any && std::next_permutation(cards.begin(), cards.end()));
    }
    return best;
  }

 private:
  struct Part {
    Number value;
    Precedence precedence = Precedence::numeral;
    std::size_t brackets = 0;
    bool bare = true;

    friend auto operator<=>(const Part&, const Part&) = default;
  };
  using Parts = std::map<Part, int>;

  void keep(Parts& parts, Part part, int extras) {
    if (rules_.brackets && part.brackets > *rules_.brackets) return;
    if (!rules_.brackets) part = {.value = part.value, .bare = part.bare};
    const auto [place, is_new] = parts.try_emplace(part, extras);
    if (!is_new && place->second <= extras) return;
    place->second = extras;
    keep_steps(parts, 1, {}, part, extras);
  }

  void keep_steps(Parts& parts, int arity, const Part& left, const Part& right, int extras) {
    for (const detail::OperatorRow& row : detail::operator_table) {
      if (row.arity() != arity || !detail::allows(rules_, row.op)) continue;
      const auto value = calculate(left.value, row.op, right.value);
      if (!value || !detail::allows(rules_, *value)) continue;
      std::size_t brackets = left.brackets + right.brackets;
      if (arity == 2 && left.precedence < row.loosest_left()) ++brackets;
      if (right.precedence < row.loosest_right()) ++brackets;
      keep(parts, {*value, row.precedence, brackets, false}, extras + (row.extra ? 1 : 0));
    }
  }

  void keep_numerals(Parts& parts, const Numbers& cards) {
    std::string digits;
    for (const Number& card : cards) digits += card.to_string();
    const int joined = cards.size() > 1 ? 1 : 0;
    if (digits.size() != cards.size() || (joined == 1 && !rules_.extras.join)) return;
    const auto keep_numeral = [&](const std::string& text, int extras) {
      const Number value = Expression::numeral(text).value();
      const bool leading_zero = text[0] == '0' && text.size() > 1 && text[1] != '.';
      if (!leading_zero && detail::allows(rules_, value)) keep(parts, {value}, joined + extras);
    };
    keep_numeral(digits, 0);
    for (std::size_t point = 0; rules_.extras.point && point < digits.size(); ++point) {
      const std::string whole = digits.substr(0, point) + '.';
      keep_numeral(whole + digits.substr(point), 1);
      for (std::size_t cycle = point; rules_.extras.recurring && cycle < digits.size(); ++cycle) {
        keep_numeral(whole + digits.substr(point, cycle - point) + '(' + digits.substr(cycle) + ')',
                     2);
      }
    }
  }

  const Parts& parts_of(const Numbers& cards) {
    const auto [place, is_new] = known_.try_emplace(cards);
    Parts& parts = place->second;
    if (!is_new) return parts;
    if (cards.size() == 1) keep(parts, {cards[0]}, 0);
    keep_numerals(parts, cards);
    for (auto cut = cards.begin() + 1; cut != cards.end(); ++cut) {
      for (const auto& [right, right_extras] : parts_of({cut, cards.end()})) {
        if (rules_.shape == Shape::left_to_right && !right.bare) continue;
        for (const auto& [left, left_extras] : parts_of({cards.begin(), cut})) {
          keep_steps(parts, 2, left, right, left_extras + right_extras);
        }
      }
    }
    return parts;
  }

  Rules rules_;
  std::map<Numbers, Parts> known_;
};

Unpruned::Simplest simplicity_of(const Expression& expression) {
  Unpruned::Simplest counts = {expression.numbers().size(), 0};
  for (const Step& step : expression.steps())
    counts.second += detail::row_of(step.op).extra ? 1 : 0;
  for (const std::string& numeral : expression.numerals()) {
    const auto digits = std::ranges::count_if(numeral, [](char letter) { return letter >= '0'; });
    if (digits > 1) counts.first += static_cast<std::size_t>(digits) - 1;
    counts.second += (digits > 1 ? 1 : 0) + static_cast<int>(std::ranges::count(numeral, '.') +
                                                             std::ranges::count(numeral, '('));
  }
  return counts;
}

template <typename Item>
Item one_of(detail::Random& random, std::initializer_list<Item> items) {
  return std::data(items)[random.below(items.size())];
}

Rules old_rules(detail::Random& random) {
  return {one_of(random, {Arithmetic::fractions, Arithmetic::fractions, Arithmetic::integers,
                          Arithmetic::non_negative, Arithmetic::positive}),
          one_of(random, {Use::all, Use::any}),
          parse_operators(one_of(random, {"+-*/", "+-*/", "+-*/", "+-*", "-/", "+*"})),
          one_of(random, {Order::any, Order::any, Order::given})};
}

Rules wider_rules(detail::Random& random, bool with_extras) {
  Rules rules = old_rules(random);
  if (random.below(5) == 0) rules.arithmetic = Arithmetic::truncating;
  if (random.below(5) == 0) rules.shape = Shape::left_to_right;
  if (random.below(4) == 0) rules.brackets = random.below(3);
  rules.max_value = one_of(random, {8, 40, 40, 130});
  const auto maybe = [&] { return with_extras && random.below(5) < 2; };
  rules.extras = {maybe(), maybe(), maybe(), maybe(), maybe(), maybe(), maybe(), maybe()};
  rules.extras.point &= rules.arithmetic == Arithmetic::fractions;
  rules.extras.recurring &= rules.extras.point;
  rules.extras.negate &= allows(rules.arithmetic, -1);
  return rules;
}

Numbers deal(detail::Random& random, std::size_t count, const Rules& rules) {
  Numbers hand;
  while (hand.size() < count) {
    const Number odd = one_of<Number>(random, {-3, 12, Number::ratio(1, 2), Number::ratio(-2, 3)});
    const Number card = random.below(8) == 0 ? odd : random.below(10);
    if (allows(rules.arithmetic, card)) hand.push_back(card);
  }
  return hand;
}

std::string described(const Numbers& hand, const Rules& rules) {
  std::string text;
  for (const Number& card : hand) text += card.to_string() + ' ';
  for (const Rule& each : rule_table())
    text += "--" + std::string(each.name) + '=' + each.write(rules) + ' ';
  return text;
}

void expect_agreement(const Numbers& hand, const Rules& rules, detail::Random& random) {
  SCOPED_TRACE(described(hand, rules));
  const auto expected = Unpruned(rules).values(hand);
  std::vector<std::int64_t> wholes;
  Numbers asked = {random.within({-9, 60}), Number::ratio(random.within({1, 9}), 7)};
  for (const auto& [value, simplest] : expected) {
    if (value.is_whole()) wholes.push_back(static_cast<std::int64_t>(value.numerator()));
    if (value.is_rational() && random.below(expected.size()) < 8) asked.push_back(value);
  }
  const Targets made = targets(hand, {INT64_MIN, INT64_MAX}, rules);
  EXPECT_TRUE(made.complete);
  EXPECT_EQ(made.values, wholes);
  for (const Number& target : asked) {
    SCOPED_TRACE("to " + target.to_string());
    const Answer answer = solve({hand, target}, rules);
    ASSERT_EQ(answer.status, expected.contains(target) ? Status::exact : Status::impossible);
    if (!answer.expression) continue;
    const std::string text = answer.expression->to_string();
    EXPECT_EQ(simplicity_of(*answer.expression), expected.at(target)) << text;
    EXPECT_TRUE(check(text, {hand, target}, rules).correct()) << text;
  }
  Rules closest = rules;
  closest.goal = Goal::closest;
  const auto nearest = solve({hand, 1000}, closest).expression;
  EXPECT_EQ(nearest ? Numbers{nearest->value()} : Numbers{},
            wholes.empty() ? Numbers{} : Numbers{wholes.back()});
}

TEST(General, AgreesWithUnprunedCodeUnderExtras) {
  detail::Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Rules rules = wider_rules(random, true);
    expect_agreement(deal(random, 2 + random.below(2), rules), rules, random);
  }
}

TEST(General, AgreesWithUnprunedCodeUnderShapesAndCaps) {
  detail::Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Rules rules = wider_rules(random, false);
    expect_agreement(deal(random, 4, rules), rules, random);
  }
}

TEST(General, AgreesWithUnprunedCodeOnMirroredAndLongerHands) {
  detail::Random random(3);
  for (int round = 0; round < 8; ++round) {
    const Rules rules = {
        .arithmetic = one_of(random, {Arithmetic::fractions, Arithmetic::truncating}),
        .order = round % 2 == 0 ? Order::given : Order::any,
        .extras = {.power = true, .sqrt = round % 3 == 0, .negate = true},
        .max_value = 12};
    expect_agreement(deal(random, rules.order == Order::given ? 4 : 3, rules), rules, random);
  }
  const Rules rules = {.operators = parse_operators("+-"),
                       .order = Order::given,
                       .extras = {.power = true, .negate = true},
                       .max_value = 9};
  const Numbers hand = {2, 3, 1, 2, 4, 3};
  const auto expected = Unpruned(rules).values(hand);
  for (int ninths = -81; ninths <= 81; ++ninths) {
    const Number target = Number::ratio(ninths, 9);
    EXPECT_EQ(solve({hand, target}, rules).status == Status::exact, expected.contains(target))
        << ninths;
  }
}

TEST(General, AgreesWithUnprunedCodeWithNoBrackets) {
  detail::Random random(5);
  for (int round = 0; round < 20; ++round) {
    Rules rules = wider_rules(random, false);
    rules.brackets = 0;
    rules.extras.negate = round % 2 == 0 && allows(rules.arithmetic, -1);
    expect_agreement(deal(random, 4, rules), rules, random);
  }
}

// Only a hand of eight or more is argued about by signs, extremes and remainders.
TEST(General, AgreesWithUnprunedCodeOnLargeHands) {
  detail::Random random(6);
  for (int round = 0; round < 24; ++round) {
    Rules rules = {
        .arithmetic =
            one_of(random, {Arithmetic::integers, Arithmetic::truncating, Arithmetic::positive}),
        .operators = parse_operators(one_of(random, {"+", "-", "+-", "+*", "+-*", "*/", "+/"})),
        .order = Order::given,
        .max_value = 24,
        .shape = one_of(random, {Shape::any, Shape::left_to_right})};
    rules.extras.negate = round % 2 == 0 && allows(rules.arithmetic, -1);
    Numbers hand(8);
    for (Number& card : hand) card = random.within({1, 2}) * (round % 3 == 0 ? 2 : 1);
    SCOPED_TRACE(described(hand, rules));
    std::vector<std::int64_t> wholes;
    for (const auto& [value, simplest] : Unpruned(rules).values(hand)) {
      wholes.push_back(static_cast<std::int64_t>(value.numerator()));
    }
    EXPECT_EQ(targets(hand, {-30, 30}, rules).values, wholes);
    rules.goal = Goal::closest;
    const auto nearest = solve({hand, 1000}, rules).expression;
    EXPECT_EQ(nearest ? Numbers{nearest->value()} : Numbers{},
              wholes.empty() ? Numbers{} : Numbers{wholes.back()});
  }
}

TEST(General, SettlesLargeHandsWithoutASearch) {
  const Numbers twelve = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  const auto status = [](const Puzzle& puzzle, const char* operators, Rules rules) {
    rules.operators = parse_operators(operators);
    return solve(puzzle, rules).status;
  };
  EXPECT_EQ(status({twelve, 1000}, "+", {.extras = {.negate = true}}), Status::impossible);
  EXPECT_EQ(status({twelve, 25}, "+", {.extras = {.negate = true}}), Status::impossible);
  EXPECT_EQ(status({twelve, -78}, "+", {.extras = {.negate = true}}), Status::exact);
  EXPECT_EQ(status({twelve, 0}, "+*/", {}), Status::impossible);
  EXPECT_EQ(status({twelve, 0}, "+*/", {.extras = {.power = true}}), Status::impossible);
  EXPECT_EQ(status({twelve, 0}, "+*/", {.arithmetic = Arithmetic::truncating}), Status::exact);
  EXPECT_EQ(status({{2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24}, 25}, "+-*", {.max_value = 1000}),
            Status::impossible);

  std::vector<Expression> table(twelve.begin() + 1, twelve.end());
  table[0] = Expression(Expression(1), Operator::add, Expression(2));
  EXPECT_EQ(detail::solve_position(table, 24, {.brackets = 0}, {}).status, Status::exact);
}

/// Whole numbers, fractions and roots, with like roots, perfect powers and parts past 64 bits.
Numbers varied_values() {
  const Int128 huge = Int128{847'288'609'443} * 847'288'609'443;
  Numbers values = {0};
  for (const Int128 top : std::initializer_list<Int128>{1, 2, 3, 8, 12, 18, 27, 121, 162, 1331,
                                                        2017, Int128{1} << 45U, huge}) {
    for (const Int128 bottom : {1, 2, 9, 11, 1 << 24, 1 << 30}) {
      std::optional<Number> value = Number::ratio(top, bottom);
      for (int roots = 0; value && roots <= 3; ++roots) {
        values.push_back(values.size() % 5 == 0 ? detail::Parts::negated(*value) : *value);
        value = calculate(0, Operator::sqrt, *value);
      }
    }
  }
  return values;
}

void expect_not_screened_out(const Number& listed, const Number& other,
                             detail::general::StepKinds kind, const std::optional<Number>& result) {
  using namespace detail::general;
  if (!result) return;
  const auto bits = [](const Number& value) { return detail::bits_of(detail::size_of(value)); };
  const Fingerprint known(listed);
  const ResidueFilter only_other({&other, 1});
  const StepKinds forwards = StepScreen{bits(*result)}.forwards(known, Fingerprint(other));
  const StepKinds backwards =
      StepScreen{bits(other)}
          .first_backwards({&known, 1}, Fingerprint(*result), &only_other, kind)
          .second;
  EXPECT_EQ(forwards & backwards, kind)
      << listed.to_string() << " and " << other.to_string() << " make " << result->to_string();
}

TEST(General, ScreensOutNoStepThatExactArithmeticTakes) {
  using namespace detail::general;
  const Numbers values = varied_values();
  for (const Number& a : values) {
    for (const Number& b : values) {
      for (const Operator op : {Operator::add, Operator::subtract, Operator::multiply,
                                Operator::divide, Operator::power}) {
        const auto result = calculate(a, op, b);
        const StepKinds kind = detail::is_additive(op) ? sums : products;
        expect_not_screened_out(a, b, op == Operator::power ? listed_as_base : kind, result);
        expect_not_screened_out(b, a, op == Operator::power ? listed_as_exponent : kind, result);
      }
    }
  }
}

TEST(General, AgreesWithTheFastSearchOnTheOldRules) {
  detail::Random random(4);
  const Options options;
  for (int round = 0; round < 60; ++round) {
    const Rules rules = old_rules(random);
    const Numbers hand =
        deal(random, 4 + random.below(rules.arithmetic == Arithmetic::fractions ? 2 : 3), rules);
    SCOPED_TRACE(described(hand, rules));
    detail::Budget budget(options);
    detail::general::GeneralSolver solver({hand.begin(), hand.end()}, rules, budget);
    for (int asked = 0; asked < 4; ++asked) {
      const Number target = random.within({-20, 200});
      const auto fast = solve({hand, target}, rules).expression;
      const auto general = solver.simplest(target);
      ASSERT_EQ(general.has_value(), fast.has_value()) << target.to_string();
      if (!general || !fast) continue;
      EXPECT_EQ(general->numbers().size(), fast->numbers().size());
      EXPECT_TRUE(check(general->to_string(), {hand, target}, rules).correct());
    }
  }
}

std::vector<std::string> texts_of(const Targets& key) {
  std::vector<std::string> texts;
  for (const Expression& expression : key.expressions) texts.push_back(expression.to_string());
  return texts;
}

TEST(General, AnswersAlikeWhicheverTablesAreBuilt) {
  const Rules& rules = preset("four-fours").rules;
  const Numbers hand = {4, 4, 4, 4};
  const Targets key = answer_key(hand, {1, 100}, rules);
  ASSERT_EQ(key.values.size(), 100U);
  for (const int target : {10, 33, 51, 73, 99}) {
    EXPECT_EQ(solve({hand, target}, rules).expression,
              key.expressions.at(static_cast<std::size_t>(target) - 1));
  }
  EXPECT_EQ(texts_of(answer_key(Numbers{2, 3}, {1, 6})),
            (std::vector<std::string>{"3-2", "3+2", "3*2"}));
}

TEST(General, AnswersAlikeOnAnyNumberOfThreads) {
  const auto answers_on = [](unsigned threads) {
    const Options options = {.time_limit = std::chrono::minutes(5), .threads = threads};
    auto texts = texts_of(answer_key(Numbers(7, 4), {1, 400}, preset("tchisla").rules, options));
    for (const int target : {987'654, 98'765, 54'321}) {
      const Answer answer = solve({{2, 3, 5, 7, 9}, target}, preset("four-fours").rules, options);
      texts.emplace_back(answer.expression ? answer.expression->to_string()
                                           : to_string(answer.status));
    }
    return texts;
  };
  EXPECT_EQ(answers_on(1), answers_on(3));
}

TEST(General, ListsItsValuesWhereMostAreTurnedAwayAtOnce) {
  const Numbers hand = {4, 9, 999'999'929, 999'999'937};
  Rules rules = {
      .arithmetic = Arithmetic::non_negative, .goal = Goal::at_most, .extras = {.power = true}};
  EXPECT_EQ(solve({hand, -17}, rules).status, Status::impossible);
  rules = {.operators = parse_operators("+-"), .brackets = 1};
  const Numbers spread = {1,           100,         10'000,      1'000'000,
                          100'000'000, 200'000'000, 500'000'000, 900'000'000};
  EXPECT_TRUE(targets(spread, {0, INT64_MAX}, rules).complete);
}

TEST(General, HoldsRootsExactly) {
  const Rules rules = {.operators = parse_operators("*"), .extras = {.sqrt = true}};
  EXPECT_EQ(solve({{2, 18, 3}, 18},
                  {.operators = rules.operators, .extras = rules.extras, .max_value = 20})
                .status,
            Status::exact);
  EXPECT_EQ(solve({{1, 1, 1, 1}, 24}, {.extras = rules.extras}).status, Status::impossible);
}

TEST(General, SaysUnknownPastALimit) {
  const Puzzle hard = {{2, 3, 4, 5, 6, 7, 8, 9}, Number::ratio(987'654'321'987, 1'000'003)};
  EXPECT_EQ(solve(hard, preset("year").rules, {.memory_limit = 1U << 16U}).status, Status::unknown);
  EXPECT_EQ(solve(hard, preset("year").rules, {.cancelled = [] { return true; }}).stopped_by,
            Limit::cancelled);
  const Numbers huge = {999'999'937, 999'999'929, 999'999'893,
                        999'999'883, 999'999'797, 999'999'761};
  const Rules rules = {.operators = parse_operators("*"), .shape = Shape::left_to_right};
  EXPECT_EQ(targets(huge, {0, INT64_MAX}, rules).stopped_by, Limit::overflow);
}

TEST(General, KeepsWorkedValuesApartFromCards) {
  const Expression four(Expression(1), Operator::add, Expression(3));
  const auto status = [&](const Number& target, const Rules& rules) {
    return detail::solve_position(std::array{four, Expression(8)}, target, rules, {}).status;
  };
  EXPECT_EQ(status(48, {.extras = {.join = true}}), Status::impossible);
  EXPECT_EQ(status(2, {.shape = Shape::left_to_right}), Status::impossible);
  EXPECT_EQ(status(-4, {.shape = Shape::left_to_right}), Status::exact);
  EXPECT_EQ(status(32, {.brackets = 0}), Status::impossible);
  EXPECT_EQ(status(32, {.brackets = 1}), Status::exact);
  EXPECT_EQ(status(16, {.extras = {.sqrt = true}, .brackets = 0}), Status::exact);
}

TEST(General, NamesTheLimitsOfAProof) {
  EXPECT_EQ(limits_that_matter({}), "");
  EXPECT_EQ(
      limits_that_matter({.extras = {.power = true}, .shape = Shape::left_to_right, .brackets = 1}),
      " from left to right with at most 1 pair of brackets and no step past 10^15");
}

}  // namespace
}  // namespace twentyfour
