#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <utility>

#include "base/budget.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::detail {

/// Holds a set to its time limit, which is for the wait from one puzzle to the next, however many
/// candidates are turned away in between.
class IdleTimeout {
 public:
  explicit IdleTimeout(Options options)
      : given_(std::move(options)), watched_(given_), deadline_(given_) {
    watched_.cancelled = [this] { return must_stop(); };
    watched_.progress = {};
  }

  /// The caller's, with a cancellation that also comes when the wait is too long.
  const Options& options() const { return watched_; }

  /// Starts the wait afresh. Any thread may call it.
  void renew() { renewed_.store(true, std::memory_order_relaxed); }

  /// Runs `work`, and says which limit stopped it. The time between two runs does not count.
  std::optional<Limit> run(const std::function<void()>& work) {
    deadline_.restart(waited_);
    const auto limit = limit_reached(work);
    waited_ = deadline_.elapsed();
    return limit && end_ ? end_ : limit;
  }

  /// As for_each_index, but a stop is thrown as LimitReached, with its cause. The items are that
  /// share of the whole job which lies from `done` to `done_after`.
  void for_each(std::size_t count, const auto& work, double done = 0, double done_after = 0) {
    Options options = watched_;
    if (given_.progress) {
      options.progress = [&](double share) { given_.progress(done + share * (done_after - done)); };
    }
    std::atomic<Limit> cause = Limit::cancelled;
    const auto noting_cause = [&](std::size_t index, const Options& share) {
      try {
        work(index, share);
      } catch (const LimitReached& reached) {
        // The other threads hear of the first stop as a cancellation.
        if (reached.limit != Limit::cancelled) cause = reached.limit;
        throw;
      }
    };
    if (!for_each_index(count, options, noting_cause)) throw LimitReached{cause};
  }

  /// Whether the wait was too long or the caller cancelled, after which no work can go on.
  bool has_ended() const { return end_.has_value(); }

 private:
  bool must_stop() {
    if (renewed_.exchange(false, std::memory_order_relaxed)) deadline_.restart();
    if (!end_ && given_.cancelled && given_.cancelled()) end_ = Limit::cancelled;
    if (!end_ && deadline_.passed()) end_ = Limit::time;
    return has_ended();
  }

  Options given_;
  Options watched_;
  std::atomic<bool> renewed_ = false;
  Deadline deadline_;
  /// How long the wait had lasted when the last run ended.
  Seconds waited_ = {};
  std::optional<Limit> end_;
};

}  // namespace twentyfour::detail
