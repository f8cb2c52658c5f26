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

/// What the result of every step may be. The last three are whole numbers.
enum class Arithmetic : std::uint8_t { fractions, integers, non_negative, positive };

/// Every number exactly once, or each at most once.
enum class Use : std::uint8_t { all, any };

/// Whether the numbers may be rearranged.
enum class Order : std::uint8_t { any, given };

/// What to look for. Short of the target only whole values count, and a tie goes to the lower.
enum class Goal : std::uint8_t { exact, at_most, closest };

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

/// Which answers are legal. The defaults are those of the classic 24 game.
struct Rules {
  Arithmetic arithmetic = Arithmetic::fractions;
  Use use = Use::all;
  Operators operators = {};
  Order order = Order::any;
  Goal goal = Goal::exact;

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// Whether a step may have this result.
bool allows(Arithmetic arithmetic, const Number& result);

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
  /// Sets the field. Throws InvalidInput, with a message that says what it takes.
  void (*read)(Rules& rules, std::string_view text) = nullptr;
  /// One word, which `read` takes.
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
};

std::span<const Preset> presets();

/// The parsers take the names that the command line uses, in either letter case. For any other
/// they throw InvalidInput, with a message that lists the real ones.
const Preset& preset(std::string_view name);
Arithmetic parse_arithmetic(std::string_view name);
Use parse_use(std::string_view name);
Order parse_order(std::string_view name);
Goal parse_goal(std::string_view name);
/// One or more of "+-*/", in any order.
Operators parse_operators(std::string_view symbols);

std::string_view to_string(Arithmetic arithmetic);
std::string_view to_string(Use use);
std::string_view to_string(Order order);
std::string_view to_string(Goal goal);
std::string to_string(Operators operators);

}  // namespace twentyfour
