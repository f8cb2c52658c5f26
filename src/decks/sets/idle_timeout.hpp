#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>

#include "base/budget.hpp"

namespace twentyfour::detail {

/// Holds a set to its time limit, which is for the wait from one puzzle to the next, however many
/// candidates are turned away in between.
class IdleTimeout {
 public:
  using Work = std::function<void(std::size_t index, const Options& share)>;

  explicit IdleTimeout(Options options);

  /// The caller's, with a cancellation that also comes when the wait is too long.
  const Options& options() const { return watched_; }

  /// Starts the wait afresh. Any thread may call it.
  void renew() { renewed_.store(true, std::memory_order_relaxed); }

  /// Runs `work`, and says which limit stopped it. The time between two runs does not count.
  std::optional<Limit> run(const std::function<void()>& work);

  /// As for_each_index, but a stop is thrown as LimitReached, with its cause. The items are that
  /// share of the whole job which lies from `done` to `done_after`.
  void for_each(std::size_t count, const Work& work, double done = 0, double done_after = 0);

  /// Whether the wait was too long or the caller cancelled, after which no work can go on.
  bool has_ended() const { return end_.has_value(); }

 private:
  bool must_stop();

  Options given_;
  Options watched_;
  std::atomic<bool> renewed_ = false;
  Deadline deadline_;
  /// How long the wait had lasted when the last run ended.
  Seconds waited_ = {};
  std::optional<Limit> end_;
};

}  // namespace twentyfour::detail
