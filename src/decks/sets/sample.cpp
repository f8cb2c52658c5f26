#include "decks/sets/sample.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

namespace twentyfour::detail {
namespace {

constexpr std::uint64_t first_batch = 16;
constexpr std::uint64_t largest_batch = 1U << 18U;
constexpr std::uint64_t most_runs = 256;

}  // namespace

bool Sample::grow(std::uint64_t enough, IdleTimeout& timeout) {
  batch_ = batch_ == 0 ? std::min(enough, first_batch) : std::min(2 * batch_, largest_batch);
  const std::uint64_t before = tried();
  for (std::size_t size = 0; size < tallies_.size(); ++size) {
    const Index left = pool_.candidates(size).count() - tallies_[size].tried;
    if (tallies_[size].found >= enough || left == 0) continue;
    try_batch(size, static_cast<std::uint64_t>(std::min<Index>(batch_, left)), timeout);
  }
  return tried() > before;
}

void Sample::try_batch(std::size_t size, std::uint64_t count, IdleTimeout& timeout) {
  Tally& tally = tallies_[size];
  const std::uint64_t run_length = count / most_runs + 1;
  std::mutex adding;
  const auto try_run = [&](std::size_t run, const Options& share) {
    Walk walk = {.size = size,
                 .kind = kind_,
                 .position = tally.tried + run * run_length,
                 .end = tally.tried + std::min((run + 1) * run_length, count)};
    std::vector<Rank> ranks;
    for (DealtPuzzle dealt; pool_.find(walk, share, dealt); timeout.renew()) {
      ranks.push_back(walk.rank);
    }
    const std::scoped_lock lock(adding);
    work_ += walk.work;
    tally.found += ranks.size();
    if (pool_.recipe().percentile)
      tally.ranks.insert(tally.ranks.end(), ranks.begin(), ranks.end());
  };
  timeout.for_each(static_cast<std::size_t>((count + run_length - 1) / run_length), try_run);
  tally.tried += count;
}

std::uint64_t Sample::sum(std::uint64_t Tally::*field) const {
  std::uint64_t total = 0;
  for (const Tally& tally : tallies_) total += tally.*field;
  return total;
}

double Sample::coverage() const {
  double all = 0;
  for (std::size_t size = 0; size < tallies_.size(); ++size) {
    all += static_cast<double>(pool_.candidates(size).count());
  }
  return static_cast<double>(tried()) / all;
}

double Sample::estimate(double deviations) const {
  double total = 0;
  for (std::size_t size = 0; size < tallies_.size(); ++size) {
    const auto tried = static_cast<double>(tallies_[size].tried);
    const auto found = static_cast<double>(tallies_[size].found);
    // The square root of a count of rare events has a standard deviation of one half.
    const double root = std::max(0.0, std::sqrt(found) + deviations / 2);
    const double rate = std::min(1.0, root * root / std::max(1.0, tried));
    total += found + rate * (static_cast<double>(pool_.candidates(size).count()) - tried);
  }
  return total;
}

Band Sample::band() const {
  // In whole numbers, so that every platform cuts in the same place.
  constexpr std::uint64_t weight_of_a_size = 1'000'000'000'000;
  std::vector<std::pair<Rank, std::uint64_t>> weighted;
  std::uint64_t total = 0;
  for (const Tally& tally : tallies_) {
    for (const Rank& rank : tally.ranks) {
      total += weighted.emplace_back(rank, weight_of_a_size / tally.found).second;
    }
  }
  std::ranges::sort(weighted);
  const auto edge = [&](std::int64_t percent) {
    if (percent == 0) return Rank{-1, 0};
    std::uint64_t below = 0;
    for (const auto& [rank, weight] : weighted) {
      if (100 * below >= static_cast<std::uint64_t>(percent) * total) return rank;
      below += weight;
    }
    return Rank{std::numeric_limits<double>::infinity(), 0};
  };
  return {edge(pool_.recipe().percentile->first), edge(pool_.recipe().percentile->last)};
}

}  // namespace twentyfour::detail
