#include "engine/solutions/idle_cards.hpp"

#include <algorithm>

namespace twentyfour::detail {

void IdleCards::note(const Chain& group) {
  if (std::has_single_bit(group.members())) {
    ones_ |= group.members();
  } else if (std::has_single_bit(group.plain) && std::has_single_bit(group.inverted)) {
    note_zero(equation(group.plain, group.inverted));
  } else {
    note_zero({facts(statement(group, group.neutral()), group.members()), group.members()});
  }
}

std::uint64_t IdleCards::hash_with(Members core, Members cards) {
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
  return mix(pieces_[core].outline.as_factor(), fact);
}

/// The sum or product that a chain states, by values alone.
std::uint64_t IdleCards::statement(const Chain& chain, const Number& result) const {
  const auto hash = [&chain](const Number& size) {
    return size == chain.neutral() ? 0 : mix(hash_of(size), static_cast<std::uint64_t>(chain.kind));
  };
  return pieces_.total(chain, [&hash](const Piece& piece) { return hash(piece.size); }) -
         hash(result);
}

/// A statement, read in either direction, together with all that is stated inside its members.
std::uint64_t IdleCards::facts(std::uint64_t stated, Members members) const {
  std::uint64_t total = mix(std::min(stated, -stated));
  for (; members != 0; members &= members - 1) total += facts_in(pieces_[members]);
  return total;
}

std::uint64_t IdleCards::facts_in(const Piece& piece) const {
  if (piece.chain.kind == ChainKind::single) return 0;
  return facts(statement(piece.chain, piece.size), piece.chain.members());
}

/// That two pieces are worth the same: (3+4)/(2+5) states what 3+4-2-5 does.
IdleCards::Fact IdleCards::equation(Members left, Members right) const {
  const Piece& first = pieces_[left];
  const Piece& second = pieces_[right];
  if (first.chain.kind != second.chain.kind) {
    return {facts_in(first) + facts_in(second), left | right};
  }
  return {facts(statement(first.chain, first.size) - statement(second.chain, second.size),
                first.chain.members() | second.chain.members()),
          left | right};
}

/// How many cards of this size lie in these members. A 5/5 that stands for a 1 counts as a 1.
int IdleCards::count_cards(Members members, const Number& size) const {
  int count = 0;
  for (; members != 0; members &= members - 1) {
    const Piece& piece = pieces_[members];
    count += piece.chain.kind == ChainKind::single ? static_cast<int>(piece.size == size)
                                                   : count_cards(piece.chain.members(), size);
  }
  return count;
}

/// Any one zero can swallow the other idle cards, so only one counts.
void IdleCards::note_zero(const Fact& fact) {
  if (!zero_ || fact.hash < zero_->hash) zero_ = fact;
}

/// Two parts worth 1 state that they are equal.
void IdleCards::note_ones() {
  if (std::has_single_bit(ones_)) note_zero({facts_in(pieces_[ones_]), ones_});
  for (Members rest = ones_; rest != 0; rest &= rest - 1) {
    for (Members later = rest & (rest - 1); later != 0; later &= later - 1) {
      note_zero(equation(first_of(rest), first_of(later)));
    }
  }
}

}  // namespace twentyfour::detail
