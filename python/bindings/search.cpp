#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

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

nb::tuple to_fields(const Answer& answer) {
  if (!answer.expression) return nb::make_tuple(to_string(answer.status), nb::none(), nb::none());
  return nb::make_tuple(to_string(answer.status), to_python(answer.expression->value()),
                        answer.expression->to_string());
}

nb::tuple to_fields(const Solutions& found) {
  return nb::make_tuple(tuple_of(found.expressions, std::mem_fn(&Expression::to_string)),
                        found.complete);
}

nb::tuple to_fields(const Rating& rating) {
  return nb::make_tuple(to_string(rating.status), rating.difficulty, to_string(rating.level),
                        tuple_of(rating.traits, [](Trait trait) { return to_string(trait); }),
                        rating.explanation());
}

nb::tuple to_fields(const Hints& found) { return tuple_of(found.hints, std::mem_fn(&Hint::text)); }

/// Binds a question about one puzzle.
template <auto Ask>
void bind_one(nb::module_& module, const char* name) {
  module.def(
      name,
      [](nb::handle numbers, nb::handle target, const Rules& rules, const Options& limits) {
        const Puzzle puzzle = to_puzzle(numbers, target);
        return to_fields(
            long_call(limits, [&](const Options& options) { return Ask(puzzle, rules, options); }));
      },
      any, any, nb::arg(), nb::arg());
}

template <auto Ask>
void bind_many(nb::module_& module, const char* name) {
  module.def(name, [](const nb::list& hands, const nb::list& targets, const Rules& rules,
                      const Options& limits) {
    const std::vector<Puzzle> puzzles = to_puzzles(hands, targets, rules);
    const auto ask = [&](std::size_t row, const Options& share) {
      return Ask(puzzles[row], rules, share);
    };
    return tuple_of(long_batch(puzzles.size(), limits, ask),
                    [](const auto& result) { return to_fields(result); });
  });
}

nb::tuple find_targets(nb::handle numbers, nb::handle span, const Rules& rules,
                       const Options& limits) {
  const std::vector<Number> hand = to_numbers(numbers);
  const Range range = parse_range(Text(span).view());
  const Targets found = long_call(
      limits, [&](const Options& options) { return targets(hand, range, rules, options); });
  return nb::make_tuple(tuple_of(found.values, std::identity{}), found.complete);
}

nb::tuple take_census(std::string_view game, nb::handle own_deck, nb::handle own_size,
                      std::optional<std::string_view> own_range, const Rules& rules,
                      const Options& limits) {
  Preset dealt = preset(game);
  if (!own_deck.is_none()) dealt.deck = to_numbers(own_deck);
  const Range range = own_range ? parse_range(*own_range) : usual_targets(dealt);
  const std::size_t hand_size =
      own_size.is_none() ? dealt.hand_size : to_count(own_size, "hand_size", max_hand_size);
  const Census counts = long_call(limits, [&](const Options& options) {
    return census(dealt.deck, hand_size, range, rules, options);
  });
  nb::dict per_hand;
  for (const HandCount& hand : counts.hands) per_hand[to_python(hand.numbers)] = hand.solvable;
  nb::dict per_target;
  for (std::size_t index = 0; index < counts.hands_per_target.size(); ++index) {
    per_target[nb::int_(range.first + static_cast<std::int64_t>(index))] =
        counts.hands_per_target[index];
  }
  return nb::make_tuple(counts.hands.size(), counts.puzzles, counts.solvable, counts.complete,
                        per_hand, per_target);
}

}  // namespace

void bind_search(nb::module_& module) {
  bind_one<solve>(module, "solve");
  bind_one<solutions>(module, "solutions");
  bind_one<rate>(module, "rate");
  bind_one<hints>(module, "hints");
  bind_one<hints_from>(module, "hints_from");
  bind_many<solve>(module, "solve_many");
  bind_many<solutions>(module, "solutions_many");
  bind_many<rate>(module, "rate_many");
  module.def("targets", find_targets, any, any, nb::arg(), nb::arg());
  module.def("census", take_census, nb::arg(), any, any, any, nb::arg(), nb::arg());
}

}  // namespace twentyfour::python
