#pragma once

#include <nanobind/nanobind.h>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "twentyfour/fault.hpp"
#include "twentyfour/hand.hpp"
#include "twentyfour/puzzle.hpp"

// Between Python's values and the library's. A value that makes no sense throws InvalidInput, which
// reaches Python as ValueError.
namespace twentyfour::python {

namespace nb = nanobind;

/// Marks an argument that may be None, so that the conversions below can say what is wrong with it.
inline constexpr auto any = nb::arg().none();
inline constexpr nb::arg plain;

/// An integer of Python or NumPy, a Fraction, text such as "8/3", or a float as it is printed.
Number to_number(nb::handle value);
/// NaN for what is not a number.
double to_real(nb::handle value);
/// A whole number from 0 to `most`. `name` is the argument's.
std::uint64_t to_count(nb::handle value, const char* name, std::uint64_t most);
/// Text such as "3 3 8 8", or any sequence of numbers and card letters.
std::vector<Number> to_numbers(nb::handle values);
/// range(100, 1000), (100, 999), "100..999", one number, or None.
std::optional<Range> to_range(nb::handle span);
/// True, False or None. Anything else is refused, since Python takes "False" for true.
bool to_switch(nb::handle value, const char* name);
/// A sequence, or what `parse_hand` reads.
WrittenPuzzle to_hand(nb::handle values, const Preset& game,
                      const std::optional<Number>& target = {});
/// A target of None is the one in the text, or else the game's.
Puzzle to_puzzle(nb::handle numbers, nb::handle target, const Preset& game);
/// Validates each, and names the row of one that is malformed.
std::vector<Puzzle> to_puzzles(const nb::list& hands, const nb::list& targets, const Preset& game);

/// The UTF-8 of any object, without a copy where it is a str. None, NaN and pandas' NA, which stand
/// for a missing cell, are empty, and a lone surrogate becomes '?'.
class Text {
 public:
  explicit Text(nb::handle value);
  std::string_view view() const { return view_; }

 private:
  nb::object owner_;
  std::string_view view_;
};

/// One for each of `rows` puzzles.
std::vector<Text> to_texts(const nb::list& column, const char* name, std::size_t rows);

/// A keyword's value through one of the library's parsers, unless it is None.
template <typename Parse>
auto parsed(const nb::dict& given, const char* name, Parse parse) {
  const nb::object value = given[name];
  return value.is_none() ? std::nullopt : std::optional(parse(Text(value).view()));
}

std::optional<std::size_t> large_in(const nb::dict& given);

/// An int or a Fraction, or for an irrational value text such as "sqrt(2)".
nb::object to_python(const Number& number);
nb::object to_python(const std::optional<Number>& number);
nb::object to_python(std::string_view text);

/// Python counts characters where the library counts bytes. Places that come in order take one
/// pass.
class Spans {
 public:
  explicit Spans(std::string_view text) : text_(text) {}
  /// (start, end), or None.
  nb::object of(const std::optional<Place>& place);

 private:
  std::string_view text_;
  std::size_t bytes_ = 0;
  std::ptrdiff_t characters_ = 0;
};

template <typename Items, typename Convert>
nb::tuple tuple_of(const Items& items, Convert convert) {
  nb::list list;
  for (const auto& item : items) list.append(convert(item));
  return nb::tuple(list);
}

nb::tuple to_python(std::span<const Number> numbers);

/// The `to_string` of a value of an enum, or None.
template <typename Item>
nb::object name_of(const std::optional<Item>& item) {
  return item ? to_python(to_string(*item)) : nb::none();
}

/// The same for an Expression or a Step.
template <typename Item>
nb::object text_of(const std::optional<Item>& item) {
  return item ? to_python(item->to_string()) : nb::none();
}

/// The `to_string` of each.
template <typename Items>
nb::tuple names_of(const Items& items) {
  return tuple_of(items, [](auto item) { return to_python(to_string(item)); });
}

}  // namespace twentyfour::python
