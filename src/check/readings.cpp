// A side with n choices has up to 2^n readings, but a wrong choice soon asks for a card or an
// operator that is not there. No later choice can mend that, so all of those are skipped at once.

#include "check/readings.hpp"

#include <algorithm>

#include "check/faults.hpp"
#include "check/objections.hpp"

namespace twentyfour::detail {
namespace {

/// The offset from which the text makes no difference to this verdict.
std::size_t settled_by(const Verdict& verdict, Side side) {
  const auto culprit = std::ranges::find_if(
      side, [&verdict](const Node& node) { return node.symbol.place() == verdict.place; });
  const bool early = rank(verdict.fault) <= rank(Fault::not_left);
  return early && culprit != side.end() ? culprit->whole.end : std::string_view::npos;
}

}  // namespace

Verdict Readings::best(Extent side, Notation notation, const Judge& judge) {
  // The side has been read once already, so any mixed number in it is in order.
  notation.fractions = true;
  std::optional<Verdict> best;
  constexpr std::size_t usual_bytes = 256;
  const std::size_t cost = 1 + side.place().length / usual_bytes;
  for (Choices choices;;) {
    const Parsed parsed = parse(text_.substr(0, side.end), notation, side.begin, &choices);
    Verdict verdict = parsed.refusal ? facts_of(*parsed.refusal) : judge(parsed.nodes);
    if (verdict.fault == Fault::none) return verdict;
    const std::size_t settled =
        parsed.refusal ? std::string_view::npos : settled_by(verdict, parsed.nodes);
    if (!best || rank(verdict.fault) > rank(best->fault)) best = std::move(verdict);
    if (!choices.advance(settled)) return *std::move(best);
    if (spare_ < cost) return {.place = side.place(), .fault = Fault::too_many_readings};
    spare_ -= cost;
  }
}

Verdict Readings::compare(Extent side, const Notation& notation, const Rules& rules,
                          const Number& value) {
  return best(side, notation, [&](Side reading) {
    Verdict facts;
    passes_equality(reading, rules, value, facts);
    return facts;
  });
}

}  // namespace twentyfour::detail
