#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cmath>
#include <tuple>

#include "bindings.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/columns.hpp"
#include "twentyfour/evaluate.hpp"

namespace twentyfour::python {
namespace {

nb::object make_columns(const Call& call) {
  const auto named = [&call](const char* role) { return nb::cast<Names>(call["roles"][role]); };
  const std::optional<Number> target = call.if_given("target", to_number);
  return nb::cast(Columns({.numbers = named("numbers"),
                           .target = named("target"),
                           .answer = named("answer"),
                           .prompt = named("prompt"),
                           .kept = nb::cast<Names>(call["names"]),
                           .kept_may_be_missing = true,
                           .answers = Answers::responses,
                           .target_last = call.is_on("target_last"),
                           .game = &preset(call.game.name),
                           .usual_target = target ? target : call.game.target,
                           .target_is_given = target.has_value(),
                           .score = std::string(Text(call["score"]).view())}));
}

void choose_columns(Columns& columns, std::string_view json) {
  JsonMembers members;
  read_members(json, members);
  columns.choose(record_of(members), true);
}

nb::dict to_kept(const Names& names, const std::vector<Cell>& cells) {
  nb::dict kept;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const auto& [text, is_json, present] = cells[at];
    const nb::object value = to_python(is_json && text.empty() ? "null" : text);
    if (present) kept[to_python(names[at])] = is_json ? helper("from_json")(value) : value;
  }
  return kept;
}

/// The fields of a `_logs.Logged` for each of the row's responses, but for its row.
nb::tuple read_row(Columns& columns, std::string_view json, char separator) {
  JsonMembers members;
  read_members(json, members);
  if (!columns.is_chosen()) columns.choose(record_of(members), false);
  try {
    const Entry entry = columns.read(record_of(members), separator);
    const ColumnSetup& setup = columns.setup();
    const nb::object numbers = to_python(entry.hand.numbers);
    const nb::object target = to_python(
        target_for(*setup.game, entry.hand.target ? entry.hand.target : setup.usual_target));
    const nb::object prompt = to_python(entry.prompt);
    return tuple_of(entry.samples, [&](const Sample& each) {
      return nb::make_tuple(to_python(each.text), numbers, target, prompt, each.score, each.cut_off,
                            to_kept(setup.kept, each.kept));
    });
  } catch (const UnclearColumns& error) {
    throw InvalidInput(error.what() + std::string("; column={ROLE: NAME} says where things are"));
  }
}

/// From a list of `_logs.Logged`.
std::vector<LoggedResponse> to_responses(nb::handle batch, const Preset& game, const Names& by) {
  std::vector<LoggedResponse> responses;
  for (const nb::handle each : batch) {
    const auto row = nb::cast<std::uint64_t>(each.attr("row"));
    LoggedResponse response = {
        .line = row,
        .puzzle = to_row(row, each.attr("numbers"), each.attr("target"), game),
        .text = std::string(to_reply(each.attr("text")).view()),
        .score = nb::cast<std::optional<double>>(each.attr("score")),
        .prompt = std::string(to_reply(each.attr("prompt")).view()),
        .cut_off = nb::cast<bool>(each.attr("cut_off"))};
    if (std::isnan(response.score.value_or(0))) response.score.reset();
    const auto kept = nb::cast<nb::dict>(each.attr("kept"));
    for (const std::string& name : by) {
      auto& value = response.group.emplace_back();
      if (kept.contains(name)) value = Text(nb::str(nb::object(kept[name.c_str()]))).view();
    }
    responses.push_back(std::move(response));
  }
  return responses;
}

nb::object grade_batch(const Call& call) {
  const std::vector<LoggedResponse> responses = to_responses(call["batch"], call.game, {});
  const Reading shared = call.reading(true);
  const auto mark = [&](std::size_t at, const Options& share) {
    const LoggedResponse& each = responses[at];
    Reading reading = shared;
    reading.prompt = each.prompt;
    return std::tuple(grade(each.text, each.puzzle, call.rules, reading, share),
                      extract_answer(each.text, reading), is_cut_off(each, reading));
  };
  return tuple_of(call.for_each(responses.size(), mark), [](const auto& marks) {
    const auto& [verdict, answer, cut_off] = marks;
    return nb::make_tuple(verdict.correct(), to_python(verdict.reason), verdict.message,
                          verdict.value ? to_python(verdict.value->to_string()) : nb::none(),
                          answer.empty() ? nb::none() : to_python(answer), cut_off);
  });
}

/// Its `group` is a tuple of texts, for the package to turn back into values.
nb::object to_evaluation(const Evaluation& each) {
  nb::dict lines;
  lines["overcredited"] = to_python(each.overcredited);
  lines["undercredited"] = to_python(each.undercredited);
  nb::object versus = nb::none();
  if (each.versus) {
    const auto& [puzzles, difference, low, high, gained, lost] = *each.versus;
    versus = make("Comparison", puzzles, difference, nb::make_tuple(low, high), gained, lost);
  }
  const Accuracy& accuracy = each.accuracy;
  return make("Evaluation", each.group, accuracy.responses, accuracy.puzzles, accuracy.correct,
              accuracy.share(), nb::make_tuple(accuracy.low, accuracy.high), each.pass_at,
              each.reasons, each.abandoned, each.overcredited.size(), each.undercredited.size(),
              lines, each.cut_off, versus);
}

/// The groups, and the report if one is wanted.
nb::object evaluate(const Call& call) {
  const auto title = nb::cast<std::string>(call["title"]);
  EvaluationSetup setup = {.rules = call.rules,
                           .reading = call.reading(true),
                           .by = nb::cast<Names>(call["names"]),
                           .k = {},
                           .for_report = !call["report"].is_none(),
                           .baseline = nb::cast<std::optional<std::string>>(call["baseline"])};
  for (const nb::handle k : call["k"]) setup.k.push_back(to_count(k, "k"));
  const auto take = [&] {
    const nb::gil_scoped_acquire held;
    return to_responses(call["next_batch"](), call.game, setup.by);
  };
  std::vector<Evaluation> groups;
  std::string page;
  const bool finished = long_call(call.limits, [&](Options options) {
    // The batches show the progress of the whole.
    options.progress = {};
    Evaluator evaluator(setup, options);
    for (std::vector<LoggedResponse> batch; !(batch = take()).empty();) {
      if (!evaluator.add(batch) || options.cancelled()) return false;
    }
    groups = evaluator.groups();
    if (setup.for_report) page = evaluator.report(title);
    return true;
  });
  if (!finished) raise_timeout("the counts for this log pass memory_limit");
  return nb::make_tuple(tuple_of(groups, to_evaluation), page);
}

}  // namespace

void bind_logs(nb::module_& module) {
  nb::class_<Columns>(module, "Columns")
      .def("choose", choose_columns)
      .def("missing", &Columns::missing)
      .def("read", read_row)
      .def("rows_inside", [](const Columns& columns, std::string_view json) {
        return tuple_of(columns.rows_inside(json), [](const InnerRow& row) { return row.json; });
      });
  module.def("describes_puzzle", describes_puzzle);
  define(module, "columns", make_columns);
  define(module, "grade_batch", grade_batch);
  define(module, "evaluate", evaluate);
}

}  // namespace twentyfour::python
