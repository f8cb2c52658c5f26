#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/fault.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/spelling.hpp"

namespace twentyfour {

/// Why an answer is or is not correct. Faults are looked for from the last of these to the first.
enum class Reason : std::uint8_t {
  correct,
  unknown,         ///< A limit stopped the search that would tell.
  false_equation,  ///< Two sides of an equals sign differ.
  false_claim,     ///< It was said that nothing meets the goal, but something does.
  not_best,        ///< Legal, but another answer comes nearer.
  wrong_value,     ///< Legal, but not the target.
  illegal_step,    ///< A step with no value, or with one that the rules forbid.
  division_by_zero,
  shape,               ///< Against Rules::shape or Rules::brackets.
  order,               ///< Under Order::given.
  unused_number,       ///< Under Use::all.
  unavailable_number,  ///< A number that was not dealt, or is used more often than it was dealt.
  illegal_operator,    ///< Recognised but not allowed. The place holds its symbol.
  syntax,              ///< The text cannot be read. `Verdict::fault` says why.
  no_answer,           ///< The text is blank, or extraction found nothing.
  too_long,            ///< Past 128 bits, or a limit in fault.hpp.
};

/// Every reason, in order.
std::span<const Reason> reasons();

/// "too-long", "operator", "not-dealt" and so on.
std::string_view to_string(Reason reason);
std::string_view to_string(Fault fault);

/// The fields after `value` hold what the message says, for a front that words it in its own way.
struct Verdict {
  Reason reason = Reason::no_answer;
  /// One English sentence.
  std::string message = {};
  /// What a legal answer makes, whether or not that is the target.
  std::optional<Number> value = {};
  /// Where the fault is, if it has one place.
  std::optional<Place> place = {};
  /// The number that is unavailable, unused or out of order, or what a false side comes to.
  std::optional<Number> number = {};
  /// For Reason::illegal_step, and for a miscalculated step of working, with its true result.
  std::optional<Step> step = {};
  /// Says which of the other fields hold the facts.
  Fault fault = Fault::none;
  /// The text at the place, cut short and safe to show.
  std::string symbol = {};
  std::vector<Number> numbers = {};
  std::size_t used = 0;
  std::size_t held = 0;
  Operators operators = {};
  std::optional<Number> target = {};
  /// What was graded, if `Reading::keep_expression` asks for it and there is a `value`.
  std::optional<Expression> expression = {};
  Extras extras = {};
  std::optional<Limit> stopped_by = {};
  /// The same numbers and signs are right with other brackets. `check` itself does not look.
  bool lacks_brackets = false;

  bool correct() const { return reason == Reason::correct; }

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// `Verdict::message`, from the facts, with the numbers as they were typed.
std::string sentence_for(const Verdict& verdict, const Spellings& spellings = {});
std::string_view sentence_for(Remark remark);

/// How an answer is read.
struct Reading {
  /// The text is a whole response, in which `extract_answer` finds the answer.
  bool extract = false;
  /// Admits a sign before a number or a bracket, as in -3+27.
  bool allow_negation = false;
  /// Fills in `Verdict::expression`, which costs about as much as the grading.
  bool keep_expression = false;
  /// With `extract`, also takes a reply that is only an expression, or whose last line is one.
  bool lenient = true;
  /// With `extract`, the prompt opened a reasoning block, which `prompt` may also show. A response
  /// that never closes it has an answer only if it ends on </answer>.
  bool thinking_opened = false;
  /// In working, lets a rounded decimal stand for the exact value.
  bool allow_rounding = false;
  /// With `extract`, what the model was given, if that is known. It must outlive the call.
  std::string_view prompt = {};
};

/// Grades any bytes at all, exactly. An answer is correct if any reading of it is. Each reading
/// takes linear time, and with whole cards and no extras there is one. `rules.goal` plays no part.
/// Throws InvalidInput only for a malformed puzzle.
Verdict check(std::string_view answer, const Puzzle& puzzle, const Rules& rules = {},
              const Reading& reading = {});

/// The part of a response that is its final answer: the last <answer> tag, else the last \boxed{},
/// else the last "Answer:" line, outside <think> blocks and without the Markdown around it.
/// Empty if there is none. Linear time.
std::string_view extract_answer(std::string_view response, const Reading& reading = {});

/// Reads an expression with no hand or rules to go by: of an equation, the first side with the most
/// numbers. Every extra is admitted, -3 and 44 are numbers, and 3/4 is an exact division. Throws
/// InvalidInput if the text cannot be read or has no value. For what a text means in a puzzle, see
/// `Verdict::expression`.
Expression parse_expression(std::string_view text);

/// For a terminal: the line of `text` that holds the place, and below it a line of carets. A long
/// line is cut to fit 80 columns, and control characters are left out.
std::string underline(std::string_view text, Place place);

}  // namespace twentyfour
