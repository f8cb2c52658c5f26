#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <span>
#include <type_traits>
#include <utility>

#include "engine/fast/engine.hpp"
#include "engine/tables/subsets.hpp"

// Finds every whole value of a set that lies in a window. It is the backward search with an
// interval in place of a single value: undoing a move turns the window into one for the larger
// side. Windows are rounded outwards, and each value met is then worked forwards through the moves
// above it and tested, so nothing is lost and nothing false gets in.
//
// That needs whole numbers that are not negative. In other domains an interval says too little,
// and the sweep joins the tables of each cut instead.
namespace twentyfour::detail {

/// Where the threads of one sweep hand in their values.
struct Findings {
  /// It is kept as the sink narrows it.
  Window& window;
  const Sink& sink;
  std::mutex mutex = {};
  std::atomic<bool> ended = false;

  /// Returns the window that is still wanted.
  Window hand_in(std::span<const Int128> values) {
    const std::scoped_lock lock(mutex);
    for (const Int128 value : values) {
      if (window.holds(value)) window = sink(value);
    }
    if (window.empty()) ended = true;
    return window;
  }
};

/// One thread's share of a sweep. Its private functions return true once the sweep has ended.
template <typename Domain>
class Sweep {
 public:
  using Value = typename Domain::Value;

  Sweep(Subsets<Domain>& subsets, Worker<Domain>& worker, Findings& findings)
      : subsets_(subsets), worker_(worker), findings_(findings) {}

  /// Whether a narrow window is cheaper than a wide one.
  static bool narrows(const Domain& domain) {
    if constexpr (std::is_integral_v<Value>) return domain.lowest() >= 0;
    return false;
  }

  void run(CardSet set) {
    if (!may_reach(set)) return;
    if (narrows(domain_)) {
      if constexpr (std::is_integral_v<Value>) descend(set, window_, nullptr);
    } else if (is_one_card(set) || subsets_.table_if_built(set) != nullptr) {
      report(subsets_.table(set, worker_).values());
    } else {
      for (const Cut& cut : subsets_.cuts(set, worker_)) {
        if (join(cut)) break;
      }
    }
    flush();
  }

  /// Only the values whose last step is across this cut.
  void run(const Cut& cut) {
    if (window_.empty()) return;
    if (!narrows(domain_)) {
      join(cut);
    } else if constexpr (std::is_integral_v<Value>) {
      descend(cut, domain_.lowest(), Domain::largest, nullptr);
    }
    flush();
  }

  bool may_reach(CardSet set) const {
    return !window_.within({-subsets_.bound(set), subsets_.bound(set)}).empty();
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

  bool report(std::span<const Value> values) {
    worker_.tabulator.meter().spend(values.size());
    for (const Value& value : values) {
      const auto whole = Domain::whole_between(value, window_.low, window_.high);
      if (!whole) continue;
      found_[found_count_++] = *whole;
      // In a narrow window each value may be the last that is wanted, so it does not wait.
      const bool due =
          found_count_ == found_.size() || window_.high / 4 - window_.low / 4 < found_count_;
      if (due && flush()) return true;
    }
    return findings_.ended;
  }

  bool flush() {
    window_ = findings_.hand_in(std::span(found_).first(std::exchange(found_count_, 0)));
    return window_.empty();
  }

  bool join(const Cut& cut) {
    bool ended = false;
    worker_.tabulator.join(subsets_.tables_of(cut, worker_), every_value,
                           [&](auto results) { ended = ended || report(results); });
    return ended;
  }

  bool descend(CardSet set, Window window, const Frame* above) {
    window = window.within({domain_.lowest(), subsets_.bound(set)});
    if (window.empty()) return false;
    const auto low = static_cast<Value>(window.low);
    const auto high = static_cast<Value>(window.high);
    if (subsets_.table_if_worthwhile(set, worker_) != nullptr) return scan(set, low, high, above);

    const std::uint64_t lifted_before = lifted_;
    std::uint64_t effort = 0;
    for (const Cut& cut : subsets_.cuts(set, worker_)) {
      if (descend(cut, low, high, above)) return true;
      effort += subsets_.table(cut.small, worker_).size();
    }
    subsets_.add_effort(set, 4 * effort + 2 * (lifted_ - lifted_before));
    return false;
  }

  bool descend(const Cut& cut, Value low, Value high, const Frame* above) {
    const Table<Domain>& small = subsets_.table(cut.small, worker_);
    for (std::size_t index = 0; index < small.size(); ++index) {
      if (above == nullptr) {
        // The sink may have narrowed the window meanwhile.
        const Window wanted = window_.within({low, high});
        if (wanted.empty()) break;
        low = static_cast<Value>(wanted.low);
        high = static_cast<Value>(wanted.high);
      }
      const Value a = small.values()[index];
      const auto descend_by = [&](auto move) {
        const Frame frame{play<move(), Domain, Value>, a, above};
        return descend(cut.large, window_for_b(move(), a, low, high), &frame);
      };
      worker_.tabulator.meter().spend(16);
      if (any_move(small.moves_for(index, subsets_.plan(cut)), descend_by)) return true;
    }
    return findings_.ended;
  }

  /// Holds every b for which the move gives a result from `low` to `high`.
  static Window window_for_b(Move move, Value a, Value low, Value high) {
    constexpr Window everything = {0, Domain::largest};
    if (a == 0 && multiplicative_moves.has(move))
      return low == 0 && move != Move::b_over_a ? everything : no_values;
    switch (move) {
      case Move::b_plus_a:
        return {low - a, high - a};
      case Move::b_minus_a:
        return {Int128{low} + a, Int128{high} + a};
      case Move::a_minus_b:
        return {a - high, a - low};
      case Move::b_times_a:
        return {low / a + (low % a != 0 ? 1 : 0), high / a};
      case Move::b_over_a:
        return {Int128{low} * a, Int128{high} * a};
      case Move::a_over_b:
        if (a < low || high == 0) return no_values;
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
    return std::ranges::any_of(values,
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

  Subsets<Domain>& subsets_;
  Worker<Domain>& worker_;
  Findings& findings_;
  const Domain domain_ = subsets_.domain();
  Window window_ = findings_.hand_in({});
  std::array<Int128, 256> found_;
  std::size_t found_count_ = 0;
  std::uint64_t lifted_ = 0;
};

}  // namespace twentyfour::detail
