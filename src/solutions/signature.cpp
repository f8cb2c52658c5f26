// An expression is read as chains of terms and chains of factors, with every sign moved outwards.
// Whatever adds 0 or multiplies by 1 is lifted out of its chain, which leaves the core. A solution
// is then its numbers, the shape of its core, and the fact by which the idle numbers cancel.

#include "solutions/signature.hpp"

#include <array>
#include <bit>
#include <optional>
#include <tuple>

#include "expression/fold.hpp"
#include "solutions/shape.hpp"

namespace twentyfour::detail {
namespace {

enum class Kind : std::uint8_t { single, sum, product };

/// A bit for each piece.
using Pieces = std::uint32_t;

std::size_t first_of(Pieces pieces) { return static_cast<std::size_t>(std::countr_zero(pieces)); }

struct Chain {
  Kind kind;
  Pieces plain;
  /// Subtracted, or divided by.
  Pieces inverted;

  Pieces members() const { return plain | inverted; }
  Chain only(Pieces kept) const { return {kind, plain & kept, inverted & kept}; }
  Chain flipped() const { return {kind, inverted, plain}; }
};

/// A card, or a chain from which nothing more can be lifted.
struct Piece {
  /// Without its sign.
  Number size;
  Shape shape;
  Chain chain;
  /// The cards that are still in it.
  Pieces cards;
};

/// A chain that may yet grow.
struct Operand {
  Number value;
  Chain chain;
};

/// Why some cards cancel, as a hash that is the same for 2+3-5, (2+3)/5 and (5-3)/2.
struct Fact {
  std::uint64_t hash;
  Pieces cards;
};

class Reader {
 public:
  std::uint64_t read(std::span<const Expression::Token> postfix) {
    const auto root = fold<Operand>(
        postfix, [this](const Number& card) { return leaf(card); },
        [this](const Operand& left, Operator op, const Operand& right) {
          return join(left, op, right);
        });
    Piece core = piece(settle(root));
    // In 2*2+4-4 it is as true that the 2*2 cancels a 4 and the other 4 is the core.
    if (const Pieces equal = cards_worth(core.size) & ~core.cards;
        core.chain.kind != Kind::single && std::popcount(equal) >= 2) {
      note_zero({facts_in(core), core.cards | std::bit_floor(equal)});
      core = piece(first_of(equal));
    }
    return mix(mix(numbers_, core.shape.as_factor()), idle_fact(core.cards));
  }

 private:
  const Piece& piece(std::size_t index) const { return pieces_[index].piece; }

  template <typename Visit>
  void for_each(const Chain& chain, Visit visit) const {
    for (Pieces rest = chain.members(); rest != 0; rest &= rest - 1) {
      visit(piece(first_of(rest)), (chain.inverted & rest & -rest) != 0);
    }
  }

  std::size_t add(const Piece& made) {
    std::construct_at(&pieces_[count_].piece, made);
    return count_++;
  }

  std::size_t add_single(const Number& size, Pieces cards) {
    return add({size, Shape::of_card(size), {Kind::single, 0, 0}, cards});
  }

  static Number size_of(const Number& value) {
    return value.numerator() < 0 ? Number::ratio(-value.numerator(), value.denominator()) : value;
  }

  Operand leaf(const Number& card) {
    const Pieces bit = 1U << count_;
    cards_ |= bit;
    numbers_ += hash_of(card);
    add_single(size_of(card), bit);
    return {card, {Kind::single, bit, 0}};
  }

  Operand join(const Operand& left, Operator op, const Operand& right) {
    const Kind kind = is_additive(op) ? Kind::sum : Kind::product;
    const Chain first = as_chain(left, kind);
    Chain second = as_chain(right, kind);
    if (op == Operator::subtract || op == Operator::divide) second = second.flipped();
    return {calculate(left.value, op, right.value).value(),
            {kind, first.plain | second.plain, first.inverted | second.inverted}};
  }

  Chain as_chain(const Operand& operand, Kind kind) {
    if (operand.chain.kind == kind) return operand.chain;
    const std::size_t index = settle(operand);
    const Chain chain =
        piece(index).chain.kind == kind ? piece(index).chain : Chain{kind, 1U << index, 0};
    return kind == Kind::sum && operand.value.numerator() < 0 ? chain.flipped() : chain;
  }

  /// Lifts the idle parts out of a finished chain, and returns the piece that is left.
  std::size_t settle(const Operand& operand) {
    Chain chain = operand.chain;
    if (chain.kind == Kind::single) return first_of(chain.plain);
    const Number size = size_of(operand.value);
    const bool is_sum = chain.kind == Kind::sum;
    if (!is_sum && size == 0) return add_single(0, 0);
    if (is_sum && operand.value.numerator() < 0) chain = chain.flipped();

    chain = without_plain_idlers(chain);
    while (const Pieces idle = smallest_idle_group(chain, size)) {
      note_idle(chain.only(idle));
      chain = chain.only(~idle);
    }
    if (chain.members() == 0) return add_single(size, 0);
    if (std::has_single_bit(chain.members()) && (chain.plain != 0 || size == 1)) {
      return first_of(chain.members());
    }
    std::uint64_t total = 0;
    Pieces cards = 0;
    for_each(chain, [&](const Piece& member, bool inverted) {
      const std::uint64_t hash = is_sum ? member.shape.as_term() : member.shape.as_factor();
      total += inverted ? -hash : hash;
      cards |= member.cards;
    });
    return add(
        {size, is_sum ? Shape::of_sum(total, 1) : Shape::of_product(total, false), chain, cards});
  }

  /// Drops +0, *1 and each pair of identical members that undo each other.
  Chain without_plain_idlers(Chain chain) const {
    for (Pieces rest = chain.members(); rest != 0; rest &= (rest - 1) & chain.members()) {
      const Pieces bit = rest & -rest;
      const Shape shape = piece(first_of(bit)).shape;
      if ((chain.kind == Kind::sum ? shape.as_term() : shape.as_factor()) == 0) {
        chain = chain.only(~bit);
        continue;
      }
      Pieces opposite = (chain.plain & bit) != 0 ? chain.inverted : chain.plain;
      while (opposite != 0 && piece(first_of(opposite)).shape.as_factor() != shape.as_factor()) {
        opposite &= opposite - 1;
      }
      if (opposite != 0) chain = chain.only(~(bit | (opposite & -opposite)));
    }
    return chain;
  }

  /// Among groups of one size the shapes decide, so that the order of the members does not.
  struct Group {
    int count = 0;
    std::uint64_t rank = 0;
    Pieces members = 0;
  };

  /// The fewest members that add up to 0 or multiply to 1. A product keeps at least one member.
  Pieces smallest_idle_group(const Chain& chain, const Number& size) const {
    const int members = std::popcount(chain.members());
    const bool all_cancel = chain.kind == Kind::sum && size == 0;
    Group best = {all_cancel ? members : members - 1, ~std::uint64_t{0}, 0};
    extend({}, chain.kind == Kind::sum ? 0 : 1, chain, best);
    return best.members;
  }

  void extend(const Group& group, const Number& total, const Chain& rest, Group& best) const {
    const bool is_sum = rest.kind == Kind::sum;
    for (Pieces left = rest.members(); left != 0 && group.count < best.count; left &= left - 1) {
      const Pieces bit = left & -left;
      const Piece& member = piece(first_of(bit));
      const Operator plain = is_sum ? Operator::add : Operator::multiply;
      const Operator inverse = is_sum ? Operator::subtract : Operator::divide;
      const auto value = calculate(total, (rest.plain & bit) != 0 ? plain : inverse, member.size);
      if (!value) continue;
      const Group grown = {group.count + 1, group.rank + member.shape.as_factor(),
                           group.members | bit};
      if (*value != (is_sum ? 0 : 1)) {
        extend(grown, *value, rest.only(left ^ bit), best);
      } else if (std::tie(grown.count, grown.rank) < std::tie(best.count, best.rank)) {
        best = grown;
      }
    }
  }

  /// The sum or product that a chain states, by values alone. Its sign is arbitrary.
  std::uint64_t statement(const Chain& chain, const Number& result) const {
    const auto hash = [&chain](const Number& size) -> std::uint64_t {
      if (size == (chain.kind == Kind::sum ? 0 : 1)) return 0;
      return mix(hash_of(size), static_cast<std::uint64_t>(chain.kind));
    };
    std::uint64_t total = -hash(result);
    for_each(chain, [&](const Piece& member, bool inverted) {
      total += inverted ? -hash(member.size) : hash(member.size);
    });
    return total;
  }

  /// A statement about the members, together with all that is stated inside them.
  std::uint64_t facts(std::uint64_t stated, Pieces members) const {
    std::uint64_t total = mix(std::min(stated, -stated));
    for (; members != 0; members &= members - 1) total += facts_in(piece(first_of(members)));
    return total;
  }

  std::uint64_t facts_in(const Piece& made) const {
    if (made.chain.kind == Kind::single) return 0;
    return facts(statement(made.chain, made.size), made.chain.members());
  }

  /// That two pieces are worth the same: (3+4)/(2+5) states what 3+4-2-5 does.
  Fact equation(const Piece& left, const Piece& right) const {
    const Pieces cards = left.cards | right.cards;
    if (left.chain.kind != right.chain.kind) return {facts_in(left) + facts_in(right), cards};
    return {facts(statement(left.chain, left.size) - statement(right.chain, right.size),
                  left.chain.members() | right.chain.members()),
            cards};
  }

  void note_idle(const Chain& group) {
    if (std::has_single_bit(group.members())) {
      ones_ |= group.members();
    } else if (std::has_single_bit(group.plain) && std::has_single_bit(group.inverted)) {
      note_zero(equation(piece(first_of(group.plain)), piece(first_of(group.inverted))));
    } else {
      Pieces cards = 0;
      for_each(group, [&cards](const Piece& member, bool) { cards |= member.cards; });
      note_zero({facts(statement(group, group.kind == Kind::sum ? 0 : 1), group.members()), cards});
    }
  }

  /// Any one zero can swallow the other idle cards, so only one counts.
  void note_zero(const Fact& fact) {
    if (!zero_ || fact.hash < zero_->hash) zero_ = fact;
  }

  Pieces cards_worth(const Number& size) const {
    Pieces equal = 0;
    for (Pieces rest = cards_; rest != 0; rest &= rest - 1) {
      if (piece(first_of(rest)).size == size) equal |= rest & -rest;
    }
    return equal;
  }

  std::uint64_t idle_fact(Pieces core_cards) {
    if (!zero_ && ones_ == 0) return 0;
    if (!zero_) note_ones();
    // A spare 0 or pair of equal cards can swallow the rest, and there is nothing to know of it.
    const Pieces spare = cards_ & ~core_cards & ~zero_->cards;
    for (Pieces rest = spare; rest != 0; rest &= rest - 1) {
      const Number& size = piece(first_of(rest)).size;
      if (size == 0 || !std::has_single_bit(cards_worth(size) & spare)) return 0;
    }
    return zero_->hash;
  }

  /// Two parts worth 1 state that they are equal.
  void note_ones() {
    if (std::has_single_bit(ones_)) {
      return note_zero({facts_in(piece(first_of(ones_))), piece(first_of(ones_)).cards});
    }
    for (Pieces rest = ones_; rest != 0; rest &= rest - 1) {
      for (Pieces later = rest & (rest - 1); later != 0; later &= later - 1) {
        note_zero(equation(piece(first_of(rest)), piece(first_of(later))));
      }
    }
  }

  /// Leaves its piece unset, since clearing all of them costs as much as a small reading.
  union Slot {
    Slot() {}
    Piece piece;
  };

  /// One for each card and each step at most.
  std::array<Slot, 2 * max_hand_size> pieces_;
  std::size_t count_ = 0;
  Pieces cards_ = 0;
  std::uint64_t numbers_ = 0;
  /// The idle factors that are worth 1 without being a plain 1.
  Pieces ones_ = 0;
  std::optional<Fact> zero_;
};

}  // namespace

std::uint64_t signature(std::span<const Expression::Token> postfix) {
  Reader reader;
  return reader.read(postfix);
}

}  // namespace twentyfour::detail
