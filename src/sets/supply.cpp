// The pool is in random order, so its first candidates are a fair sample. Most requests are for a
// small part of what exists, which a few dozen finds show. Otherwise the puzzles are counted: by a
// census where one applies, else by trying them all. Floating point here only chooses how long to
// count and how to word a refusal. It never changes what is dealt.
#include "sets/supply.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <utility>

#include "runtime/budget.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/error.hpp"
#include "wording/sets.hpp"

namespace twentyfour::detail {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds time_to_count(3);
constexpr std::uint64_t first_batch = 16;
constexpr std::uint64_t largest_batch = 1U << 16U;
constexpr std::uint64_t sample_before_census = 4096;
constexpr double standard_deviations = 5;

// What the first candidates of each hand size say about the whole pool.
class Sample {
 public:
  Sample(const Pool& pool, Kind kind) : pool_(pool), kind_(kind), tallies_(pool.sizes()) {}

  // Tries `more` candidates of each size. False if it was cancelled, and nothing is then added.
  bool grow(std::uint64_t more, const Options& options) {
    std::vector<Tally> grown = tallies_;
    for (std::size_t size = 0; size < grown.size(); ++size) {
      Tally& tally = grown[size];
      const Index left = pool_.candidates(size) - tally.tried;
      const auto batch = static_cast<std::size_t>(std::min<Index>(more, left));
      std::atomic<std::uint64_t> found = 0;
      const auto try_one = [&](std::size_t index, const Options& share) {
        DealtPuzzle dealt;
        if (pool_.try_candidate(size, tally.tried + index, kind_, share, dealt)) ++found;
      };
      bool finished = false;
      within_limits([&] { finished = for_each_index(batch, options, try_one); });
      if (!finished) return false;
      tally = {tally.tried + batch, tally.found + found};
    }
    tallies_ = std::move(grown);
    return true;
  }

  std::uint64_t tried() const { return sum(&Tally::tried); }
  std::uint64_t found() const { return sum(&Tally::found); }

  bool is_whole_pool() const {
    for (std::size_t size = 0; size < tallies_.size(); ++size) {
      if (tallies_[size].tried < pool_.candidates(size)) return false;
    }
    return true;
  }

  // How many puzzles the pool holds, moved by this many standard deviations.
  double estimate(double deviations) const {
    double total = 0;
    for (std::size_t size = 0; size < tallies_.size(); ++size) {
      const auto [tried, found] = tallies_[size];
      // The square root of a count of rare events has a standard deviation of one half.
      const double root = std::max(0.0, std::sqrt(static_cast<double>(found)) + deviations / 2);
      const double rate = std::min(1.0, root * root / std::max(1.0, static_cast<double>(tried)));
      const double untried = static_cast<double>(pool_.candidates(size) - tried);
      total += static_cast<double>(found) + rate * untried;
    }
    return total;
  }

 private:
  struct Tally {
    std::uint64_t tried = 0;
    std::uint64_t found = 0;
  };

  std::uint64_t sum(std::uint64_t Tally::*field) const {
    std::uint64_t total = 0;
    for (const Tally& tally : tallies_) total += tally.*field;
    return total;
  }

  const Pool& pool_;
  Kind kind_;
  std::vector<Tally> tallies_;
};

}  // namespace

void refuse_shortage(const Pool& pool, Kind kind, std::uint64_t wanted, Int128 supply,
                     std::uint64_t sampled) {
  throw InvalidInput(
      describe(Shortage{kind == Kind::solvable, wanted, pool.order(), supply, sampled}));
}

void require_supply(const Pool& pool, Kind kind, std::uint64_t wanted, const Options& options) {
  const Clock::time_point deadline = Clock::now() + time_to_count;
  bool cancelled = false;
  Options counting = options;
  counting.progress = {};
  counting.cancelled = [&] {
    cancelled = cancelled || (options.cancelled && options.cancelled());
    return cancelled || Clock::now() > deadline;
  };

  Sample sample(pool, kind);
  bool census_tried = false;
  for (std::uint64_t batch = std::min(wanted, first_batch);;
       batch = std::min(2 * batch, largest_batch)) {
    if (sample.found() >= wanted) return;
    if (sample.is_whole_pool()) refuse_shortage(pool, kind, wanted, sample.found());
    if (sample.estimate(-standard_deviations) >= static_cast<double>(wanted)) return;
    if (sample.tried() >= sample_before_census && !std::exchange(census_tried, true)) {
      if (const auto count = pool.count_by_census(kind, counting)) {
        if (*count < wanted) refuse_shortage(pool, kind, wanted, *count);
        return;
      }
    }
    if (!sample.grow(batch, counting)) break;
  }
  if (cancelled) throw LimitReached{};
  if ((sample.found() == 0 && sample.tried() >= sample_before_census) ||
      sample.estimate(standard_deviations) < static_cast<double>(wanted)) {
    refuse_shortage(pool, kind, wanted, static_cast<Int128>(sample.estimate(0)), sample.tried());
  }
}

}  // namespace twentyfour::detail
