#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "decks/hand_space.hpp"

namespace twentyfour::detail {

/// Gives every hand up to a size an id, so that a hand finds its sub-hands' shared results. The
/// hands of one size have consecutive ids, in ascending order, and under Order::given each
/// arrangement is a hand. One table says which hand each becomes when a card is added.
class HandIds {
 public:
  using Id = std::uint32_t;
  /// Adding a card to no hand gives no hand.
  static constexpr Id no_hand = 0;
  static constexpr Id empty_hand = 1;

  /// Leaves out the hands that fail `is_wanted`, which must hold for each part of a hand that it
  /// holds for. Keeps a reference to `space`. Throws LimitReached.
  HandIds(const HandSpace& space, std::size_t hand_size, Order order, const auto& is_wanted,
          Budget& budget)
      : space_(space), charge_(budget) {
    for (std::size_t size = 0; size < hand_size; ++size) {
      const std::uint64_t entries = std::uint64_t{starts_.back()} * space.values();
      charge_.add((entries - larger_.size()) * sizeof(Id));
      larger_.reserve(static_cast<std::size_t>(entries));
      for (Id id = starts_[size]; id < starts_[size + 1]; ++id) {
        if (id % 64 == 0) budget.poll();
        add_each_card(id, order, is_wanted);
      }
      starts_.push_back(static_cast<Id>(origins_.size()));
      charge_.add(std::uint64_t{starts_.back() - starts_[size + 1]} * sizeof(Origin));
    }
  }

  const HandSpace& space() const { return space_; }
  std::size_t hand_size() const { return starts_.size() - 2; }
  Id first_of_size(std::size_t size) const { return starts_[size]; }

  Places cards_of(Id id) const {
    Places cards;
    for (; id != empty_hand; id = origins_[id].smaller) cards.add(origins_[id].place);
    std::reverse(cards.at.data(), cards.at.data() + cards.size);
    return cards;
  }

  /// Of those cards of `hand` whose bits are in `set`.
  Id id_of(const Places& hand, unsigned set) const {
    Id id = empty_hand;
    for (; set != 0; set &= set - 1)
      id = with(id, hand.at[static_cast<std::size_t>(std::countr_zero(set))]);
    return id;
  }

  /// The cards of `left` and then those of `right`, which together are no more than a full hand.
  Id joined(Id left, Id right) const {
    if (right == empty_hand) return left;
    return with(joined(left, origins_[right].smaller), origins_[right].place);
  }

 private:
  /// A hand is a smaller one and a last card.
  struct Origin {
    Id smaller = no_hand;
    std::uint32_t place = 0;
  };

  Id with(Id hand, std::size_t place) const { return larger_[hand * space_.values() + place]; }

  void add_each_card(Id id, Order order, const auto& is_wanted) {
    const Places cards = cards_of(id);
    const Origin origin = origins_[id];
    for (std::uint32_t place = 0; place < space_.values(); ++place) {
      if (order == Order::any && place < origin.place) {
        // 3 7 with a 5 is 3 5 with a 7, which is already in the table.
        larger_.push_back(with(with(origin.smaller, place), origin.place));
      } else if (space_.spare(place, cards) > 0 && is_wanted(cards.with(place))) {
        larger_.push_back(static_cast<Id>(origins_.size()));
        origins_.push_back({id, place});
      } else {
        larger_.push_back(no_hand);
      }
    }
  }

  const HandSpace& space_;
  MemoryCharge charge_;
  std::vector<Id> starts_ = {empty_hand, empty_hand + 1};
  std::vector<Origin> origins_ = std::vector<Origin>(starts_.back());
  /// By hand and then by the place of the card.
  std::vector<Id> larger_ = std::vector<Id>(space_.values(), no_hand);
};

/// Which targets each of many hands is known to make, as a row of bits. Marks are only ever added,
/// so threads may add them in any order. A row is not touched until it is first saved, so a census
/// that stops early pays only for the rows that it reached.
class MarkStore {
 public:
  using Row = std::span<const std::uint64_t>;

  /// Holds the hands from `first_hand` up to `end_of_hands`. Throws LimitReached.
  MarkStore(std::size_t first_hand, std::size_t end_of_hands, Range targets, Budget& budget)
      : targets_(targets), first_hand_(first_hand), charge_(budget) {
    const std::uint64_t hands = end_of_hands - first_hand;
    charge_.add(hands * (row_size() * sizeof(std::uint64_t) + 1));
    saved_.resize(static_cast<std::size_t>(hands));
    words_.reset(new std::uint64_t[saved_.size() * row_size()]);
  }

  Range targets() const { return targets_; }
  /// In words. The last word's spare bits stay clear.
  std::size_t row_size() const {
    return static_cast<std::size_t>(targets_.last - targets_.first) / 64 + 1;
  }

  /// Empty if nothing was saved. Only for when no thread is saving.
  Row row(std::size_t hand) const {
    return {words_of(hand), saved_[hand - first_hand_] != 0 ? row_size() : 0};
  }

  void add_to(std::span<std::uint64_t> marks, std::size_t hand) {
    const std::scoped_lock lock(locks_[hand % locks_.size()]);
    add_words(row(hand), marks.data());
  }

  void save(std::size_t hand, Row marks) {
    const std::scoped_lock lock(locks_[hand % locks_.size()]);
    if (std::exchange(saved_[hand - first_hand_], 1) == 0)
      std::fill_n(words_of(hand), row_size(), 0);
    add_words(marks, words_of(hand));
  }

 private:
  static void add_words(Row from, std::uint64_t* __restrict to) {
    for (const std::uint64_t word : from) *to++ |= word;
  }

  std::uint64_t* words_of(std::size_t hand) const {
    return &words_[(hand - first_hand_) * row_size()];
  }

  Range targets_;
  std::size_t first_hand_;
  MemoryCharge charge_;
  std::vector<std::uint8_t> saved_;
  std::unique_ptr<std::uint64_t[]> words_;
  std::array<std::mutex, 61> locks_;
};

/// Marks the targets of every full hand, from tables that the hands share. The rules must suit the
/// fast kernels, and under Use::any the store must hold the smaller hands too. Throws LimitReached,
/// which is for an overflow, with nothing marked, if the values may need more than 64 bits.
void mark_with_shared_tables(const HandIds& ids, const Rules& rules, MarkStore& store,
                             Budget& budget);

}  // namespace twentyfour::detail
