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
  const Join* joins = nullptr;
  double ways = 0;
  const Part* part = nullptr;

  std::size_t brackets_under(Precedence loosest) const {
    return brackets + (precedence < loosest ? 1 : 0);
  }
};

void add_join(const Variant& left, Operator op, const Variant& right, std::size_t most,
              std::vector<Variant>& variants, Arena& arena) {
  const OperatorRow& row = row_of(op);
  const std::size_t brackets =
      left.brackets_under(row.loosest_left()) + right.brackets_under(row.loosest_right());
  if (brackets > most) return;
  auto variant = std::ranges::find_if(variants, [&](const Variant& known) {
    return known.precedence == row.precedence && known.brackets == brackets;
  });
  if (variant == variants.end()) variant = variants.insert(variant, {row.precedence, brackets});
  variant->joins = arena.keep(Join{left.part, right.part, variant->joins, op});
  variant->ways += left.part->ways * right.part->ways;
}

}  // namespace

Ways within_brackets(const Ways& ways, std::size_t most, Arena& arena, Meter& meter) {
  auto* const known = arena.allocate<std::span<const Variant>>(ways.parts.size());
  PartList parts;
  std::vector<Variant> variants;
  for (const Part* part : ways.parts) {
    variants.clear();
    if (part->joins == nullptr) variants.push_back({Precedence::numeral, 0, nullptr, 1});
    for (const Join* join = part->joins; join != nullptr; join = join->next) {
      for (const Variant& left : known[join->left->index]) {
        meter.spend(known[join->right->index].size());
        for (const Variant& right : known[join->right->index]) {
          add_join(left, join->op, right, most, variants, arena);
        }
      }
    }
    for (Variant& variant : variants) {
      variant.part = parts.add(part->value, variant.joins, variant.ways, part->cards, arena);
    }
    auto* const kept = arena.allocate<Variant>(variants.size());
    std::construct_at(known + part->index, kept,
                      std::uninitialized_copy(variants.begin(), variants.end(), kept));
  }
  ArenaList<const Part*> roots;
  for (const Part* root : ways.roots) {
    for (const Variant& variant : known[root->index]) roots.push_back(variant.part, arena);
  }
  return {parts.items(), roots.items(), ways.coverage, ways.stopped_by};
}

}  // namespace twentyfour::detail
