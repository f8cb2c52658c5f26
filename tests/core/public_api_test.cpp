// The names that programs written against a release may use. A change that stops this file
// compiling, or a test in it passing, breaks them, and needs its upgrade step in CHANGELOG.md.

#include <gtest/gtest.h>

#include <type_traits>

#include "twentyfour/audit.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/contest.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/game.hpp"
#include "twentyfour/generate.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/review.hpp"
#include "twentyfour/solutions.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using Numbers = std::vector<Number>;
using Text = std::string_view;

const Puzzle puzzle = {.numbers = {3, 3, 8, 8}, .target = 24};
const Rules rules = {.arithmetic = Arithmetic::fractions,
                     .use = Use::all,
                     .operators = {.add = true, .subtract = true, .multiply = true, .divide = true},
                     .order = Order::any,
                     .goal = Goal::exact};
const Options options = {.time_limit = std::chrono::minutes(1),
                         .memory_limit = 1U << 30U,
                         .threads = 1,
                         .cancelled = [] { return false; },
                         .progress = [](double) {}};
const Reading reading = {.extract = false, .allow_negation = false};

template <typename... Enums>
std::string names(Enums... values) {
  return ((std::string(to_string(values)) + ' ') + ...);
}

/// Compiles only if the fields still have these types.
template <typename... Types, typename... Fields>
void pin(const Fields&... /*fields*/) {
  static_assert((std::is_same_v<Types, Fields> && ...));
}

TEST(PublicApi, Names) {
  static_assert(std::is_base_of_v<std::invalid_argument, InvalidInput>);
  static_assert(max_hand_size >= 16 && max_card >= 1'000'000'000 && max_players >= 4 &&
                max_rounds >= 1000 && max_answer_bytes >= 4096 && max_bracket_depth >= 64 &&
                buzzer_time.count() > 0);
  EXPECT_EQ(names(Arithmetic::fractions, Arithmetic::integers, Arithmetic::non_negative,
                  Arithmetic::positive, Use::all, Use::any, Order::any, Order::given, Goal::exact,
                  Goal::at_most, Goal::closest),
            "fractions integers non-negative positive all any any given exact at-most closest ");
  EXPECT_EQ(names(Status::exact, Status::best, Status::impossible, Status::unknown, Level::easy,
                  Level::medium, Level::hard, Level::expert, Split::train, Split::validation,
                  Split::test),
            "exact best impossible unknown easy medium hard expert train validation test ");
  EXPECT_EQ(names(Reason::too_long, Reason::no_answer, Reason::syntax, Reason::illegal_operator,
                  Reason::unavailable_number, Reason::unused_number, Reason::order,
                  Reason::division_by_zero, Reason::illegal_step, Reason::wrong_value,
                  Reason::false_equation, Reason::correct),
            "too-long no-answer syntax operator unavailable-number unused-number order "
            "division-by-zero illegal-step wrong-value false-equation correct ");
  EXPECT_EQ(names(Trait::one_way, Trait::many_ways, Trait::plain_sum, Trait::familiar_product,
                  Trait::needs_division, Trait::needs_fraction, Trait::needs_large_step,
                  Trait::needs_many_steps),
            "one-way many-ways plain-sum familiar-product needs-division needs-fraction "
            "needs-large-step needs-many-steps ");
  EXPECT_EQ(names(Seat::human, Seat::beginner, Seat::regular, Seat::champion, Standing::thinking,
                  Standing::passed, Standing::wrong, Standing::too_slow),
            "human beginner regular champion thinking passed wrong too-slow ");
  EXPECT_EQ(names(parse_arithmetic("integers"), parse_use("any"), parse_order("given"),
                  parse_goal("closest"), parse_operators("+"), parse_level("hard"),
                  parse_split("test"), parse_seat("human")),
            "integers any given closest + hard test human ");
  pin<std::array<HintKind, 4>, std::array<Suit, 4>, std::array<Outcome, 4>>(
      std::array{HintKind::outlook, HintKind::sub_goal, HintKind::first_step, HintKind::answer},
      std::array{Suit::spades, Suit::hearts, Suit::clubs, Suit::diamonds},
      std::array{Outcome::won, Outcome::unreadable, Outcome::wrong, Outcome::not_best});
}

TEST(PublicApi, NumbersAndExpressions) {
  const Number third = Number::ratio(1, 3);
  pin<Int128, Int128, bool, std::string>(third.numerator(), third.denominator(), third.is_whole(),
                                         third.to_string());
  EXPECT_EQ(calculate(parse_card("A"), Operator::divide, parse_number("3")), third);
  EXPECT_EQ(parse_range("1..2"), (Range{.first = 1, .last = 2}));
  EXPECT_TRUE(allows(Arithmetic::fractions, third) && rules.operators.allows(Operator::subtract));
  validate(parse_cards("3 3 8 8"), rules);
  validate(puzzle, rules);

  const Expression sum(Expression(Number(1)), Operator::add, parse_expression("2"));
  EXPECT_EQ(Expression(std::vector<Expression::Token>(sum.postfix().begin(), sum.postfix().end())),
            sum);
  pin<Number, Numbers, std::string>(sum.value(), sum.numbers(), sum.to_string());
  EXPECT_EQ(sum.steps().at(0), (Step{.left = 1, .op = Operator::add, .right = 2, .result = 3}));

  const Preset& game = presets().front();
  pin<Text, Rules, std::optional<std::int64_t>, std::optional<Range>, Numbers, std::size_t>(
      game.name, game.rules, game.target, game.dealt_targets, game.deck, game.hand_size);
}

TEST(PublicApi, Searching) {
  const Answer answer = solve(puzzle, rules, options);
  pin<Status, std::optional<Expression>>(answer.status, answer.expression);
  const Targets made = targets(puzzle.numbers, {24, 24}, rules, options);
  pin<std::vector<std::int64_t>, bool>(made.values, made.complete);
  const Solutions all = solutions(puzzle, rules, options);
  pin<std::vector<Expression>, bool>(all.expressions, all.complete);
  EXPECT_TRUE(same_solution(all.expressions.at(0), answer.expression.value()));

  const Census counts = census({.game = {.rules = rules, .deck = puzzle.numbers},
                                .targets = usual_targets(preset("classic"))},
                               options);
  pin<Numbers, std::uint64_t, std::vector<std::uint64_t>, std::uint64_t, std::uint64_t, bool>(
      counts.hands.at(0).numbers, counts.hands.at(0).solvable, counts.hands_per_target,
      counts.puzzles, counts.solvable, counts.complete);
  EXPECT_EQ(ContestJudge().best(ContestHand{3, 3, 8, 8}).value(),
            brute_force({3, 3, 8, 8}).value());
  EXPECT_TRUE(for_each_index(1, options, [](std::size_t, const Options&) {}));
}

TEST(PublicApi, GradingAndCoaching) {
  const Verdict verdict =
      check(extract_answer("<answer>8/(3-8/3)</answer>"), puzzle, rules, reading);
  EXPECT_TRUE(verdict.correct());
  pin<Reason, std::string, std::optional<Number>, std::optional<Place>, Fault,
      std::optional<Number>, std::optional<Step>>(verdict.reason, verdict.message, verdict.value,
                                                  verdict.place, verdict.fault, verdict.number,
                                                  verdict.step);
  pin<std::string>(underline("8*3", {.offset = 0, .length = 1}));

  const Review review = review_steps("8 / 3 = 8/3", puzzle, rules, {}, options);
  pin<Verdict, std::optional<std::size_t>, std::optional<std::size_t>, std::vector<Step>, Numbers,
      bool>(review.verdict, review.faulty_line, review.dead_end_line, review.steps, review.left,
            review.complete);
  EXPECT_EQ(hints_from({review.left, 24}, rules, options).answer.status, Status::exact);
  const Hint hint = hints(puzzle, rules, options).hints.at(0);
  pin<HintKind, std::string, std::optional<Operator>, std::optional<Step>>(hint.kind, hint.text,
                                                                           hint.op, hint.step);

  const Rating rating = rate(puzzle, rules, options);
  pin<Status, double, Level, std::vector<Trait>, std::string>(
      rating.status, rating.difficulty, rating.level, rating.traits, rating.explanation());
}

TEST(PublicApi, Sets) {
  Generator generator({.game = preset("classic"),
                       .count = 2,
                       .seed = 1,
                       .numbers = Range{1, 9},
                       .hand_sizes = Range{3, 4},
                       .targets = Range{10, 20},
                       .target = {},
                       .split = Split::train,
                       .level = {},
                       .needs_fractions = false,
                       .needs_operators = {},
                       .unsolvable_share = 0,
                       .shard = {.index = 0, .count = 1}},
                      options);
  const DealtPuzzle dealt = generator.next().at(0);
  EXPECT_EQ(split_of(dealt.puzzle.numbers), Split::train);
  EXPECT_TRUE(generator.complete());

  Auditor auditor({.rules = rules, .reading = reading, .rated_rows = 1}, options);
  auditor.compare_with(puzzle.numbers);
  const AuditRow row = {
      .line = 1, .puzzle = dealt.puzzle, .answer = dealt.expression.value().to_string()};
  EXPECT_TRUE(auditor.add({&row, 1}));
  const Audit& report = auditor.report();
  EXPECT_FALSE(report.has_faults());
  using Lines = std::vector<std::uint64_t>;
  pin<std::uint64_t, Lines, Lines, Lines, Lines, Lines, std::array<Lines, 4>>(
      report.rows, report.unsolvable, report.duplicates, report.wrong_answers, report.overlap,
      report.unknown, report.levels);
}

TEST(PublicApi, TheGame) {
  Game game({.preset = "ccc",
             .rules = {},
             .target = {},
             .seats = {Seat::human, Seat::human},
             .level = {},
             .rounds = 2,
             .seed = 1});
  game.take_hint();
  game.pass(1);
  game.buzz(0);
  game.wait(game.time_to_next_event().value() / 2);
  const Claim claim = game.claim(0, game.round().best.to_string());
  EXPECT_EQ(claim.outcome, Outcome::won);
  game.next_round();
  EXPECT_EQ(Game::restore(game.save()).setup().seed, 1U);
  pin<Verdict, bool, std::vector<std::size_t>>(claim.verdict, game.over(), game.leaders());

  const Player& player = game.players().at(0);
  pin<Number, Suit, std::size_t, Standing>(player.pile.at(0).value, player.pile.at(0).suit,
                                           player.rounds_won, player.standing);
  const Round& round = game.round();
  using Time = std::chrono::milliseconds;
  pin<std::size_t, std::vector<Card>, std::vector<std::size_t>, Puzzle, Rating, std::vector<Hint>,
      std::size_t>(round.number, round.cards, round.owners, round.puzzle, round.rating,
                   round.hints_given, round.hints_left);
  pin<Time, std::optional<std::size_t>, Time, bool, std::optional<std::size_t>,
      std::optional<Expression>>(round.elapsed, round.buzzed, round.buzzer_left, round.over,
                                 round.winner, round.winning_answer);
}

}  // namespace
}  // namespace twentyfour
