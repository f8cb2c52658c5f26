#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <functional>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::python {
namespace {

/// None where the text of the expression says as much, so that a batch need not work them out. It
/// does not say whether 3/4 is a card, or whether a division truncates.
nb::object steps_of(const Expression& expression) {
  const auto is_plain = [](const Expression::Token& token) {
    const auto* number = std::get_if<Number>(&token);
    return number != nullptr ? number->is_whole() : Operators().allows(std::get<Operator>(token));
  };
  if (expression.numerals().empty() && std::ranges::all_of(expression.postfix(), is_plain))
    return nb::none();
  return tuple_of(working_of(expression), std::identity{});
}

/// The largest value of a step, if the rules have one and the result `rests_on` it.
nb::object max_value_of(const Rules& rules, bool rests_on = true) {
  const auto largest = largest_value(rules);
  return largest && rests_on ? to_python(Number::ratio(*largest)) : nb::none();
}

nb::tuple to_fields(const Answer& answer, const Rules& rules,
                    const std::optional<Copies>& copies = {}) {
  const auto& found = answer.expression;
  return nb::make_tuple(to_string(answer.status), found ? to_python(found->value()) : nb::none(),
                        text_of(found), name_of(answer.stopped_by),
                        max_value_of(rules, answer.status != Status::exact || copies),
                        copies ? nb::cast(copies->count) : nb::none(),
                        copies && copies->proven_least, found ? steps_of(*found) : nb::none());
}

nb::tuple to_fields(const Solutions& found, const Rules& rules) {
  return nb::make_tuple(tuple_of(found.expressions, std::mem_fn(&Expression::to_string)),
                        found.complete, name_of(found.stopped_by), max_value_of(rules));
}

nb::tuple to_fields(const Rating& rating, const Rules& rules) {
  const auto if_rated = [&](auto value) {
    return rating.status == Status::exact ? std::optional(value) : std::nullopt;
  };
  return nb::make_tuple(to_string(rating.status), if_rated(rating.difficulty),
                        name_of(if_rated(rating.level)), names_of(rating.traits),
                        rating.explanation(), if_rated(rating.effort), names_of(rating.reasons),
                        name_of(rating.stopped_by),
                        max_value_of(rules, rating.status != Status::exact));
}

nb::tuple to_fields(const Hints& found, const Rules& /*rules*/) {
  return nb::make_tuple(tuple_of(found.hints, std::mem_fn(&Hint::text)),
                        text_of(found.answer.expression), text_of(found.key_step));
}

/// Binds a question about one puzzle.
template <auto Ask>
void bind_one(nb::module_& module, const char* name) {
  module.def(
      name,
      [](nb::handle numbers, nb::handle target, const Preset& game, const Options& limits) {
        const Puzzle puzzle = to_puzzle(numbers, target, game);
        return to_fields(
            long_call(limits,
                      [&](const Options& options) { return Ask(puzzle, game.rules, options); }),
            game.rules);
      },
      any, any, plain, plain);
}

template <auto Ask>
void bind_many(nb::module_& module, const char* name) {
  module.def(name, [](const nb::list& hands, const nb::list& targets, const Preset& game,
                      const Options& limits) {
    const std::vector<Puzzle> puzzles = to_puzzles(hands, targets, game);
    const auto ask = [&](std::size_t row, const Options& share) {
      return Ask(puzzles[row], game.rules, share);
    };
    return tuple_of(long_batch(puzzles.size(), limits, ask),
                    [&](const auto& result) { return to_fields(result, game.rules); });
  });
}

nb::tuple solve_one(nb::handle numbers, nb::handle target, const Preset& game,
                    const Options& limits) {
  const Puzzle puzzle = to_puzzle(numbers, target, game);
  const bool open_ended = game.equal_cards && to_hand(numbers, game).open_ended;
  std::optional<Copies> copies;
  const Answer answer = long_call(limits, [&](const Options& options) {
    Answer found = solve(puzzle, game.rules, options);
    if (open_ended) copies = copies_in(found, puzzle.numbers.front(), game.rules, options);
    return found;
  });
  return to_fields(answer, game.rules, copies);
}

nb::tuple hint_after(nb::handle working, nb::handle numbers, nb::handle target, const Preset& game,
                     const Options& limits) {
  const Text text(working);
  const Puzzle puzzle = to_puzzle(numbers, target, game);
  return to_fields(long_call(limits,
                             [&](const Options& options) {
                               return hints_after(text.view(), puzzle, game.rules, options);
                             }),
                   game.rules);
}

nb::tuple find_targets(nb::handle numbers, nb::handle span, nb::handle show, const Preset& game,
                       const Options& limits) {
  const WrittenPuzzle hand = to_hand(numbers, game);
  if (hand.target) throw InvalidInput("give the targets apart from the numbers");
  const auto list = to_switch(show, "show") ? answer_key : targets;
  const Range range = to_range(span).value_or(targets_to_list(game));
  const Targets found = long_call(limits, [&](const Options& options) {
    return list(hand.numbers, range, game.rules, options);
  });
  return nb::make_tuple(
      tuple_of(found.values, std::identity{}), found.complete, name_of(found.stopped_by),
      tuple_of(found.expressions, std::mem_fn(&Expression::to_string)), max_value_of(game.rules));
}

nb::tuple count_deck(const nb::dict& given, const Preset& game, const Options& limits) {
  CensusSetup setup = {
      .game = game, .targets = to_range(given["targets"]), .large = large_in(given)};
  if (const nb::object deck = given["deck"]; !deck.is_none()) setup.game.deck = to_numbers(deck);
  if (const nb::object size = given["hand_size"]; !size.is_none())
    setup.game.hand_size = to_count(size, "hand_size", max_hand_size);
  if (const nb::object goal = given["target"]; !goal.is_none()) setup.target = to_number(goal);
  const Census counts =
      long_call(limits, [&](const Options& options) { return census(setup, options); });
  nb::dict per_hand;
  for (const HandCount& hand : counts.hands) per_hand[to_python(hand.numbers)] = hand.solvable;
  nb::dict per_target;
  for (std::size_t index = 0; index < counts.hands_per_target.size(); ++index) {
    const Number offset = static_cast<std::int64_t>(index);
    const Number target = calculate(counts.first_target, Operator::add, offset).value();
    per_target[to_python(target)] = counts.hands_per_target[index];
  }
  return nb::make_tuple(counts.puzzles / counts.target_count, counts.puzzles, counts.solvable,
                        counts.complete, per_hand, per_target, name_of(counts.stopped_by),
                        max_value_of(game.rules), counts.chance);
}

}  // namespace

void bind_search(nb::module_& module) {
  module.def("solve", solve_one, any, any, plain, plain);
  bind_one<solutions>(module, "solutions");
  bind_one<rate>(module, "rate");
  bind_one<hints>(module, "hints");
  bind_one<hints_from>(module, "hints_from");
  bind_many<solve>(module, "solve_many");
  bind_many<solutions>(module, "solutions_many");
  bind_many<rate>(module, "rate_many");
  module.def("hints_after", hint_after, any, any, any, plain, plain);
  module.def("targets", find_targets, any, any, any, plain, plain);
  module.def("census", count_deck);
}

}  // namespace twentyfour::python
