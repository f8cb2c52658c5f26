#include "decks/sets/idle_timeout.hpp"

#include <utility>

#include "twentyfour/batch.hpp"

namespace twentyfour::detail {

IdleTimeout::IdleTimeout(Options options)
    : given_(std::move(options)), watched_(given_), deadline_(given_) {
  watched_.cancelled = [this] { return must_stop(); };
  watched_.progress = {};
}

bool IdleTimeout::must_stop() {
  if (renewed_.exchange(false, std::memory_order_relaxed)) deadline_.restart();
  if (!end_ && given_.cancelled && given_.cancelled()) end_ = Limit::cancelled;
  if (!end_ && deadline_.passed()) end_ = Limit::time;
  return has_ended();
}

std::optional<Limit> IdleTimeout::run(const std::function<void()>& work) {
  deadline_.restart(waited_);
  const auto limit = limit_reached(work);
  waited_ = deadline_.elapsed();
  return limit && end_ ? end_ : limit;
}

void IdleTimeout::for_each(std::size_t count, const Work& work, double done, double done_after) {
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
      Limit none = Limit::cancelled;
      cause.compare_exchange_strong(none, reached.limit);
      throw;
    }
  };
  if (!for_each_index(count, options, noting_cause)) throw LimitReached{cause};
}

}  // namespace twentyfour::detail
