#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include "base/arena.hpp"

namespace twentyfour::detail {

/// A growing array in an arena. Growing moves the items, but leaves the old ones readable.
template <typename T>
class ArenaList {
 public:
  /// Throws LimitReached.
  void push_back(const T& item, Arena& arena) {
    if (size_ == capacity_) grow(arena);
    std::construct_at(items_ + size_++, item);
  }

  std::size_t size() const { return size_; }
  std::span<T> items() const { return {items_, size_}; }

 private:
  void grow(Arena& arena) {
    const std::size_t capacity = std::max<std::size_t>(32, capacity_ * 2);
    T* items = arena.allocate<T>(capacity);
    std::uninitialized_copy_n(items_, size_, items);
    items_ = items;
    capacity_ = capacity;
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace twentyfour::detail
