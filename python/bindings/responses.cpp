#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <cmath>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/evaluate.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour::python {
namespace {

/// Where a reward function looks for the answer.
enum class Source : std::uint8_t { response, transcript, bare };

std::string_view answer_in(std::string_view text, int source_code, const Reading& reading) {
  const auto source = static_cast<Source>(source_code);
  const std::string_view found =
      extract_answer(source == Source::transcript ? without_prompt(text) : text, reading);
  return found.empty() && source == Source::bare && !reading.thinking_opened ? text : found;
}

Reason reason_for(nb::handle output, int source, const Reading& reading, nb::handle numbers,
                  nb::handle target, const Preset& game) {
  const Text text(output);
  const std::string_view answer = answer_in(text.view(), source, reading);
  return check(answer, to_puzzle(numbers, target, game), game.rules, {.allow_negation = true})
      .reason;
}

/// The usual case of compute_score, a quarter of whose time would else be the interpreter's. The
/// scores are for correct, no answer and wrong. None if `truth` is not a plain dict of the puzzle.
nb::object usual_score(const Reading& reading, const Preset& game, const nb::tuple& scores,
                       nb::handle output, nb::handle truth) {
  static const auto keys =
      std::array{PyUnicode_InternFromString("numbers"), PyUnicode_InternFromString("target")};
  if (!PyDict_CheckExact(truth.ptr())) return nb::none();
  const auto numbers = nb::borrow(PyDict_GetItem(truth.ptr(), keys[0]));
  const auto target = nb::borrow(PyDict_GetItem(truth.ptr(), keys[1]));
  if (!numbers || !target || numbers.is_none() || target.is_none()) return nb::none();
  const Reason reason =
      reason_for(output, static_cast<int>(Source::transcript), reading, numbers, target, game);
  return scores[reason == Reason::correct ? 0 : reason == Reason::no_answer ? 1 : 2];
}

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

nb::tuple to_fields(const Evaluation& each) {
  nb::dict pass_at;
  for (const auto& [k, share] : each.pass_at) pass_at[nb::int_(k)] = share;
  nb::dict reasons;
  for (const auto& [reason, count] : each.reasons) reasons[to_python(to_string(reason))] = count;
  const Accuracy& accuracy = each.accuracy;
  return nb::make_tuple(each.group, accuracy.responses, accuracy.puzzles, accuracy.correct,
                        accuracy.share(), nb::make_tuple(accuracy.low, accuracy.high), pass_at,
                        reasons, each.abandoned, each.overcredited, each.undercredited);
}

/// `log` has the columns "responses" and "scores", and under "by" each name's column or None.
nb::tuple evaluate(const nb::dict& log, const nb::list& each_k, bool with_report,
                   const Reading& reading, const nb::list& hands, const nb::list& targets,
                   const Preset& game, const Options& limits) {
  EvaluationSetup setup = {
      .rules = game.rules, .reading = reading, .k = {}, .for_report = with_report};
  for (const nb::handle k : each_k) setup.k.push_back(to_count(k, "k", UINT64_MAX));
  std::vector<Puzzle> puzzles = to_puzzles(hands, targets, game);
  const std::vector<Text> texts = to_texts(log["responses"], puzzles.size());
  const auto scores = nb::cast<std::vector<double>>(log["scores"]);
  std::vector<std::vector<std::optional<std::string>>> columns;
  for (const auto [name, values] : nb::dict(log["by"])) {
    setup.by.emplace_back(Text(name).view());
    auto& column = columns.emplace_back(puzzles.size());
    for (std::size_t row = 0; !values.is_none() && row < column.size(); ++row)
      column[row] = Text(values[row]).view();
  }

  const auto [groups, page] = long_call(limits, [&](const Options& options) {
    constexpr std::size_t rows_at_once = 1024;
    Evaluator evaluator(setup, options);
    std::vector<LoggedResponse> batch;
    for (std::size_t row = 0; row < puzzles.size(); ++row) {
      batch.push_back({row, std::move(puzzles[row]), std::string(texts[row].view())});
      for (auto& column : columns) batch.back().group.push_back(std::move(column[row]));
      if (!std::isnan(scores.at(row))) batch.back().score = scores[row];
      if (batch.size() < rows_at_once && row + 1 < puzzles.size()) continue;
      if (!evaluator.add(batch) || options.cancelled()) break;
      batch.clear();
    }
    return std::pair(evaluator.groups(), with_report ? evaluator.report("responses") : "");
  });
  return nb::make_tuple(tuple_of(groups, to_fields), page);
}

}  // namespace

void bind_responses(nb::module_& module) {
  module.def("usual_score", usual_score, plain, plain, plain, any, any);
  module.def(
      "reason_for",
      [](nb::handle output, int source, const Reading& reading, nb::handle numbers,
         nb::handle target, const Preset& game) {
        return to_string(reason_for(output, source, reading, numbers, target, game));
      },
      any, plain, plain, plain, plain, plain);
  module.def(
      "answer_in",
      [](nb::handle output, int source, const Reading& reading) {
        return to_python(answer_in(Text(output).view(), source, reading));
      },
      any, plain, plain);
  module.def("claims_impossible",
             [](std::string_view answer) { return claims_impossible(answer); });
  module.def("scan", scan_text, any, plain, any, any, plain);
  module.def("describes_puzzle", describes_puzzle);
  module.def("evaluate", evaluate);
  module.attr("RESPONSE") = static_cast<int>(Source::response);
  module.attr("TRANSCRIPT") = static_cast<int>(Source::transcript);
  module.attr("BARE") = static_cast<int>(Source::bare);
}

}  // namespace twentyfour::python
