#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/number.hpp"

namespace twentyfour {

/// What the result of every step may be. All but the first are whole numbers, and under the last a
/// division rounds toward zero.
enum class Arithmetic : std::uint8_t { fractions, integers, non_negative, positive, truncating };

/// Every number exactly once, or each at most once.
enum class Use : std::uint8_t { all, any };

/// Whether the numbers may be rearranged.
enum class Order : std::uint8_t { any, given };

/// What to look for. Short of the target only whole values count, and a tie goes to the lower.
enum class Goal : std::uint8_t { exact, at_most, closest };

/// Left to right, each step joins the result so far, on the left, to one card or numeral.
enum class Shape : std::uint8_t { any, left_to_right };

struct Operators {
  bool add = true;
  bool subtract = true;
  bool multiply = true;
  bool divide = true;

  constexpr bool allows(Operator op) const {
    return (op == Operator::add && add) || (op == Operator::subtract && subtract) ||
           (op == Operator::multiply && multiply) || (op == Operator::divide && divide);
  }

  friend constexpr bool operator==(const Operators&, const Operators&) = default;
};

/// More ways to build a value.
struct Extras {
  bool power = false;
  bool sqrt = false;
  bool factorial = false;
  bool double_factorial = false;
  /// Digits side by side, as in 44.
  bool join = false;
  /// A decimal point, as in .4.
  bool point = false;
  /// Last digits that repeat for ever, as in .(4).
  bool recurring = false;
  bool negate = false;
  /// 0^0 is 1. It needs `factorial`, with which 0!^0 is 1 already, so no search has to know of it.
  bool zero_power = false;

  friend constexpr bool operator==(const Extras&, const Extras&) = default;
};

/// Which answers are legal. The defaults are those of the classic 24 game.
struct Rules {
  Arithmetic arithmetic = Arithmetic::fractions;
  Use use = Use::all;
  Operators operators = {};
  Order order = Order::any;
  Goal goal = Goal::exact;
  Extras extras = {};
  /// From 1 to 10^36. See `largest_value`.
  std::optional<Int128> max_value = {};
  Shape shape = Shape::any;
  /// The most pairs of brackets as written. Those that spell a card or follow sqrt do not count.
  std::optional<std::size_t> brackets = {};

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// Where an operator stands. Only an infix one has two operands.
enum class Fixity : std::uint8_t { infix, prefix, postfix };

/// How an operator is named and shown.
struct OperatorInfo {
  Operator op = Operator::add;
  /// "multiply".
  std::string_view name = {};
  /// As an expression prints it: "*".
  std::string_view symbol = {};
  /// As a page shows it: "×".
  std::string_view sign = {};
  Fixity fixity = Fixity::infix;
  /// Whether it is one of the four that `Operators` switches.
  bool basic = false;
};

OperatorInfo info_of(Operator op);
std::vector<OperatorInfo> all_operators();
/// What a symbol such as "/" means under the rules. Throws InvalidInput if it is no operator.
Operator parse_operator(std::string_view symbol, const Rules& rules);

/// Whether a step may have this result.
bool allows(Arithmetic arithmetic, const Number& result);

/// What no step's numerator or denominator, or those under its root, may pass in size: `max_value`,
/// or else 10^15 with a power or a factorial.
std::optional<Int128> largest_value(const Rules& rules);

/// The limits that an "impossible" rests on, to follow "cannot make 24": " from left to right, with
/// no step past 10^15". Empty if the rules set none.
std::string limits_that_matter(const Rules& rules);

/// Throws InvalidInput, naming the rules at odds, for a combination that has no meaning.
void validate(const Rules& rules);

/// One field of Rules as text. The flags, Python's keywords, the page's links and saved games all
/// derive from these.
struct Rule {
  /// As a flag, a link or a saved game names it: "arithmetic", "ops".
  std::string_view name = {};
  /// As Python names it.
  std::string_view keyword = {};
  /// What stands for its value in the help.
  std::string_view placeholder = {};
  std::string_view help = {};
  /// Empty where the value is not one of a list.
  std::span<const std::string_view> choices = {};
  /// Whether it takes several of the choices, set apart by commas.
  bool is_list = false;
  /// Sets the field. Throws InvalidInput, with a message that says what it takes.
  void (*read)(Rules& rules, std::string_view text) = nullptr;
  /// One word, which `read` takes. An empty list or no limit is "none".
  std::string (*write)(const Rules& rules) = nullptr;
};

std::span<const Rule> rule_table();

/// Finds a rule by its name. Throws InvalidInput, listing the real ones, for any other.
const Rule& rule(std::string_view name);

/// A named game: its rules, and how it is dealt.
struct Preset {
  std::string_view name = {};
  Rules rules = {};
  /// Empty where each puzzle brings its own target.
  std::optional<std::int64_t> target = {};
  /// Where a target is dealt from. If this and `target` are both empty, it is one more card.
  std::optional<Range> dealt_targets = {};
  /// Every card, ascending, with its repeats.
  std::vector<Number> deck = {};
  std::size_t hand_size = 4;
  /// Whether a hand may be written as one run of digits, as 2027 is.
  bool digit_cards = false;
  /// Whether a hand is dealt as copies of one card.
  bool equal_cards = false;
};

std::span<const Preset> presets();

/// The parsers take the names that the command line uses, in either letter case. For any other
/// they throw InvalidInput, with a message that lists the real ones.
const Preset& preset(std::string_view name);
Arithmetic parse_arithmetic(std::string_view name);
Use parse_use(std::string_view name);
Order parse_order(std::string_view name);
Goal parse_goal(std::string_view name);
Shape parse_shape(std::string_view name);
/// Such as "power,sqrt", or "none".
Extras parse_extras(std::string_view names);
/// One or more of "+-*/", in any order.
Operators parse_operators(std::string_view symbols);

std::string_view to_string(Arithmetic arithmetic);
std::string_view to_string(Use use);
std::string_view to_string(Order order);
std::string_view to_string(Goal goal);
std::string_view to_string(Shape shape);
std::string to_string(Operators operators);
std::string to_string(Extras extras);

}  // namespace twentyfour
