#include "check/faults.hpp"

#include <array>

#include "twentyfour/check.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

/// In the order of Reason.
constexpr auto reason_names = std::to_array<std::string_view>(
    {"correct", "unknown", "false-equation", "false-claim", "not-best", "wrong-value",
     "illegal-step", "division-by-zero", "shape", "order", "unused-number", "unavailable-number",
     "operator", "syntax", "no-answer", "too-long"});

struct FaultRow {
  Fault fault;
  std::string_view name;
  Reason reason;
};

/// From the last that is looked for to the first. The faults of one reason stand together.
constexpr auto fault_table = std::to_array<FaultRow>({
    {Fault::none, "none", Reason::correct},
    {Fault::undecided, "undecided", Reason::unknown},
    {Fault::rounded, "rounded", Reason::false_equation},
    {Fault::miscalculated, "miscalculated", Reason::false_equation},
    {Fault::unequal_sides, "unequal-sides", Reason::false_equation},
    {Fault::false_claim, "false-claim", Reason::false_claim},
    {Fault::not_best, "not-best", Reason::not_best},
    {Fault::wrong_value, "wrong-value", Reason::wrong_value},
    {Fault::oversized_step, "oversized-step", Reason::illegal_step},
    {Fault::irrational_step, "irrational-step", Reason::illegal_step},
    {Fault::zero_step, "zero-step", Reason::illegal_step},
    {Fault::negative_step, "negative-step", Reason::illegal_step},
    {Fault::fraction_step, "fraction-step", Reason::illegal_step},
    {Fault::no_value, "no-value", Reason::illegal_step},
    {Fault::division_by_zero, "division-by-zero", Reason::division_by_zero},
    {Fault::too_many_brackets, "too-many-brackets", Reason::shape},
    {Fault::not_left_to_right, "not-left-to-right", Reason::shape},
    {Fault::out_of_order, "out-of-order", Reason::order},
    {Fault::unfinished, "unfinished", Reason::unused_number},
    {Fault::unlisted, "unlisted", Reason::unused_number},
    {Fault::unused, "unused", Reason::unused_number},
    {Fault::joined_result, "joined-result", Reason::unavailable_number},
    {Fault::not_left, "not-left", Reason::unavailable_number},
    {Fault::overused, "overused", Reason::unavailable_number},
    {Fault::not_dealt, "not-dealt", Reason::unavailable_number},
    {Fault::banned_operator, "banned-operator", Reason::illegal_operator},
    {Fault::sign, "sign", Reason::illegal_operator},
    {Fault::unread_word, "unread-word", Reason::syntax},
    {Fault::not_a_step, "not-a-step", Reason::syntax},
    {Fault::ambiguous, "ambiguous", Reason::syntax},
    {Fault::unmatched_bracket, "unmatched-bracket", Reason::syntax},
    {Fault::missing_operator, "missing-operator", Reason::syntax},
    {Fault::missing_number, "missing-number", Reason::syntax},
    {Fault::leading_zero, "leading-zero", Reason::syntax},
    {Fault::unknown_symbol, "unknown-symbol", Reason::syntax},
    {Fault::no_answer, "no-answer", Reason::no_answer},
    {Fault::too_many_readings, "too-many-readings", Reason::too_long},
    {Fault::too_large, "too-large", Reason::too_long},
    {Fault::too_deep, "too-deep", Reason::too_long},
    {Fault::too_much_working, "too-much-working", Reason::too_long},
    {Fault::too_many_bytes, "too-many-bytes", Reason::too_long},
});

constexpr auto row_numbers = [] {
  std::array<std::uint8_t, fault_table.size()> numbers = {};
  for (std::size_t row = 0; row < fault_table.size(); ++row) {
    numbers.at(static_cast<std::size_t>(fault_table.at(row).fault)) =
        static_cast<std::uint8_t>(row);
  }
  return numbers;
}();

std::size_t row_number(Fault fault) { return row_numbers.at(static_cast<std::size_t>(fault)); }

const FaultRow& row_of(Fault fault) { return fault_table[row_number(fault)]; }

}  // namespace

std::span<const Reason> reasons() {
  static constexpr auto all = [] {
    std::array<Reason, reason_names.size()> found = {};
    for (std::size_t index = 0; index < found.size(); ++index)
      found.at(index) = static_cast<Reason>(index);
    return found;
  }();
  return all;
}

std::string_view to_string(Reason reason) {
  return reason_names.at(static_cast<std::size_t>(reason));
}

std::string_view to_string(Fault fault) { return row_of(fault).name; }

namespace detail {

std::size_t rank(Fault fault) { return fault_table.size() - row_number(fault); }

void complete(Verdict& facts, std::string_view text, const Rules& rules) {
  constexpr std::size_t longest_symbol = 40;
  const FaultRow& row = twentyfour::row_of(facts.fault);
  facts.reason = row.reason;
  facts.operators = rules.operators;
  facts.extras = rules.extras;
  if (facts.place && facts.symbol.empty()) {
    const std::string_view written = text.substr(facts.place->offset, facts.place->length);
    if (written.size() <= longest_symbol && is_digits(written)) {
      facts.symbol = written;
    } else if (is_printable(first_character(written).code)) {
      facts.symbol = printable(written, longest_symbol);
    }
  }
  facts.message = sentence_for(facts);
}

Verdict facts_of(const Misreading& misreading) {
  return {.place = misreading.place, .fault = misreading.fault};
}

}  // namespace detail
}  // namespace twentyfour
