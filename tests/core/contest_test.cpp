#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>
#include <sstream>

#include "contest/cases.hpp"
#include "contest/method.hpp"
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
    if (mistake == Mistake::some_shapes && cut == 1 && cards.size() > 2) continue;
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
  const double limit = mistake == Mistake::below_target ? 23.5 : 24.5;
  double best = 0;
  do {
    for (const double value : naive_values(hand, mistake)) {
      if (std::abs(value - std::round(value)) < 1e-9 && value < limit) best = std::max(best, value);
    }
  } while (rearranges && std::ranges::next_permutation(hand).found);
  return static_cast<int>(std::lround(best));
}

TestReport test_solution(const Problem& problem, const Solution& solution, double seconds = 0) {
  const auto runner = [&](const std::string& input) {
    std::istringstream stream(input);
    std::size_t count = 0;
    stream >> count;
    EXPECT_LE(count, 5U);
    std::vector<Cards> hands(count, Cards(4));
    for (Cards& hand : hands) stream >> hand[0] >> hand[1] >> hand[2] >> hand[3];
    return contest::Run{.output = solution(hands), .time = std::chrono::duration<double>(seconds)};
  };
  return test_program(problem, runner, {.threads = 2}).value();
}

Solution hand_by_hand(const std::function<std::int64_t(const Cards&)>& answer) {
  return [answer](const std::vector<Cards>& hands) {
    std::string text;
    for (const Cards& hand : hands) text += std::to_string(answer(hand)) + " \r\n";
    return text;
  };
}

Solution by(const Method& method) {
  return hand_by_hand([method](const Cards& hand) { return method.value(hand).value(); });
}

std::int64_t right_value(const Cards& hand) { return Method(ccc()).value(hand).value(); }

Method ccc_with(Mistake mistake) { return Method(ccc()).with(mistake).at(0); }

TEST(Mistakes, AnswerAsALearnersProgramWould) {
  const std::vector<Damage> all = survey(ccc_up_to(7), {});
  EXPECT_EQ(all.size(), 10U);
  for (const Damage& damage : all) {
    if (damage.mistake == Mistake::stale_flag) continue;  // tests/cli has a program with that.
    const Method method = ccc_with(damage.mistake);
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
    const TestReport report = test_solution(problem, by(ccc_with(damage.mistake)));
    EXPECT_EQ(report.mistakes, std::vector{damage.mistake});
    EXPECT_EQ(std::ranges::max(report.failure.value().hands.at(0)),
              std::ranges::max(damage.smallest));
  }
  const TestReport both =
      test_solution(problem, by(ccc_with(Mistake::left_to_right).with(Mistake::truncating).at(0)));
  EXPECT_EQ(both.mistakes, (std::vector{Mistake::left_to_right, Mistake::truncating}));
  EXPECT_EQ(diagnosis(both), "");
}

TEST(TesterThreads, NameAMistakeThatExplainsNineInTenAndNoOther) {
  const Problem problem = ccc_up_to(6);
  const Method method = ccc_with(Mistake::left_to_right);
  const TestReport nearly = test_solution(problem, hand_by_hand([&](const Cards& hand) {
                                            return hand == Cards(4, 5) ? 1 : *method.value(hand);
                                          }));
  EXPECT_EQ(diagnosis(nearly), "left-to-right");
  EXPECT_EQ(nearly.explained, nearly.failed - 1);
  EXPECT_NE(lessons(problem, nearly).at(0).find("That is not all"), std::string::npos);

  const TestReport partly =
      test_solution(problem, hand_by_hand([&](const Cards& hand) {
                      return std::ranges::count(hand, 5) >= 2 ? 1 : *method.value(hand);
                    }));
  EXPECT_TRUE(partly.failure && partly.mistakes.empty());
  EXPECT_EQ(partly.too_little, partly.failed);

  // The mistake gives every one of these wrong answers, but also many that the program does not.
  const TestReport fewer = test_solution(
      problem, hand_by_hand([&](const Cards& hand) {
        return std::ranges::count(hand, 5) > 0 ? *method.value(hand) : right_value(hand);
      }));
  EXPECT_TRUE(fewer.failure && fewer.mistakes.empty());
}

TEST(TesterThreads, GiveASlowProgramFewRunsAndStillNameItsMistake) {
  for (const Mistake mistake : {Mistake::some_shapes, Mistake::fractions, Mistake::stale_flag}) {
    std::atomic<int> runs = 0;
    const Solution solution = by(ccc_with(mistake));
    const TestReport report = test_solution(
        ccc(),
        [&](const std::vector<Cards>& hands) {
          ++runs;
          return solution(hands);
        },
        0.1);
    EXPECT_EQ(report.mistakes, std::vector{mistake});
    EXPECT_TRUE(report.sampled);
    EXPECT_LT(runs, 80);
  }
  const Problem small = ccc_up_to(6);
  EXPECT_GE(test_solution(small, hand_by_hand(right_value), 0.1).cases, cases_for(small).size());
}

TEST(Mistakes, TestDataCatchesEveryChoiceOfShapesThatMatters) {
  const Problem problem = ccc_up_to(8);
  const std::vector<Cards> telling = telling_hands(problem);
  for (const Method& method : Method(problem).with(Mistake::some_shapes)) {
    const auto spoils = [&](const Cards& hand) { return method.value(hand) != right_value(hand); };
    EXPECT_EQ(std::ranges::any_of(telling, spoils),
              std::ranges::any_of(hands_up_to(problem, 8, false), spoils));
  }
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
    std::int64_t best = 0;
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
  const auto fault = [](std::string_view name, const Cards& hand, const std::string& text) {
    const Claim claim = read_answer(problem_named(name), hand, text);
    return claim.malformed ? "malformed" : claim.flaw;
  };
  const auto luogu = [&](const char* text) { return fault("luogu1236", {1, 2, 3, 7}, text); };
  EXPECT_EQ(luogu("2+1=3\n7*3=21\n21+3=24"), "");
  EXPECT_EQ(luogu("7*3=21\n21+1=22\n22+2=24"), "");
  EXPECT_EQ(luogu("3*7=21\n21+1=22\n22+2=24"), "The larger number of each step must come first.");
  EXPECT_EQ(luogu("7*3=21\n21+2=23\n23+2=25"),
            "That answer uses a number that is not there to use.");
  EXPECT_EQ(luogu("7/2=3\n3+3=6\n6*1=24"), "A division there leaves a remainder.");
  EXPECT_EQ(luogu("7*3=21\n21+2=23\n23*1=24"), "A step there is miscalculated.");
  EXPECT_EQ(luogu("7*3=21\n21+2=23\n23*1=23"),
            "Worked by the problem's rules, that answer makes 23.");
  EXPECT_EQ(luogu("7 * 3 = 21\n21+1=22\n22+2=24"), "malformed");
  const auto hj89 = [&](const char* text) { return fault("hj89", {13, 1, 4, 2}, text); };
  EXPECT_EQ(hj89("K-A*4/2"), "");
  EXPECT_EQ(hj89("K/2*4*A"), "");
  EXPECT_EQ(hj89("K-A*2"), "That answer leaves a number unused.");
  for (const char* text : {"(K-A)*4/2", "13-1*4/2", "K-A*4/2+", ""}) {
    EXPECT_EQ(hj89(text), "malformed");
  }
}

TEST(Problems, ReadTheirOwnAnswers) {
  for (const Problem& problem : problems()) {
    validate(problem);
    for (const Cards& hand : telling_hands(problem)) {
      const auto answers = answers_in(problem, output_for(problem, {&hand, 1}));
      ASSERT_EQ(answers.size(), 1U) << problem.name;
      const Claim right = {Method(problem).value(hand), has_joker(hand)};
      EXPECT_EQ(read_answer(problem, hand, answers[0]), right) << problem.name;
    }
  }
}

}  // namespace
}  // namespace twentyfour::contest
