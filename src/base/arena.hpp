#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/budget.hpp"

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
    if (bytes > left_) return static_cast<T*>(allocate_in_new_block(bytes));
    left_ -= bytes;
    return static_cast<T*>(static_cast<void*>(std::exchange(next_, next_ + bytes)));
  }

  template <typename T>
  T* allocate_filled(std::uint64_t count, const T& value) {
    T* objects = allocate<T>(count);
    fill_within_limits(objects, count, value, budget_);
    return objects;
  }

  /// Forgets everything that was handed out, and keeps the current block for what comes next.
  void reset();

 private:
  static constexpr std::uint64_t alignment = 16;

  struct alignas(alignment) Unit {
    std::byte bytes[alignment];
  };

  void* allocate_in_new_block(std::uint64_t bytes);

  Budget& budget_;
  MemoryCharge charge_;
  std::unique_ptr<Unit[]> current_;
  std::vector<std::unique_ptr<Unit[]>> retired_;
  std::uint64_t current_size_ = 0;
  std::byte* next_ = nullptr;
  std::uint64_t left_ = 0;
};

}  // namespace twentyfour::detail
