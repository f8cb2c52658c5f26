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

Reading make_reading(nb::handle extract, nb::handle negation, nb::handle lenient, nb::handle opened,
                     nb::handle rounding) {
  const Reading reading = {.extract = to_switch(extract, "extract"),
                           .allow_negation = to_switch(negation, "allow_negation"),
                           .lenient = to_switch(lenient, "lenient"),
                           .thinking_opened = to_switch(opened, "thinking_opened"),
                           .allow_rounding = to_switch(rounding, "allow_rounding")};
  if (reading.thinking_opened && !reading.extract)
    throw InvalidInput("thinking_opened needs extract=True");
  return reading;
}

/// None is no limit.
double to_limit(nb::handle value, const std::string& name, const char* unit) {
  const double limit = value.is_none() ? HUGE_VAL : to_real(value);
  if (limit > 0) return limit;
  throw InvalidInput(name + " must be a number of " + unit + " above 0, or None for no limit");
}

Options make_options(const nb::dict& given) {
  Options options;
  for (const auto [keyword, value] : given) {
    const std::string name(Text(keyword).view());
    if (name == "time_limit") {
      options.time_limit = std::chrono::duration<double>(to_limit(value, name, "seconds"));
    } else if (name == "memory_limit") {
      options.memory_limit =
          static_cast<std::uint64_t>(std::min(to_limit(value, name, "MiB") * 0x1p20, 0x1p62));
    } else if (name != "threads") {
      throw nb::type_error(("unexpected keyword argument '" + name + "'").c_str());
    } else if (!value.is_none()) {
      options.threads = static_cast<unsigned>(to_count(value, "threads", 1024));
    }
  }
  return options;
}

void bind_settings(nb::module_& module) {
  // NOLINTBEGIN(bugprone-unused-raii): making the object is what registers the type.
  nb::class_<Reading>(module, "Reading");
  nb::class_<Options>(module, "Options");
  nb::class_<Preset>(module, "Game");
  // NOLINTEND(bugprone-unused-raii)
  module.attr("RULE_KEYWORDS") = tuple_of(rule_table(), std::mem_fn(&Rule::keyword));
  module.def("game", make_game);
  module.def("reading", make_reading, nb::arg("extract").none() = false,
             nb::arg("allow_negation").none() = false, nb::arg("lenient").none() = true,
             nb::arg("thinking_opened").none() = false, nb::arg("allow_rounding").none() = false);
  module.def("options", make_options);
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
  twentyfour::python::bind_logs(module);
  twentyfour::python::bind_positions(module);
}
