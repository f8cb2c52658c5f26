#include "convert.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::python {
namespace {

[[noreturn]] void refuse(nb::handle value, const char* wanted) {
  PyErr_Clear();
  const nb::object shown = nb::module_::import_("reprlib").attr("repr")(value);
  throw InvalidInput(printable(Text(shown).view()) + " is not " + wanted);
}

std::int64_t to_integer(nb::handle value) {
  int overflow = 0;
  const std::int64_t whole = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
  if (overflow != 0) throw InvalidInput("a number does not fit 64 bits");
  if (whole == -1 && PyErr_Occurred() != nullptr) refuse(value, "a whole number");
  return whole;
}

Number to_card(nb::handle value) {
  if (PyLong_CheckExact(value.ptr())) return to_integer(value);
  return nb::isinstance<nb::str>(value) ? parse_card(Text(value).view()) : to_number(value);
}

bool is_missing(nb::handle value) {
  if (PyFloat_Check(value.ptr())) return std::isnan(PyFloat_AsDouble(value.ptr()));
  return value.is_none() || std::string_view(nb::inst_name(value).c_str()).ends_with(".NAType");
}

void require_one_each(const nb::list& column, const char* name, std::size_t hands) {
  if (column.size() == hands) return;
  throw InvalidInput("there are " + std::to_string(hands) + " hands but " +
                     std::to_string(column.size()) + ' ' + name);
}

nb::object to_integer_object(Int128 value) {
  const auto low = static_cast<std::int64_t>(value);
  if (low == value) return nb::int_(low);
  return nb::steal(PyLong_FromString(Number::ratio(value).to_string().c_str(), nullptr, 10));
}

}  // namespace

double to_real(nb::handle value) {
  double real = 0;
  return nb::try_cast(value, real) ? real : NAN;
}

Number to_number(nb::handle value) {
  if (PyLong_CheckExact(value.ptr())) return to_integer(value);
  if (nb::isinstance<nb::str>(value)) return parse_number(Text(value).view());
  if (nb::isinstance<nb::bool_>(value)) refuse(value, "a number");
  if (PyIndex_Check(value.ptr()) != 0) return to_integer(value);
  if (nb::hasattr(value, "denominator")) {
    return Number::ratio(to_integer(value.attr("numerator")),
                         to_integer(value.attr("denominator")));
  }
  // From 2^53 on, or with many decimals, a float may already have lost the number that was meant.
  const double real = to_real(value);
  if (std::abs(real) < 0x1p53 && real == std::floor(real)) return static_cast<std::int64_t>(real);
  const nb::object decimal = nb::module_::import_("decimal").attr("Decimal");
  const nb::object digits =
      std::abs(real) < 0x1p53 ? decimal(nb::str(value)).attr("__format__")("f") : nb::none();
  const Text text(digits);
  constexpr std::size_t most_decimals = 9;
  if (digits.is_none() || text.view().size() - text.view().find('.') > most_decimals + 1) {
    refuse(value, "an exact number: give an int, a Fraction or a float of up to nine decimals");
  }
  return parse_number(text.view());
}

std::uint64_t to_count(nb::handle value, const char* name, std::uint64_t most) {
  // A seed may use all 64 bits, which is more than `to_number` takes.
  const bool as_it_is = PyIndex_Check(value.ptr()) != 0 || value.is_none();
  const nb::object whole = as_it_is ? nb::borrow(value) : to_python(to_number(value));
  std::uint64_t count = 0;
  if (!nb::try_cast(whole, count) || count > most) {
    throw InvalidInput(std::string(name) + " must be a whole number from 0 to " +
                       std::to_string(most));
  }
  return count;
}

std::vector<Number> to_numbers(nb::handle values) {
  std::vector<Number> numbers;
  if (PyList_CheckExact(values.ptr())) {
    // The usual case, which a reward call cannot spare an iterator for.
    const auto list = nb::borrow<nb::list>(values);
    numbers.reserve(list.size());
    // NOLINTNEXTLINE(modernize-loop-convert): a card's own methods may shrink the list.
    for (std::size_t index = 0; index < list.size(); ++index) {
      numbers.push_back(to_card(nb::object(list[index])));
    }
    return numbers;
  }
  if (nb::isinstance<nb::str>(values)) return parse_cards(Text(values).view());
  // Far more than any deck, so that an endless iterator is refused.
  constexpr std::size_t most_numbers = 100'000;
  const bool wrong_kind = PyBytes_Check(values.ptr()) || PyDict_Check(values.ptr());
  const auto items = nb::steal(wrong_kind ? nullptr : PyObject_GetIter(values.ptr()));
  if (!items.is_valid()) refuse(values, "a sequence of numbers");
  while (const auto item = nb::steal(PyIter_Next(items.ptr()))) {
    if (numbers.size() == most_numbers) throw InvalidInput("there are too many numbers");
    numbers.push_back(to_card(item));
  }
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  return numbers;
}

WrittenPuzzle to_hand(nb::handle values, const Preset& game, const std::optional<Number>& target) {
  if (PyUnicode_Check(values.ptr())) return parse_hand(Text(values).view(), game, target);
  if (game.digit_cards && PyLong_CheckExact(values.ptr()))
    return parse_hand(Text(values).view(), game, target, HandSource::stored);
  return {.numbers = to_numbers(values)};
}

Puzzle to_puzzle(nb::handle numbers, nb::handle target, const Preset& game) {
  const auto given = target.is_none() ? std::nullopt : std::optional(to_number(target));
  WrittenPuzzle written = to_hand(numbers, game, given);
  if (given) written.set_target(*given);
  return {std::move(written.numbers), target_for(game, written.target)};
}

std::vector<Puzzle> to_puzzles(const nb::list& hands, const nb::list& targets, const Preset& game) {
  require_one_each(targets, "targets", hands.size());
  std::vector<Puzzle> puzzles;
  puzzles.reserve(hands.size());
  for (std::size_t row = 0; row < hands.size(); ++row) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    try {
      puzzles.push_back(to_puzzle(hands[row], targets[row], game));
      validate(puzzles.back(), game.rules);
    } catch (const InvalidInput& error) {
      throw InvalidInput("row " + std::to_string(row) + ": " + error.what());
    }
  }
  return puzzles;
}

Text::Text(nb::handle value) {
  if (!PyUnicode_CheckExact(value.ptr()) && is_missing(value)) return;
  owner_ = nb::borrow(value);
  if (!PyBytes_Check(value.ptr())) {
    if (!nb::isinstance<nb::str>(value)) owner_ = nb::str(value);
    Py_ssize_t size = 0;
    if (const char* bytes = PyUnicode_AsUTF8AndSize(owner_.ptr(), &size)) {
      view_ = {bytes, static_cast<std::size_t>(size)};
      return;
    }
    PyErr_Clear();
    owner_ = owner_.attr("encode")("utf-8", "replace");
  }
  const auto bytes = nb::borrow<nb::bytes>(owner_);
  view_ = {bytes.c_str(), bytes.size()};
}

std::vector<Text> to_texts(const nb::list& column, const char* name, std::size_t rows) {
  require_one_each(column, name, rows);
  std::vector<Text> texts;
  texts.reserve(rows);
  for (const nb::handle item : column) texts.emplace_back(item);
  return texts;
}

std::optional<Range> to_range(nb::handle span) {
  if (span.is_none()) return std::nullopt;
  const bool is_run = PyRange_Check(span.ptr());
  if (is_run && (nb::len(span) == 0 || !span.attr("step").equal(nb::int_(1))))
    refuse(span, "a run of whole numbers");
  const nb::object ends = is_run ? nb::make_tuple(span[0], span[nb::int_(-1)]) : nb::borrow(span);
  if (!nb::isinstance<nb::tuple>(ends) && !nb::isinstance<nb::list>(ends))
    return parse_range(Text(span).view());
  std::string text;
  for (const nb::handle end : ends) text.append(text.empty() ? "" : "..").append(Text(end).view());
  return parse_range(text);
}

bool to_switch(nb::handle value, const char* name) {
  if (value.is_none() || value.equal(nb::bool_(false))) return false;
  if (value.equal(nb::bool_(true))) return true;
  refuse(value, (std::string("True or False, as ") + name + " must be").c_str());
}

std::optional<std::size_t> large_in(const nb::dict& given) {
  const nb::object large = given["large"];
  return large.is_none() ? std::nullopt : std::optional(to_count(large, "large", max_hand_size));
}

nb::object to_python(const Number& number) {
  if (number.is_whole()) return to_integer_object(number.numerator());
  if (!number.is_rational()) return to_python(number.to_string());
  return nb::module_::import_("fractions")
      .attr("Fraction")(to_integer_object(number.numerator()),
                        to_integer_object(number.denominator()));
}

nb::object to_python(const std::optional<Number>& number) {
  return number ? to_python(*number) : nb::none();
}

nb::object to_python(std::string_view text) {
  return nb::steal(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

nb::object Spans::of(const std::optional<Place>& place) {
  if (!place) return nb::none();
  const auto characters_in = [this](std::size_t offset, std::size_t length) {
    return std::ranges::count_if(text_.substr(offset, length),
                                 [](char byte) { return (byte & 0xC0) != 0x80; });
  };
  if (place->offset < bytes_) *this = Spans(text_);
  characters_ += characters_in(bytes_, place->offset - bytes_);
  bytes_ = place->offset;
  return nb::make_tuple(characters_, characters_ + characters_in(bytes_, place->length));
}

nb::tuple to_python(std::span<const Number> numbers) {
  return tuple_of(numbers, [](const Number& number) { return to_python(number); });
}

}  // namespace twentyfour::python
