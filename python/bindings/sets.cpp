#include "bindings.hpp"
#include "twentyfour/audit.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::python {
namespace {

std::shared_ptr<const HandSet> to_excluded(nb::handle given, const Preset& game) {
  if (nb::len(given) == 0) return nullptr;
  const auto hands = std::make_shared<HandSet>();
  for (const nb::handle hand : given) hands->add(to_hand(hand, game).numbers);
  return hands;
}

NeededCard to_needed_card(nb::handle card) {
  if (nb::isinstance<nb::str>(card)) return parse_needed_card(Text(card).view());
  return {.value = to_number(card)};
}

Recipe to_recipe(const Call& call) {
  const auto shard = [&call](int at) {
    return static_cast<std::uint32_t>(to_count(call["shard"][at], "shard", UINT32_MAX));
  };
  Recipe recipe = {.game = call.game,
                   .count = call.count("count"),
                   .seed = call.count("seed"),
                   .numbers = call.if_given("numbers", to_range),
                   .hand_sizes = call.if_given("hand_size", to_range),
                   .split = call.parsed("split", parse_split),
                   .level = call.parsed("level", parse_level),
                   .needs_fractions = call.is_on("needs_fractions"),
                   .needs_operators = call.parsed("needs_ops", parse_operators),
                   .unsolvable_share = call.if_given("unsolvable", to_real).value_or(0),
                   .shard = {shard(0), shard(1)},
                   .percentile = call.if_given("percentile", to_range),
                   .large = call.count_of_cards("large"),
                   .exclude = to_excluded(call["exclude"], call.game),
                   .rising = call.is_on("rising")};
  recipe.needs_card = call.if_given("needs_card", to_needed_card);
  recipe.game.deck = call.if_given("deck", to_numbers).value_or(recipe.game.deck);
  recipe.target = call.if_given("target", to_number);
  if (nb::isinstance<nb::list>(call["targets"])) {
    recipe.target_list = to_numbers(call["targets"]);
    if (recipe.target_list.empty()) throw InvalidInput("the list of targets is empty");
  } else {
    recipe.targets = call.if_given("targets", to_range);
  }
  return recipe;
}

nb::object generate(const Call& call) {
  const Recipe recipe = to_recipe(call);
  nb::list dealt;
  const auto limit = long_call(call.limits, [&](const Options& options) {
    Generator generator(recipe, options);
    for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
      const nb::gil_scoped_acquire held;
      // Ctrl-C may be waiting to be raised, and no Python code may run until it is.
      if (PyErr_Occurred() != nullptr) break;
      for (const auto& [puzzle, expression] : batch)
        dealt.append(make("Puzzle", puzzle.numbers, puzzle.target, expression));
    }
    return generator.stopped_by();
  });
  if (!limit) return dealt;
  raise_timeout("the search for a puzzle was stopped by the " + std::string(to_string(*limit)) +
                " limit");
}

nb::object audit(const Call& call) {
  const AuditSetup setup = {.rules = call.rules,
                            .reading = call.reading(),
                            .rated_rows = call.count("rated_rows"),
                            .allow_unsolvable = call.is_on("allow_unsolvable")};
  std::vector<Puzzle> puzzles = call.puzzles();
  const std::vector<Text> texts = call["answers"].is_none()
                                      ? std::vector(puzzles.size(), Text(nb::none()))
                                      : call.answers(puzzles.size());
  std::vector<WrittenPuzzle> others;
  for (const nb::handle hand : call["against"]) {
    const nb::object target = call["against_targets"][others.size()];
    WrittenPuzzle& other = others.emplace_back(to_hand(hand, call.game));
    if (!other.target && !target.is_none()) other.target = to_number(target);
    if (!other.target) other.target = call.game.target;
  }

  const Audit found = long_call(call.limits, [&](const Options& options) {
    constexpr std::size_t rows_at_once = 2048;
    Auditor auditor(setup, options);
    for (const auto& other : others) auditor.compare_with(other.numbers, other.target);
    std::vector<AuditRow> batch;
    for (std::size_t row = 0; row < puzzles.size(); batch.clear()) {
      for (; row < puzzles.size() && batch.size() < rows_at_once; ++row)
        batch.push_back({row, std::move(puzzles[row]), std::string(texts[row].view())});
      if (!auditor.add(batch) || options.cancelled()) break;
    }
    return auditor.report();
  });

  nb::dict levels;
  for (std::size_t level = 0; level < found.levels.size(); ++level)
    levels[to_python(static_cast<Level>(level))] = to_python(found.levels[level]);
  return make("Audit", found.rows, found.unsolvable, found.duplicates, found.wrong_answers,
              found.overlap, found.unknown, levels, found.answers_checked, found.has_faults(),
              found.stopped_by, found.same_puzzle);
}

}  // namespace

void bind_sets(nb::module_& module) {
  define(module, "generate", generate);
  define(module, "audit", audit);
  define(module, "split_of", [](const Call& call) {
    return to_python(split_of(to_hand(call["numbers"], call.game).numbers));
  });
}

}  // namespace twentyfour::python
