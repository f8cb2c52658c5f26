// Most requests are for a small part of what exists, which a few dozen finds show. Otherwise the
// puzzles are counted: by a census where one applies, else by trying them all. Floating point here
// only chooses how long to count and how to word a refusal. It never changes what is dealt.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <string>
#include <utility>

#include "decks/sets/pool.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::uint64_t fewest_for_percentiles = 100;
constexpr std::uint64_t sample_before_census = 4096;
constexpr double standard_deviations = 5;
/// With this many finds, an estimate is good to about a twentieth.
constexpr std::uint64_t telling_finds = 400;

/// The pool is in random order, so its first candidates of each hand size are a fair sample.
struct Sample {
  static constexpr std::uint64_t first_batch = 16;
  static constexpr std::uint64_t largest_batch = 1U << 18U;
  static constexpr std::uint64_t most_runs = 256;
  static constexpr std::uint64_t weight_of_a_size = 1'000'000'000'000;

  struct Tally {
    std::uint64_t tried = 0;
    std::uint64_t found = 0;
    std::vector<Rank> ranks = {};
  };

  const Pool& pool;
  Kind kind;
  /// By hand size.
  std::vector<Tally> tallies = std::vector<Tally>(pool.by_size.size());
  std::uint64_t batch = 0;
  std::uint64_t tried = 0;
  std::uint64_t found = 0;
  /// In the units of Walk::work.
  std::atomic<std::uint64_t> work = 0;

  /// Tries a batch, larger each time, of every size that has found fewer than `enough`. False if
  /// there is none left to try. Throws LimitReached.
  bool grow(std::uint64_t enough, IdleTimeout& timeout) {
    batch = batch == 0 ? std::min(enough, first_batch) : std::min(2 * batch, largest_batch);
    const std::uint64_t before = tried;
    for (std::size_t size = 0; size < tallies.size(); ++size) {
      if (tallies[size].found < enough) try_batch(pool.by_size[size], tallies[size], timeout);
    }
    return tried > before;
  }

  void try_batch(const Candidates& some, Tally& tally, IdleTimeout& timeout) {
    const auto count = static_cast<std::uint64_t>(std::min<Index>(batch, some.count - tally.tried));
    const std::uint64_t run_length = count / most_runs + 1;
    std::mutex adding;
    const auto try_run = [&](std::size_t run, const Options& share) {
      const std::uint64_t start = tally.tried + run * run_length;
      Walk walk = {some, kind, start, 1, std::min(start + run_length, tally.tried + count)};
      for (DealtPuzzle dealt; pool.find(walk, share, dealt); timeout.renew()) {
        const std::scoped_lock lock(adding);
        ++found;
        ++tally.found;
        if (pool.recipe.percentile) tally.ranks.push_back(walk.rank);
      }
      work += walk.work;
    };
    timeout.for_each(static_cast<std::size_t>((count + run_length - 1) / run_length), try_run);
    tried += count;
    tally.tried += count;
  }

  /// The share of the pool that has been tried: exactly 1 once all of it has.
  double coverage() const {
    double candidates = 0;
    for (const Candidates& some : pool.by_size) candidates += static_cast<double>(some.count);
    return static_cast<double>(tried) / candidates;
  }

  /// How many puzzles the pool holds, moved by this many standard deviations.
  double estimate(double deviations) const {
    double total = 0;
    for (std::size_t size = 0; size < tallies.size(); ++size) {
      const Tally& tally = tallies[size];
      const auto finds = static_cast<double>(tally.found);
      // The square root of a count of rare events has a standard deviation of one half.
      const double root = std::max(0.0, std::sqrt(finds) + deviations / 2);
      const double rate = root * root / std::max(1.0, static_cast<double>(tally.tried));
      total +=
          finds + std::min(1.0, rate) * static_cast<double>(pool.by_size[size].count - tally.tried);
    }
    return total;
  }

  /// The rank that has this percentage of the puzzles below it, with each hand size weighing the
  /// same. The recipe must have a percentile, and the sample a puzzle.
  Rank rank_at(std::int64_t percent) const {
    if (percent == 0) return {-1, 0};
    // In whole numbers, so that every platform cuts in the same place.
    std::vector<std::pair<Rank, std::uint64_t>> weighted;
    std::uint64_t total = 0;
    for (const Tally& tally : tallies) {
      for (const Rank& rank : tally.ranks) {
        total += weighted.emplace_back(rank, weight_of_a_size / tally.found).second;
      }
    }
    std::ranges::sort(weighted);
    std::uint64_t below = 0;
    for (const auto& [rank, weight] : weighted) {
      if (100 * below >= static_cast<std::uint64_t>(percent) * total) return rank;
      below += weight;
    }
    return {HUGE_VAL, 0};
  }
};

void count_until_sure(const Pool& pool, Kind kind, std::uint64_t wanted, IdleTimeout& timeout) {
  // Where searches are slow the sample stays small, and can say nothing against a modest request.
  const Candidates& smallest = pool.by_size.front();
  if (pool.search_work(smallest) * sample_before_census > most_work &&
      smallest.count > Index{wanted} * sample_before_census) {
    return;
  }
  Sample sample = {pool, kind};
  const auto is_too_few = [&] {
    return sample.estimate(standard_deviations) < static_cast<double>(wanted);
  };
  bool census_tried = false;
  while (sample.work < most_work && sample.grow(wanted, timeout)) {
    if (sample.estimate(-standard_deviations) >= static_cast<double>(wanted)) return;
    if (sample.coverage() == 1) refuse_shortage(pool, kind, wanted, sample.found);
    if (sample.tried >= sample_before_census && !std::exchange(census_tried, true)) {
      if (const auto count = pool.count_by_census(kind, timeout.options())) {
        timeout.renew();
        if (*count < wanted) refuse_shortage(pool, kind, wanted, *count);
        return;
      }
    }
    const bool can_try_all = static_cast<double>(sample.work) < sample.coverage() * most_work;
    if (census_tried && !can_try_all && sample.found >= telling_finds && is_too_few()) break;
  }
  if (is_too_few() || (sample.found == 0 && sample.tried >= sample_before_census)) {
    refuse_shortage(pool, kind, wanted, static_cast<Int128>(sample.estimate(0)), sample.tried);
  }
}

}  // namespace

void refuse_shortage(const Pool& pool, Kind kind, std::uint64_t wanted, Int128 available,
                     std::uint64_t sampled) {
  const bool solvable = kind == Kind::solvable;
  std::string text = "cannot deal " + std::to_string(wanted) +
                     (solvable ? " solvable" : " unsolvable") +
                     (wanted == 1 ? " puzzle" : " puzzles") +
                     (pool.recipe.exclude ? " without the excluded hands: " : ": ");
  const std::string tried = std::to_string(sampled) + " candidates";
  const std::vector facts = {std::to_string(wanted), Number::ratio(available).to_string()};
  const std::string count = (sampled > 0 ? "about " : "") + facts[1];
  if (available == 0 && sampled > 0) {
    text += "none of the first " + tried + " is one";
  } else if (pool.recipe.game.rules.order == Order::given && (available > 0 || !solvable)) {
    // A census counts every arrangement, and so finds more.
    text += solvable ? "a set takes each hand in one order only"
                     : "a set takes only the hands that no order of their numbers can solve";
    text += ", which leaves " + count;
  } else {
    text +=
        available == 0 ? "none exists" : "only " + count + (available == 1 ? " exists" : " exist");
  }
  if (available > 0 && sampled > 0) text += ", judging by " + tried;
  throw InvalidInput(text, Flaw::too_few_puzzles, facts);
}

void require_enough(const Pool& pool, Kind kind, std::uint64_t wanted, IdleTimeout& timeout) {
  // A candidate that is too large to settle may be one that the set never meets.
  const auto limit = limit_reached([&] { count_until_sure(pool, kind, wanted, timeout); });
  if (limit && (limit == Limit::time || timeout.has_ended())) throw LimitReached{*limit};
}

void settle_percentile(Pool& pool, IdleTimeout& timeout) {
  // The edges are the same for every seed, so that sets from different bands never meet.
  Recipe recipe = pool.recipe;
  recipe.seed = 0;
  recipe.exclude = nullptr;
  const Pool unseeded(recipe);
  // Every hand of a pack of cards is rated. Larger hands take far longer.
  const std::uint64_t enough = pool.by_size.back().hand_size <= 4 ? 2000 : 300;
  Sample sample = {unseeded, Kind::solvable};
  while (sample.work < most_work || (sample.found > 0 && sample.found < fewest_for_percentiles)) {
    if (!sample.grow(enough, timeout)) break;
  }
  if (sample.found == 0) {
    refuse_shortage(pool, Kind::solvable, recipe.count, 0,
                    sample.coverage() < 1 ? sample.tried : 0);
  }
  pool.band = {sample.rank_at(recipe.percentile->first), sample.rank_at(recipe.percentile->last)};
}

}  // namespace twentyfour::detail
