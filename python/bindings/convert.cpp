#include <cmath>

#include "bindings.hpp"
#include "twentyfour/columns.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::python {
namespace {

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

bool is_mapping(nb::handle value) {
  if (PyDict_Check(value.ptr()) || PyList_Check(value.ptr())) return PyDict_Check(value.ptr());
  return nb::isinstance(value, nb::module_::import_("collections.abc").attr("Mapping"));
}

/// A chat message. One that names no speaker is the assistant's.
Record to_message(nb::handle message) {
  require(is_mapping(message), "a response must be one text, or a list of chat messages");
  nb::dict fields;
  fields.update(message);
  return [fields](std::string_view name) -> Cell {
    const nb::object value = fields.get(to_python(name), nb::none());
    if (name == "role" && !fields.contains("role") && !fields.contains("from"))
      return {"assistant"};
    if (value.is_none()) return {};
    if (nb::isinstance<nb::str>(value)) return {std::string(Text(value).view()), false, true};
    return cell_of(Text(helper("to_json")(value)).view());
  };
}

nb::object to_integer_object(Int128 value) {
  const auto low = static_cast<std::int64_t>(value);
  if (low == value) return nb::int_(low);
  return nb::steal(PyLong_FromString(Number::ratio(value).to_string().c_str(), nullptr, 10));
}

}  // namespace

void refuse(nb::handle value, const std::string& wanted) {
  PyErr_Clear();
  const nb::object shown = nb::module_::import_("reprlib").attr("repr")(value);
  throw InvalidInput(printable(Text(shown).view()) + " is not " + wanted);
}

void raise_timeout(const std::string& message) {
  PyErr_SetString(PyExc_TimeoutError, message.c_str());
  throw nb::python_error();
}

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
  if (std::abs(real) < 0x1p53) {
    if (real == std::floor(real)) return static_cast<std::int64_t>(real);
    const nb::object decimal = nb::module_::import_("decimal").attr("Decimal");
    const Text text(decimal(nb::str(value)).attr("__format__")("f"));
    const std::size_t decimals = text.view().size() - text.view().find('.') - 1;
    if (decimals <= 9) return parse_number(text.view());
  }
  refuse(value, "an exact number: give an int, a Fraction or a float of up to nine decimals");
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

Puzzle to_row(std::uint64_t row, nb::handle numbers, nb::handle target, const Preset& game) {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  try {
    Puzzle puzzle = to_puzzle(numbers, target, game);
    validate(puzzle, game.rules);
    return puzzle;
  } catch (const InvalidInput& error) {
    throw InvalidInput("row " + std::to_string(row) + ": " + error.what());
  }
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

Text to_reply(nb::handle value) {
  const bool is_text = PyUnicode_Check(value.ptr()) || PyBytes_Check(value.ptr());
  if (is_text || value.is_none() || !nb::hasattr(value, "__iter__")) return Text(value);
  std::vector<Record> messages;
  const nb::object list = is_mapping(value) ? nb::make_tuple(value) : nb::borrow(value);
  for (const nb::handle each : list) messages.push_back(to_message(each));
  return Text(to_python(read_chat(messages).reply));
}

Range to_range(nb::handle span) {
  if (PyList_Check(span.ptr()))
    refuse(span, "a range: give a tuple such as (1, 100), since a list names each of its values");
  const bool is_run = PyRange_Check(span.ptr());
  if (is_run && (nb::len(span) == 0 || !span.attr("step").equal(nb::int_(1))))
    refuse(span, "a run of whole numbers");
  const nb::object ends = is_run ? nb::make_tuple(span[0], span[nb::int_(-1)]) : nb::borrow(span);
  if (!nb::isinstance<nb::tuple>(ends)) return parse_range(Text(span).view());
  return parse_range(joined(ends, "..", [](auto end) { return std::string(Text(end).view()); }));
}

nb::object to_python(const Number& number) {
  if (number.is_whole()) return to_integer_object(number.numerator());
  if (!number.is_rational()) return to_python(number.to_string());
  return nb::module_::import_("fractions")
      .attr("Fraction")(to_integer_object(number.numerator()),
                        to_integer_object(number.denominator()));
}

}  // namespace twentyfour::python
