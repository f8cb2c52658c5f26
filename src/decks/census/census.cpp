#include "twentyfour/census.hpp"

#include <algorithm>
#include <bit>
#include <mutex>
#include <string>
#include <utility>

#include "base/processor.hpp"
#include "decks/census/odds.hpp"
#include "decks/census/shared_tables.hpp"
#include "rules/card.hpp"
#include "rules/gate.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using detail::Budget;
using detail::HandIds;
using detail::MarkStore;
using detail::Places;

void refuse_past(std::uint64_t most, Int128 count, const char* things) {
  if (count <= most) return;
  throw InvalidInput("a census takes at most " + std::to_string(most) + things);
}

Range range_of(const CensusSetup& setup) {
  if (setup.targets || !setup.target) return setup.targets.value_or(usual_targets(setup.game));
  validate(Puzzle{{1}, *setup.target}, {});
  const auto place = static_cast<std::int64_t>(setup.target->numerator());
  return {place, place};
}

class CensusTaker {
 public:
  CensusTaker(const CensusSetup& setup, const Options& options)
      : game_(setup.game),
        large_(setup.large),
        range_(range_of(setup)),
        target_is_card_(!setup.targets && !setup.target && !game_.target && !game_.dealt_targets),
        cards_drawn_(game_.equal_cards ? 1 : game_.hand_size),
        space_(game_.deck, cards_drawn_),
        budget_(options) {
    if (!setup.targets && setup.target && !setup.target->is_whole()) fraction_ = setup.target;
    validate(range_);
    refuse_past(detail::max_census_targets, Int128{range_.last} - range_.first + 1, " targets");
    width_ = static_cast<std::size_t>(range_.last - range_.first) + 1;
    const std::uint64_t hands =
        HandIds::count(space_, cards_drawn_, game_.rules.order, detail::max_census_hands);
    refuse_past(detail::max_census_hands, hands, " hands, and this deck deals more");
    result_.puzzles = hands * width_;
    result_.first_target = fraction_.value_or(range_.first);
    result_.target_count = width_;
  }

  Census run() && {
    const auto limit = detail::limit_reached([this] {
      const HandIds ids(space_, cards_drawn_, game_.rules.order, budget_);
      list_hands(ids);
      if (!shares_tables() || !count_on_shared_tables(ids)) count_hand_by_hand(ids);
      if (!result_.stopped_by) result_.chance = chance_of_deal(ids);
    });
    if (limit) result_.stopped_by = limit;
    result_.complete = !result_.stopped_by;
    for (const HandCount& hand : result_.hands) result_.solvable += hand.solvable;
    return std::move(result_);
  }

 private:
  /// Whether these cards are a hand of the census, or a part of one.
  bool is_wanted(const Places& cards) const {
    if (!large_) return true;
    const auto large = static_cast<std::size_t>(std::ranges::count_if(
        cards, [this](std::size_t place) { return detail::is_large_tile(space_.value(place)); }));
    return large <= *large_ && cards.size - large <= game_.hand_size - *large_;
  }

  Places cards_of(const HandIds& ids, HandIds::Id id) const {
    Places cards = ids.hand(cards_drawn_, id);
    cards.fill_to(game_.hand_size);
    return cards;
  }

  void list_hands(const HandIds& ids) {
    for (auto id = ids.first_of_size(cards_drawn_); id < ids.first_of_size(cards_drawn_ + 1);
         ++id) {
      if (!large_ || is_wanted(cards_of(ids, id))) listed_.push_back(id);
    }
    result_.puzzles = std::uint64_t{listed_.size()} * width_;
    budget_.charge(listed_.size() * (sizeof(HandCount) + (game_.hand_size + 1) * sizeof(Number)) +
                   width_ * sizeof(std::uint64_t));
    result_.hands_per_target.resize(width_);
    if (target_is_card_) cards_made_.resize(listed_.size());
    result_.hands.reserve(listed_.size());
    for (const auto id : listed_) result_.hands.push_back({space_.numbers_of(cards_of(ids, id))});
  }

  bool shares_tables() const {
    // A large hand finds each of a few targets long before its sub-hands could be tabulated.
    return detail::suits_fast_kernels(game_.rules) && !game_.equal_cards && !fraction_ &&
           (game_.hand_size < 6 || width_ > 8);
  }

  /// False, with nothing counted, if the tables outgrow the memory limit or their values 64 bits.
  bool count_on_shared_tables(const HandIds& ids) {
    std::optional<MarkStore> store;
    bool fits = true;
    const auto limit = detail::limit_reached([&] {
      const std::size_t size = game_.hand_size;
      store.emplace(game_.rules.use == Use::any ? 0 : ids.first_of_size(size),
                    ids.first_of_size(size + 1), range_, budget_);
      // Counting the marks and freeing them takes about this long for each 64 puzzles.
      constexpr detail::Seconds time_per_word(4e-9);
      budget_.keep_back(time_per_word * (result_.puzzles / 64));
      const auto wanted = [this](const Places& cards) { return is_wanted(cards); };
      fits = mark_with_shared_tables(ids, wanted, game_.rules, *store, budget_);
    });
    budget_.keep_back({});
    if (!fits || limit == Limit::memory) return false;
    result_.stopped_by = limit;
    if (store) detail::run_fastest([&] { count_marks(*store); });
    for (std::size_t hand = 0; store && hand < cards_made_.size(); ++hand) {
      count_cards_made(ids, hand, [&, row = store->row(listed_[hand])](std::int64_t target) {
        const auto place = static_cast<std::size_t>(target - range_.first);
        return ((row[place / 64] >> (place % 64)) & 1U) != 0;
      });
    }
    return true;
  }

  /// Goes through the marked or the missing targets of each word, whichever are fewer. A word that
  /// is mostly marked counts as full, and its missing targets are taken off.
  void count_marks(const MarkStore& store) {
    std::vector<std::uint64_t>& per_target = result_.hands_per_target;
    std::vector<std::uint64_t> full_words(detail::Marks::words_for(range_));
    for (std::size_t hand = 0; hand < listed_.size(); ++hand) {
      const auto row = store.row(listed_[hand]);
      for (std::size_t index = 0; index < row.size(); ++index) {
        if (row[index] == 0) continue;
        const std::uint64_t used =
            UINT64_MAX >> (64 - std::min<std::size_t>(width_ - 64 * index, 64));
        const auto made = static_cast<std::uint64_t>(std::popcount(row[index]));
        result_.hands[hand].solvable += made;
        const bool is_full = made > 32;
        full_words[index] += is_full ? 1 : 0;
        const std::uint64_t step = is_full ? UINT64_MAX : 1;
        for (auto bits = is_full ? ~row[index] & used : row[index]; bits != 0; bits &= bits - 1) {
          per_target[64 * index + static_cast<std::size_t>(std::countr_zero(bits))] += step;
        }
      }
    }
    for (std::size_t target = 0; target < width_; ++target) {
      per_target[target] += full_words[target / 64];
    }
  }

  Targets targets_of(const std::vector<Number>& hand, const Options& options) const {
    if (!fraction_) return targets(hand, range_, game_.rules, options);
    Rules exactly = game_.rules;
    exactly.goal = Goal::exact;
    const Answer answer = solve({hand, *fraction_}, exactly, options);
    if (answer.status == Status::exact) return {{range_.first}};
    return {.stopped_by = answer.stopped_by};
  }

  /// Searches each hand apart, under any rules and in next to no memory.
  void count_hand_by_hand(const HandIds& ids) {
    std::mutex counting;
    const auto count_hand = [&](std::size_t index, const Options& share) {
      budget_.set_progress(static_cast<double>(index) / static_cast<double>(listed_.size()));
      budget_.poll();
      const Targets found = targets_of(result_.hands[index].numbers, share);
      result_.hands[index].solvable = found.values.size();
      count_cards_made(ids, index, [&found](std::int64_t target) {
        return std::ranges::binary_search(found.values, target);
      });
      const std::scoped_lock lock(counting);
      for (const std::int64_t value : found.values) {
        ++result_.hands_per_target[static_cast<std::size_t>(value - range_.first)];
      }
      if (found.stopped_by) result_.stopped_by = found.stopped_by;
    };
    const Options untimed = {.time_limit = detail::Seconds::max(),
                             .memory_limit = budget_.memory_left(),
                             .threads = budget_.threads(),
                             .cancelled = [this] { return budget_.exhausted(); }};
    if (!for_each_index(listed_.size(), untimed, count_hand)) budget_.poll();
  }

  void count_cards_made(const HandIds& ids, std::size_t hand, const auto& makes) {
    if (!target_is_card_) return;
    cards_made_[hand] = count_cards_left(space_, ids.hand(cards_drawn_, listed_[hand]), makes);
  }

  /// Empty if no card is left to be the target.
  std::optional<double> chance_of_deal(const HandIds& ids) const {
    double solvable = 0;
    double deals = 0;
    for (std::size_t hand = 0; hand < listed_.size(); ++hand) {
      const Places cards = ids.hand(cards_drawn_, listed_[hand]);
      const double ways = ways_to_deal(space_, cards, game_.rules.order);
      const std::uint64_t made = target_is_card_ ? cards_made_[hand] : result_.hands[hand].solvable;
      const std::uint64_t targets =
          target_is_card_ ? count_cards_left(space_, cards, [](std::int64_t) { return true; })
                          : width_;
      solvable += ways * static_cast<double>(made);
      deals += ways * static_cast<double>(targets);
    }
    return deals > 0 ? std::optional(solvable / deals) : std::nullopt;
  }

  const Preset& game_;
  std::optional<std::size_t> large_;
  /// For a target that is a fraction, one place that stands for it.
  Range range_;
  bool target_is_card_;
  std::optional<Number> fraction_;
  std::size_t width_ = 0;
  std::size_t cards_drawn_;
  detail::HandSpace space_;
  Budget budget_;
  std::vector<HandIds::Id> listed_;
  /// Where the target is one more card: how many of those that each hand leaves it makes.
  std::vector<std::uint64_t> cards_made_;
  Census result_;
};

}  // namespace

Range usual_targets(const Preset& game) {
  if (game.target) return {*game.target, *game.target};
  if (game.dealt_targets || game.deck.empty()) return game.dealt_targets.value_or(Range{});
  const auto rounded_down = [](const Number& card) {
    return static_cast<std::int64_t>(detail::floor_divide(card.numerator(), card.denominator()));
  };
  const auto [lowest, highest] = std::ranges::minmax(game.deck);
  return {rounded_down(lowest), rounded_down(highest) + (highest.is_whole() ? 0 : 1)};
}

Census census(const CensusSetup& setup, const Options& options) {
  detail::validate_deal(setup.game, setup.game.hand_size, setup.large);
  return CensusTaker(setup, options).run();
}

}  // namespace twentyfour
