#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "contest/cases.hpp"
#include "twentyfour/contest/tester.hpp"

namespace twentyfour::contest {
namespace {

using Solution = std::function<std::string(const std::vector<Cards>&)>;

const Problem& ccc() { return problem_named("ccc08s4"); }

/// The contest's problem in few enough hands to test the tester quickly.
Problem ccc_up_to(int highest) {
  Problem problem = ccc();
  problem.highest_card = highest;
  return problem;
}

std::optional<double> naive_ratio(double left, double right, Mistake mistake) {
  if (std::abs(right) < 1e-9) return std::nullopt;
  if (mistake == Mistake::truncating) return std::trunc(left / right);
  if (mistake == Mistake::fractions || std::fmod(left, right) == 0) return left / right;
  return std::nullopt;
}

/// What a learner would write, mistake included, in floating point and without the library.
std::set<double> naive_values(std::span<const int> cards, Mistake mistake) {
  if (cards.size() == 1) return {static_cast<double>(cards[0])};
  std::set<double> values;
  for (std::size_t cut = 1; cut < cards.size(); ++cut) {
    if (mistake == Mistake::two_pairs && cards.size() == 4 && cut == 2) continue;
    if (mistake == Mistake::left_to_right && cut + 1 != cards.size()) continue;
    const std::set<double> rights = naive_values(cards.subspan(cut), mistake);
    for (const double left : naive_values(cards.first(cut), mistake)) {
      for (const double right : rights) {
        values.insert({left + right, left - right, left * right});
        if (const auto ratio = naive_ratio(left, right, mistake)) values.insert(*ratio);
      }
    }
  }
  return values;
}

int naive_best(Cards hand, Mistake mistake) {
  if (mistake != Mistake::given_order && mistake != Mistake::unsorted_start)
    std::ranges::sort(hand);
  const bool rearranges = mistake != Mistake::given_order && mistake != Mistake::sorted_order;
  double best = 0;
  do {
    for (const double value : naive_values(hand, mistake)) {
      if (std::abs(value - std::round(value)) < 1e-9 && value < 24.5) best = std::max(best, value);
    }
  } while (rearranges && std::ranges::next_permutation(hand).found);
  return static_cast<int>(std::lround(best));
}

TestReport test_solution(const Problem& problem, const Solution& solution) {
  const auto runner = [&](const std::string& input) {
    std::istringstream stream(input);
    std::size_t count = 0;
    stream >> count;
    EXPECT_LE(count, 5U);
    std::vector<Cards> hands(count, Cards(4));
    for (Cards& hand : hands) stream >> hand[0] >> hand[1] >> hand[2] >> hand[3];
    return contest::Run{.output = solution(hands)};
  };
  return test_program(problem, runner, {.threads = 2}).value();
}

Solution hand_by_hand(const std::function<int(const Cards&)>& answer) {
  return [answer](const std::vector<Cards>& hands) {
    std::string text;
    for (const Cards& hand : hands) text += std::to_string(answer(hand)) + " \r\n";
    return text;
  };
}

Solution by(const Method& method) {
  return hand_by_hand([method](const Cards& hand) { return method.value(hand).value(); });
}

int right_value(const Cards& hand) { return Method(ccc()).value(hand).value(); }

TEST(Mistakes, AnswerAsALearnersProgramWould) {
  const std::vector<Damage> all = survey(ccc_up_to(7), {});
  EXPECT_EQ(all.size(), 7U);
  for (const Damage& damage : all) {
    const Method method = Method(ccc()).with(damage.mistake).value();
    for (const Cards& hand :
         {damage.smallest, damage.largest, Cards{13, 1, 11, 7}, Cards{8, 3, 8, 3}}) {
      EXPECT_EQ(method.value(hand), naive_best(hand, damage.mistake))
          << what_it_does(damage.mistake);
    }
    EXPECT_NE(naive_best(damage.smallest, damage.mistake), right_value(damage.smallest));
  }
}

TEST(Cases, HoldEveryHandInAscendingOrder) {
  const std::vector<Cards> cases = cases_for(ccc());
  std::set<Cards> hands;
  for (Cards hand : cases) {
    std::ranges::sort(hand);
    hands.insert(hand);
  }
  EXPECT_EQ(hands.size(), 1820U);
  EXPECT_TRUE(std::ranges::is_sorted(cases, {}, [](auto& hand) { return std::ranges::max(hand); }));
  EXPECT_EQ(hands_up_to(ccc(), 13, true).size(), 28'561U);
}

TEST(TesterThreads, NameEachMistakeAndTwoTogether) {
  const Problem problem = ccc_up_to(7);
  const Method right(problem);
  EXPECT_FALSE(test_solution(problem, by(right)).failure);
  for (const Damage& damage : survey(problem, {})) {
    const TestReport report = test_solution(problem, by(right.with(damage.mistake).value()));
    EXPECT_EQ(report.mistakes, std::vector{damage.mistake});
    EXPECT_EQ(std::ranges::max(report.failure.value().hands.at(0)),
              std::ranges::max(damage.smallest));
  }
  const TestReport both =
      test_solution(problem, by(*right.with(Mistake::left_to_right)->with(Mistake::truncating)));
  EXPECT_EQ(both.mistakes, (std::vector{Mistake::left_to_right, Mistake::truncating}));
  EXPECT_EQ(diagnosis(both), "");
}

TEST(TesterThreads, DoNotGuess) {
  const Method method = Method(ccc()).with(Mistake::left_to_right).value();
  const auto nearly = [&](const Cards& hand) {
    return hand == Cards(4, 5) ? 1 : *method.value(hand);
  };
  const TestReport report = test_solution(ccc_up_to(5), hand_by_hand(nearly));
  EXPECT_TRUE(report.failure && report.mistakes.empty());
  EXPECT_EQ(report.too_little, report.failed);
}

TEST(TesterThreads, FindASmallerOrderThanTheCasesHave) {
  const Problem problem = ccc_up_to(6);
  const std::vector<Cards> cases = cases_for(problem);
  const std::vector<Cards> orders = hands_up_to(problem, 5, true);
  const Cards hidden = *std::ranges::find_if(
      orders, [&](auto& hand) { return std::ranges::count(cases, hand) == 0; });
  const auto answer = [&](const Cards& hand) {
    return hand == hidden || hand == Cards{1, 1, 1, 6} ? 0 : right_value(hand);
  };
  const FailedRun failure = test_solution(problem, hand_by_hand(answer)).failure.value();
  EXPECT_EQ(failure.hands, std::vector<Cards>{hidden});
  EXPECT_TRUE(std::ranges::is_permutation(failure.passing_order.value(), hidden));
}

TEST(TesterThreads, ShowHandsThatFailOnlyTogether) {
  const auto never_resets = [](const std::vector<Cards>& hands) {
    int best = 0;
    return hand_by_hand(
        [&](const Cards& hand) { return best = std::max(best, right_value(hand)); })(hands);
  };
  const Problem problem = ccc_up_to(5);
  EXPECT_EQ(test_solution(problem, never_resets).failure.value().hands.size(), 2U);
  const auto files = test_data(problem, survey(problem, {}));
  EXPECT_TRUE(std::ranges::any_of(files, [&](const std::vector<Cards>& hands) {
    return never_resets(hands) != hand_by_hand(right_value)(hands);
  }));
}

TEST(Problems, TakeAnyRightAnswerAndNoWrongOne) {
  const auto luogu = [](std::string_view text) {
    return problem_named("luogu1236").read({1, 2, 3, 7}, text).flaw;
  };
  EXPECT_EQ(luogu("2+1=3\n7*3=21\n21+3=24"), Flaw::none);
  EXPECT_EQ(luogu("7*3=21\n21+1=22\n22+2=24"), Flaw::none);
  EXPECT_EQ(luogu("3*7=21\n21+1=22\n22+2=24"), Flaw::smaller_first);
  EXPECT_EQ(luogu("7*3=21\n21+2=23\n23+2=25"), Flaw::other_cards);
  EXPECT_EQ(luogu("7/2=3\n3+3=6\n6*1=24"), Flaw::bad_step);
  EXPECT_EQ(luogu("7*3=21\n21+2=23\n23*1=23"), Flaw::misses_target);
  EXPECT_EQ(luogu("7 * 3 = 21\n21+1=22\n22+2=24"), Flaw::malformed);
  const auto hj89 = [](std::string_view text) {
    return problem_named("hj89").read({13, 1, 4, 2}, text).flaw;
  };
  EXPECT_EQ(hj89("K-A*4/2"), Flaw::none);
  EXPECT_EQ(hj89("K/2*4*A"), Flaw::none);
  EXPECT_EQ(hj89("K-A*2"), Flaw::other_cards);
  EXPECT_EQ(hj89("K+A+4+2"), Flaw::misses_target);
  for (const char* text : {"(K-A)*4/2", "13-1*4/2", "K-A*4/2+", ""})
    EXPECT_EQ(hj89(text), Flaw::malformed);
}

}  // namespace
}  // namespace twentyfour::contest
