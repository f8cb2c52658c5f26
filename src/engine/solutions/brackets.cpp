// Whether a tree needs brackets depends on its last step alone. So each part is divided into
// variants, by the precedence of that step and the brackets inside it, and a join is kept between
// those variants whose brackets add up to few enough. Every grouping is a way of its own, so a+b-c
// is still there when a+(b-c) is dropped.

#include <algorithm>
#include <vector>

#include "engine/solutions/ways.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail {
namespace {

struct Variant {
  Precedence precedence;
  std::size_t brackets;
  Part* part;

  std::size_t brackets_under(Precedence loosest) const {
    return brackets + (precedence < loosest ? 1 : 0);
  }
};

}  // namespace

Ways within_brackets(const Ways& ways, std::size_t most, Arena& arena, Meter& meter) {
  auto* const known = arena.allocate<std::span<const Variant>>(ways.parts.size());
  Ways allowed = {.sampled = ways.sampled, .stopped_by = ways.stopped_by};
  std::vector<Variant> variants;
  const auto add_join = [&](const Part& made, const Variant& left, Operator op,
                            const Variant& right) {
    const OperatorRow& row = row_of(op);
    const std::size_t brackets =
        left.brackets_under(row.loosest_left()) + right.brackets_under(row.loosest_right());
    if (brackets > most) return;
    const auto variant = std::ranges::find_if(variants, [&](const Variant& each) {
      return each.precedence == row.precedence && each.brackets == brackets;
    });
    const bool is_new = variant == variants.end();
    Part* part = is_new ? allowed.add(made.value, nullptr, 0, made.cards, arena) : variant->part;
    if (is_new) variants.push_back({row.precedence, brackets, part});
    part->joins = arena.keep(Join{left.part, right.part, part->joins, op});
    part->ways += left.part->ways * right.part->ways;
  };
  for (const Part* part : ways.parts) {
    variants.clear();
    if (part->joins == nullptr) {
      variants.push_back({Precedence::numeral, 0, allowed.add(part->value, nullptr, 1, 1, arena)});
    }
    for (const Join* join = part->joins; join != nullptr; join = join->next) {
      for (const Variant& left : known[join->left->index]) {
        meter.spend(known[join->right->index].size());
        for (const Variant& right : known[join->right->index])
          add_join(*part, left, join->op, right);
      }
    }
    auto* const kept = arena.allocate<Variant>(variants.size());
    std::construct_at(known + part->index, kept,
                      std::uninitialized_copy(variants.begin(), variants.end(), kept));
  }
  for (const Part* root : ways.roots) {
    for (const Variant& variant : known[root->index]) allowed.roots.push_back(variant.part);
  }
  return allowed;
}

}  // namespace twentyfour::detail
