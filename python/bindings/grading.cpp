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

auto* grader(nb::handle best) { return to_switch(best, "best") ? check_best : grade; }

nb::tuple check_one(nb::handle answer, nb::handle prompt, Reading reading, nb::handle best,
                    nb::handle numbers, nb::handle target, const Preset& game,
                    const Options& limits) {
  const Text text(answer);
  const Text asked(prompt);
  reading.prompt = asked.view();
  const Puzzle puzzle = to_puzzle(numbers, target, game);
  const auto work = [&, judge = grader(best)](const Options& options) {
    return judge(text.view(), puzzle, game.rules, reading, options);
  };
  return to_fields(long_call(limits, work, ReleaseGil::when_searching), text.view());
}

nb::list check_many(const nb::list& answers, const Reading& reading, nb::handle best,
                    const nb::list& hands, const nb::list& targets, const Preset& game,
                    const Options& limits) {
  const std::vector<Puzzle> puzzles = to_puzzles(hands, targets, game);
  const std::vector<Text> texts = to_texts(answers, "answers", puzzles.size());
  const auto verdicts = long_batch(
      puzzles.size(), limits, [&, judge = grader(best)](std::size_t row, const Options& share) {
        return judge(texts[row].view(), puzzles[row], game.rules, reading, share);
      });
  nb::list rows;
  for (std::size_t row = 0; row < verdicts.size(); ++row) {
    rows.append(to_fields(verdicts[row], texts[row].view()));
  }
  return rows;
}

nb::tuple review(nb::handle working, const Reading& reading, nb::handle best, nb::handle numbers,
                 nb::handle target, const Preset& game, const Options& limits) {
  const Text text(working);
  const Puzzle puzzle = to_puzzle(numbers, target, game);
  const auto mark = to_switch(best, "best") ? review_best : review_steps;
  const Review found = long_call(limits, [&](const Options& options) {
    return mark(text.view(), puzzle, game.rules, reading, options);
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
  module.def("check", check_one, any, any, plain, any, any, any, plain, plain);
  module.def("check_many", check_many, plain, plain, any, plain, plain, plain, plain);
  module.def("review_steps", review, any, plain, any, any, any, plain, plain);
  module.def("steps", [](std::string_view expression) {
    return tuple_of(working_of(parse_expression(expression)), std::identity{});
  });
  module.def("same_solution", are_same, any, any);
}

}  // namespace twentyfour::python
