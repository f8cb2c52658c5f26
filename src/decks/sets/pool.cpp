#include "decks/sets/pool.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "rules/card.hpp"
#include "rules/gate.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::uint64_t most_rows = 1'000'000'000'000'000;
constexpr std::uint64_t most_census_puzzles = 500'000'000;
constexpr std::uint64_t work_between_polls = 4096;

Answer solve_or_throw(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  Answer answer = solve(puzzle, rules, options);
  if (answer.status == Status::unknown) throw LimitReached{answer.stopped_by.value_or(Limit::time)};
  return answer;
}

Rules in_whole_numbers(Rules rules) {
  rules.arithmetic = Arithmetic::integers;
  rules.extras.point = rules.extras.recurring = false;
  return rules;
}

constexpr std::array operator_fields = {&Operators::add, &Operators::subtract, &Operators::multiply,
                                        &Operators::divide};

void validate_rows_and_hands(const Recipe& recipe, Range sizes) {
  require(recipe.count <= most_rows, "a set has at most 10^15 puzzles");
  require(!recipe.rising || recipe.count <= max_rising_count,
          "a rising set has at most " + with_commas(max_rising_count) + " puzzles");
  require(recipe.unsolvable_share >= 0 && recipe.unsolvable_share <= 1,
          "the share of unsolvable puzzles must be from 0 to 1");
  require(recipe.shard.index < recipe.shard.count && recipe.shard.count <= lanes,
          "a shard is I/N, with I from 0 to N - 1 and N at most " + std::to_string(lanes));
  require(1 <= sizes.first && sizes.first <= sizes.last && sizes.last <= Int128{max_hand_size},
          "a hand has 1 to " + std::to_string(max_hand_size) + " numbers");
  const auto range = recipe.numbers;
  if (!range) return validate_deal(recipe.game, static_cast<std::size_t>(sizes.last), recipe.large);
  validate(std::vector<Number>{range->first, range->last}, recipe.game.rules);
  validate(*range);
}

void validate_filters(const Recipe& recipe) {
  const Rules& rules = recipe.game.rules;
  require(!recipe.needs_fractions || rules.arithmetic == Arithmetic::fractions,
          "no puzzle needs fractions under rules that forbid them");
  const Operators needed = recipe.needs_operators.value_or(rules.operators);
  const auto is_allowed = [&](auto field) { return !(needed.*field) || rules.operators.*field; };
  require(std::ranges::all_of(operator_fields, is_allowed),
          "no puzzle needs an operator that the rules forbid");
  const auto band = recipe.percentile;
  require(!band || (0 <= band->first && band->first < band->last && band->last <= 100),
          "a percentile is a band A..B within 0..100, such as 80..100 for the hardest fifth");
}

bool has_needs(const Puzzle& puzzle, const Recipe& recipe, const Rules& rules,
               const Options& options) {
  if (recipe.needs_fractions) {
    Puzzle whole = puzzle;
    const bool drops_cards = std::erase_if(whole.numbers, std::not_fn(&Number::is_whole)) > 0;
    const bool can_do_without = !drops_cards || (rules.use == Use::any && !whole.numbers.empty());
    if (can_do_without && solve_or_throw(whole, in_whole_numbers(rules), options).expression)
      return false;
  }
  return !recipe.needs_operators || std::ranges::all_of(operator_fields, [&](const auto field) {
    Rules without = rules;
    without.operators.*field = false;
    return !((*recipe.needs_operators).*field) ||
           !solve_or_throw(puzzle, without, options).expression;
  });
}

// Moves on to the first order in which the numbers can be used as they stand. The expression
// already found shows that there is one, but its own order would make a seed depend on the search.
void arrange(DealtPuzzle& dealt, Rules rules, const Options& options) {
  rules.order = Order::given;
  Budget budget(options);
  while (!(dealt.expression = solve_or_throw(dealt.puzzle, rules, options).expression)) {
    std::ranges::next_permutation(dealt.puzzle.numbers);
    budget.poll();
  }
}

// The filters that need no search.
bool is_wanted(const Puzzle& puzzle, const Recipe& recipe, Kind kind) {
  const auto& numbers = puzzle.numbers;
  return (!recipe.large ||
          std::cmp_equal(std::ranges::count_if(numbers, is_large_tile), *recipe.large)) &&
         (!recipe.needs_card || recipe.needs_card->is_in(numbers)) &&
         (!recipe.split || split_of(numbers) == *recipe.split) &&
         (!recipe.exclude || !recipe.exclude->contains(numbers)) &&
         !(kind == Kind::solvable && recipe.level &&
           std::ranges::count(numbers, puzzle.target) > 0);
}

bool is_dealt(const Pool& pool, Walk& walk, Index position, Trees trees, const Options& options,
              DealtPuzzle& dealt) {
  const auto& [recipe, rules, by_size, band] = pool;
  Puzzle& puzzle = dealt.puzzle;
  const bool sieved = walk.candidates.is_sieved;
  dealt.expression = sieved ? plain_answer(puzzle, rules, trees) : std::nullopt;
  const bool needs_search = !dealt.expression && (!sieved || may_be_solved(puzzle, trees));
  walk.work += needs_search || dealt.expression ? pool.search_work(walk.candidates) : 4;
  if (needs_search) dealt.expression = solve_or_throw(puzzle, rules, options).expression;
  if (dealt.expression.has_value() != (walk.kind == Kind::solvable)) return false;
  walk.candidates.shuffle(position, puzzle);
  if (walk.kind == Kind::unsolvable) return true;
  if (!has_needs(puzzle, recipe, rules, options)) return false;
  if (recipe.game.rules.order == Order::given) arrange(dealt, rules, options);
  if (!recipe.level && !recipe.percentile) return true;
  walk.work += 10 * pool.search_work(walk.candidates);
  const Rating rating = rate(puzzle, recipe.game.rules, options);
  if (rating.stopped_by) throw LimitReached{*rating.stopped_by};
  walk.rank = {rating.effort, mix(hash_of_hand(puzzle.numbers), hash_of_hand({&puzzle.target, 1}))};
  return (!recipe.level || rating.level == *recipe.level) &&
         (!band || (band->first <= walk.rank && walk.rank < band->second));
}

}  // namespace

// Training sets already made rely on this function and on split_of, so they may never change.
std::uint64_t hash_of_hand(std::span<const Number> numbers) {
  // A sum does not depend on the order.
  std::uint64_t sum = 0;
  for (const Number& number : numbers) {
    const std::uint64_t hash = mix(0, static_cast<std::uint64_t>(number.numerator()));
    sum += number.is_whole() ? hash : mix(hash, static_cast<std::uint64_t>(number.denominator()));
  }
  return mix(sum);
}

Pool::Pool(Recipe given) : recipe(std::move(given)) {
  const auto usual = static_cast<std::int64_t>(recipe.game.hand_size);
  const Range sizes = recipe.hand_sizes.value_or(Range{usual, usual});
  validate_rows_and_hands(recipe, sizes);
  for (std::int64_t size = sizes.first; size <= sizes.last; ++size) {
    by_size.emplace_back(recipe, static_cast<std::size_t>(size));
  }
  validate_filters(recipe);
  rules.goal = Goal::exact;
  rules.order = Order::any;
}

std::uint64_t Pool::search_work(const Candidates& candidates) const {
  const std::uint64_t general_work = rules.extras == Extras{} ? 500 : 10'000;
  std::uint64_t work = suits_fast_kernels(rules) ? 50 : general_work;
  for (std::size_t cards = 4; cards < candidates.hand_size; ++cards) {
    work = std::min<std::uint64_t>(5 * work, 1'000'000);
  }
  return work;
}

bool Pool::find(Walk& walk, const Options& options, DealtPuzzle& dealt) const {
  const Candidates& candidates = walk.candidates;
  std::uint64_t next_poll = walk.work + work_between_polls;
  for (CandidateBatch batch; walk.position < walk.end;) {
    candidates.fill(batch, walk.position, walk.stride, walk.end);
    walk.work += batch.count * (candidates.hand_size <= 3 ? 1 : 4);
    const Index start = walk.position;
    for (std::size_t index = 0; index < batch.count; ++index) {
      if (batch.trees[index] == 0 && walk.kind == Kind::solvable) continue;
      const Index position = start + Index{walk.stride} * index;
      walk.position = position + walk.stride;
      if (candidates.write(batch, index, dealt.puzzle) &&
          is_wanted(dealt.puzzle, recipe, walk.kind) &&
          is_dealt(*this, walk, position, batch.trees[index], options, dealt)) {
        return true;
      }
    }
    walk.position = start + Index{walk.stride} * batch.count;
    if (walk.work < next_poll) continue;
    next_poll = walk.work + work_between_polls;
    if (options.cancelled()) throw LimitReached{Limit::cancelled};
  }
  return false;
}

std::optional<std::uint64_t> Pool::count_by_census(Kind kind, Options options) const {
  // A census that is cut short only puts off the refusal until the dealing runs dry.
  options.time_limit = std::min(options.time_limit / 2, Seconds(3));
  const bool solvable = kind == Kind::solvable;
  const bool fractions = solvable && recipe.needs_fractions;
  const auto most_hands = std::min(max_census_hands, most_work / search_work(by_size.back()));
  const auto suits_census = [most_hands, fractions](const Candidates& some) {
    return some.hands.count(some.cards_drawn) <= most_hands && some.count <= most_census_puzzles &&
           some.targets.range && some.targets.count <= max_census_targets &&
           (!fractions || std::ranges::all_of(some.hands.deck(some.hand_size), &Number::is_whole));
  };
  const bool filtered = recipe.level || recipe.percentile || recipe.needs_operators;
  if ((solvable && filtered) || !std::ranges::all_of(by_size, suits_census)) return std::nullopt;
  std::uint64_t total = 0;
  for (const Candidates& some : by_size) {
    CensusSetup setup = {.game = recipe.game, .targets = some.targets.range};
    setup.game.hand_size = some.hand_size;
    setup.game.deck = some.hands.deck(some.hand_size);
    setup.game.rules = rules;
    const Census all = census(setup, options);
    setup.game.rules = in_whole_numbers(rules);
    const Census whole = fractions ? census(setup, options) : Census{};
    if (!all.complete || !whole.complete) return std::nullopt;
    for (std::size_t hand = 0; hand < all.hands.size(); ++hand) {
      if (!is_wanted({all.hands[hand].numbers}, recipe, kind)) continue;
      const auto made = all.hands[hand].solvable - (fractions ? whole.hands[hand].solvable : 0);
      total += solvable ? made : static_cast<std::uint64_t>(some.targets.count) - made;
    }
  }
  return total;
}

}  // namespace twentyfour::detail
