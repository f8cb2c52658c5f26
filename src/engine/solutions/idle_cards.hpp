#pragma once

// The form in which signature.cpp reads an expression: chains of terms and chains of factors, with
// every sign moved outwards.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/solutions/forms.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// A bit for each piece.
using Members = std::uint32_t;

constexpr Members first_of(Members members) { return members & -members; }

struct Chain {
  ChainKind kind = ChainKind::single;
  Members plain = 0;
  /// Subtracted, or divided by.
  Members inverted = 0;

  Members members() const { return plain | inverted; }
  Chain only(Members kept) const { return {kind, plain & kept, inverted & kept}; }
  Chain flipped() const { return {kind, inverted, plain}; }
  /// What a chain with no members is worth.
  Number neutral() const { return kind == ChainKind::sum ? 0 : 1; }
};

/// A card, or a chain from which nothing more can be lifted.
struct Piece {
  /// Without its sign.
  Number size;
  Outline outline;
  Chain chain;
};

/// The pieces of one expression: one for each card and each step at most.
class Pieces {
 public:
  /// Returns the bit of the new piece.
  Members add(const Piece& piece) {
    std::construct_at(&slots_[count_].piece, piece);
    return Members{1} << count_++;
  }

  /// The first of these members.
  const Piece& operator[](Members members) const {
    return slots_[static_cast<std::size_t>(std::countr_zero(members))].piece;
  }

  /// Adds up `hash(piece)` over the chain, with a minus for each inverted member.
  template <typename Hash>
  std::uint64_t total(const Chain& chain, Hash hash) const {
    std::uint64_t sum = 0;
    for (Members rest = chain.plain; rest != 0; rest &= rest - 1) sum += hash((*this)[rest]);
    for (Members rest = chain.inverted; rest != 0; rest &= rest - 1) sum -= hash((*this)[rest]);
    return sum;
  }

 private:
  /// Leaves its piece unset, since clearing them all costs as much as reading a small expression.
  union Slot {
    Slot() {}
    Piece piece;
  };

  std::array<Slot, 2 * max_hand_size> slots_;
  std::size_t count_ = 0;
};

/// Gathers the groups that were lifted out of an expression because they add 0 or multiply by 1,
/// and says by what fact they cancel. 2+3-5, (2+3)/5 and (5-3)/2 all rest on one fact.
class IdleCards {
 public:
  explicit IdleCards(const Pieces& pieces) : pieces_(pieces) {}

  void note(const Chain& group) {
    if (std::has_single_bit(group.members())) {
      ones_ |= group.members();
    } else if (std::has_single_bit(group.plain) && std::has_single_bit(group.inverted)) {
      note_zero(equation(group.plain, group.inverted));
    } else {
      note_zero({facts(statement({group.neutral(), {}, group}), group.members()), group.members()});
    }
  }

  /// A hash of the core and that fact. `cards` are all that the expression has.
  std::uint64_t hash_with(Members core, Members cards) {
    // In 2*2+4-4 it is as true that the 2*2 cancels one 4, and that the other is the core.
    const Piece& whole = pieces_[core];
    if (whole.chain.kind != ChainKind::single &&
        count_cards(cards, whole.size) - count_cards(core, whole.size) >= 2) {
      Members equal = 0;
      for (Members rest = cards; rest != 0; rest &= rest - 1) {
        if (pieces_[rest].size == whole.size) equal |= first_of(rest);
      }
      note_zero(equation(core, std::bit_floor(equal)));
      core = first_of(equal);
    }
    if (!zero_) note_ones();

    // A spare 0 or pair of equal cards can swallow the rest, and there is nothing to know of that.
    std::uint64_t fact = zero_ ? zero_->hash : 0;
    for (Members rest = cards; rest != 0 && fact != 0; rest &= rest - 1) {
      const Number& size = pieces_[rest].size;
      if (size == 0 || count_cards(cards, size) - count_cards(core | zero_->members, size) >= 2) {
        fact = 0;
      }
    }
    return mix(pieces_[core].outline.as_factor, fact);
  }

 private:
  struct Fact {
    std::uint64_t hash;
    Members members;
  };

  /// The sum or product that a piece's chain states, by values alone.
  std::uint64_t statement(const Piece& whole) const {
    const auto kind = static_cast<std::uint64_t>(whole.chain.kind);
    const auto hash = [&](const Piece& piece) {
      return piece.size == whole.chain.neutral() ? 0 : mix(hash_of(piece.size), kind);
    };
    return pieces_.total(whole.chain, hash) - hash(whole);
  }

  /// A statement, read in either direction, together with all that is stated inside its members.
  std::uint64_t facts(std::uint64_t stated, Members members) const {
    std::uint64_t total = mix(std::min(stated, -stated));
    for (; members != 0; members &= members - 1) total += facts_in(pieces_[members]);
    return total;
  }

  std::uint64_t facts_in(const Piece& piece) const {
    if (piece.chain.kind == ChainKind::single) return 0;
    return facts(statement(piece), piece.chain.members());
  }

  /// That two pieces are worth the same: (3+4)/(2+5) states what 3+4-2-5 does.
  Fact equation(Members left, Members right) const {
    const Piece& first = pieces_[left];
    const Piece& second = pieces_[right];
    if (first.chain.kind != second.chain.kind) {
      return {facts_in(first) + facts_in(second), left | right};
    }
    const Members members = first.chain.members() | second.chain.members();
    return {facts(statement(first) - statement(second), members), left | right};
  }

  /// How many cards of this size lie in these members. A 5/5 that stands for a 1 counts as a 1.
  int count_cards(Members members, const Number& size) const {
    int count = 0;
    for (; members != 0; members &= members - 1) {
      const Piece& piece = pieces_[members];
      count += piece.chain.kind == ChainKind::single ? static_cast<int>(piece.size == size)
                                                     : count_cards(piece.chain.members(), size);
    }
    return count;
  }

  /// Any one zero can swallow the other idle cards, so only one counts.
  void note_zero(const Fact& fact) {
    if (!zero_ || fact.hash < zero_->hash) zero_ = fact;
  }

  /// Two parts worth 1 state that they are equal.
  void note_ones() {
    if (std::has_single_bit(ones_)) note_zero({facts_in(pieces_[ones_]), ones_});
    for (Members rest = ones_; rest != 0; rest &= rest - 1) {
      for (Members later = rest & (rest - 1); later != 0; later &= later - 1) {
        note_zero(equation(first_of(rest), first_of(later)));
      }
    }
  }

  const Pieces& pieces_;
  std::optional<Fact> zero_;
  /// The idle factors that are worth 1 without being a plain 1.
  Members ones_ = 0;
};

}  // namespace twentyfour::detail
