#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "convert.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::python {
namespace {

using Name = std::optional<std::string_view>;

Rules make_rules(std::string_view name, Name arithmetic, Name use, Name ops, Name order,
                 Name goal) {
  Rules rules = preset(name).rules;
  if (arithmetic) rules.arithmetic = parse_arithmetic(*arithmetic);
  if (use) rules.use = parse_use(*use);
  if (ops) rules.operators = parse_operators(*ops);
  if (order) rules.order = parse_order(*order);
  if (goal) rules.goal = parse_goal(*goal);
  return rules;
}

Options make_options(double seconds, double mebibytes, int threads) {
  if (!(seconds > 0)) throw InvalidInput("time_limit must be above 0 seconds");
  if (!(mebibytes > 0)) throw InvalidInput("memory_limit must be above 0 MiB");
  if (threads < 0 || threads > 1024) throw InvalidInput("threads must be from 0 to 1024");
  return {.time_limit = std::chrono::duration<double>(seconds),
          .memory_limit = static_cast<std::uint64_t>(std::min(mebibytes * 0x1p20, 0x1p62)),
          .threads = static_cast<unsigned>(threads)};
}

void bind_settings(nb::module_& module) {
  // NOLINTBEGIN(bugprone-unused-raii): making the object is what registers the type.
  nb::class_<Rules>(module, "Rules");
  nb::class_<Options>(module, "Options");
  // NOLINTEND(bugprone-unused-raii)
  module.def("rules", make_rules, nb::arg(), any, any, any, any, any);
  module.def("options", make_options);
  module.def("exact", [](nb::handle value) { return to_python(to_number(value)); });
  module.def("preset_target", [](std::string_view name) { return preset(name).target; });
}

}  // namespace
}  // namespace twentyfour::python

NB_MODULE(_core, module) {
  // The package caches a few Rules for as long as the interpreter lives.
  nanobind::set_leak_warnings(false);
  twentyfour::python::bind_settings(module);
  twentyfour::python::bind_search(module);
  twentyfour::python::bind_grading(module);
  twentyfour::python::bind_sets(module);
}
