#pragma once

#include <nanobind/nanobind.h>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "twentyfour/puzzle.hpp"

// Between Python's values and the library's. A value that makes no sense throws InvalidInput, which
// reaches Python as ValueError.
namespace twentyfour::python {

namespace nb = nanobind;

/// Marks an argument that may be None, so that the conversions below can say what is wrong with it.
inline constexpr auto any = nb::arg().none();

/// An integer of Python or NumPy, a whole float, a Fraction, or text such as "8/3".
Number to_number(nb::handle value);
/// NaN for what is not a number.
double to_real(nb::handle value);
/// A whole number from 0 to `most`. `name` is the argument's.
std::uint64_t to_count(nb::handle value, const char* name, std::uint64_t most);
/// Text such as "3 3 8 8", or any sequence of numbers and card letters.
std::vector<Number> to_numbers(nb::handle values);
Puzzle to_puzzle(nb::handle numbers, nb::handle target);
/// Validates each, and names the row of one that is malformed.
std::vector<Puzzle> to_puzzles(const nb::list& hands, const nb::list& targets, const Rules& rules);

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
std::vector<Text> to_texts(const nb::list& answers, std::size_t rows);

/// An int or a Fraction.
nb::object to_python(const Number& number);
nb::object to_python(const std::optional<Number>& number);
nb::object to_python(std::string_view text);

template <typename Items, typename Convert>
nb::tuple tuple_of(const Items& items, Convert convert) {
  nb::list list;
  for (const auto& item : items) list.append(convert(item));
  return nb::tuple(list);
}

nb::tuple to_python(std::span<const Number> numbers);

}  // namespace twentyfour::python
