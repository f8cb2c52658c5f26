#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <functional>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/audit.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::python {
namespace {

Recipe to_recipe(const nb::dict& given, const Preset& game) {
  const auto part = [&given](const char* name) {
    return static_cast<std::uint32_t>(to_count(given[name], name, UINT32_MAX));
  };
  Recipe recipe = {.game = game,
                   .count = to_count(given["count"], "count", UINT64_MAX),
                   .seed = to_count(given["seed"], "seed", UINT64_MAX),
                   .numbers = parsed(given, "numbers", parse_range),
                   .hand_sizes = parsed(given, "hand_size", parse_range),
                   .targets = parsed(given, "targets", parse_range),
                   .split = parsed(given, "split", parse_split),
                   .level = parsed(given, "level", parse_level),
                   .needs_fractions = nb::cast<bool>(given["needs_fractions"]),
                   .needs_operators = parsed(given, "needs_ops", parse_operators),
                   .unsolvable_share = nb::cast<double>(given["unsolvable"]),
                   .shard = {part("shard"), part("shards")},
                   .percentile = parsed(given, "percentile", parse_range),
                   .large = large_in(given)};
  if (const nb::object deck = given["deck"]; !deck.is_none()) recipe.game.deck = to_numbers(deck);
  if (const nb::object goal = given["target"]; !goal.is_none()) recipe.target = to_number(goal);
  return recipe;
}

/// Calls `add(numbers, target, expression)` for each puzzle. Names the limit that cut the set
/// short.
nb::object generate(const nb::dict& given, const nb::callable& add, const Preset& game,
                    const Options& limits) {
  const Recipe recipe = to_recipe(given, game);
  return name_of(long_call(limits, [&](const Options& options) {
    Generator generator(recipe, options);
    for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
      const nb::gil_scoped_acquire held;
      // Ctrl-C may be waiting to be raised, and no Python code may run until it is.
      if (PyErr_Occurred() != nullptr) break;
      for (const auto& [puzzle, expression] : batch) {
        add(to_python(puzzle.numbers), to_python(puzzle.target), text_of(expression));
      }
    }
    return generator.stopped_by();
  }));
}

nb::tuple audit(const nb::list& answers, const nb::list& against, const Reading& reading,
                bool allow_unsolvable, nb::handle rated_rows, const nb::list& hands,
                const nb::list& targets, const Preset& game, const Options& limits) {
  const AuditSetup setup = {.rules = game.rules,
                            .reading = reading,
                            .rated_rows = to_count(rated_rows, "rated_rows", UINT64_MAX),
                            .allow_unsolvable = allow_unsolvable};
  std::vector<Puzzle> puzzles = to_puzzles(hands, targets, game);
  const std::vector<Text> texts = to_texts(answers, puzzles.size());
  std::vector<std::vector<Number>> others;
  for (const nb::handle hand : against) others.push_back(to_hand(hand, game));

  const Audit found = long_call(limits, [&](const Options& options) {
    constexpr std::size_t rows_at_once = 4096;
    Auditor auditor(setup, options);
    for (const auto& hand : others) auditor.compare_with(hand);
    std::vector<AuditRow> rows;
    for (std::size_t row = 0; row < puzzles.size(); ++row) {
      rows.push_back({row, std::move(puzzles[row]), std::string(texts[row].view())});
      if (rows.size() < rows_at_once && row + 1 < puzzles.size()) continue;
      if (!auditor.add(rows) || options.cancelled()) break;
      rows.clear();
    }
    return auditor.report();
  });

  const auto indices = [](const auto& rows) { return tuple_of(rows, std::identity{}); };
  nb::dict levels;
  for (std::size_t level = 0; level < found.levels.size(); ++level) {
    levels[to_python(to_string(static_cast<Level>(level)))] = indices(found.levels[level]);
  }
  return nb::make_tuple(found.rows, indices(found.unsolvable), indices(found.duplicates),
                        indices(found.wrong_answers), indices(found.overlap),
                        indices(found.unknown), levels, found.answers_checked, found.has_faults(),
                        name_of(found.stopped_by));
}

}  // namespace

void bind_sets(nb::module_& module) {
  module.def("generate", generate);
  module.def("audit", audit, plain, plain, plain, plain, any, plain, plain, plain, plain);
  module.def(
      "split_of", [](nb::handle numbers) { return to_string(split_of(to_numbers(numbers))); }, any);
}

}  // namespace twentyfour::python
