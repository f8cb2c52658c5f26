#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cmath>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/columns.hpp"
#include "twentyfour/evaluate.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::python {
namespace {

void make_columns(Columns* place, const nb::dict& given, const Preset& game) {
  const auto names = [&given](const char* role) { return nb::cast<Names>(given[role]); };
  const nb::object target = given["usual_target"];
  new (place) Columns(
      {.numbers = names("numbers"),
       .target = names("target"),
       .answer = names("answer"),
       .prompt = names("prompt"),
       .kept = names("kept"),
       .kept_may_be_missing = true,
       .answers = Answers::responses,
       .target_last = to_switch(given["target_last"], "target_last"),
       .game = &preset(game.name),
       .usual_target = target.is_none() ? std::optional<Number>(game.target) : to_number(target),
       .target_is_given = !target.is_none(),
       .score = std::string(Text(given["score"]).view())});
}

void choose_columns(Columns& columns, std::string_view json, bool may_change) {
  if (!may_change && columns.is_chosen()) return;
  JsonMembers members;
  read_members(json, members);
  columns.choose(record_of(members), may_change);
}

/// The fields of a `_logs.Logged` for each of the row's responses, but for its row. A kept cell is
/// its JSON, or None.
nb::tuple read_row(const Columns& columns, std::string_view json, char separator) {
  JsonMembers members;
  read_members(json, members);
  try {
    const Entry entry = columns.read(record_of(members), separator);
    const ColumnSetup& setup = columns.setup();
    const nb::object numbers = to_python(entry.hand.numbers);
    const nb::object target = to_python(
        entry.hand.target ? *entry.hand.target : target_for(*setup.game, setup.usual_target));
    const nb::object prompt = to_python(entry.prompt);
    const auto kept = [](const Cell& cell) {
      std::string text = cell.is_json ? cell.text : "";
      if (cell.present && !cell.is_json) append_json_string(text, cell.text);
      return cell.present ? to_python(text.empty() ? "null" : text) : nb::none();
    };
    return tuple_of(entry.samples, [&](const Sample& each) {
      return nb::make_tuple(to_python(each.text), numbers, target, prompt, each.score, each.cut_off,
                            tuple_of(each.kept, kept));
    });
  } catch (const UnclearColumns& error) {
    throw InvalidInput(error.what() + std::string("; column={ROLE: NAME} says where things are"));
  }
}

/// From a list of `_logs.Logged`.
std::vector<LoggedResponse> to_responses(nb::handle batch, const Preset& game) {
  std::vector<LoggedResponse> responses;
  for (const nb::handle each : batch) {
    const auto text = [&each](const char* name) {
      return std::string(Text(each.attr(name)).view());
    };
    LoggedResponse& response = responses.emplace_back();
    response.line = nb::cast<std::uint64_t>(each.attr("row"));
    try {
      response.puzzle = to_puzzle(each.attr("numbers"), each.attr("target"), game);
      validate(response.puzzle, game.rules);
    } catch (const InvalidInput& error) {
      throw InvalidInput("row " + std::to_string(response.line) + ": " + error.what());
    }
    response.text = text("text");
    response.prompt = text("prompt");
    response.cut_off = nb::cast<bool>(each.attr("cut_off"));
    if (const double score = to_real(each.attr("score")); !std::isnan(score))
      response.score = score;
    for (const nb::handle value : each.attr("kept")) {
      auto& own = response.group.emplace_back();
      if (!value.is_none()) own = Text(value).view();
    }
  }
  return responses;
}

nb::list grade_batch(const nb::list& batch, const Reading& reading, const Preset& game,
                     const Options& limits) {
  const std::vector<LoggedResponse> responses = to_responses(batch, game);
  const auto reading_of = [&](std::size_t at) {
    Reading own = reading;
    own.prompt = responses[at].prompt;
    return own;
  };
  struct Marks {
    Verdict verdict;
    std::string_view answer;
    bool cut_off = false;
  };
  const auto mark = [&](std::size_t at, const Options& share) {
    const LoggedResponse& each = responses[at];
    return Marks{grade(each.text, each.puzzle, game.rules, reading_of(at), share),
                 extract_answer(each.text, reading_of(at)), is_cut_off(each, reading)};
  };
  nb::list rows;
  for (const auto& [verdict, answer, cut_off] : long_batch(responses.size(), limits, mark)) {
    rows.append(nb::make_tuple(verdict.correct(), to_string(verdict.reason), verdict.message,
                               text_of(verdict.value),
                               answer.empty() ? nb::none() : to_python(answer), cut_off));
  }
  return rows;
}

nb::tuple evaluation_fields(const Evaluation& each) {
  nb::dict pass_at;
  for (const auto& [k, share] : each.pass_at) pass_at[nb::int_(k)] = share;
  nb::dict reasons;
  for (const auto& [reason, count] : each.reasons) reasons[to_python(to_string(reason))] = count;
  nb::object versus = nb::none();
  if (each.versus) {
    const auto& [puzzles, difference, low, high, gained, lost] = *each.versus;
    versus = nb::make_tuple(puzzles, difference, nb::make_tuple(low, high), gained, lost);
  }
  const Accuracy& accuracy = each.accuracy;
  return nb::make_tuple(each.group, accuracy.responses, accuracy.puzzles, accuracy.correct,
                        accuracy.share(), nb::make_tuple(accuracy.low, accuracy.high), pass_at,
                        reasons, each.abandoned, each.overcredited, each.undercredited,
                        each.cut_off, versus);
}

/// `next_batch` gives an empty list at the end. The result is None at the memory limit.
nb::object evaluate(const nb::callable& next_batch, const nb::dict& given, const Reading& reading,
                    const Preset& game, const Options& limits) {
  const auto title = nb::cast<std::optional<std::string>>(given["title"]);
  EvaluationSetup setup = {.rules = game.rules,
                           .reading = reading,
                           .by = nb::cast<Names>(given["by"]),
                           .k = {},
                           .for_report = title.has_value(),
                           .baseline = nb::cast<std::optional<std::string>>(given["baseline"])};
  for (const nb::handle k : given["k"]) setup.k.push_back(to_count(k, "k", UINT64_MAX));
  const auto take = [&] {
    const nb::gil_scoped_acquire held;
    return to_responses(next_batch(), game);
  };
  std::vector<Evaluation> groups;
  std::string page;
  const bool finished = long_call(limits, [&](Options options) {
    // The batches show the progress of the whole.
    options.progress = {};
    Evaluator evaluator(setup, options);
    for (std::vector<LoggedResponse> batch; !(batch = take()).empty();) {
      if (!evaluator.add(batch) || options.cancelled()) return false;
    }
    groups = evaluator.groups();
    if (title) page = evaluator.report(*title);
    return true;
  });
  return finished ? nb::object(nb::make_tuple(tuple_of(groups, evaluation_fields), page))
                  : nb::none();
}

}  // namespace

void bind_logs(nb::module_& module) {
  nb::class_<Columns>(module, "Columns")
      .def("__init__", make_columns)
      .def("choose", choose_columns)
      .def("missing", &Columns::missing)
      .def("read", read_row)
      .def("rows_inside", [](const Columns& columns, std::string_view json) {
        return tuple_of(columns.rows_inside(json), [](const InnerRow& row) { return row.json; });
      });
  module.def("describes_puzzle", describes_puzzle);
  module.def("grade_batch", grade_batch);
  module.def("evaluate", evaluate);
}

}  // namespace twentyfour::python
