#include "runtime/arena.hpp"

#include <algorithm>
#include <limits>

namespace twentyfour::detail {
namespace {

// The smallest block is enough for most six-number puzzles, yet under the size from which malloc
// goes to the system for every request.
constexpr std::uint64_t smallest_block = 96U << 10U;
constexpr std::uint64_t largest_block = 8U << 20U;

}  // namespace

void* Arena::allocate_in_new_block(std::uint64_t bytes) {
  const std::uint64_t usual =
      std::min(std::clamp(charged_ / 2, smallest_block, largest_block), budget_.memory_left() / 4) &
      ~(alignment - 1);
  const std::uint64_t size = std::max(bytes, usual);
  if (size > std::numeric_limits<std::size_t>::max() / 2) throw LimitReached{};
  budget_.charge(size);
  charged_ += size;
  std::unique_ptr<Unit[]> block(new Unit[static_cast<std::size_t>(size / alignment)]);
  void* start = block.get();
  // Whichever block has more room left serves the next request.
  if (size - bytes >= left_) {
    std::swap(block, current_);
    current_size_ = size;
    next_ = static_cast<std::byte*>(start) + bytes;
    left_ = size - bytes;
  }
  if (block) retired_.push_back(std::move(block));
  return start;
}

void Arena::reset() {
  retired_.clear();
  budget_.refund(charged_ - current_size_);
  charged_ = left_ = current_size_;
  next_ = static_cast<std::byte*>(static_cast<void*>(current_.get()));
}

}  // namespace twentyfour::detail
