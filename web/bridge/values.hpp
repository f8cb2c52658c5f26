#pragma once

// The library's results as plain JavaScript values. src/engine/types.ts describes each of them.

#include <emscripten/val.h>

#include <initializer_list>
#include <ranges>
#include <type_traits>

#include "twentyfour/formula.hpp"
#include "twentyfour/game.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour::web {

using emscripten::val;

/// One JavaScript value, made implicitly from anything that the page is told.
struct Js {
  struct Field;

  /// The decimals of the request at hand, which are handed back as they were typed.
  static inline Spellings spellings;

  val value = val::null();

  Js() = default;
  Js(val raw) : value(std::move(raw)) {}
  Js(std::initializer_list<Field> fields);

  Js(bool flag) : value(flag) {}
  Js(std::size_t count) : value(static_cast<double>(count)) {}
  Js(std::chrono::milliseconds time) : value(static_cast<double>(time.count())) {}
  Js(const std::string& text) : value(text) {}
  Js(std::string_view text) : value(std::string(text)) {}
  Js(const char* text) : Js(std::string_view(text)) {}

  template <typename Enum>
  requires std::is_enum_v<Enum> Js(Enum choice) : Js(name_of(choice)) {}

  template <typename Item>
  Js(const std::optional<Item>& item) : Js(item ? Js(*item) : Js()) {}

  template <std::ranges::range Items>
  Js(const Items& items) : value(val::array()) {
    for (const auto& item : items) value.call<void>("push", Js(item).value);
  }

  Js(Operators operators) : Js(to_string(operators)) {}
  Js(const Formula& formula);
  Js(const Number& number);
  Js(const Step& step);
  Js(const Expression& expression);
  Js(const OperatorInfo& row);
  Js(const Rule& rule);
  Js(const Rules& rules);
  Js(const Puzzle& puzzle);
  Js(const Preset& preset);
  Js(const Hint& hint);
  Js(const Rating& rating);
  Js(const Card& card);
  Js(const Game& game);

 private:
  static std::string_view name_of(Operator op) { return info_of(op).name; }
  static auto name_of(Suit suit) {
    return name_for(suit, {"spades", "hearts", "clubs", "diamonds"});
  }
  static auto name_of(Fixity fixity) { return name_for(fixity, {"infix", "prefix", "postfix"}); }
  static auto name_of(Outcome outcome) {
    return name_for(outcome, {"won", "unreadable", "wrong", "not-best", "unfinished"});
  }
  static auto name_of(HintKind kind) {
    return name_for(kind, {"outlook", "sub-goal", "first-step", "answer"});
  }
  static auto name_of(Flaw flaw) {
    return name_for(flaw,
                    {"other", "forbidden-card", "doubtful-hand", "no-target", "small-deck",
                     "largest-value", "extra-needs", "unrated", "too-few-puzzles", "no-hand"});
  }
  static std::string_view name_of(auto choice) { return to_string(choice); }
};

struct Js::Field {
  const char* name;
  Js content;
};

/// The hints and what they lead to, with the numbers as they were typed, or as the answer has them.
Js describe(Hints found, const Number& target, const Rules& rules);

/// The verdict with the answer cut into before, at and after its fault, since JavaScript does not
/// count text in bytes.
Js describe(const Verdict& verdict, std::string_view answer);

}  // namespace twentyfour::web
