// Most requests are for a small part of what exists, which a few dozen finds show. Otherwise the
// puzzles are counted: by a census where one applies, else by trying them all. Floating point here
// only chooses how long to count and how to word a refusal. It never changes what is dealt.
#include "decks/sets/shortage.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "decks/sets/sample.hpp"

namespace twentyfour::detail {
namespace {

/// A second or two. It is counted and not timed, so that a refusal is the same on every machine.
constexpr std::uint64_t most_work = 30'000'000;
constexpr std::uint64_t fewest_for_percentiles = 100;
constexpr std::uint64_t sample_before_census = 4096;
constexpr double standard_deviations = 5;
/// With this many finds, an estimate is good to about a twentieth.
constexpr std::uint64_t telling_finds = 400;

// A census that is cut short only puts off the refusal until the dealing runs dry.
std::optional<std::uint64_t> count_briefly(const Pool& pool, Kind kind, IdleTimeout& timeout) {
  Options brief = timeout.options();
  brief.time_limit = std::min<Seconds>(brief.time_limit / 2, std::chrono::seconds(3));
  const auto count = pool.count_by_census(kind, most_work, brief);
  if (count) timeout.renew();
  return count;
}

void count_until_sure(const Pool& pool, Kind kind, std::uint64_t wanted, IdleTimeout& timeout) {
  // Where searches are slow the sample stays small, and can say nothing against a modest request.
  if (pool.search_work(0) * sample_before_census > most_work &&
      pool.candidates(0).count() > Index{wanted} * sample_before_census) {
    return;
  }
  Sample sample(pool, kind);
  const auto is_too_few = [&] {
    return sample.estimate(standard_deviations) < static_cast<double>(wanted);
  };
  bool census_tried = false;
  while (sample.work() < most_work && sample.grow(wanted, timeout)) {
    if (sample.estimate(-standard_deviations) >= static_cast<double>(wanted)) return;
    if (sample.coverage() == 1) refuse_shortage(pool, kind, wanted, sample.found());
    if (sample.tried() >= sample_before_census && !std::exchange(census_tried, true)) {
      if (const auto count = count_briefly(pool, kind, timeout)) {
        if (*count < wanted) refuse_shortage(pool, kind, wanted, *count);
        return;
      }
    }
    const bool can_try_all = static_cast<double>(sample.work()) < sample.coverage() * most_work;
    if (census_tried && !can_try_all && sample.found() >= telling_finds && is_too_few()) break;
  }
  if (is_too_few() || (sample.found() == 0 && sample.tried() >= sample_before_census)) {
    refuse_shortage(pool, kind, wanted, static_cast<Int128>(sample.estimate(0)), sample.tried());
  }
}

}  // namespace

void require_enough(const Pool& pool, Kind kind, std::uint64_t wanted, IdleTimeout& timeout) {
  if (wanted == 0) return;
  // A candidate that is too large to settle may be one that the set never meets.
  const auto limit = limit_reached([&] { count_until_sure(pool, kind, wanted, timeout); });
  if (limit && (limit == Limit::time || timeout.has_ended())) throw LimitReached{*limit};
}

void settle_percentile(Pool& pool, IdleTimeout& timeout) {
  // The edges are the same for every seed, so that sets from different bands never meet.
  Recipe recipe = pool.recipe();
  recipe.seed = 0;
  recipe.exclude = nullptr;
  const Pool unseeded(recipe);
  // Every hand of a pack of cards is rated. Larger hands take far longer.
  const std::uint64_t enough = pool.candidates(pool.sizes() - 1).hand_size() <= 4 ? 2000 : 300;
  Sample sample(unseeded, Kind::solvable);
  const auto wants_more = [&sample] {
    return sample.work() < most_work ||
           (sample.found() > 0 && sample.found() < fewest_for_percentiles);
  };
  while (wants_more() && sample.grow(enough, timeout)) {
  }
  if (sample.found() == 0) {
    refuse_shortage(pool, Kind::solvable, recipe.count, 0,
                    sample.coverage() < 1 ? sample.tried() : 0);
  }
  pool.narrow_to(sample.band());
}

}  // namespace twentyfour::detail
