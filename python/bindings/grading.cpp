#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <functional>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/internal/transcript.hpp"
#include "twentyfour/review.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::python {
namespace {

/// Python counts characters where the library counts bytes.
nb::object to_span(const std::optional<Place>& place, std::string_view text) {
  if (!place) return nb::none();
  const auto characters_in = [](std::string_view part) {
    return std::count_if(part.begin(), part.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
  };
  const auto start = characters_in(text.substr(0, place->offset));
  return nb::make_tuple(start, start + characters_in(text.substr(place->offset, place->length)));
}

nb::tuple to_fields(const Verdict& verdict, std::string_view text) {
  return nb::make_tuple(verdict.correct(), to_string(verdict.reason), verdict.message,
                        to_python(verdict.value), to_span(verdict.place, text));
}

nb::tuple check_one(nb::handle answer, nb::handle numbers, nb::handle target, const Rules& rules,
                    bool extract, bool allow_negation) {
  const Text text(answer);
  return to_fields(check(text.view(), to_puzzle(numbers, target), rules, {extract, allow_negation}),
                   text.view());
}

nb::list check_many(const nb::list& answers, bool extract, bool allow_negation,
                    const nb::list& hands, const nb::list& targets, const Rules& rules,
                    const Options& limits) {
  const std::vector<Puzzle> puzzles = to_puzzles(hands, targets, rules);
  const std::vector<Text> texts = to_texts(answers, puzzles.size());
  const auto verdicts = long_batch(puzzles.size(), limits, [&](std::size_t row, const Options&) {
    return check(texts[row].view(), puzzles[row], rules, {extract, allow_negation});
  });
  nb::list rows;
  for (std::size_t row = 0; row < verdicts.size(); ++row) {
    rows.append(to_fields(verdicts[row], texts[row].view()));
  }
  return rows;
}

nb::tuple review(nb::handle working, nb::handle numbers, nb::handle target, const Rules& rules,
                 const Options& limits) {
  const Text text(working);
  const Puzzle puzzle = to_puzzle(numbers, target);
  const Review found = long_call(limits, [&](const Options& options) {
    return review_steps(text.view(), puzzle, rules, options);
  });
  return nb::make_tuple(to_fields(found.verdict, text.view()), found.faulty_line,
                        found.dead_end_line, to_python(found.left), found.complete);
}

bool are_same(nb::handle first, nb::handle second) {
  return same_solution(parse_expression(Text(first).view()), parse_expression(Text(second).view()));
}

/// Where a reward function looks for the answer.
enum class Source : std::uint8_t { response, transcript, bare };

std::string_view answer_in(std::string_view text, Source source) {
  const std::string_view found =
      extract_answer(source == Source::transcript ? detail::without_prompt(text) : text);
  return found.empty() && source == Source::bare ? text : found;
}

/// All that a plain reward needs, with no objects made: True, False, or None for no answer.
std::optional<bool> is_correct(nb::handle output, int source, nb::handle numbers, nb::handle target,
                               const Rules& rules) {
  const Text text(output);
  const Verdict verdict = check(answer_in(text.view(), static_cast<Source>(source)),
                                to_puzzle(numbers, target), rules, {.allow_negation = true});
  return verdict.reason == Reason::no_answer ? std::nullopt : std::optional(verdict.correct());
}

}  // namespace

void bind_grading(nb::module_& module) {
  const nb::arg plain;
  module.def("check", check_one, any, any, any, plain, plain, plain);
  module.def("check_many", check_many);
  module.def("review_steps", review, any, any, any, plain, plain);
  // With no argument annotations, and so no None, nanobind takes its quickest path.
  module.def("is_correct", is_correct);
  module.def(
      "answer_in",
      [](nb::handle output, int source) {
        return to_python(answer_in(Text(output).view(), static_cast<Source>(source)));
      },
      any, plain);
  module.def("steps", [](std::string_view expression) {
    return tuple_of(parse_expression(expression).steps(), std::mem_fn(&Step::to_string));
  });
  module.def("same_solution", are_same, any, any);
  module.attr("RESPONSE") = static_cast<int>(Source::response);
  module.attr("TRANSCRIPT") = static_cast<int>(Source::transcript);
  module.attr("BARE") = static_cast<int>(Source::bare);
}

}  // namespace twentyfour::python
