#include "twentyfour/census.hpp"

#include <algorithm>
#include <bit>
#include <mutex>
#include <string>
#include <utility>

#include "base/processor.hpp"
#include "decks/census/shared_tables.hpp"
#include "rules/card.hpp"
#include "rules/gate.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace detail {
namespace {

void require_at_most(std::uint64_t most, Int128 count, const char* things) {
  if (count > most) throw InvalidInput("a census takes at most " + std::to_string(most) + things);
}

Range range_of(const CensusSetup& setup) {
  if (setup.targets || !setup.target) return setup.targets.value_or(usual_targets(setup.game));
  validate(Puzzle{{1}, *setup.target}, {});
  const auto place = static_cast<std::int64_t>(setup.target->numerator());
  return {place, place};
}

class CensusTaker {
 public:
  CensusTaker(const CensusSetup& setup, const Options& options) : setup_(setup), budget_(options) {}

  Census run() && {
    validate(range_);
    require_at_most(max_census_targets, Int128{range_.last} - range_.first + 1, " targets");
    const auto limit = limit_reached([this] {
      list_hands();
      if (!count_on_shared_tables()) count_hand_by_hand();
      if (!result_.stopped_by) result_.chance = chance_of_deal();
    });
    if (limit) result_.stopped_by = limit;
    result_.complete = !result_.stopped_by;
    for (const HandCount& hand : result_.hands) result_.solvable += hand.solvable;
    return std::move(result_);
  }

 private:
  /// Whether these cards are a hand of the census, or a part of one.
  bool is_wanted(const Places& cards) const {
    if (!setup_.large) return true;
    const auto large = static_cast<std::size_t>(std::ranges::count_if(
        cards, [this](std::size_t place) { return is_large_tile(space_.value(place)); }));
    return large <= *setup_.large && cards.size - large <= game_.hand_size - *setup_.large;
  }

  /// Calls `visit` with each hand that starts with `cards`, in ascending order, and with the ways
  /// to take it from the deck: a pair of sevens in 6, or in 12 if order counts.
  void for_each_hand(const auto& visit, Places cards = {}, double ways = 1) const {
    if (cards.size == cards_drawn_) {
      cards.fill_to(game_.hand_size);
      return visit(cards, ways);
    }
    const bool ascends = game_.rules.order == Order::any;
    const std::size_t first = ascends && cards.size > 0 ? cards.at[cards.size - 1] : 0;
    for (std::size_t place = first; place < space_.values(); ++place) {
      if (ascends && space_.count(cards_drawn_ - cards.size, place) == 0) return;
      const std::size_t spare = space_.spare(place, cards);
      if (spare == 0) continue;
      const auto orders = static_cast<double>(ascends ? space_.copies(place) - spare + 1 : 1);
      for_each_hand(visit, cards.with(place), ways * static_cast<double>(spare) / orders);
    }
  }

  void list_hands() {
    std::size_t dealt = 0;
    std::size_t hands = 0;
    for_each_hand([&](const Places& cards, double /*ways*/) {
      require_at_most(max_census_hands, ++dealt, " hands, and this deck deals more");
      if (is_wanted(cards)) ++hands;
    });
    result_.puzzles = std::uint64_t{hands} * width_;
    budget_.charge(hands * (sizeof(HandCount) + (game_.hand_size + 1) * sizeof(Number)) +
                   width_ * sizeof(std::uint64_t));
    result_.hands_per_target.resize(width_);
    result_.hands.reserve(hands);
    cards_made_.resize(hands);
    for_each_hand([this](const Places& cards, double ways) {
      if (!is_wanted(cards)) return;
      result_.hands.push_back({space_.numbers_of(cards)});
      ways_to_deal_.push_back(ways);
    });
  }

  /// False, with nothing counted, if the tables do not suit this census, or outgrow the memory
  /// limit, or their values 64 bits.
  bool count_on_shared_tables() {
    if (!suits_fast_kernels(game_.rules) || game_.equal_cards) return false;
    // A large hand finds each of a few targets long before its sub-hands could be tabulated.
    if (!result_.first_target.is_whole() || (game_.hand_size >= 6 && width_ <= 8)) return false;
    std::optional<MarkStore> store;
    std::size_t first_row = 0;
    const auto limit = limit_reached([&] {
      const auto wanted = [this](const Places& cards) { return is_wanted(cards); };
      const HandIds ids(space_, game_.hand_size, game_.rules.order, wanted, budget_);
      first_row = ids.first_of_size(game_.hand_size);
      store.emplace(game_.rules.use == Use::any ? 0 : first_row, first_row + result_.hands.size(),
                    range_, budget_);
      // Counting the marks and freeing them takes about this long for each 64 puzzles.
      constexpr Seconds time_per_word(4e-9);
      budget_.keep_back(time_per_word * (result_.puzzles / 64));
      mark_with_shared_tables(ids, game_.rules, *store, budget_);
    });
    budget_.keep_back({});
    if (limit == Limit::memory || limit == Limit::overflow) return false;
    result_.stopped_by = limit;
    if (store) run_fastest([&] { count_marks(*store, first_row); });
    return true;
  }

  /// Goes through the marked or the missing targets of each word, whichever are fewer. A word that
  /// is mostly marked counts as full, and its missing targets are taken off.
  void count_marks(const MarkStore& store, std::size_t first_row) {
    std::vector<std::uint64_t>& per_target = result_.hands_per_target;
    std::vector<std::uint64_t> full_words(store.row_size());
    for (std::size_t hand = 0; hand < result_.hands.size(); ++hand) {
      const MarkStore::Row row = store.row(first_row + hand);
      if (row.empty()) continue;
      cards_made_[hand] = count_cards_left(hand, [&](std::int64_t target) {
        const auto place = static_cast<std::size_t>(target - range_.first);
        return (row[place / 64] >> (place % 64) & 1U) != 0;
      });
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
    if (result_.first_target.is_whole()) return targets(hand, range_, game_.rules, options);
    Rules exactly = game_.rules;
    exactly.goal = Goal::exact;
    const Answer answer = solve({hand, result_.first_target}, exactly, options);
    if (answer.status == Status::exact) return {{range_.first}};
    return {.stopped_by = answer.stopped_by};
  }

  /// Searches each hand apart, under any rules and in next to no memory.
  void count_hand_by_hand() {
    std::mutex counting;
    const auto count_hand = [&](std::size_t index, const Options& share) {
      budget_.set_progress(static_cast<double>(index) / static_cast<double>(result_.hands.size()));
      budget_.poll();
      const Targets found = targets_of(result_.hands[index].numbers, share);
      result_.hands[index].solvable = found.values.size();
      cards_made_[index] = count_cards_left(index, [&found](std::int64_t target) {
        return std::ranges::binary_search(found.values, target);
      });
      const std::scoped_lock lock(counting);
      for (const std::int64_t value : found.values) {
        ++result_.hands_per_target[static_cast<std::size_t>(value - range_.first)];
      }
      if (found.stopped_by) result_.stopped_by = found.stopped_by;
    };
    const Options untimed = {.time_limit = Seconds::max(),
                             .memory_limit = budget_.memory_left(),
                             .threads = budget_.threads(),
                             .cancelled = [this] { return budget_.exhausted(); }};
    if (!for_each_index(result_.hands.size(), untimed, count_hand)) budget_.poll();
  }

  /// Where the target is one more card, how many whole ones that the hand leaves satisfy `test`.
  std::uint64_t count_cards_left(std::size_t hand, const auto& test) const {
    if (!target_is_card_) return 0;
    const auto counts = [&test](const Number& card) {
      return card.is_whole() && test(static_cast<std::int64_t>(card.numerator()));
    };
    const auto drawn = std::span(result_.hands[hand].numbers).first(cards_drawn_);
    return static_cast<std::uint64_t>(std::ranges::count_if(game_.deck, counts) -
                                      std::ranges::count_if(drawn, counts));
  }

  /// Empty if no card is left to be the target.
  std::optional<double> chance_of_deal() const {
    double solvable = 0;
    double deals = 0;
    for (std::size_t hand = 0; hand < result_.hands.size(); ++hand) {
      const std::uint64_t made = target_is_card_ ? cards_made_[hand] : result_.hands[hand].solvable;
      const std::uint64_t targets =
          target_is_card_ ? count_cards_left(hand, [](std::int64_t) { return true; }) : width_;
      solvable += ways_to_deal_[hand] * static_cast<double>(made);
      deals += ways_to_deal_[hand] * static_cast<double>(targets);
    }
    return deals > 0 ? std::optional(solvable / deals) : std::nullopt;
  }

  const CensusSetup& setup_;
  const Preset& game_ = setup_.game;
  Range range_ = range_of(setup_);
  std::size_t width_ = static_cast<std::size_t>(Int128{range_.last} - range_.first + 1);
  bool target_is_card_ = !setup_.targets && !setup_.target && !game_.target && !game_.dealt_targets;
  std::size_t cards_drawn_ = game_.equal_cards ? 1 : game_.hand_size;
  HandSpace space_ = {game_.deck, cards_drawn_};
  Budget budget_;
  Census result_ = {
      .first_target = setup_.target && !setup_.targets ? *setup_.target : range_.first,
      .target_count = width_};
  /// For each of the result's hands.
  std::vector<double> ways_to_deal_;
  /// Where the target is one more card: how many of those that each hand leaves it makes.
  std::vector<std::uint64_t> cards_made_;
};

}  // namespace

void validate_deal(const Preset& game, std::size_t hand_size, std::optional<std::size_t> large) {
  const std::span<const Number> deck = game.deck;
  for (const Number& card : deck) validate({&card, 1}, game.rules);
  if (hand_size < 1 || hand_size > max_hand_size) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) + " numbers");
  }
  if (deck.size() < (game.equal_cards ? 1 : hand_size)) {
    throw InvalidInput("a hand of " + std::to_string(hand_size) + " cannot be dealt from " +
                           std::to_string(deck.size()) + " cards",
                       Flaw::small_deck, {std::to_string(hand_size), std::to_string(deck.size())});
  }
  if (large) validate_large(deck, hand_size, *large);
}

}  // namespace detail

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
  return detail::CensusTaker(setup, options).run();
}

}  // namespace twentyfour
