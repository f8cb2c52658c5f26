#include <algorithm>

#include "bindings.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::python {
namespace {

/// Whether the steps can be read back from its text, so that a batch need not work them out. The
/// text does not say whether 3/4 is a card, or whether a division truncates.
bool shows_its_steps(const Expression& expression) {
  const auto is_plain = [](const Expression::Token& token) {
    const auto* number = std::get_if<Number>(&token);
    return number != nullptr ? number->is_whole() : Operators().allows(std::get<Operator>(token));
  };
  return expression.numerals().empty() && std::ranges::all_of(expression.postfix(), is_plain);
}

/// The largest value of a step, if the rules have one and the result `rests_on` it.
nb::object max_value_of(const Rules& rules, bool rests_on = true) {
  const auto largest = largest_value(rules);
  return largest && rests_on ? to_python(Number::ratio(*largest)) : nb::none();
}

nb::object to_result(const Answer& answer, const Rules& rules,
                     const std::optional<Copies>& copies = {}) {
  const auto& found = answer.expression;
  nb::object result =
      make("Answer", answer.status, found ? to_python(found->value()) : nb::none(), found,
           answer.stopped_by, max_value_of(rules, answer.status != Status::exact || copies),
           copies ? to_python(copies->count) : nb::none(), copies && copies->proven_least);
  if (found && !shows_its_steps(*found))
    result.attr("__dict__")["steps"] = to_python(working_of(*found));
  return result;
}

nb::object to_result(const Solutions& found, const Rules& rules) {
  return make("Solutions", found.expressions, found.complete, found.stopped_by,
              max_value_of(rules));
}

nb::object to_result(const Rating& rating, const Rules& rules) {
  const bool is_rated = rating.status == Status::exact;
  const auto if_rated = [is_rated](auto value) { return is_rated ? to_python(value) : nb::none(); };
  return make("Rating", rating.status, if_rated(rating.difficulty), if_rated(rating.level),
              rating.traits, rating.explanation(), if_rated(rating.effort), rating.reasons,
              rating.stopped_by, max_value_of(rules, !is_rated));
}

nb::object to_result(const Hints& found) {
  const auto sentence = [](const Hint& hint) { return to_python(hint.text); };
  return make("Hints", tuple_of(found.hints, sentence), found.answer.expression, found.key_step);
}

template <auto Question>
nb::object ask_one(const Call& call) {
  return to_result(call.ask(Question, call.puzzle()), call.rules);
}

template <auto Question>
nb::object ask_many(const Call& call) {
  const std::vector<Puzzle> puzzles = call.puzzles();
  const auto ask = [&](std::size_t row, const Options& share) {
    return Question(puzzles[row], call.rules, share);
  };
  const auto convert = [&call](const auto& found) { return to_result(found, call.rules); };
  return nb::list(tuple_of(call.for_each(puzzles.size(), ask), convert));
}

nb::object solve_one(const Call& call) {
  const Puzzle puzzle = call.puzzle();
  const Answer answer = call.ask(solve, puzzle);
  if (!call.game.equal_cards || !to_hand(call["numbers"], call.game).open_ended)
    return to_result(answer, call.rules);
  return to_result(answer, call.rules, call.ask(copies_in, answer, puzzle.numbers.front()));
}

nb::object give_hints(const Call& call) {
  if (call["after"].is_none()) return to_result(call.ask(hints, call.puzzle()));
  return to_result(call.ask(hints_after, Text(call["after"]).view(), call.puzzle()));
}

nb::object find_targets(const Call& call) {
  const WrittenPuzzle hand = to_hand(call["numbers"], call.game);
  if (hand.target) throw InvalidInput("give the targets apart from the numbers");
  const Range range = call.if_given("targets", to_range).value_or(targets_to_list(call.game));
  const Targets found = call.ask(call.is_on("show") ? answer_key : targets, hand.numbers, range);
  return make("Targets", found.values, found.complete, found.stopped_by, found.expressions,
              max_value_of(call.rules));
}

nb::object count_deck(const Call& call) {
  CensusSetup setup = {.game = call.game,
                       .targets = call.if_given("targets", to_range),
                       .target = call.if_given("target", to_number),
                       .large = call.count_of_cards("large")};
  setup.game.deck = call.if_given("deck", to_numbers).value_or(setup.game.deck);
  setup.game.hand_size = call.count_of_cards("hand_size").value_or(setup.game.hand_size);
  const Census counts = long_call(call.limits, std::bind_front(census, setup));
  nb::dict per_hand;
  for (const HandCount& hand : counts.hands) per_hand[to_python(hand.numbers)] = hand.solvable;
  nb::dict per_target;
  for (std::size_t index = 0; index < counts.hands_per_target.size(); ++index)
    per_target[to_python(counts.first_target) + nb::int_(index)] = counts.hands_per_target[index];
  return make("Census", counts.puzzles / counts.target_count, counts.puzzles, counts.solvable,
              counts.complete, per_hand, per_target, counts.stopped_by, max_value_of(call.rules),
              counts.chance);
}

}  // namespace

void bind_search(nb::module_& module) {
  define(module, "solve", solve_one);
  define(module, "solutions", ask_one<solutions>);
  define(module, "rate", ask_one<rate>);
  define(module, "solve_many", ask_many<solve>);
  define(module, "solutions_many", ask_many<solutions>);
  define(module, "rate_many", ask_many<rate>);
  define(module, "hints", give_hints);
  define(module, "hints_from",
         [](const Call& call) { return to_result(call.ask(hints_from, call.puzzle("left"))); });
  define(module, "targets", find_targets);
  define(module, "census", count_deck);
  module.def("steps", [](nb::handle expression) {
    return to_python(working_of(parse_expression(Text(expression).view())));
  });
}

}  // namespace twentyfour::python
