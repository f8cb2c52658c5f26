#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <functional>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/review.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::python {
namespace {

nb::tuple to_fields(const Verdict& verdict, std::string_view text) {
  return nb::make_tuple(verdict.correct(), to_string(verdict.reason), verdict.message,
                        to_python(verdict.value), Spans(text).of(verdict.place),
                        name_of(verdict.stopped_by));
}

nb::tuple check_one(nb::handle answer, const Reading& reading, nb::handle numbers,
                    nb::handle target, const Preset& game) {
  const Text text(answer);
  return to_fields(check(text.view(), to_puzzle(numbers, target, game), game.rules, reading),
                   text.view());
}

nb::list check_many(const nb::list& answers, const Reading& reading, bool best,
                    const nb::list& hands, const nb::list& targets, const Preset& game,
                    const Options& limits) {
  const std::vector<Puzzle> puzzles = to_puzzles(hands, targets, game);
  const std::vector<Text> texts = to_texts(answers, puzzles.size());
  const auto verdicts =
      long_batch(puzzles.size(), limits, [&](std::size_t row, const Options& share) {
        return best ? check_best(texts[row].view(), puzzles[row], game.rules, reading, share)
                    : check(texts[row].view(), puzzles[row], game.rules, reading);
      });
  nb::list rows;
  for (std::size_t row = 0; row < verdicts.size(); ++row) {
    rows.append(to_fields(verdicts[row], texts[row].view()));
  }
  return rows;
}

nb::tuple review(nb::handle working, const Reading& reading, bool best, nb::handle numbers,
                 nb::handle target, const Preset& game, const Options& limits) {
  const Text text(working);
  const Puzzle puzzle = to_puzzle(numbers, target, game);
  const Review found = long_call(limits, [&](const Options& options) {
    return (best ? review_best : review_steps)(text.view(), puzzle, game.rules, reading, options);
  });
  return nb::make_tuple(to_fields(found.verdict, text.view()), found.faulty_line,
                        found.dead_end_line, to_python(found.left), found.complete,
                        names_of(found.remarks), names_of(found.labels), name_of(found.stopped_by));
}

bool are_same(nb::handle first, nb::handle second) {
  return same_solution(parse_expression(Text(first).view()), parse_expression(Text(second).view()));
}

}  // namespace

void bind_grading(nb::module_& module) {
  module.def("check", check_one, any, plain, any, any, plain);
  module.def("check_many", check_many);
  module.def("review_steps", review, any, plain, plain, any, any, plain, plain);
  module.def("steps", [](std::string_view expression) {
    return tuple_of(parse_expression(expression).steps(), std::mem_fn(&Step::to_string));
  });
  module.def("same_solution", are_same, any, any);
}

}  // namespace twentyfour::python
