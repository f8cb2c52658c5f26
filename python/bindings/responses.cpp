#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/response.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::python {
namespace {

nb::handle interned(const char* text) { return PyUnicode_InternFromString(text); }

/// Scores responses. It is native since the interpreter would take longer over this than the
/// library takes to grade one.
struct Scorer {
  Reading reading;
  Preset game;
  double correct, wrong, no_answer, near_miss, true_claim, false_claim;
  /// Gives the numbers and the target from a record that is not a plain dict of just those.
  nb::callable puzzle_in;

  Puzzle puzzle_of(nb::handle record) const {
    static const auto keys = std::array{interned("numbers"), interned("target")};
    if (PyDict_CheckExact(record.ptr())) {
      const auto numbers = nb::borrow(PyDict_GetItem(record.ptr(), keys[0].ptr()));
      const auto target = nb::borrow(PyDict_GetItem(record.ptr(), keys[1].ptr()));
      if (numbers && target && !numbers.is_none() && !target.is_none())
        return to_puzzle(numbers, target, game);
    }
    const nb::object found = puzzle_in(record);
    return to_puzzle(found[0], found[1], game);
  }

  double score_of(const Verdict& verdict, const Number& target) const {
    if (verdict.correct()) return verdict.value ? correct : true_claim;
    if (verdict.reason == Reason::no_answer) return no_answer;
    if (verdict.reason == Reason::false_claim) return false_claim;
    if (near_miss == 0 || verdict.reason != Reason::wrong_value) return wrong;
    const auto gap = calculate(verdict.value.value(), Operator::subtract, target);
    if (!gap || !gap->is_rational()) return wrong;
    // The nearest miss goes only this share of the way from `wrong` to `correct`.
    constexpr double most = 0.9;
    const double distance =
        std::abs(static_cast<double>(gap->numerator()) / static_cast<double>(gap->denominator()));
    return wrong + std::min(near_miss / (1 + distance), most * std::max(correct - wrong, 0.0));
  }

  /// The score or, `with_metrics`, a dict that also has the accuracy and the reason.
  nb::object score(nb::handle response, nb::handle record, nb::handle prompt,
                   bool with_metrics) const {
    const Text text(response);
    const Text asked(prompt);
    const Puzzle puzzle = puzzle_of(record);
    Reading with_prompt = reading;
    with_prompt.prompt = asked.view();
    const Verdict verdict = long_call(
        {.time_limit = std::chrono::seconds(1), .threads = 1},
        [&](const Options& options) {
          return grade(text.view(), puzzle, game.rules, with_prompt, options);
        },
        ReleaseGil::when_searching);
    const double earned = score_of(verdict, puzzle.target);
    if (!with_metrics) return nb::float_(earned);
    static const auto keys = std::array{interned("score"), interned("acc"), interned("reason")};
    static const nb::handle names = names_of(reasons()).release();
    nb::dict metrics;
    metrics[keys[0]] = earned;
    metrics[keys[1]] = verdict.correct() ? 1.0 : 0.0;
    metrics[keys[2]] = nb::borrow<nb::tuple>(names)[static_cast<std::size_t>(verdict.reason)];
    return metrics;
  }
};

nb::tuple scan_text(nb::handle thought, const Reading& reading, nb::handle numbers,
                    nb::handle target, const Preset& game) {
  const Text text(thought);
  const Scan found = scan(text.view(), to_puzzle(numbers, target, game), game.rules, reading);
  Spans spans(text.view());
  const auto passage = [&](const Place& place, auto... more) {
    return nb::make_tuple(to_python(text.view().substr(place.offset, place.length)), place.offset,
                          spans.of(place), more...);
  };
  return nb::make_tuple(
      tuple_of(found.equations,
               [&](const Equation& each) { return passage(each.place, to_string(each.truth)); }),
      found.first_correct ? nb::object(passage(*found.first_correct)) : nb::none());
}

}  // namespace

void bind_responses(nb::module_& module) {
  nb::class_<Scorer>(module, "Scorer")
      .def(
          nb::init<Reading, Preset, double, double, double, double, double, double, nb::callable>())
      .def("score", &Scorer::score, any, any, any, plain);
  module.def(
      "extract_answer",
      [](nb::handle response, const Reading& reading) {
        return to_python(extract_answer(Text(response).view(), reading));
      },
      any, plain);
  module.def("scan", scan_text, any, plain, any, any, plain);
}

}  // namespace twentyfour::python
