#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <functional>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/audit.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::python {
namespace {

std::shared_ptr<const HandSet> to_excluded(const nb::list& given, const Preset& game) {
  if (given.size() == 0) return nullptr;
  const auto hands = std::make_shared<HandSet>();
  for (const nb::handle hand : given) hands->add(to_hand(hand, game).numbers);
  return hands;
}

Recipe to_recipe(const nb::dict& given, const Preset& game) {
  const auto shard = [&given](int at) {
    return static_cast<std::uint32_t>(to_count(given["shard"][at], "shard", UINT32_MAX));
  };
  Recipe recipe = {
      .game = game,
      .count = to_count(given["count"], "count", UINT64_MAX),
      .seed = to_count(given["seed"], "seed", UINT64_MAX),
      .numbers = to_range(given["numbers"]),
      .hand_sizes = to_range(given["hand_size"]),
      .split = parsed(given, "split", parse_split),
      .level = parsed(given, "level", parse_level),
      .needs_fractions = to_switch(given["needs_fractions"], "needs_fractions"),
      .needs_operators = parsed(given, "needs_ops", parse_operators),
      .unsolvable_share = given["unsolvable"].is_none() ? 0 : to_real(given["unsolvable"]),
      .shard = {shard(0), shard(1)},
      .percentile = to_range(given["percentile"]),
      .large = large_in(given),
      .exclude = to_excluded(nb::list(given["exclude"]), game),
      .rising = to_switch(given["rising"], "rising")};
  if (const nb::object card = given["needs_card"]; !card.is_none()) {
    recipe.needs_card = nb::isinstance<nb::str>(card)
                            ? parsed(given, "needs_card", parse_needed_card)
                            : NeededCard{.value = to_number(card)};
  }
  if (const nb::object deck = given["deck"]; !deck.is_none()) recipe.game.deck = to_numbers(deck);
  if (const nb::object goal = given["target"]; !goal.is_none()) recipe.target = to_number(goal);
  if (const nb::object targets = given["targets"]; nb::isinstance<nb::list>(targets)) {
    recipe.target_list = to_numbers(targets);
    if (recipe.target_list.empty()) throw InvalidInput("the list of targets is empty");
  } else {
    recipe.targets = to_range(targets);
  }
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

nb::tuple audit(const nb::list& answers, const nb::list& against, const nb::list& against_targets,
                const Reading& reading, nb::handle allow_unsolvable, nb::handle rated_rows,
                const nb::list& hands, const nb::list& targets, const Preset& game,
                const Options& limits) {
  const AuditSetup setup = {.rules = game.rules,
                            .reading = reading,
                            .rated_rows = to_count(rated_rows, "rated_rows", UINT64_MAX),
                            .allow_unsolvable = to_switch(allow_unsolvable, "allow_unsolvable")};
  std::vector<Puzzle> puzzles = to_puzzles(hands, targets, game);
  const std::vector<Text> texts = to_texts(answers, "answers", puzzles.size());
  std::vector<WrittenPuzzle> others;
  for (std::size_t row = 0; row < against.size(); ++row) {
    const nb::object target = against_targets[row];
    WrittenPuzzle& other = others.emplace_back(to_hand(against[row], game));
    if (!other.target && !target.is_none()) other.target = to_number(target);
    if (!other.target) other.target = game.target;
  }

  const Audit found = long_call(limits, [&](const Options& options) {
    Auditor auditor(setup, options);
    for (const auto& other : others) auditor.compare_with(other.numbers, other.target);
    add_rows(auditor, puzzles.size(), options, [&](std::size_t row) {
      return AuditRow{row, std::move(puzzles[row]), std::string(texts[row].view())};
    });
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
                        name_of(found.stopped_by), indices(found.same_puzzle));
}

}  // namespace

void bind_sets(nb::module_& module) {
  module.def("generate", generate);
  module.def("audit", audit, plain, plain, plain, plain, any, any, plain, plain, plain, plain);
  module.def(
      "split_of",
      [](nb::handle numbers) {
        return to_string(split_of(to_hand(numbers, preset("classic")).numbers));
      },
      any);
}

}  // namespace twentyfour::python
