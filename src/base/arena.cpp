#include "base/arena.hpp"

#include <algorithm>
#include <limits>

namespace twentyfour::detail {
namespace {

// The first block is enough for a small puzzle. The second is so much larger that malloc learns to
// keep it between puzzles, where several middling ones would be handed back to the system each
// time.
constexpr std::uint64_t first_block = 16U << 10U;
constexpr std::uint64_t smallest_later_block = 768U << 10U;
constexpr std::uint64_t largest_block = 8U << 20U;

}  // namespace

void* Arena::allocate_in_new_block(std::uint64_t bytes) {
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
  charge_.reduce_to(current_size_);
  left_ = current_size_;
  next_ = static_cast<std::byte*>(static_cast<void*>(current_.get()));
}

}  // namespace twentyfour::detail
