#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "twentyfour/batch.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/hand.hpp"
#include "twentyfour/puzzle.hpp"

// Between Python's values and calls, and the library's. A value that makes no sense throws
// InvalidInput, which reaches Python as ValueError.
namespace twentyfour::python {

namespace nb = nanobind;

/// The package that imported this module, which has the classes of the results.
inline nb::handle package;

/// A function of `_settings.py`.
inline nb::object helper(const char* name) { return package.attr("_settings").attr(name); }

[[noreturn]] void refuse(nb::handle value, const std::string& wanted);
[[noreturn]] void raise_timeout(const std::string& message);

/// An integer of Python or NumPy, a Fraction, text such as "8/3", or a float as it is printed.
Number to_number(nb::handle value);
/// NaN for what is not a number.
double to_real(nb::handle value);
/// A whole number from 0 to `most`. `name` is the argument's.
std::uint64_t to_count(nb::handle value, const char* name, std::uint64_t most = UINT64_MAX);
/// Text such as "3 3 8 8", or any sequence of numbers and card letters.
std::vector<Number> to_numbers(nb::handle values);
/// range(100, 1000), (100, 999), "100..999" or one number.
Range to_range(nb::handle span);
/// A sequence, or what `parse_hand` reads.
WrittenPuzzle to_hand(nb::handle values, const Preset& game,
                      const std::optional<Number>& target = {});
/// A target of None is the one in the text, or else the game's.
Puzzle to_puzzle(nb::handle numbers, nb::handle target, const Preset& game);
/// The same, but it validates the puzzle, and names the row of one that is malformed.
Puzzle to_row(std::uint64_t row, nb::handle numbers, nb::handle target, const Preset& game);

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

/// A response or a prompt: its text or, of chat messages, the assistant's last.
Text to_reply(nb::handle value);

/// An int or a Fraction, or for an irrational value text such as "sqrt(2)".
nb::object to_python(const Number& number);

nb::tuple tuple_of(const auto& items, auto convert) {
  nb::list list;
  for (const auto& item : items) list.append(convert(item));
  return nb::tuple(list);
}

/// An enum, an expression or a step is its text, an empty optional None, and a vector a tuple.
template <typename Value>
nb::object to_python(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value> || std::is_base_of_v<nb::handle, Value>) {
    return nb::cast(value);
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    return nb::steal(PyUnicode_DecodeUTF8(value.data(), std::ssize(value), "replace"));
  } else if constexpr (std::is_enum_v<Value>) {
    return to_python(to_string(value));
  } else if constexpr (requires { value.to_string(); }) {
    return to_python(value.to_string());
  } else if constexpr (requires { value.has_value(); }) {
    return value ? to_python(*value) : nb::none();
  } else if constexpr (requires { typename Value::mapped_type; }) {
    nb::dict items;
    for (const auto& [key, item] : value) items[to_python(key)] = to_python(item);
    return items;
  } else {
    return tuple_of(value, [](const auto& item) { return to_python(item); });
  }
}

/// An instance of the package's class of that name.
nb::object make(const char* name, const auto&... fields) {
  return package.attr(name)(to_python(fields)...);
}

/// Giving up the GIL would cost more than a call that seldom searches.
enum class ReleaseGil : std::uint8_t { at_once, when_searching };

/// Runs `work(options)` with the GIL released, and shows its progress. Ctrl-C cancels it, and is
/// then raised in Python.
auto long_call(Options options, auto work, ReleaseGil when = ReleaseGil::at_once) {
  using Clock = std::chrono::steady_clock;
  nb::object meter;
  std::unique_ptr<nb::gil_scoped_release> released;
  std::optional<Clock::time_point> next_look;
  std::optional<double> share;
  bool interrupted = false;
  const auto poll = [&] {
    if (!released) released = std::make_unique<nb::gil_scoped_release>();
    // Taking the GIL from a busy thread means a wait, so it is not done at every poll.
    if (!next_look) next_look = Clock::now() + std::chrono::milliseconds(50);
    if (interrupted || Clock::now() < *next_look) return interrupted;
    next_look.reset();
    const nb::gil_scoped_acquire held;
    try {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      if (share && !meter) meter = package.attr("_progress").attr("Progress")();
      if (share) meter.attr("show")(*share);
    } catch (nb::python_error& error) {
      error.restore();
      interrupted = true;
    }
    return interrupted;
  };
  options.cancelled = std::cref(poll);
  if (when == ReleaseGil::at_once) {
    options.progress = [&share](double done) { share = done; };
    released = std::make_unique<nb::gil_scoped_release>();
  }
  auto result = work(options);
  released.reset();
  if (interrupted) throw nb::python_error();
  return result;
}

/// From the keywords time_limit, memory_limit and threads.
Options to_options(const nb::dict& limits);

/// The arguments of one of the package's functions, which hands over its `locals()`. So a keyword
/// means the same in every function that has it.
struct Call {
  nb::dict arguments;
  nb::object owner_of_game = helper("native_game")(arguments.get("rules", nb::str("classic")));
  const Preset& game = nb::cast<const Preset&>(owner_of_game);
  const Rules& rules = game.rules;
  Options limits = to_options(nb::cast<nb::dict>(arguments.get("limits", nb::dict())));

  nb::object operator[](const char* name) const { return arguments[name]; }
  /// True, False or None. Anything else is refused, since Python takes "False" for true.
  bool is_on(const char* name, bool if_absent = false) const;
  std::uint64_t count(const char* name, std::uint64_t most = UINT64_MAX) const {
    return to_count(arguments[name], name, most);
  }

  /// An argument through a conversion, unless it is None.
  auto if_given(const char* name, auto convert) const {
    const nb::object value = arguments[name];
    return value.is_none() ? std::nullopt : std::optional(convert(value));
  }

  /// The same through one of the library's parsers.
  auto parsed(const char* name, auto parse) const {
    return if_given(name, [parse](nb::handle value) { return parse(Text(value).view()); });
  }

  std::optional<std::size_t> count_of_cards(const char* name) const {
    return arguments[name].is_none() ? std::nullopt : std::optional(count(name, max_hand_size));
  }

  /// Where the texts are always `whole_responses`, the function has no `extract` to say so.
  Reading reading(bool whole_responses = false) const;
  Puzzle puzzle(const char* numbers = "numbers") const {
    return to_puzzle(arguments[numbers], arguments["target"], game);
  }
  /// From the columns `hands` and `targets`.
  std::vector<Puzzle> puzzles() const;
  /// From the column `answers`, which must have one for each hand.
  std::vector<Text> answers(std::size_t hands) const;

  /// A long call of `question(subjects..., rules, options)`.
  auto ask(auto question, const auto&... subjects) const {
    return long_call(limits, std::bind_front(question, subjects..., rules));
  }

  /// The results of `work(index, options)` for each index below `count`, shared between threads.
  auto for_each(std::size_t count, auto work) const {
    return long_call(limits, [&](const Options& options) {
      std::vector<decltype(work(count, options))> results(count);
      for_each_index(count, options, [&](std::size_t index, const Options& share) {
        results[index] = work(index, share);
      });
      return results;
    });
  }
};

/// Adds a function to twentyfour._core.
void define(nb::module_& module, const char* name, nb::object (*function)(const Call&));

void bind_search(nb::module_& module);
void bind_grading(nb::module_& module);
void bind_sets(nb::module_& module);
void bind_logs(nb::module_& module);
void bind_positions(nb::module_& module);

}  // namespace twentyfour::python
