#pragma once

#include <nanobind/nanobind.h>

// The parts of twentyfour._core. Results cross as plain tuples, which the package gives names.
namespace twentyfour::python {

void bind_search(nanobind::module_& module);
void bind_grading(nanobind::module_& module);
void bind_sets(nanobind::module_& module);
void bind_responses(nanobind::module_& module);
void bind_logs(nanobind::module_& module);
void bind_positions(nanobind::module_& module);

}  // namespace twentyfour::python
