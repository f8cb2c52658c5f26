#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <span>
#include <thread>

#include "search/hand.hpp"
#include "tables/tabulator.hpp"

// What is known about each subset of a hand, and the decision of which ones to tabulate.
//
// A table answers a question in one lookup but is costly to build, and a subset without one answers
// by searching backwards. Nothing is built ahead of need: a subset gets its table once the effort
// spent on searching it approaches what the table would cost. So the small subsets, which are asked
// often, end up tabulated and the large ones never are, for any hand, rules and memory limit.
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

  Subsets(const Hand& hand, const Rules& rules, Steps steps, Budget& budget, Arena& arena)
      : hand_(hand),
        budget_(budget),
        plans_{MovePlan::under(rules, false), MovePlan::under(rules, true)},
        entries_(arena.allocate<Entry>(hand.all() + 1U)) {
    new (entries_) Entry{.bound = 1};
    for (unsigned set = 1; set <= hand.all(); ++set) {
      const Number& card = hand.card(static_cast<std::size_t>(std::countr_zero(set)));
      new (entries_ + set) Entry{.bound = widen_bound(bound(set & (set - 1)), card, steps)};
    }
  }

  const MovePlan& plan(const Split& split) const { return plans_[split.small_is_left]; }

  /// No value of the set is larger in size.
  Int128 bound(unsigned set) const { return entries_[set].bound; }

  std::span<const Split> splits(CardSet set, Worker<Domain>& worker) {
    Entry& entry = entries_[set];
    if (const Split* known = entry.splits.load(std::memory_order_acquire)) {
      return {known, entry.split_count.load(std::memory_order_relaxed)};
    }
    // Two threads may both get here, and will write equal lists.
    const auto found = hand_.splits_of(set, worker.arena);
    worker.tabulator.meter().spend(found.size());
    entry.split_count.store(static_cast<std::uint16_t>(found.size()), std::memory_order_relaxed);
    entry.splits.store(found.data(), std::memory_order_release);
    return found;
  }

  const Table<Domain>* table_if_built(CardSet set) const {
    return entries_[set].table.load(std::memory_order_acquire);
  }

  /// The set's table, whatever it costs.
  const Table<Domain>& table(CardSet set, Worker<Domain>& worker) {
    if (const auto* built = table_if_built(set)) return *built;
    Allowance unlimited;
    while (!tabulate(set, unlimited, worker)) {
      // Another thread is building it, or a table that it needs.
      budget_.poll();
      std::this_thread::yield();
    }
    return *table_if_built(set);
  }

  /// The set's table if it has one or has now earned one, else null.
  const Table<Domain>* table_if_worthwhile(CardSet set, Worker<Domain>& worker) {
    if (const auto* built = table_if_built(set)) return built;
    if (std::has_single_bit(set)) return &table(set, worker);
    Entry& entry = entries_[set];
    const std::uint64_t effort = entry.effort.load(std::memory_order_relaxed);
    // Weighing it up has a cost too, so that is done each time that the effort has doubled.
    const auto doublings = static_cast<std::uint8_t>(std::bit_width(effort));
    if (doublings <= entry.doublings_weighed.load(std::memory_order_relaxed)) return nullptr;
    entry.doublings_weighed.store(doublings, std::memory_order_relaxed);
    Allowance allowance{.pairs = effort * pairs_per_effort, .bytes = budget_.memory_left() / 4};
    tabulate(set, allowance, worker);
    return table_if_built(set);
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
      std::sort(copy, std::copy(values.begin(), values.end(), copy));
      worker.tabulator.meter().spend(values.size());
      sorted.store(copy, std::memory_order_release);
    }
    return {sorted.load(std::memory_order_acquire), values.size()};
  }

 private:
  /// Found by measurement. From half to double this changes little.
  static constexpr std::uint64_t pairs_per_effort = 3;

  struct Entry {
    Int128 bound = 0;
    std::atomic<const Table<Domain>*> table = nullptr;
    std::atomic<const Split*> splits = nullptr;
    std::atomic<const Value*> sorted = nullptr;
    std::atomic<std::uint64_t> effort = 0;
    std::atomic<std::uint16_t> split_count = 0;
    std::atomic<std::uint8_t> doublings_weighed = 0;
    std::atomic<bool> claimed = false;
  };

  struct Allowance {
    std::uint64_t pairs = UINT64_MAX;
    std::uint64_t bytes = UINT64_MAX;
  };

  /// Builds the set's table, and first those below it, for as long as the allowance lasts.
  bool tabulate(CardSet set, Allowance& allowance, Worker<Domain>& worker) {
    if (table_if_built(set) != nullptr) return true;
    const auto cuts = std::has_single_bit(set) ? std::span<const Split>() : splits(set, worker);
    std::uint64_t pairs = 0;
    for (const Split& split : cuts) {
      if (!tabulate(split.small, allowance, worker) || !tabulate(split.large, allowance, worker)) {
        return false;
      }
      pairs +=
          std::uint64_t{table_if_built(split.small)->size()} * table_if_built(split.large)->size();
      if (pairs > allowance.pairs) return false;
    }
    const std::uint64_t bytes = Table<Domain>::bytes_for(Table<Domain>::expected_from(pairs));
    Entry& entry = entries_[set];
    if (bytes > allowance.bytes || entry.claimed.exchange(true)) return false;
    allowance.pairs -= pairs;
    allowance.bytes -= bytes;
    entry.table.store(build(set, cuts, worker), std::memory_order_release);
    return true;
  }

  const Table<Domain>* build(CardSet set, std::span<const Split> cuts, Worker<Domain>& worker) {
    if (cuts.empty()) {
      const Number& card = hand_.card(static_cast<std::size_t>(std::countr_zero(set)));
      return worker.tabulator.tabulate(card, worker.arena);
    }
    auto* joins = worker.arena.template allocate<Join<Domain>>(cuts.size());
    std::transform(cuts.begin(), cuts.end(), joins, [this](const Split& split) {
      return Join<Domain>{table_if_built(split.small), table_if_built(split.large), plan(split)};
    });
    return worker.tabulator.tabulate({joins, cuts.size()}, worker.arena);
  }

  const Hand& hand_;
  Budget& budget_;
  std::array<MovePlan, 2> plans_;
  Entry* entries_;
};

}  // namespace twentyfour::detail
