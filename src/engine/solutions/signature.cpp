// Whatever adds 0 or multiplies by 1 is lifted out of its chain, which leaves the core. A solution
// is then its numbers, the outline of its core, and the fact by which the idle numbers cancel.

#include <tuple>

#include "engine/solutions/idle_cards.hpp"

namespace twentyfour::detail {
namespace {

/// Members of one chain that may cancel.
struct Group {
  int count = 0;
  /// Among groups of one size the outlines decide, so that the order of the members does not.
  std::uint64_t rank = 0;
  Members members = 0;
};

bool is_negative(const Form& form) { return form.part->value.numerator() < 0; }

std::uint64_t hash_in(const Chain& chain, const Piece& member) {
  return chain.kind == ChainKind::sum ? member.outline.as_term : member.outline.as_factor;
}

class SignatureReader {
 public:
  std::uint64_t signature_of(const Form& form) {
    const Members core = settle(form);
    return mix(numbers_, idle_.hash_with(core, cards_));
  }

 private:
  Members add_single(const Number& size) { return pieces_.add({size, Outline::of_card(size), {}}); }

  [[gnu::flatten]] Members add_card(const Number& card) {
    const Members piece = add_single(absolute(card));
    cards_ |= piece;
    numbers_ += hash_of(card);
    return piece;
  }

  /// What the form brings to a chain of this kind.
  Chain as_chain(const Form& form, ChainKind kind) {
    if (form.chain == kind) {
      const Chain left = as_chain(*form.left, kind);
      Chain right = as_chain(*form.right, kind);
      if (inverts(form.op)) right = right.flipped();
      return {kind, left.plain | right.plain, left.inverted | right.inverted};
    }
    const Members piece = settle(form);
    const Chain chain =
        pieces_[piece].chain.kind == kind ? pieces_[piece].chain : Chain{kind, piece};
    return kind == ChainKind::sum && is_negative(form) ? chain.flipped() : chain;
  }

  /// Lifts the idle parts out of a finished chain, and returns the piece that is left.
  Members settle(const Form& form) {
    if (form.left == nullptr) return add_card(form.part->value);
    Chain chain = as_chain(form, form.chain);
    const Number size = absolute(form.part->value);
    const bool is_sum = chain.kind == ChainKind::sum;
    if (!is_sum && size == 0) return add_single(0);
    if (is_sum && is_negative(form)) chain = chain.flipped();

    chain = without_plain_idlers(chain);
    while (const Members idle = smallest_idle_group(chain, size)) {
      idle_.note(chain.only(idle));
      chain = chain.only(~idle);
    }
    if (chain.members() == 0) return add_single(size);
    if (std::has_single_bit(chain.members()) && (chain.plain != 0 || size == 1)) {
      return chain.members();
    }
    const std::uint64_t total =
        pieces_.total(chain, [&chain](const Piece& member) { return hash_in(chain, member); });
    return pieces_.add(
        {size, is_sum ? Outline::of_sum(total, 1) : Outline::of_product(total, false), chain});
  }

  /// Drops +0, *1 and each pair of identical members that undo each other.
  Chain without_plain_idlers(Chain chain) const {
    for (Members rest = chain.members(); rest != 0; rest &= (rest - 1) & chain.members()) {
      const std::uint64_t hash = hash_in(chain, pieces_[rest]);
      if (hash == 0) {
        chain = chain.only(~first_of(rest));
        continue;
      }
      Members twin = (chain.plain & first_of(rest)) != 0 ? chain.inverted : chain.plain;
      while (twin != 0 && hash_in(chain, pieces_[twin]) != hash) twin &= twin - 1;
      if (twin != 0) chain = chain.only(~(first_of(rest) | first_of(twin)));
    }
    return chain;
  }

  /// The fewest members that add up to 0 or multiply to 1. A product keeps at least one member.
  Members smallest_idle_group(const Chain& chain, const Number& size) const {
    const int members = std::popcount(chain.members());
    Group best = {size == 0 ? members : members - 1, UINT64_MAX, 0};
    extend({}, chain.neutral(), chain, best);
    return best.members;
  }

  void extend(const Group& group, const Number& total, const Chain& chain, Group& best) const {
    const Operator plain = chain.kind == ChainKind::sum ? Operator::add : Operator::multiply;
    const Operator inverse = chain.kind == ChainKind::sum ? Operator::subtract : Operator::divide;
    for (Members rest = chain.members(); rest != 0 && group.count < best.count; rest &= rest - 1) {
      const Piece& member = pieces_[rest];
      const bool inverted = (chain.inverted & first_of(rest)) != 0;
      const auto value = group.count == 0 && !inverted
                             ? member.size
                             : calculate(total, inverted ? inverse : plain, member.size);
      if (!value) continue;
      const Group grown = {group.count + 1, group.rank + member.outline.as_factor,
                           group.members | first_of(rest)};
      if (*value != chain.neutral()) {
        extend(grown, *value, chain.only(rest & (rest - 1)), best);
      } else if (std::tie(grown.count, grown.rank) < std::tie(best.count, best.rank)) {
        best = grown;
      }
    }
  }

  Pieces pieces_;
  IdleCards idle_{pieces_};
  Members cards_ = 0;
  std::uint64_t numbers_ = 0;
};

}  // namespace

std::uint64_t signature(const Form& form) { return SignatureReader().signature_of(form); }

}  // namespace twentyfour::detail
