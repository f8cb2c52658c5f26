#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include <cmath>
#include <functional>

#include "bindings.hpp"
#include "convert.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::python {
namespace {

Preset make_game(std::string_view name, const nb::dict& overrides) {
  Preset game = preset(name);
  for (const Rule& row : rule_table()) {
    const nb::object value = overrides.get(to_python(row.keyword), nb::none());
    if (!value.is_none()) row.read(game.rules, Text(value).view());
  }
  validate(game.rules);
  return game;
}

Reading make_reading(bool extract, bool negation, bool lenient, bool opened, bool rounding) {
  return {.extract = extract,
          .allow_negation = negation,
          .lenient = lenient,
          .thinking_opened = opened,
          .allow_rounding = rounding};
}

/// None is no limit.
double to_limit(nb::handle value, const std::string& name, const char* unit) {
  const double limit = value.is_none() ? HUGE_VAL : to_real(value);
  if (limit > 0) return limit;
  throw InvalidInput(name + " must be a number of " + unit + " above 0, or None for no limit");
}

Options make_options(nb::handle seconds, nb::handle mebibytes, nb::handle threads) {
  const double bytes = to_limit(mebibytes, "memory_limit", "MiB") * 0x1p20;
  return {
      .time_limit = std::chrono::duration<double>(to_limit(seconds, "time_limit", "seconds")),
      .memory_limit = static_cast<std::uint64_t>(std::min(bytes, 0x1p62)),
      .threads = threads.is_none() ? 0 : static_cast<unsigned>(to_count(threads, "threads", 1024))};
}

void bind_settings(nb::module_& module) {
  // NOLINTBEGIN(bugprone-unused-raii): making the object is what registers the type.
  nb::class_<Reading>(module, "Reading");
  nb::class_<Options>(module, "Options");
  // NOLINTEND(bugprone-unused-raii)
  nb::class_<Preset>(module, "Game").def_ro("target", &Preset::target);
  module.attr("MAX_HAND_SIZE") = max_hand_size;
  module.attr("RULE_KEYWORDS") = tuple_of(rule_table(), std::mem_fn(&Rule::keyword));
  module.def("game", make_game);
  module.def("reading", make_reading);
  module.def("options", make_options, any, any, any);
  module.def("exact", [](nb::handle value) { return to_python(to_number(value)); });
}

}  // namespace
}  // namespace twentyfour::python

NB_MODULE(_core, module) {
  // The package caches a few games for as long as the interpreter lives.
  nanobind::set_leak_warnings(false);
  twentyfour::python::bind_settings(module);
  twentyfour::python::bind_search(module);
  twentyfour::python::bind_grading(module);
  twentyfour::python::bind_sets(module);
  twentyfour::python::bind_responses(module);
  twentyfour::python::bind_positions(module);
}
