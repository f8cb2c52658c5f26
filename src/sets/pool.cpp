#include "sets/pool.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "census/hand_ids.hpp"
#include "runtime/budget.hpp"
#include "sets/sieve.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::uint64_t most_census_puzzles = 500'000'000;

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
  validate_deck(recipe.game.deck, largest, recipe.game.rules);
  return {recipe.game.deck, largest};
}

std::optional<Range> targets_of(const Recipe& recipe) {
  if (recipe.targets) return recipe.targets;
  if (recipe.target) {
    validate(Puzzle{{1}, *recipe.target}, {});
    const auto whole = static_cast<std::int64_t>(recipe.target->numerator());
    return recipe.target->is_whole() ? std::optional(Range{whole, whole}) : std::nullopt;
  }
  if (const auto fixed = recipe.game.target) return Range{*fixed, *fixed};
  return recipe.game.dealt_targets;
}

Answer settle(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  Answer answer = solve(puzzle, rules, options);
  if (answer.status == Status::unknown) throw LimitReached{};
  return answer;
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
}

}  // namespace

Pool::Pool(const Recipe& recipe)
    : recipe_(recipe),
      rules_(recipe.game.rules),
      hand_sizes_(hand_sizes_of(recipe)),
      hands_(hands_of(recipe, hand_sizes_)),
      targets_(targets_of(recipe)) {
  validate_filters(recipe);
  rules_.goal = Goal::exact;
  rules_.order = Order::any;
  if (targets_) {
    validate(*targets_);
    target_count_ = static_cast<Index>(Int128{targets_->last} - targets_->first + 1);
  } else if (!recipe.target) {
    target_count_ = hands_.values();
  }
  for (std::int64_t each = hand_sizes_.first; each <= hand_sizes_.last; ++each) {
    const auto size = static_cast<std::size_t>(each);
    const Index hands = hands_.count(size);
    const Index candidates =
        hands < HandSpace::countless / target_count_ ? hands * target_count_ : HandSpace::countless;
    const std::uint64_t key = mix(recipe.seed, size);
    orders_.push_back({size, candidates, key, Permutation(candidates, key)});
  }
}

void Pool::prepare(const Options& options) {
  const std::uint64_t rows = recipe_.count / recipe_.shard.count;
  for (Ordering& order : orders_) {
    const std::size_t size = order.hand_size;
    if (targets_ && ReachMap::pays(hands_.count(size), size, target_count_, rows)) {
      order.reach.emplace(hands_, size, *targets_, rules_, options);
    }
  }
}

std::size_t Pool::count_misses(std::size_t size, Index position, std::uint32_t stride,
                               Kind kind) const {
  const Ordering& order = orders_[size];
  if (!order.reach || position + Index{look_ahead} * stride >= order.candidates) return 0;
  // With no branch between them, the processor waits for all of these lookups at once.
  std::array<std::uint32_t, look_ahead> numbers = {};
  for (std::size_t step = 0; step < look_ahead; ++step) {
    numbers[step] = static_cast<std::uint32_t>(order.permutation(position + Index{step} * stride));
  }
  const auto targets = static_cast<std::uint32_t>(target_count_);
  unsigned hits = 1U << look_ahead;
  for (std::size_t step = 0; step < look_ahead; ++step) {
    const bool reaches = order.reach->reaches(numbers[step] / targets, numbers[step] % targets);
    hits |= unsigned{reaches == (kind == Kind::solvable)} << step;
  }
  return static_cast<std::size_t>(std::countr_zero(hits));
}

bool Pool::try_candidate(std::size_t size, Index position, Kind kind, const Options& options,
                         DealtPuzzle& dealt) const {
  const Ordering& order = orders_[size];
  Puzzle& puzzle = dealt.puzzle;
  if (!look_up(order, position, kind, puzzle)) return false;
  const bool sieve_helps = kind == Kind::solvable && rules_.use == Use::all && !order.reach;
  if (sieve_helps && is_out_of_reach(puzzle)) return false;
  if (recipe_.split && split_of(puzzle.numbers) != *recipe_.split) return false;
  Random(~order.key, static_cast<std::uint64_t>(position)).shuffle(puzzle.numbers);

  dealt.expression = settle(puzzle, rules_, options).expression;
  if (kind == Kind::unsolvable || !dealt.expression) {
    return kind == Kind::unsolvable && !dealt.expression;
  }
  if (!passes_filters(puzzle, options)) return false;
  if (recipe_.game.rules.order == Order::given) arrange(dealt, options);
  if (!recipe_.level) return true;
  const Rating rating = rate(puzzle, recipe_.game.rules, options);
  if (rating.status == Status::unknown) throw LimitReached{};
  return rating.level == *recipe_.level;
}

// False where the candidate is known to be of the other kind, or its target would be a card that
// the hand has used up.
bool Pool::look_up(const Ordering& order, Index position, Kind kind, Puzzle& puzzle) const {
  Index target = 0;
  Places cards;
  if (order.candidates < HandSpace::countless) {
    const Index number = order.permutation(position);
    const Index hand =
        (number | target_count_) <= UINT32_MAX
            ? static_cast<std::uint32_t>(number) / static_cast<std::uint32_t>(target_count_)
            : number / target_count_;
    target = number - hand * target_count_;
    if (order.reach &&
        order.reach->reaches(static_cast<std::size_t>(hand), static_cast<std::size_t>(target)) !=
            (kind == Kind::solvable)) {
      return false;
    }
    cards = hands_.find(order.hand_size, hand);
  } else {
    // Too many to number, and so many that independent draws will never meet.
    Random random(order.key, static_cast<std::uint64_t>(position));
    cards = hands_.draw(order.hand_size, random);
    target = (Index{random.next()} * target_count_) >> 64U;
  }
  puzzle.numbers.clear();
  for (const std::size_t place : cards) puzzle.numbers.push_back(hands_.value(place));
  if (targets_) {
    puzzle.target = static_cast<std::int64_t>(targets_->first + static_cast<Int128>(target));
    return true;
  }
  const auto place = static_cast<std::size_t>(target);
  puzzle.target = recipe_.target.value_or(hands_.value(place));
  return recipe_.target || hands_.has_spare(place, cards);
}

bool Pool::passes_filters(const Puzzle& puzzle, const Options& options) const {
  if (recipe_.needs_fractions) {
    Rules whole = rules_;
    whole.arithmetic = Arithmetic::integers;
    if (settle(puzzle, whole, options).expression) return false;
  }
  return !recipe_.needs_operators || std::ranges::all_of(operator_fields, [&](const auto field) {
    Rules without = rules_;
    without.operators.*field = false;
    return !((*recipe_.needs_operators).*field) || !settle(puzzle, without, options).expression;
  });
}

// Moves on to the first order in which the numbers can be used as they stand. There is one: that
// of the expression already found, which cannot be used as it depends on the search.
void Pool::arrange(DealtPuzzle& dealt, const Options& options) const {
  Rules in_order = rules_;
  in_order.order = Order::given;
  Budget budget(options);
  while (!(dealt.expression = settle(dealt.puzzle, in_order, options).expression)) {
    std::ranges::next_permutation(dealt.puzzle.numbers);
    budget.poll();
  }
}

std::optional<std::uint64_t> Pool::count_by_census(Kind kind, const Options& options) const {
  const bool filtered = kind == Kind::solvable && (recipe_.level || recipe_.needs_operators);
  if (filtered || !targets_ || target_count_ > max_census_targets ||
      std::ranges::any_of(orders_, [this](const Ordering& order) {
        return hands_.count(order.hand_size) > max_census_hands ||
               order.candidates > most_census_puzzles;
      })) {
    return std::nullopt;
  }
  std::uint64_t total = 0;
  const auto add_up = [&](std::size_t size, const Rules& rules, auto count_of_hand) {
    const Census counts = census(hands_.deck(size), size, *targets_, rules, options);
    for (const HandCount& hand : counts.hands) {
      if (!recipe_.split || split_of(hand.numbers) == *recipe_.split) total += count_of_hand(hand);
    }
    return counts.complete;
  };
  const auto all = static_cast<std::uint64_t>(target_count_);
  const auto wanted = [&](const HandCount& hand) {
    return kind == Kind::solvable ? hand.solvable : all - hand.solvable;
  };
  const auto taken_away = [](const HandCount& hand) { return 0 - hand.solvable; };
  Rules whole = rules_;
  whole.arithmetic = Arithmetic::integers;
  for (const Ordering& order : orders_) {
    if (!add_up(order.hand_size, rules_, wanted)) return std::nullopt;
    if (kind == Kind::unsolvable || !recipe_.needs_fractions) continue;
    if (!add_up(order.hand_size, whole, taken_away)) return std::nullopt;
  }
  return total;
}

}  // namespace twentyfour::detail
