#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/budget.hpp"

// Working memory that is charged to a budget.
namespace twentyfour::detail {

/// Hands out memory by moving a pointer and frees it all at once. Every block is charged to the
/// budget, which is how the memory limit holds. One thread uses it at a time.
class Arena {
 public:
  explicit Arena(Budget& budget) : budget_(budget), charge_(budget) {}

  /// Room for `count` objects, left uninitialised. Throws LimitReached.
  template <typename T>
  T* allocate(std::uint64_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
    const std::uint64_t bytes = (count * sizeof(T) + alignment - 1) & ~(alignment - 1);
    if (bytes > size_ - used_) return static_cast<T*>(allocate_in_new_block(bytes));
    return reinterpret_cast<T*>(current_.get() + std::exchange(used_, used_ + bytes) / alignment);
  }

  /// A copy that lives as long as the arena. Throws LimitReached.
  template <typename T>
  T* keep(const T& object) {
    return std::construct_at(allocate<T>(1), object);
  }

  template <typename T>
  T* allocate_filled(std::uint64_t count, const T& value) {
    T* objects = allocate<T>(count);
    fill_within_limits(objects, count, value, budget_);
    return objects;
  }

  /// Forgets everything that was handed out, and keeps the current block for what comes next.
  void reset() {
    retired_.clear();
    charge_.reduce_to(size_);
    used_ = 0;
  }

 private:
  static constexpr std::uint64_t alignment = 16;

  // The first block is enough for a small puzzle. The second is so much larger that malloc learns
  // to keep it between puzzles, where several middling ones would be handed back to the system each
  // time.
  static constexpr std::uint64_t first_block = 16U << 10U;
  static constexpr std::uint64_t smallest_later_block = 768U << 10U;
  static constexpr std::uint64_t largest_block = 8U << 20U;

  struct alignas(alignment) Unit {
    std::byte bytes[alignment];
  };

  [[gnu::noinline]] void* allocate_in_new_block(std::uint64_t bytes) {
    const std::uint64_t held = charge_.bytes();
    const std::uint64_t wished =
        held == 0 ? first_block : std::clamp(held / 2, smallest_later_block, largest_block);
    const std::uint64_t usual = std::min(wished, budget_.memory_left() / 4) & ~(alignment - 1);
    const std::uint64_t size = std::max(bytes, usual);
    if (size > std::numeric_limits<std::size_t>::max() / 2) throw LimitReached{Limit::memory};
    charge_.add(size);
    std::unique_ptr<Unit[]> block(new Unit[static_cast<std::size_t>(size / alignment)]);
    void* start = block.get();
    // Whichever block has more room left serves the next request.
    if (size - bytes >= size_ - used_) {
      std::swap(block, current_);
      size_ = size;
      used_ = bytes;
    }
    if (block) retired_.push_back(std::move(block));
    return start;
  }

  Budget& budget_;
  MemoryCharge charge_;
  std::unique_ptr<Unit[]> current_;
  std::vector<std::unique_ptr<Unit[]>> retired_;
  std::uint64_t size_ = 0;
  std::uint64_t used_ = 0;
};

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
