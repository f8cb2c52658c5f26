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
#include <numeric>
#include <utility>

#include "decks/sets/pool.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

using detail::Index;
using detail::Kind;
using detail::lanes;

constexpr std::uint64_t fewest_spares_at_once = 64;
// For one thread, whose rows then stay in the cache. More threads take a row from every lane.
constexpr std::uint32_t longest_batch = 512;
constexpr std::chrono::milliseconds quick_batch(100);
constexpr std::array<std::string_view, 3> split_names = {"train", "validation", "test"};

/// How the dealing of one kind of row stands.
struct Quota {
  Kind kind = Kind::solvable;
  std::uint64_t wanted = 0;
  /// By hand size and then by lane, the position of the next candidate.
  std::vector<std::vector<Index>> positions = {};
  /// The gaps of this shard, and of those before and after it.
  std::uint64_t own_gaps = 0;
  std::uint64_t earlier_gaps = 0;
  std::uint64_t later_gaps = 0;
  std::uint64_t spare_rows = 0;
};

struct Draw {
  std::uint64_t row = 0;
  Quota* quota = nullptr;
  bool settled = false;
  bool found = false;
  DealtPuzzle dealt = {};
};

}  // namespace

std::string_view to_string(Split split) { return name_for(split, split_names); }

Split parse_split(std::string_view name) { return parse_name<Split>(name, split_names, "split"); }

Split split_of(std::span<const Number> numbers) {
  validate(numbers, {});
  const std::uint64_t tenth = detail::hash_of_hand(numbers) % 10;
  if (tenth < 8) return Split::train;
  return tenth == 8 ? Split::validation : Split::test;
}

bool NeededCard::is_in(std::span<const Number> hand) const {
  return std::ranges::any_of(hand, [this](const Number& card) {
    if (kind == Kind::value) return card == value;
    return kind == Kind::fraction ? !card.is_whole() : card < 0;
  });
}

NeededCard parse_needed_card(std::string_view text) {
  if (equal_ignoring_case(text, "fraction")) return {NeededCard::Kind::fraction};
  if (equal_ignoring_case(text, "negative")) return {NeededCard::Kind::negative};
  try {
    return {.value = parse_card(text)};
  } catch (const InvalidInput&) {
    throw InvalidInput(in_quotes(text) + " is not a card such as 7, or fraction, or negative");
  }
}

class Generator::State {
 public:
  State(const Recipe& recipe, Options options) : timeout_(std::move(options)), pool_(recipe) {
    stopped_by_ = timeout_.run([this] {
      if (recipe_.percentile && solvable_.wanted > 0) settle_percentile(pool_, timeout_);
      for (Quota* quota : {&solvable_, &unsolvable_}) {
        if (quota->wanted == 0) continue;
        require_enough(pool_, quota->kind, quota->wanted, timeout_);
        quota->positions.assign(pool_.by_size.size(), std::vector<Index>(lanes));
        for (auto& of_size : quota->positions) std::iota(of_size.begin(), of_size.end(), Index{0});
      }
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
      while (batch.empty() && solvable_.own_gaps > 0) fill_gaps(solvable_, batch);
      while (batch.empty() && unsolvable_.own_gaps > 0) fill_gaps(unsolvable_, batch);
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
  std::vector<Draw> plan(std::uint64_t& next, bool own, std::uint32_t most) {
    std::vector<Draw> draws;
    draws.reserve(most);
    for (const auto end = std::min(next + lanes, recipe_.count); next < end && draws.size() < most;
         ++next) {
      if ((owner(next) == recipe_.shard.index) != own) continue;
      const bool solvable = unsolvable_.wanted == 0 || kind_order_(next) >= unsolvable_.wanted;
      draws.push_back({next, solvable ? &solvable_ : &unsolvable_});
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
        ++draw.quota->own_gaps;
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
        ++(owner(draw.row) < recipe_.shard.index ? draw.quota->earlier_gaps
                                                 : draw.quota->later_gaps);
      }
    }
  }

  void fill_gaps(Quota& quota, std::vector<DealtPuzzle>& batch) {
    follow_other_shards();
    const std::uint64_t needed = quota.earlier_gaps + quota.own_gaps;
    const auto has_run_dry = [](const auto& positions, const detail::Candidates& candidates) {
      return std::ranges::min(positions) >= candidates.count;
    };
    if (std::ranges::equal(quota.positions, pool_.by_size, has_run_dry)) {
      refuse_shortage(pool_, quota.kind, quota.wanted, quota.wanted - needed - quota.later_gaps);
    }
    std::vector<Draw> draws;
    while (draws.size() < std::clamp<std::uint64_t>(needed, fewest_spares_at_once, lanes)) {
      draws.push_back({recipe_.count + quota.spare_rows++, &quota});
    }
    draw_all(draws);
    for (Draw& draw : draws) {
      if (!draw.found || quota.own_gaps == 0) continue;
      if (quota.earlier_gaps > 0) {
        --quota.earlier_gaps;
      } else {
        --quota.own_gaps;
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
    const auto size = static_cast<std::size_t>(
        detail::Random(~recipe_.seed, draw.row).below(pool_.by_size.size()));
    Index& position = draw.quota->positions[size][draw.row % lanes];
    const detail::Candidates& candidates = pool_.by_size[size];
    detail::Walk walk = {candidates, draw.quota->kind, position, lanes, candidates.count};
    draw.found = pool_.find(walk, options, draw.dealt);
    draw.settled = true;
    position = walk.position;
    timeout_.renew();
  }

  detail::IdleTimeout timeout_;
  detail::Pool pool_;
  const Recipe& recipe_ = pool_.recipe;
  // The rows that come first in this order are the unsolvable ones.
  detail::Permutation kind_order_ = {recipe_.count, detail::mix(recipe_.seed, 0)};
  double unsolvable_rows_ = static_cast<double>(recipe_.count) * recipe_.unsolvable_share;
  Quota unsolvable_ = {Kind::unsolvable, static_cast<std::uint64_t>(std::round(unsolvable_rows_))};
  Quota solvable_ = {Kind::solvable, recipe_.count - unsolvable_.wanted};
  unsigned threads_ = detail::Budget(timeout_.options()).threads();
  std::uint32_t batch_size_ = std::min(threads_, lanes);
  std::optional<Limit> stopped_by_;
  std::uint64_t next_row_ = 0;
  std::uint64_t next_foreign_row_ = 0;
};

Generator::Generator(const Recipe& recipe, const Options& options)
    : state_(std::make_unique<State>(recipe, options)) {}
Generator::Generator(Generator&& other) noexcept = default;
Generator& Generator::operator=(Generator&& other) noexcept = default;
Generator::~Generator() = default;

std::vector<DealtPuzzle> Generator::next() { return state_->next(); }

std::optional<Limit> Generator::stopped_by() const { return state_->stopped_by(); }

}  // namespace twentyfour
