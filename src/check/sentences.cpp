// What each fault is called, what is said of it, and how its place is shown.

#include <algorithm>
#include <array>

#include "check/faults.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

/// In the order of Reason.
constexpr auto reason_names = std::to_array<std::string_view>(
    {"correct", "unknown", "false-equation", "false-claim", "not-best", "wrong-value",
     "illegal-step", "division-by-zero", "shape", "order", "unused-number", "unavailable-number",
     "operator", "syntax", "no-answer", "too-long"});

struct FaultRow {
  std::string_view name;
  Reason reason;
  /// A name in braces stands for what `fact` says of it.
  std::string_view sentence = {};
  /// Takes the sentence's place where `is_special_case`.
  std::string_view special_case = {};
};

/// In the order of Fault.
constexpr auto fault_table = std::to_array<FaultRow>({
    {"none", Reason::correct},
    {"undecided", Reason::unknown, "It is not known whether that is the best answer: {limit}."},
    {"rounded", Reason::false_equation, "{symbol} is close, but not exact: keep it as {result}."},
    {"miscalculated", Reason::false_equation, "{step}, not {symbol}."},
    {"unequal-sides", Reason::false_equation,
     "That makes {value}, but you wrote that it equals {number}."},
    {"false-claim", Reason::false_claim,
     "Get as close as you can: there is a way to make {number}.",
     "There is a way to make {number}: keep looking."},
    {"not-best", Reason::not_best,
     "That makes {value}, but you can make {number}, which is closer to {target}.",
     "That makes {value}, but you can make {number} exactly."},
    {"wrong-value", Reason::wrong_value, "That makes {value}, not {target}."},
    {"oversized-step", Reason::illegal_step,
     "{symbol} needs a number bigger than {largest}, which is not allowed here."},
    {"irrational-step", Reason::illegal_step,
     "{step}, but every step must make a whole number or a fraction."},
    {"zero-step", Reason::illegal_step, "{step}, but no step may make 0."},
    {"negative-step", Reason::illegal_step, "{step}, but no step may go below 0."},
    {"fraction-step", Reason::illegal_step, "{step}, but every step must make a whole number."},
    {"no-value", Reason::illegal_step, "{symbol} does not make a number that this game can use."},
    {"division-by-zero", Reason::division_by_zero, "You divided by 0, which cannot be done."},
    {"too-many-brackets", Reason::shape,
     "That takes {used} pairs of brackets, but you may use only {held}.",
     "That takes brackets, but you may not use any here."},
    {"not-left-to-right", Reason::shape,
     "Go from left to right, one new number at a time: {symbol} cannot be worked out on its own."},
    {"out-of-order", Reason::order, "{number} is in the wrong place: the order must be {numbers}."},
    {"unfinished", Reason::unused_number, "Keep going: you still have {numbers}."},
    {"unlisted", Reason::unused_number, "Your list of what is left should also have {numbers}."},
    {"unused", Reason::unused_number, "Use every number: you still have {numbers}."},
    {"joined-result", Reason::unavailable_number,
     "You cannot write {symbol} with a number that you worked out, only with the ones you started "
     "with."},
    {"not-left", Reason::unavailable_number,
     "There is no other {symbol} to use: you have {numbers}.",
     "There is no {symbol} to use: you have {numbers}."},
    {"overused", Reason::unavailable_number,
     "You can use {symbol} only {times_held}, but you used it {times_used}."},
    {"not-dealt", Reason::unavailable_number, "You used {symbol}, but you have {numbers}."},
    {"banned-operator", Reason::illegal_operator, "You may not use '{symbol}' here, only{allowed}.",
     "You may not multiply here, only{allowed}."},
    {"sign", Reason::illegal_operator,
     "A + or - must stand between two numbers, not in front of one."},
    {"unread-word", Reason::syntax,
     "{character} is not understood here: write each step with signs, like 4 + 8 = 12."},
    {"not-a-step", Reason::syntax, "Write each step like 4 + 8 = 12."},
    {"ambiguous", Reason::syntax,
     "This can be read in two ways: write a * before '{symbol}', or add brackets."},
    {"unmatched-bracket", Reason::syntax, "The bracket '{symbol}' needs a matching one."},
    {"missing-operator", Reason::syntax, "Put one of{infixes} before '{symbol}'."},
    {"missing-number", Reason::syntax, "A number is missing before '{symbol}'.",
     "A number is missing at the end."},
    {"leading-zero", Reason::syntax, "A number may not start with 0, as {symbol} does."},
    {"unknown-symbol", Reason::syntax,
     "{character} does not belong here: use only numbers,{allowed} and brackets."},
    {"no-answer", Reason::no_answer, "No answer was found."},
    {"too-many-readings", Reason::too_long,
     "This can be read in too many ways: write it more simply."},
    {"too-large", Reason::too_long,
     "A number here is too big to work with: it needs more than 38 digits."},
    {"too-deep", Reason::too_long, "Brackets, powers or roots go more than {max_depth} deep."},
    {"too-much-working", Reason::too_long,
     "That is too much working: the most is {max_steps} steps, in 1 MiB."},
    {"too-many-bytes", Reason::too_long, "That is too long: the most is {max_bytes} bytes."},
});
static_assert(fault_table.size() == detail::rank(Fault::none) + 1);

const FaultRow& row_of(Fault fault) { return fault_table.at(static_cast<std::size_t>(fault)); }

bool is_special_case(const Verdict& verdict) {
  const Fault fault = verdict.fault;
  if (fault == Fault::not_left || fault == Fault::too_many_brackets) return verdict.held == 0;
  if (fault == Fault::not_best || fault == Fault::false_claim)
    return verdict.number == verdict.target;
  // The end of the text and an implied product have no symbol.
  return (fault == Fault::missing_number || fault == Fault::banned_operator) &&
         verdict.symbol.empty();
}

std::string times(std::size_t count) {
  if (count <= 2) return count == 1 ? "once" : "twice";
  return std::to_string(count) + " times";
}

/// " + - * /", or whatever else is allowed. `between` keeps to those with two operands.
std::string allowed(const Verdict& verdict, bool between = false) {
  const Rules rules = {.operators = verdict.operators, .extras = verdict.extras};
  std::string text;
  for (const detail::OperatorRow& row : detail::operator_table) {
    if (!detail::allows(rules, row.op) || row.op == Operator::negate) continue;
    if (!between || row.arity() == 2) text.append(" ").append(row.symbol);
  }
  return text;
}

std::string fact(std::string_view name, const Verdict& verdict, const Spellings& spellings) {
  if (name == "symbol") return verdict.symbol;
  if (name == "value") return as_typed(verdict.value.value(), spellings);
  if (name == "target") return as_typed(verdict.target.value(), spellings);
  if (name == "numbers") return listed(verdict.numbers, spellings);
  if (name == "number") return as_typed(verdict.number.value(), spellings);
  if (name == "largest") return with_commas(as_typed(verdict.number.value(), spellings));
  if (name == "step") return as_typed(verdict.step.value(), spellings);
  if (name == "result") return verdict.step.value().result.to_string();
  if (name == "used") return std::to_string(verdict.used);
  if (name == "held") return std::to_string(verdict.held);
  if (name == "times_used") return times(verdict.used);
  if (name == "times_held") return times(verdict.held);
  if (name == "allowed" || name == "infixes") return allowed(verdict, name == "infixes");
  if (name == "max_bytes") return std::to_string(max_answer_bytes);
  if (name == "max_depth") return std::to_string(max_bracket_depth);
  if (name == "max_steps") return std::to_string(max_working_steps);
  if (name == "limit") return std::string(why_stopped(verdict.stopped_by.value_or(Limit::time)));
  // Only "character" is left.
  return verdict.symbol.empty() ? "A character that cannot be shown" : '\'' + verdict.symbol + '\'';
}

/// East Asian and full-width characters take two columns.
std::size_t columns_of(char32_t code) {
  const bool wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) ||
                    (code >= 0x1F300 && code <= 0x3FFFD);
  return wide ? 2 : 1;
}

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

std::string_view to_string(Reason reason) { return name_for(reason, reason_names); }

std::string_view to_string(Fault fault) { return row_of(fault).name; }

// A wrong answer in training costs one sentence, so it is built with few calls and one allocation.
[[gnu::flatten]] std::string sentence_for(const Verdict& verdict, const Spellings& spellings) {
  if (verdict.fault == Fault::none) return "Correct.";
  const FaultRow& row = row_of(verdict.fault);
  std::string_view rest = is_special_case(verdict) ? row.special_case : row.sentence;
  std::string text;
  text.reserve(80);
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::string_view name = {&rest[open + 1], &rest[rest.find('}', open)]};
    text.append(rest.data(), open).append(fact(name, verdict, spellings));
    rest.remove_prefix(open + name.size() + 2);
  }
  text += rest;
  if (verdict.lacks_brackets) text += " With brackets in the right places, it would work.";
  return text;
}

std::string_view sentence_for(Remark remark) {
  if (remark == Remark::rounded)
    return "A tip: a rounded decimal is only close, but a fraction is exact.";
  return "A tip: = means \"is the same as\", so start each new step afresh: 2 + 3 = 5, 5 * 4 = 20.";
}

void detail::complete(Verdict& facts, std::string_view text, const Rules& rules) {
  constexpr std::size_t longest_symbol = 40;
  facts.reason = twentyfour::row_of(facts.fault).reason;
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

std::string underline(std::string_view text, Place place) {
  constexpr std::size_t width = 72;
  constexpr std::size_t most_bytes_before = 48;
  std::string_view head = text.substr(0, place.offset);
  std::string_view tail = text.substr(head.size());
  head.remove_prefix(head.rfind('\n') + 1);
  tail = tail.substr(0, tail.find('\n'));
  std::string_view marked = tail.substr(0, place.length);
  tail.remove_prefix(marked.size());

  std::string shown = head.size() > most_bytes_before ? "..." : "";
  head.remove_prefix(head.size() - std::min(head.size(), most_bytes_before));
  std::size_t columns = shown.size();
  const auto show_what_fits = [&](std::string_view& rest) {
    while (!rest.empty() && columns + 2 <= width) {
      const auto [code, bytes] = first_character(rest);
      if (code == '\t' || is_printable(code)) {
        shown += code == '\t' ? " " : rest.substr(0, bytes);
        columns += columns_of(code);
      }
      rest.remove_prefix(bytes);
    }
    return columns;
  };
  const std::size_t indent = show_what_fits(head);
  const std::size_t carets = std::max<std::size_t>(show_what_fits(marked) - indent, 1);
  show_what_fits(tail);
  if (!marked.empty() || !tail.empty()) shown += "...";
  return shown + '\n' + std::string(indent, ' ') + std::string(carets, '^');
}

}  // namespace twentyfour
