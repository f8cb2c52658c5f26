#include "twentyfour/census.hpp"

#include <algorithm>
#include <string>

#include "census/shared_tables.hpp"
#include "runtime/parallel.hpp"
#include "search/reachable.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using detail::Budget;
using detail::HandIds;
using detail::Marks;
using detail::MarkStore;
using detail::max_census_hands;
using detail::max_census_targets;

void refuse_past(std::uint64_t most, Int128 count, const char* things) {
  if (count <= most) return;
  throw InvalidInput("a census takes at most " + std::to_string(most) + things);
}

/// Searches each hand apart, which needs next to no memory. Returns false if a step overflowed.
bool mark_hand_by_hand(const Census& census, HandIds::Id first_hand, const Rules& rules,
                       Range targets, MarkStore& store, Budget& budget) {
  std::atomic<bool> overflowed = false;
  const Options one_thread = {.time_limit = std::chrono::duration<double>::max(),
                              .memory_limit = budget.memory_left() / budget.threads(),
                              .threads = 1,
                              .cancelled = [&budget] { return budget.exhausted(); }};
  const auto mark_hand = [&](std::size_t index, unsigned /*thread*/) {
    budget.set_progress(static_cast<double>(index) / static_cast<double>(census.hands.size()));
    budget.poll();
    Budget share(one_thread);
    detail::Solver solver(census.hands[index].numbers, rules, share);
    Marks marks(targets);
    find_reachable(solver, targets, share, [&marks](std::int64_t value) { marks.mark(value); });
    store.save(first_hand + index, marks);
    if (solver.overflowed()) overflowed = true;
  };
  run_in_parallel(census.hands.size(), budget.threads(), budget, mark_hand);
  return !overflowed;
}

void count_marks(const MarkStore& store, HandIds::Id first_hand, Range targets, Census& census) {
  Marks marks(targets);
  census.hands_per_target.assign(marks.width(), census.hands.size());
  for (std::size_t index = 0; index < census.hands.size(); ++index) {
    store.load(first_hand + index, marks);
    marks.for_each_missing([&](std::int64_t target) {
      --census.hands_per_target[static_cast<std::size_t>(target - targets.first)];
    });
    census.solvable += census.hands[index].solvable = marks.width() - marks.count_missing();
  }
}

}  // namespace

Range usual_targets(const Preset& game) {
  if (game.target) return {*game.target, *game.target};
  if (game.dealt_targets || game.deck.empty()) return game.dealt_targets.value_or(Range{});
  const auto [lowest, highest] = std::minmax_element(game.deck.begin(), game.deck.end());
  return {static_cast<std::int64_t>(lowest->numerator()),
          static_cast<std::int64_t>(highest->numerator())};
}

Census census(std::span<const Number> deck, std::size_t hand_size, Range targets,
              const Rules& rules, const Options& options) {
  detail::validate_deck(deck, hand_size, rules);
  validate(targets);
  refuse_past(max_census_targets, Int128{targets.last} - targets.first + 1, " targets");
  const detail::HandSpace space(deck, hand_size);
  const std::uint64_t hands = HandIds::count(space, hand_size, rules.order, max_census_hands);
  refuse_past(max_census_hands, hands, " hands, and this deck deals more");
  const std::size_t width = Marks(targets).width();
  Census result = {.puzzles = hands * width, .complete = false};

  Budget budget(options);
  detail::within_limits([&] {
    const HandIds ids(space, hand_size, rules.order, budget);
    const HandIds::Id first = ids.first_of_size(hand_size);
    const HandIds::Id end = ids.first_of_size(hand_size + 1);
    MarkStore store(rules.use == Use::any ? 0 : first, end, targets, budget);
    budget.charge(hands * (sizeof(HandCount) + (hand_size + 1) * sizeof(Number)) +
                  width * sizeof(std::uint64_t));
    result.hands.reserve(end - first);
    for (auto hand = first; hand < end; ++hand)
      result.hands.push_back({space.numbers_of(ids.hand(hand_size, hand))});

    // A large hand finds each of a few targets long before its sub-hands could be tabulated.
    const bool share_tables = hand_size < 6 || width > 8;
    const bool done = share_tables && detail::within_limits([&] {
                        result.complete = mark_with_shared_tables(ids, rules, store, budget);
                      });
    // This is also the way on when the shared tables outgrow the memory limit.
    if (!done) {
      detail::within_limits([&] {
        result.complete = mark_hand_by_hand(result, first, rules, targets, store, budget);
      });
    }
    count_marks(store, first, targets, result);
  });
  return result;
}

}  // namespace twentyfour
