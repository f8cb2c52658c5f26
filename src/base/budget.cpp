#include "base/budget.hpp"

#include "twentyfour/names.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour {
namespace detail {

bool Budget::exhausted() {
  if (stopped_ || suspended_) return true;
  const Seconds elapsed = deadline_.elapsed();
  if (elapsed + kept_back_ >= options_.time_limit) {
    stopped_by_ = Limit::time;
    stopped_ = true;
  }
  if (!stopped_ && std::this_thread::get_id() == owner_ && elapsed >= next_callback_) {
    // A callback may be costly: Python's has to take the interpreter's lock.
    next_callback_ = elapsed + std::chrono::milliseconds(4);
    if (options_.cancelled && options_.cancelled()) stopped_ = true;
    if (options_.progress) {
      options_.progress(std::max(progress_.load(), elapsed / options_.time_limit));
    }
  }
  return stopped_;
}

void Budget::charge(std::uint64_t bytes) {
  if (memory_used_.fetch_add(bytes, std::memory_order_relaxed) + bytes > options_.memory_limit) {
    refund(bytes);
    throw LimitReached{Limit::memory};
  }
}

std::uint64_t Budget::memory_left() const {
  const std::uint64_t used = memory_used_.load(std::memory_order_relaxed);
  return options_.memory_limit - std::min(used, options_.memory_limit);
}

unsigned Budget::threads() const {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  return options_.threads != 0 ? options_.threads
                               : std::max(1U, std::thread::hardware_concurrency());
#endif
}

}  // namespace detail

std::string_view to_string(Limit limit) {
  return name_for(limit, {"time", "memory", "cancelled", "overflow"});
}

std::string_view why_stopped(Limit limit) {
  return name_for(limit, {"the time limit was reached", "the memory limit was reached",
                          "the work was cancelled", "some steps are too large for 128 bits"});
}

}  // namespace twentyfour
