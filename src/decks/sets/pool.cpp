#include "decks/sets/pool.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string>
#include <utility>

#include "base/budget.hpp"
#include "decks/hand_ids.hpp"
#include "decks/sets/split.hpp"
#include "rules/card.hpp"
#include "rules/gate.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::uint64_t most_census_puzzles = 500'000'000;
constexpr std::uint64_t work_between_polls = 4096;

Range hand_sizes_of(const Recipe& recipe) {
  const auto usual = static_cast<std::int64_t>(recipe.game.hand_size);
  const Range sizes = recipe.hand_sizes.value_or(Range{usual, usual});
  if (sizes.first < 1 || sizes.first > sizes.last || sizes.last > std::int64_t{max_hand_size}) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) + " numbers");
  }
  return sizes;
}

HandSpace hands_of(const Recipe& recipe, Range sizes) {
  const auto largest = static_cast<std::size_t>(sizes.last);
  if (const auto range = recipe.numbers) {
    validate(std::vector<Number>{range->first, range->last}, recipe.game.rules);
    validate(*range);
    return {*range, largest};
  }
  validate_deal(recipe.game, largest, recipe.large);
  return {recipe.game.deck, largest};
}

TargetSpace targets_of(const Recipe& recipe, const HandSpace& hands) {
  if (!recipe.target_list.empty()) {
    const std::set<Number> listed(recipe.target_list.begin(), recipe.target_list.end());
    for (const Number& target : listed) validate(Puzzle{{1}, target}, {});
    return {.list = {listed.begin(), listed.end()}, .count = listed.size()};
  }
  std::optional<Range> range = recipe.targets;
  if (!range && recipe.target) {
    validate(Puzzle{{1}, *recipe.target}, {});
    if (!recipe.target->is_whole()) return {.list = {*recipe.target}};
    const auto whole = static_cast<std::int64_t>(recipe.target->numerator());
    range = {whole, whole};
  }
  if (!range && !recipe.game.target && !recipe.game.dealt_targets) return {.count = hands.values()};
  if (!range) range = usual_targets(recipe.game);
  validate(*range);
  return {.range = range, .count = static_cast<Index>(Int128{range->last} - range->first + 1)};
}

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

void validate_filters(const Recipe& recipe) {
  const Rules& rules = recipe.game.rules;
  if (recipe.needs_fractions && rules.arithmetic != Arithmetic::fractions) {
    throw InvalidInput("no puzzle needs fractions under rules that forbid them");
  }
  for (const auto field : operator_fields) {
    if (recipe.needs_operators && (*recipe.needs_operators).*field && !(rules.operators.*field)) {
      throw InvalidInput("no puzzle needs an operator that the rules forbid");
    }
  }
  if (const auto band = recipe.percentile;
      band && !(0 <= band->first && band->first < band->last && band->last <= 100)) {
    throw InvalidInput(
        "a percentile is a band A..B within 0..100, such as 80..100 for the hardest fifth");
  }
}

}  // namespace

Pool::Pool(const Recipe& recipe)
    : recipe_(recipe),
      rules_(recipe.game.rules),
      hand_sizes_(hand_sizes_of(recipe)),
      hands_(hands_of(recipe, hand_sizes_)),
      targets_(targets_of(recipe, hands_)) {
  validate_filters(recipe);
  rules_.goal = Goal::exact;
  rules_.order = Order::any;
  for (std::int64_t size = hand_sizes_.first; size <= hand_sizes_.last; ++size) {
    by_size_.emplace_back(recipe, hands_, targets_, static_cast<std::size_t>(size));
  }
}

std::uint64_t Pool::search_work(std::size_t size) const {
  const std::uint64_t general_work = rules_.extras == Extras{} ? 500 : 10'000;
  std::uint64_t work = suits_fast_kernels(rules_) ? 50 : general_work;
  for (std::size_t cards = 4; cards < by_size_[size].hand_size(); ++cards) {
    work = std::min<std::uint64_t>(5 * work, 1'000'000);
  }
  return work;
}

bool Pool::find(Walk& walk, const Options& options, DealtPuzzle& dealt) const {
  const Candidates& candidates = by_size_[walk.size];
  std::uint64_t next_poll = walk.work + work_between_polls;
  for (CandidateBatch batch; walk.position < walk.end;) {
    candidates.fill(batch, walk.position, walk.stride, walk.end);
    walk.work += batch.count * (candidates.hand_size() <= 3 ? 1 : 4);
    for (std::size_t index = 0; index < batch.count; ++index) {
      const Index position = std::exchange(walk.position, walk.position + walk.stride);
      if (batch.trees[index] == 0 && walk.kind == Kind::solvable) continue;
      if (candidates.write(batch, index, dealt.puzzle) && is_wanted(dealt.puzzle, walk.kind) &&
          is_dealt(walk, position, batch.trees[index], options, dealt)) {
        return true;
      }
    }
    if (walk.work < next_poll) continue;
    next_poll = walk.work + work_between_polls;
    if (options.cancelled()) throw LimitReached{Limit::cancelled};
  }
  return false;
}

// The filters that need no search.
bool Pool::is_wanted(const Puzzle& puzzle, Kind kind) const {
  const auto& numbers = puzzle.numbers;
  return (!recipe_.large ||
          std::cmp_equal(std::ranges::count_if(numbers, is_large_tile), *recipe_.large)) &&
         (!recipe_.needs_card || recipe_.needs_card->is_in(numbers)) &&
         (!recipe_.split || split_of(numbers) == *recipe_.split) &&
         (!recipe_.exclude || !recipe_.exclude->contains(numbers)) &&
         !(kind == Kind::solvable && recipe_.level &&
           std::ranges::count(numbers, puzzle.target) > 0);
}

bool Pool::is_dealt(Walk& walk, Index position, Trees trees, const Options& options,
                    DealtPuzzle& dealt) const {
  const Candidates& candidates = by_size_[walk.size];
  Puzzle& puzzle = dealt.puzzle;
  const bool sieved = candidates.is_sieved();
  dealt.expression = sieved ? plain_answer(puzzle, rules_, trees) : std::nullopt;
  const bool needs_search = !dealt.expression && (!sieved || may_be_solved(puzzle, trees));
  walk.work += needs_search || dealt.expression ? search_work(walk.size) : 4;
  if (needs_search) dealt.expression = solve_or_throw(puzzle, rules_, options).expression;
  if (dealt.expression.has_value() != (walk.kind == Kind::solvable)) return false;
  candidates.shuffle(position, puzzle);
  if (walk.kind == Kind::unsolvable) return true;
  if (!has_needs(puzzle, options)) return false;
  if (recipe_.game.rules.order == Order::given) arrange(dealt, options);
  return has_difficulty(walk, puzzle, options);
}

bool Pool::has_needs(const Puzzle& puzzle, const Options& options) const {
  if (recipe_.needs_fractions) {
    Puzzle whole = puzzle;
    const bool drops_cards = std::erase_if(whole.numbers, std::not_fn(&Number::is_whole)) > 0;
    const bool can_do_without = !drops_cards || (rules_.use == Use::any && !whole.numbers.empty());
    if (can_do_without && solve_or_throw(whole, in_whole_numbers(rules_), options).expression)
      return false;
  }
  return !recipe_.needs_operators || std::ranges::all_of(operator_fields, [&](const auto field) {
    Rules without = rules_;
    without.operators.*field = false;
    return !((*recipe_.needs_operators).*field) ||
           !solve_or_throw(puzzle, without, options).expression;
  });
}

bool Pool::has_difficulty(Walk& walk, const Puzzle& puzzle, const Options& options) const {
  if (!recipe_.level && !recipe_.percentile) return true;
  walk.work += 10 * search_work(walk.size);
  const Rating rating = rate(puzzle, recipe_.game.rules, options);
  if (rating.stopped_by) throw LimitReached{*rating.stopped_by};
  walk.rank = {rating.effort, mix(hash_of_hand(puzzle.numbers), hash_of_hand({&puzzle.target, 1}))};
  return (!recipe_.level || rating.level == *recipe_.level) &&
         (!band_ || (band_->first <= walk.rank && walk.rank < band_->second));
}

// Moves on to the first order in which the numbers can be used as they stand. The expression
// already found shows that there is one, but its own order would make a seed depend on the search.
void Pool::arrange(DealtPuzzle& dealt, const Options& options) const {
  Rules in_order = rules_;
  in_order.order = Order::given;
  Budget budget(options);
  while (!(dealt.expression = solve_or_throw(dealt.puzzle, in_order, options).expression)) {
    std::ranges::next_permutation(dealt.puzzle.numbers);
    budget.poll();
  }
}

bool Pool::suits_census(Kind kind, std::uint64_t work) const {
  const std::uint64_t most_hands = std::min(max_census_hands, work / search_work(sizes() - 1));
  const auto is_small = [most_hands](const Candidates& some) {
    return some.hands() <= most_hands && some.count() <= most_census_puzzles;
  };
  const bool filtered = recipe_.level || recipe_.percentile || recipe_.needs_operators;
  return !(filtered && kind == Kind::solvable) && targets_.range &&
         targets_.count <= max_census_targets && std::ranges::all_of(by_size_, is_small);
}

std::optional<std::uint64_t> Pool::count_by_census(Kind kind, std::uint64_t work,
                                                   const Options& options) const {
  if (!suits_census(kind, work)) return std::nullopt;
  const bool solvable = kind == Kind::solvable;
  const bool fractions = solvable && recipe_.needs_fractions;
  std::uint64_t total = 0;
  for (const Candidates& some : by_size_) {
    CensusSetup setup = {.game = recipe_.game, .targets = targets_.range};
    setup.game.hand_size = some.hand_size();
    setup.game.deck = hands_.deck(some.hand_size());
    setup.game.rules = rules_;
    if (fractions && !std::ranges::all_of(setup.game.deck, &Number::is_whole)) return std::nullopt;
    const Census all = census(setup, options);
    setup.game.rules = in_whole_numbers(rules_);
    const Census whole = fractions ? census(setup, options) : Census{};
    if (!all.complete || !whole.complete) return std::nullopt;
    for (std::size_t hand = 0; hand < all.hands.size(); ++hand) {
      if (!is_wanted({all.hands[hand].numbers}, kind)) continue;
      const std::uint64_t made =
          all.hands[hand].solvable - (fractions ? whole.hands[hand].solvable : 0);
      total += solvable ? made : static_cast<std::uint64_t>(targets_.count) - made;
    }
  }
  return total;
}

}  // namespace twentyfour::detail
