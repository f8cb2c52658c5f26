#pragma once

#include <cstdint>
#include <optional>

#include "engine/solutions/pieces.hpp"

namespace twentyfour::detail {

/// Gathers the groups that were lifted out of an expression because they add 0 or multiply by 1,
/// and says by what fact they cancel. 2+3-5, (2+3)/5 and (5-3)/2 all rest on one fact.
class IdleCards {
 public:
  explicit IdleCards(const Pieces& pieces) : pieces_(pieces) {}

  void note(const Chain& group);

  /// A hash of the core and that fact. `cards` are all that the expression has.
  std::uint64_t hash_with(Members core, Members cards);

 private:
  struct Fact {
    std::uint64_t hash;
    Members members;
  };

  std::uint64_t statement(const Chain& chain, const Number& result) const;
  std::uint64_t facts(std::uint64_t stated, Members members) const;
  std::uint64_t facts_in(const Piece& piece) const;
  Fact equation(Members left, Members right) const;
  int count_cards(Members members, const Number& size) const;
  void note_zero(const Fact& fact);
  void note_ones();

  const Pieces& pieces_;
  std::optional<Fact> zero_;
  /// The idle factors that are worth 1 without being a plain 1.
  Members ones_ = 0;
};

}  // namespace twentyfour::detail
