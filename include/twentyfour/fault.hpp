#pragma once

#include <cstddef>
#include <cstdint>

namespace twentyfour {

inline constexpr std::size_t max_answer_bytes = 4096;
inline constexpr std::size_t max_bracket_depth = 64;
/// How many further readings are tried of a text that has several, such as 3/4 with that card.
inline constexpr std::size_t max_readings = 4096;
inline constexpr std::size_t max_working_bytes = 1U << 20U;
inline constexpr std::size_t max_working_steps = 256;

/// Exactly what is wrong with an answer: one kind for each sentence that a front may need. Each
/// comment names the fields of Verdict that hold the facts. Faults are looked for from the last of
/// these to the first, and more may be added anywhere.
enum class Fault : std::uint8_t {
  none,
  undecided,        ///< The search for a better answer was `stopped_by` a limit.
  rounded,          ///< As `miscalculated`, where `number` is the result rounded.
  miscalculated,    ///< In working, the `step` is said to make `number`.
  unequal_sides,    ///< `value` is said to equal `number`.
  false_claim,      ///< `number` can be made, and meets the goal for the `target`.
  not_best,         ///< `number` can be made, and is nearer the `target` than `value`.
  wrong_value,      ///< `value` is not the `target`.
  oversized_step,   ///< `symbol` passes the largest value, which is `number`.
  irrational_step,  ///< The `step` makes a root, without `sqrt`.
  zero_step,        ///< The `step` makes 0.
  negative_step,    ///< The `step` makes a negative number.
  fraction_step,    ///< The `step` makes a fraction.
  no_value,         ///< `symbol` has none that a Number can hold: 0^0, (1/2)!, sqrt(2)+1.
  division_by_zero,
  too_many_brackets,  ///< More pairs are `used` than may be `held`.
  not_left_to_right,  ///< The step or operand `symbol` is worked on its own.
  out_of_order,       ///< `number` breaks the order of the `numbers`.
  unfinished,         ///< The working stops while the `numbers` are left.
  unlisted,           ///< In working, a list of what is left misses the `numbers`.
  unused,             ///< `numbers` are left over.
  joined_result,      ///< In working, the numeral `symbol` takes a result as a digit.
  not_left,           ///< As `overused`, of the `numbers` that working leaves. `held` may be 0.
  overused,           ///< `number` is `used` more often than it is `held`.
  not_dealt,          ///< `number` is not among the `numbers`.
  banned_operator,    ///< `symbol` is not among the `operators` and `extras`.
  sign,               ///< `symbol` stands in front of a value.
  unread_word,        ///< In working, `symbol` is not understood, and has arithmetic with it.
  not_a_step,
  ambiguous,          ///< A product is implied before `symbol`.
  unmatched_bracket,  ///< `symbol`.
  missing_operator,   ///< Before `symbol`.
  missing_number,     ///< Before `symbol`, or at the end if that is empty.
  leading_zero,       ///< The number `symbol` starts with one.
  unknown_symbol,     ///< `symbol`, which is empty if it cannot be shown.
  no_answer,
  too_many_readings,
  too_large,  ///< Past 128 bits.
  too_deep,
  too_much_working,
  too_many_bytes,
};

/// Something to mention about working that is no fault.
enum class Remark : std::uint8_t {
  run_on,   ///< An equals sign means "and then", as in 6+6=12+6=18.
  rounded,  ///< A rounded decimal stood for the exact value.
};

/// What one step of working does.
enum class Label : std::uint8_t {
  winning,  ///< The target can still be made.
  losing,
  miscalculated,
  illegal,
  unknown,  ///< A limit stopped the search that would tell winning from losing.
};

/// A stretch of the text that was given, in bytes of UTF-8. It is empty where something is missing.
struct Place {
  std::size_t offset = 0;
  std::size_t length = 0;

  constexpr std::size_t end() const { return offset + length; }

  friend constexpr bool operator==(const Place&, const Place&) = default;
};

}  // namespace twentyfour
