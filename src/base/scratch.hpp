#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>

#include "base/budget.hpp"

namespace twentyfour::detail {

/// An uninitialised array that is reused and may grow, charged to the budget while it lives.
template <typename T>
class Scratch {
 public:
  explicit Scratch(Budget& budget) : charge_(budget) {}

  T* data() const { return items_; }

  /// Makes room for `count` items, keeping the first `kept`. Throws LimitReached.
  void reserve(std::uint64_t count, std::size_t kept = 0) {
    if (count > capacity_) grow(std::max(count, std::uint64_t{capacity_} * 3 / 2), kept);
  }

 private:
  /// A small puzzle needs no more than this, and so allocates nothing.
  static constexpr std::size_t built_in = 4096 / sizeof(T);

  [[gnu::noinline]] void grow(std::uint64_t count, std::size_t kept) {
    if (count > std::numeric_limits<std::size_t>::max() / 2 / sizeof(T))
      throw LimitReached{Limit::memory};
    charge_.add(count * sizeof(T));
    std::unique_ptr<T[]> larger(new T[static_cast<std::size_t>(count)]);
    std::copy_n(items_, kept, larger.get());
    charge_.reduce_to(count * sizeof(T));
    allocated_ = std::move(larger);
    items_ = allocated_.get();
    capacity_ = static_cast<std::size_t>(count);
  }

  MemoryCharge charge_;
  T first_items_[built_in];
  std::unique_ptr<T[]> allocated_;
  T* items_ = first_items_;
  std::size_t capacity_ = built_in;
};

}  // namespace twentyfour::detail
