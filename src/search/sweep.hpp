#pragma once

#include <algorithm>
#include <type_traits>

#include "search/engine.hpp"
#include "tables/subsets.hpp"

// Finds every whole value of a set that lies in a window. It is the backward search with an
// interval in place of a single value: undoing a move turns the window into one for the larger
// side. Windows are rounded outwards, and each value met is then worked forwards through the moves
// above it and tested, so nothing is lost and nothing false gets in.
//
// That needs whole numbers that are not negative. In other domains an interval says too little,
// and the sweep joins the tables of each cut instead.
namespace twentyfour::detail {

template <typename Domain>
class Sweep {
 public:
  using Value = typename Domain::Value;

  Sweep(const Domain& domain, Subsets<Domain>& subsets, Worker<Domain>& worker, Window window,
        const Sink& sink)
      : domain_(domain), subsets_(subsets), worker_(worker), window_(window), sink_(sink) {}

  /// Whether a narrow window is cheaper than a wide one.
  static bool narrows(const Domain& domain) {
    if constexpr (std::is_integral_v<Value>) return domain.lowest() >= 0;
    return false;
  }

  /// True if the sink ended it.
  bool run(CardSet set) {
    if (window_.low > subsets_.bound(set) || window_.high < -subsets_.bound(set)) return false;
    if constexpr (std::is_integral_v<Value>) {
      if (narrows(domain_)) return descend(set, window_, nullptr);
    }
    if (is_one_card(set) || subsets_.table_if_built(set) != nullptr) {
      return report(subsets_.table(set, worker_).values());
    }
    const auto cuts = subsets_.cuts(set, worker_);
    return std::any_of(cuts.begin(), cuts.end(), [this](Cut cut) { return join(cut); });
  }

 private:
  /// A move that was undone on the way down.
  struct Frame {
    bool (*play)(const Domain&, const Value&, const Value&, Value&);
    Value a;
    const Frame* above;
  };

  /// Scanning a table this small is quicker than sorting it.
  static constexpr std::size_t short_table = 64;

  bool report(std::span<const Value> values) const {
    return std::any_of(values.begin(), values.end(), [this](const Value& value) {
      const auto whole = Domain::whole_between(value, window_.low, window_.high);
      return whole && sink_(*whole);
    });
  }

  bool join(const Cut& cut) {
    const CutTables<Domain> sides = {&subsets_.table(cut.small, worker_),
                                     &subsets_.table(cut.large, worker_), subsets_.plan(cut)};
    bool ended = false;
    worker_.tabulator.join(sides, every_value,
                           [&](auto results) { ended = ended || report(results); });
    return ended;
  }

  bool descend(CardSet set, Window window, const Frame* above) {
    window.low = std::max<Int128>(window.low, domain_.lowest());
    window.high = std::min(window.high, subsets_.bound(set));
    if (window.low > window.high) return false;
    const auto low = static_cast<Value>(window.low);
    const auto high = static_cast<Value>(window.high);
    if (subsets_.table_if_worthwhile(set, worker_) != nullptr) return scan(set, low, high, above);

    const std::uint64_t lifted_before = lifted_;
    std::uint64_t effort = 0;
    for (const Cut& cut : subsets_.cuts(set, worker_)) {
      const Table<Domain>& small = subsets_.table(cut.small, worker_);
      effort += small.size();
      for (std::size_t index = 0; index < small.size(); ++index) {
        const Value a = small.values()[index];
        const auto descend_by = [&](auto move) {
          const Frame frame{play<move(), Domain, Value>, a, above};
          return descend(cut.large, window_for_b(move(), a, low, high), &frame);
        };
        worker_.tabulator.meter().spend(16);
        if (any_move(small.moves_for(index, subsets_.plan(cut)), descend_by)) return true;
      }
    }
    subsets_.add_effort(set, 4 * effort + 2 * (lifted_ - lifted_before));
    return false;
  }

  /// Holds every b for which the move gives a result from `low` to `high`.
  static Window window_for_b(Move move, Value a, Value low, Value high) {
    constexpr Window everything = {0, Domain::largest};
    constexpr Window nothing = {1, 0};
    switch (move) {
      case Move::b_plus_a:
        return {low - a, high - a};
      case Move::b_minus_a:
        return {Int128{low} + a, Int128{high} + a};
      case Move::a_minus_b:
        return {a - high, a - low};
      case Move::b_times_a:
        if (a == 0) return low == 0 ? everything : nothing;
        return {low / a + (low % a != 0 ? 1 : 0), high / a};
      case Move::b_over_a:
        return a == 0 ? nothing : Window{Int128{low} * a, Int128{high} * a};
      case Move::a_over_b:
        if (a == 0) return low == 0 ? everything : nothing;
        if (a < low || high == 0) return nothing;
        return {std::max<Value>(a / high, 1), a / std::max<Value>(low, 1)};
    }
    return everything;
  }

  bool scan(CardSet set, Value low, Value high, const Frame* above) {
    auto values = subsets_.table_if_built(set)->values();
    if (values.size() > short_table) {
      values = subsets_.sorted_values(set, worker_);
      const auto first = std::lower_bound(values.begin(), values.end(), low);
      values = {first, std::find_if(first, values.end(), [high](Value b) { return b > high; })};
    }
    worker_.tabulator.meter().spend(values.size());
    return std::any_of(values.begin(), values.end(),
                       [&](Value b) { return b >= low && b <= high && lift(b, above); });
  }

  bool lift(Value value, const Frame* frame) {
    ++lifted_;
    for (; frame != nullptr; frame = frame->above) {
      const Value b = value;
      if (!frame->play(domain_, frame->a, b, value)) return false;
    }
    return report({&value, 1});
  }

  const Domain domain_;
  Subsets<Domain>& subsets_;
  Worker<Domain>& worker_;
  Window window_;
  const Sink& sink_;
  std::uint64_t lifted_ = 0;
};

}  // namespace twentyfour::detail
