// The pool's candidates are dealt out into lanes: lane k has those at positions k, k + lanes, and
// so on. Row i of a set is the next acceptable candidate of lane i mod lanes. Lanes share no
// candidate, so no puzzle repeats, and they need nothing from each other, so threads and shards
// each take lanes of their own.
//
// When a set takes most of the pool, a lane may run dry and leave a gap. Gaps are filled, after the
// other rows, from whatever the lanes have left. Only a shard that has a gap needs to know what
// that is, and it finds out by dealing the other shards' rows in silence.
#include "twentyfour/generate.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string>
#include <utility>

#include "decks/sets/pool.hpp"
#include "decks/sets/shortage.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::Index;
using detail::Kind;

// Divisible by the usual numbers of shards. What a seed deals depends on it.
constexpr std::uint32_t lanes = 6720;
constexpr std::uint64_t largest_count = 1'000'000'000'000'000;
constexpr std::uint64_t fewest_spares_at_once = 64;
// For one thread, whose rows then stay in the cache. More threads take a row from every lane.
constexpr std::uint32_t longest_batch = 512;
constexpr std::chrono::milliseconds quick_batch(100);
constexpr std::array kinds = {Kind::solvable, Kind::unsolvable};

// A count for each Kind.
struct Counts {
  std::array<std::uint64_t, kinds.size()> of = {};

  std::uint64_t& operator[](Kind kind) { return of[static_cast<std::size_t>(kind)]; }
  std::uint64_t operator[](Kind kind) const { return of[static_cast<std::size_t>(kind)]; }
};

struct Draw {
  std::uint64_t row = 0;
  Kind kind = Kind::solvable;
  bool settled = false;
  bool found = false;
  DealtPuzzle dealt = {};
};

const Recipe& validated(const Recipe& recipe) {
  if (recipe.count > largest_count) throw InvalidInput("a set has at most 10^15 puzzles");
  if (recipe.rising && recipe.count > max_rising_count) {
    throw InvalidInput("a rising set has at most " + with_commas(max_rising_count) + " puzzles");
  }
  if (!(recipe.unsolvable_share >= 0 && recipe.unsolvable_share <= 1)) {
    throw InvalidInput("the share of unsolvable puzzles must be from 0 to 1");
  }
  if (recipe.shard.index >= recipe.shard.count || recipe.shard.count > lanes) {
    throw InvalidInput("a shard is I/N, with I from 0 to N - 1 and N at most " +
                       std::to_string(lanes));
  }
  return recipe;
}

}  // namespace

class Generator::State {
 public:
  State(const Recipe& recipe, Options options)
      : recipe_(validated(recipe)),
        threads_(detail::Budget(options).threads()),
        timeout_(std::move(options)),
        pool_(recipe_),
        kind_order_(recipe.count, detail::mix(recipe.seed, 0)),
        tried_(lanes * pool_.sizes()),
        batch_size_(std::min(threads_, lanes)) {
    wanted_[Kind::unsolvable] = static_cast<std::uint64_t>(
        std::llround(static_cast<double>(recipe.count) * recipe.unsolvable_share));
    wanted_[Kind::solvable] = recipe.count - wanted_[Kind::unsolvable];
    stopped_by_ = timeout_.run([this] {
      if (recipe_.percentile && wanted_[Kind::solvable] > 0) settle_percentile(pool_, timeout_);
      for (const Kind kind : kinds) require_enough(pool_, kind, wanted_[kind], timeout_);
    });
  }

  std::vector<DealtPuzzle> next() { return recipe_.rising ? all_by_effort() : next_batch(); }

  std::optional<Limit> stopped_by() const { return stopped_by_; }

 private:
  std::vector<DealtPuzzle> next_batch() {
    std::vector<DealtPuzzle> batch;
    if (stopped_by_) return batch;
    stopped_by_ = timeout_.run([&] {
      while (batch.empty() && next_row_ < recipe_.count) deal_own_rows(batch);
      for (const Kind kind : kinds) {
        while (batch.empty() && own_gaps_[kind] > 0) fill_gaps(kind, batch);
      }
    });
    return batch;
  }

  std::vector<DealtPuzzle> all_by_effort() {
    std::vector<DealtPuzzle> all;
    for (auto batch = next_batch(); !batch.empty(); batch = next_batch())
      all.insert(all.end(), batch.begin(), batch.end());
    std::vector<std::pair<double, std::size_t>> efforts(all.size());
    const auto rate_one = [&](std::size_t row, const Options& share) {
      const Rating rating = rate(all[row].puzzle, recipe_.game.rules, share);
      if (rating.stopped_by) throw detail::LimitReached{*rating.stopped_by};
      efforts[row] = {rating.effort, row};
      timeout_.renew();
    };
    if (!stopped_by_)
      stopped_by_ = timeout_.run([&] { timeout_.for_each(all.size(), rate_one, 1, 1); });
    if (stopped_by_) return {};
    std::ranges::sort(efforts);
    std::vector<DealtPuzzle> rising;
    rising.reserve(all.size());
    for (const auto& [effort, row] : efforts) rising.push_back(std::move(all[row]));
    return rising;
  }

  std::uint32_t owner(std::uint64_t row) const {
    return static_cast<std::uint32_t>(row % lanes) % recipe_.shard.count;
  }

  // Up to `most` rows from `next` on, each from another lane, for this shard or for all the others.
  std::vector<Draw> plan(std::uint64_t& next, bool own, std::uint32_t most) const {
    const std::uint64_t unsolvable = wanted_[Kind::unsolvable];
    std::vector<Draw> draws;
    draws.reserve(most);
    for (const auto end = std::min(next + lanes, recipe_.count); next < end && draws.size() < most;
         ++next) {
      if ((owner(next) == recipe_.shard.index) != own) continue;
      const bool solvable = unsolvable == 0 || kind_order_(next) >= unsolvable;
      draws.push_back({next, solvable ? Kind::solvable : Kind::unsolvable});
    }
    return draws;
  }

  // A batch grows only while it is quick, so that a slow set is seen row by row.
  void deal_own_rows(std::vector<DealtPuzzle>& batch) {
    const detail::Deadline clock(timeout_.options());
    std::vector<Draw> draws = plan(next_row_, true, batch_size_);
    const auto limit = detail::limit_reached([&] { draw_all(draws); });
    batch.reserve(draws.size());
    for (Draw& draw : draws) {
      if (!draw.settled) break;
      if (draw.found) {
        batch.push_back(std::move(draw.dealt));
      } else {
        ++own_gaps_[draw.kind];
      }
    }
    if (limit) throw detail::LimitReached{*limit};
    if (clock.elapsed() < quick_batch) {
      batch_size_ = std::min(4 * batch_size_, threads_ == 1 ? longest_batch : lanes);
    }
  }

  // Shards take the spare puzzles in turn, so this one must know the gaps of those before it.
  void follow_other_shards() {
    while (next_foreign_row_ < recipe_.count) {
      std::vector<Draw> draws = plan(next_foreign_row_, false, lanes);
      draw_all(draws);
      for (const Draw& draw : draws) {
        if (draw.found) continue;
        ++(owner(draw.row) < recipe_.shard.index ? earlier_gaps_ : later_gaps_)[draw.kind];
      }
    }
  }

  void fill_gaps(Kind kind, std::vector<DealtPuzzle>& batch) {
    follow_other_shards();
    const std::uint64_t needed = earlier_gaps_[kind] + own_gaps_[kind];
    if (has_run_dry(kind)) {
      detail::refuse_shortage(pool_, kind, wanted_[kind],
                              wanted_[kind] - needed - later_gaps_[kind]);
    }
    std::vector<Draw> draws;
    while (draws.size() < std::clamp<std::uint64_t>(needed, fewest_spares_at_once, lanes)) {
      draws.push_back({recipe_.count + spare_rows_[kind]++, kind});
    }
    draw_all(draws);
    for (Draw& draw : draws) {
      if (!draw.found || own_gaps_[kind] == 0) continue;
      if (earlier_gaps_[kind] > 0) {
        --earlier_gaps_[kind];
      } else {
        --own_gaps_[kind];
        batch.push_back(std::move(draw.dealt));
      }
    }
  }

  // The draws must be from different lanes.
  void draw_all(std::vector<Draw>& draws) {
    const auto share_done = [this](std::uint64_t rows_to_go) {
      return static_cast<double>(next_row_ - std::min(rows_to_go, next_row_)) /
             static_cast<double>(recipe_.count);
    };
    const auto work = [&](std::size_t index, const Options& share) { draw(draws[index], share); };
    timeout_.for_each(draws.size(), work, share_done(draws.size()), share_done(0));
  }

  void draw(Draw& draw, const Options& options) {
    const auto lane = static_cast<std::uint32_t>(draw.row % lanes);
    const auto size =
        static_cast<std::size_t>(detail::Random(~recipe_.seed, draw.row).below(pool_.sizes()));
    std::uint64_t& tried = tried_[size * lanes + lane][draw.kind];
    detail::Walk walk = {size, draw.kind, position(lane, tried), lanes,
                         pool_.candidates(size).count()};
    draw.found = pool_.find(walk, options, draw.dealt);
    draw.settled = true;
    tried = static_cast<std::uint64_t>(walk.position / lanes);
    timeout_.renew();
  }

  static Index position(std::uint32_t lane, std::uint64_t tried) {
    return Index{tried} * lanes + lane;
  }

  bool has_run_dry(Kind kind) {
    for (std::size_t size = 0; size < pool_.sizes(); ++size) {
      for (std::uint32_t lane = 0; lane < lanes; ++lane) {
        if (position(lane, tried_[size * lanes + lane][kind]) < pool_.candidates(size).count())
          return false;
      }
    }
    return true;
  }

  Recipe recipe_;
  unsigned threads_;
  detail::IdleTimeout timeout_;
  detail::Pool pool_;
  // The rows that come first in this order are the unsolvable ones.
  detail::Permutation kind_order_;
  // For each hand size and lane, how many of its candidates have been tried.
  std::vector<Counts> tried_;
  Counts wanted_;
  std::uint32_t batch_size_;
  std::optional<Limit> stopped_by_;

  std::uint64_t next_row_ = 0;
  std::uint64_t next_foreign_row_ = 0;
  Counts own_gaps_;
  Counts earlier_gaps_;
  Counts later_gaps_;
  Counts spare_rows_;
};

Generator::Generator(const Recipe& recipe, const Options& options)
    : state_(std::make_unique<State>(recipe, options)) {}
Generator::Generator(Generator&& other) noexcept = default;
Generator& Generator::operator=(Generator&& other) noexcept = default;
Generator::~Generator() = default;

std::vector<DealtPuzzle> Generator::next() { return state_->next(); }

bool Generator::complete() const { return !stopped_by(); }

std::optional<Limit> Generator::stopped_by() const { return state_->stopped_by(); }

}  // namespace twentyfour
