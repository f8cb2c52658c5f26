#pragma once

// The form in which signature.cpp reads an expression: chains of terms and chains of factors, with
// every sign moved outwards.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "engine/solutions/outline.hpp"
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

}  // namespace twentyfour::detail
