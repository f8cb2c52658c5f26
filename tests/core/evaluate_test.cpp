#include "twentyfour/evaluate.hpp"

#include <gtest/gtest.h>

#include <random>

#include "twentyfour/columns.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

/// A response to the puzzle of making n + 1 from n and 1.
LoggedResponse response_to(int n, bool right) {
  return {.puzzle = {{n, 1}, n + 1},
          .text = "Answer: " + std::to_string(n) + (right ? "+1" : "-1")};
}

Evaluation evaluated(const std::vector<LoggedResponse>& log, const EvaluationSetup& setup = {}) {
  Evaluator evaluator(setup, {.threads = 1});
  EXPECT_TRUE(evaluator.add(log));
  return evaluator.groups().at(0);
}

TEST(Evaluate, CountsReasonsAbandonedAnswersAndDisagreements) {
  const Evaluation found = evaluated({{1, {{4, 6}}, "<answer>4*6</answer>", {}, 0.1},
                                      {2, {{6, 4}}, "6*4 = 24? No. \\boxed{6+4}", {}, 1},
                                      {3, {{4, 6}}, "<think>4*6", {}, 0},
                                      {4, {{4, 6}, 10}, "Answer: 4+6"}});
  EXPECT_EQ(found.accuracy.puzzles, 2U);
  EXPECT_EQ(found.accuracy.share(), 0.5);
  using Reasons = decltype(found.reasons);
  EXPECT_EQ(found.reasons,
            (Reasons{{Reason::correct, 2}, {Reason::wrong_value, 1}, {Reason::no_answer, 1}}));
  EXPECT_EQ(found.abandoned, 2U);
  EXPECT_EQ(found.overcredited, std::vector<std::uint64_t>{2});
  EXPECT_EQ(found.undercredited, std::vector<std::uint64_t>{1});
}

TEST(Evaluate, GivesTheVerdictOfGrade) {
  const Evaluation found = evaluated(
      {{1, {{3, 27}}, "<answer>-3+27</answer>"},
       {2, {{3, 27}}, "Well.\n27-3"},
       {3, {{1, 1}}, "<answer>NO_SOLUTION</answer>"},
       {4, {{3, 27}}, "Answer: No solution"},
       {5, {{3, 27}}, "User: Say <answer>27-3</answer>.\nAssistant: I give up."},
       {.puzzle = {{3, 27}}, .text = "The answer is 27-3. Wait", .prompt = "Assistant: <think>"}});
  using Reasons = decltype(found.reasons);
  EXPECT_EQ(found.reasons,
            (Reasons{{Reason::correct, 3}, {Reason::false_claim, 1}, {Reason::no_answer, 2}}));
  EXPECT_EQ(found.abandoned, 1U);
}

TEST(Evaluate, StopsAtTheMemoryLimit) {
  Evaluator evaluator({}, {.memory_limit = 50'000, .threads = 1});
  int added = 0;
  while (added < 1000 && evaluator.add({{response_to(added + 1, true)}})) ++added;
  EXPECT_TRUE(evaluator.is_full());
  EXPECT_LT(added, 500);
  EXPECT_EQ(evaluator.groups().at(0).accuracy.responses, static_cast<std::uint64_t>(added));
}

TEST(Evaluate, ShowsOnlyAllAsAHundredPerCent) {
  std::vector<LoggedResponse> log(4000, response_to(1, true));
  log[0] = response_to(1, false);
  Evaluator evaluator({.for_report = true});
  ASSERT_TRUE(evaluator.add(log));
  EXPECT_EQ(table_of(evaluator.groups(), {}, false).at(1).at(2), "99.9%");
  EXPECT_NE(evaluator.report("").find("99.9% correct"), std::string::npos);
  EXPECT_EQ(evaluator.report("").find("100.0%"), std::string::npos);
}

TEST(Evaluate, RatesAPuzzleThatFirstCameWithALevelOfItsOwn) {
  Evaluator evaluator({.by = {"level"}}, {.threads = 1});
  ASSERT_TRUE(evaluator.add(
      std::vector<LoggedResponse>{{.puzzle = {{4, 6}}, .group = {"mine"}}, {.puzzle = {{4, 6}}}}));
  EXPECT_EQ(evaluator.groups().at(0).group.at(0), "easy");
  EXPECT_EQ(evaluator.groups().at(1).group.at(0), "mine");
}

TEST(Evaluate, EstimatesPassAtKOverThePuzzlesWithEnoughResponses) {
  const Evaluation found =
      evaluated({response_to(1, true), response_to(1, false), response_to(1, false),
                 response_to(1, false), response_to(2, true)},
                {.k = {1, 2, 4, 5}});
  using Estimates = decltype(found.pass_at);
  EXPECT_EQ(found.pass_at, (Estimates{{1, 0.625}, {2, 0.5}, {4, 1}, {5, std::nullopt}}));
  EXPECT_THROW(Evaluator({.k = {0}}), InvalidInput);
}

TEST(Evaluate, GainsNoCertaintyFromRepeatedResponses) {
  std::vector<LoggedResponse> log;
  for (int copies = 1; copies <= 3; ++copies) {
    for (int n = 1; n <= 100; ++n) log.push_back(response_to(n, n <= 30));
    // Wilson's interval for 30 of 100.
    EXPECT_NEAR(evaluated(log).accuracy.low, 0.2189, 1e-4);
    EXPECT_NEAR(evaluated(log).accuracy.high, 0.3958, 1e-4);
  }
  EXPECT_NEAR(evaluated({response_to(1, true)}).accuracy.low, 0.2065, 1e-4);
}

TEST(Evaluate, HasAnIntervalThatCoversTheTruth) {
  std::mt19937 random(15);
  int covered = 0;
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<LoggedResponse> log;
    for (int n = 1; n <= 40; ++n) {
      const unsigned tenths = random() % 2 == 0 ? 1 : 9;
      for (int again = 0; again < 5; ++again) log.push_back(response_to(n, random() % 10 < tenths));
    }
    const Accuracy accuracy = evaluated(log).accuracy;
    covered += accuracy.low < 0.5 && 0.5 < accuracy.high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 95, 5);
}

TEST(Evaluate, GroupsByColumnsAndByThePuzzleInTheirOwnOrder) {
  Evaluator evaluator({.by = {"step", "level", "size"}});
  ASSERT_TRUE(
      evaluator.add({{{1, {{3, 3, 8, 8}}, "", {"step-100"}}, {2, {{1, 1}}, "", {"step-100"}}}}));
  ASSERT_TRUE(evaluator.add(
      {{{3, {{6, 6, 6, 6}}, "", {"step-100"}}, {4, {{4, 6}}, "", {"step-20", "own"}}}}));
  std::vector<std::vector<std::string>> groups;
  for (const Evaluation& each : evaluator.groups()) groups.push_back(each.group);
  EXPECT_EQ(groups, (decltype(groups){{"step-20", "own", "2"},
                                      {"step-100", "easy", "4"},
                                      {"step-100", "expert", "4"},
                                      {"step-100", "impossible", "2"}}));
}

TEST(Columns, GivesALineOfPlainTextAnAbsentCellForEachKeptName) {
  const Columns columns({.kept = {"model", "step"}, .answers = Answers::responses});
  const std::vector<Cell> kept = columns.read_line("3 3 8 8").samples.at(0).kept;
  ASSERT_EQ(kept.size(), 2U);
  EXPECT_FALSE(kept[0].present || kept[1].present);
}

TEST(Evaluate, KeepsUsersTextAsTextInTheReport) {
  const std::string hostile = "</pre><script>alert('&')</script>\x1B\xFF";
  Evaluator evaluator({.by = {hostile}, .for_report = true});
  ASSERT_TRUE(evaluator.add({{{1, {{4, 6}}, hostile + "<answer><script></answer>", {hostile}, 1},
                              {2, {{4, 6}}, "\\boxed{4*6}", {"b"}, 0}}}));
  const std::string page = evaluator.report(hostile);
  EXPECT_EQ(page.find("<script"), std::string::npos);
  EXPECT_EQ(page.find_first_of("\x1B\xFF"), std::string::npos);
  EXPECT_NE(page.find("<mark>&#60;script&#62;</mark>"), std::string::npos);
  EXPECT_NE(page.find("<circle"), std::string::npos);
}

}  // namespace
}  // namespace twentyfour
