#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <span>

#include "runtime/arena.hpp"
#include "tables/domain.hpp"
#include "tables/kernel.hpp"
#include "tables/table.hpp"

// The forward direction: the values of some numbers are those of every split's two sides, joined
// by every move.
namespace twentyfour::detail {

/// One split, with both of its sides tabulated.
template <typename Domain>
struct Join {
  const Table<Domain>* small;
  const Table<Domain>* large;
  MovePlan plan;
};

/// Writes every legal result of joining `a` to one of `values`, and returns their end. Results
/// outside `window` may be left out.
template <typename Domain, typename Value>
Value* join_values(const Domain& domain, const Value a, std::span<const Value> values, Moves moves,
                   Range window, Value* out) {
  if constexpr (std::is_integral_v<Value>) {
    if (domain.lowest() >= 0) {
      const std::int64_t low = std::max<std::int64_t>(window.first, domain.lowest());
      const std::int64_t high = std::min<std::int64_t>(window.last, Domain::largest);
      if (low > high) return out;
      return join_fastest(a, values, moves, static_cast<Value>(low), static_cast<Value>(high), out);
    }
  }
  any_move(moves, [&](auto move) {
    for (const Value& b : values) out += play<move()>(domain, a, b, *out);
    return false;
  });
  return out;
}

/// One thread's means of building tables: its memory, its meter and a buffer.
template <typename Domain>
class Tabulator {
 public:
  using Value = typename Domain::Value;

  Tabulator(const Domain& domain, Budget& budget) : domain_(domain), meter_(budget) {}

  Meter& meter() { return meter_; }

  /// Hands `consume` the results of joining `a` to a table, a batch at a time.
  template <typename Consume>
  void join(const Value& a, const Table<Domain>& table, Moves moves, Range window,
            Consume consume) {
    if (moves.empty()) return;
    for (auto rest = table.values(); !rest.empty();) {
      const auto batch = rest.first(std::min(rest.size(), batch_size));
      rest = rest.subspan(batch.size());
      meter_.spend(2 * batch.size());
      consume(
          std::span<const Value>(buffer_, join_values(domain_, a, batch, moves, window, buffer_)));
    }
  }

  const Table<Domain>* tabulate(const Number& card, Arena& arena) {
    auto* table = new (arena.allocate<Table<Domain>>(1)) Table<Domain>(1, arena);
    if (const auto value = domain_.from_number(card)) table->insert({&*value, 1}, arena);
    return table;
  }

  const Table<Domain>* tabulate(std::span<const Join<Domain>> joins, Arena& arena) {
    std::uint64_t pairs = 0;
    for (const auto& split : joins)
      pairs += std::uint64_t{split.small->size()} * split.large->size();
    auto* table = new (arena.allocate<Table<Domain>>(1))
        Table<Domain>(Table<Domain>::expected_from(pairs), arena);
    add_results(joins, additive_moves, *table, arena);
    table->end_sums();
    add_results(joins, multiplicative_moves, *table, arena);
    return table;
  }

 private:
  /// As many as keep the buffer near 6 KiB.
  static constexpr std::size_t batch_size = 1024 / sizeof(Value);

  void add_results(std::span<const Join<Domain>> joins, Moves family, Table<Domain>& table,
                   Arena& arena) {
    const auto insert = [&](std::span<const Value> results) { table.insert(results, arena); };
    for (const auto& split : joins) {
      split.small->any_value(split.plan, [&](const Value& a, Moves moves) {
        join(a, *split.large, moves.among(family), {INT64_MIN, INT64_MAX}, insert);
        return false;
      });
    }
  }

  Domain domain_;
  Meter meter_;
  Value buffer_[6 * batch_size + kernel_slack];
};

}  // namespace twentyfour::detail
