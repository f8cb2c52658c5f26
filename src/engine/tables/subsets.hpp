#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <thread>

#include "engine/tables/hand.hpp"
#include "engine/tables/tabulator.hpp"

// What is known about each subset of a hand, and the decision of what is worth building.
//
// A filter answers a question in one lookup but is costly to build, and a subset without one
// answers by searching backwards. Nothing is built ahead of need: a subset gets its filter once the
// effort spent on searching it approaches what the filter would cost, and a table when a larger
// subset is built from it or a sweep has earned it in the same way. So the small subsets, which are
// asked often, end up built and the large ones never are, for any hand, rules and memory limit.
namespace twentyfour::detail {

/// All that one thread owns. It must outlive the Subsets that it has worked on.
template <typename Domain>
struct Worker {
  Worker(const Domain& domain, Budget& budget) : arena(budget), tabulator(domain, budget) {}

  Arena arena;
  Tabulator<Domain> tabulator;
};

/// Shared by all threads. Results never depend on which tables happen to exist.
template <typename Domain>
class Subsets {
 public:
  using Value = typename Domain::Value;

  Subsets(const Domain& domain, const Hand& hand, const Rules& rules, Steps steps, Budget& budget,
          Arena& arena)
      : domain_(domain),
        hand_(hand),
        budget_(budget),
        plans_{MovePlan::under(rules, false), MovePlan::under(rules, true)},
        entries_(arena.allocate<Entry>(hand.all() + 1U)) {
    new (entries_) Entry{.bound = 1};
    for (unsigned set = 1; set <= hand.all(); ++set) {
      const Number& card = hand.first_card_of(set);
      new (entries_ + set) Entry{.bound = widen_bound(bound(set & (set - 1)), card, steps)};
    }
  }

  const Domain& domain() const { return domain_; }
  const Hand& hand() const { return hand_; }
  const MovePlan& plan(const Cut& cut) const { return plans_[cut.small_is_left]; }

  /// No value of the set is larger in size.
  Int128 bound(unsigned set) const { return entries_[set].bound; }

  std::span<const Cut> cuts(CardSet set, Worker<Domain>& worker) {
    const auto* known = entries_[set].cuts.load(std::memory_order_acquire);
    return known != nullptr ? *known : list_cuts(set, worker);
  }

  const Table<Domain>* table_if_built(CardSet set) const {
    return entries_[set].table.load(std::memory_order_acquire);
  }

  const Filter<Domain>* filter_if_built(CardSet set) const {
    return entries_[set].filter.load(std::memory_order_acquire);
  }

  /// The set's table, whatever it costs.
  const Table<Domain>& table(CardSet set, Worker<Domain>& worker) {
    const auto* built = table_if_built(set);
    return built != nullptr ? *built : wait_for_table(set, worker);
  }

  CutTables<Domain> tables_of(const Cut& cut, Worker<Domain>& worker) {
    return {&table(cut.small, worker), &table(cut.large, worker), plan(cut)};
  }

  /// The set's table if it has one or has now earned one, else null.
  const Table<Domain>* table_if_worthwhile(CardSet set, Worker<Domain>& worker) {
    if (is_one_card(set)) return &table(set, worker);
    if (table_if_built(set) == nullptr) {
      if (auto allowance = allowance_if_due(set)) tabulate(set, *allowance, worker);
    }
    return table_if_built(set);
  }

  /// The same for the filter of two or more cards.
  const Filter<Domain>* filter_if_worthwhile(CardSet set, Worker<Domain>& worker) {
    if (const auto* built = filter_if_built(set)) return built;
    if (is_small(set)) {
      table(set, worker);
    } else if (table_if_built(set) == nullptr) {
      auto allowance = allowance_if_due(set);
      if (!allowance || !prepare(set, 1, *allowance, worker)) return nullptr;
    }
    return build_filter(set, worker);
  }

  /// The set's filter, whatever it costs. Only for a search on one thread.
  const Filter<Domain>& filter(CardSet set, Worker<Domain>& worker) {
    if (const auto* built = filter_if_built(set)) return *built;
    Allowance unlimited;
    if (table_if_built(set) == nullptr) prepare(set, 1, unlimited, worker);
    return *build_filter(set, worker);
  }

  /// Records that a search of the set went through this many values. Threads may lose each other's
  /// counts, which only delays a table.
  void add_effort(CardSet set, std::uint64_t values) {
    std::atomic<std::uint64_t>& effort = entries_[set].effort;
    effort.store(effort.load(std::memory_order_relaxed) + values, std::memory_order_relaxed);
  }

  /// The values of a tabulated set of whole numbers, ascending.
  std::span<const Value> sorted_values(CardSet set, Worker<Domain>& worker) {
    const auto values = table(set, worker).values();
    std::atomic<const Value*>& sorted = entries_[set].sorted;
    if (sorted.load(std::memory_order_acquire) == nullptr) {
      auto* copy = worker.arena.template allocate<Value>(values.size());
      Meter& meter = worker.tabulator.meter();
      std::sort(copy, std::copy(values.begin(), values.end(), copy), [&meter](Value x, Value y) {
        meter.spend(1);
        return x < y;
      });
      sorted.store(copy, std::memory_order_release);
    }
    return {sorted.load(std::memory_order_acquire), values.size()};
  }

 private:
  // Found by measurement. From half to double these changes little.
  /// How many pairs may be joined for each value that searching has gone through.
  static constexpr std::uint64_t pairs_per_effort = 8;
  /// A table is dearer than a filter, and a set needs several before it gains anything.
  static constexpr std::uint64_t table_cost = 24;
  /// Three cards' worth, which is too little to weigh up.
  static constexpr std::uint64_t free_pairs = 24;

  struct Entry {
    Int128 bound = 0;
    std::atomic<const Table<Domain>*> table = nullptr;
    std::atomic<const Filter<Domain>*> filter = nullptr;
    std::atomic<const std::span<const Cut>*> cuts = nullptr;
    std::atomic<const Value*> sorted = nullptr;
    std::atomic<std::uint64_t> effort = 0;
    std::atomic<std::uint8_t> doublings_weighed = 0;
    std::atomic<bool> table_claimed = false;
    std::atomic<bool> filter_claimed = false;
  };

  struct Allowance {
    std::uint64_t pairs = UINT64_MAX;
    std::uint64_t bytes = UINT64_MAX;
  };

  /// Whether the set's table is cheap, and sure to be wanted as the smaller side of some cut.
  bool is_small(CardSet set) const {
    return 2 * static_cast<std::size_t>(std::popcount(set)) <=
           std::min<std::size_t>(hand_.size(), 6);
  }

  /// Weighing up has a cost too, so it falls due only each time that the effort has doubled.
  std::optional<Allowance> allowance_if_due(CardSet set) {
    Entry& entry = entries_[set];
    const std::uint64_t effort = entry.effort.load(std::memory_order_relaxed);
    const auto doublings = static_cast<std::uint8_t>(std::bit_width(effort));
    if (doublings <= entry.doublings_weighed.load(std::memory_order_relaxed)) return std::nullopt;
    entry.doublings_weighed.store(doublings, std::memory_order_relaxed);
    return Allowance{.pairs = effort * pairs_per_effort, .bytes = budget_.memory_left() / 2};
  }

  /// Two threads may both get here, and will write equal lists.
  [[gnu::noinline]] std::span<const Cut> list_cuts(CardSet set, Worker<Domain>& worker) {
    const auto found = hand_.cuts_of(set, worker.arena);
    worker.tabulator.meter().spend(found.size());
    entries_[set].cuts.store(worker.arena.keep(found), std::memory_order_release);
    return found;
  }

  [[gnu::noinline]] const Table<Domain>& wait_for_table(CardSet set, Worker<Domain>& worker) {
    Allowance unlimited;
    while (!tabulate(set, unlimited, worker)) {
      // Another thread is building it, or a table that it needs.
      budget_.poll();
      std::this_thread::yield();
    }
    return *table_if_built(set);
  }

  /// Tabulates the sides of every cut, and takes the cost of joining them from the allowance.
  /// False if it does not last.
  bool prepare(CardSet set, std::uint64_t cost_per_pair, Allowance& allowance,
               Worker<Domain>& worker) {
    std::uint64_t pairs = 0;
    for (const Cut& cut : cuts(set, worker)) {
      for (const CardSet side : {cut.small, cut.large}) {
        if (table_if_built(side) == nullptr && !tabulate(side, allowance, worker)) return false;
      }
      pairs += std::uint64_t{table_if_built(cut.small)->size()} * table_if_built(cut.large)->size();
      if (pairs > free_pairs && pairs * cost_per_pair > allowance.pairs) return false;
    }
    const std::uint64_t bytes =
        Tabulator<Domain>::expected_values(pairs) * 2 * std::max<std::size_t>(sizeof(Value), 8);
    if (bytes > allowance.bytes) return false;
    if (pairs > free_pairs) allowance.pairs -= pairs * cost_per_pair;
    allowance.bytes -= bytes;
    return true;
  }

  bool tabulate(CardSet set, Allowance& allowance, Worker<Domain>& worker) {
    Entry& entry = entries_[set];
    const bool is_card = is_one_card(set);
    if (!is_card && !prepare(set, table_cost, allowance, worker)) return false;
    if (entry.table_claimed.exchange(true)) return table_if_built(set) != nullptr;
    entry.table.store(is_card
                          ? worker.tabulator.tabulate(hand_.first_card_of(set), worker.arena)
                          : worker.tabulator.tabulate(tables_of_cuts(set, worker), worker.arena),
                      std::memory_order_release);
    return true;
  }

  /// The set or both sides of its cuts must be tabulated. Null if another thread is building it.
  const Filter<Domain>* build_filter(CardSet set, Worker<Domain>& worker) {
    Entry& entry = entries_[set];
    if (entry.filter_claimed.exchange(true)) return nullptr;
    const Table<Domain>* const values = table_if_built(set);
    const auto* built = values != nullptr
                            ? worker.tabulator.filter(*values, worker.arena)
                            : worker.tabulator.filter(tables_of_cuts(set, worker), worker.arena);
    entry.filter.store(built, std::memory_order_release);
    return built;
  }

  std::span<const CutTables<Domain>> tables_of_cuts(CardSet set, Worker<Domain>& worker) {
    const auto all = cuts(set, worker);
    auto* tables = worker.arena.template allocate<CutTables<Domain>>(all.size());
    std::ranges::transform(all, tables, [&](const Cut& cut) { return tables_of(cut, worker); });
    return {tables, all.size()};
  }

  Domain domain_;
  const Hand& hand_;
  Budget& budget_;
  std::array<MovePlan, 2> plans_;
  Entry* entries_;
};

}  // namespace twentyfour::detail
