#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "long_call.hpp"
#include "twentyfour/position.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::python {
namespace {

nb::tuple to_fields(const Step& step, auto... places) {
  return nb::make_tuple(to_python(step.left), info_of(step.op).symbol, to_python(step.right),
                        to_python(step.result), places...);
}

nb::tuple to_fields(const std::vector<PlacedStep>& moves) {
  return tuple_of(moves, [](const PlacedStep& move) {
    return to_fields(move, nb::make_tuple(move.left_place, move.right_place));
  });
}

/// A value that steps have made may be past the 64 bits of a target.
Number to_value(nb::handle value, const Position& position) {
  for (const Number& number : position.numbers()) {
    if (to_python(number).equal(value)) return number;
  }
  return to_number(value);
}

Position play(const Position& position, nb::handle left, nb::handle symbol, nb::handle right,
              nb::handle result, nb::handle places) {
  Step step = {to_value(left, position), parse_operator(Text(symbol).view(), position.rules()),
               to_value(right, position)};
  const auto made = calculate(step.left, step.op, step.right);
  step.result = made && to_python(*made).equal(result) ? *made : to_number(result);
  if (places.is_none()) return position.play(step);
  return position.play(PlacedStep{step, to_count(places[0], "a place", max_hand_size),
                                  to_count(places[1], "a place", max_hand_size)});
}

std::string_view outlook(const Position& position, const Options& limits) {
  return to_string(
      long_call(limits, [&](const Options& options) { return position.outlook(options); }));
}

nb::object winning_moves(const Position& position, const Options& limits) {
  const WinningMoves found =
      long_call(limits, [&](const Options& options) { return position.winning_moves(options); });
  return found.complete ? nb::object(to_fields(found.moves)) : nb::none();
}

nb::tuple make_trace(nb::handle strategy, nb::handle seed, nb::handle max_steps, nb::handle numbers,
                     nb::handle target, const Preset& game, const Options& limits) {
  const Puzzle puzzle = to_puzzle(numbers, target, game);
  const TraceOptions how = {parse_strategy(Text(strategy).view()),
                            to_count(seed, "seed", UINT64_MAX),
                            to_count(max_steps, "max_steps", max_trace_steps)};
  const Trace found = long_call(
      limits, [&](const Options& options) { return trace(puzzle, game.rules, how, options); });
  const auto event_fields = [](const TraceEvent& event) {
    return nb::make_tuple(to_string(event.kind),
                          event.step ? nb::object(to_fields(*event.step)) : nb::none(),
                          to_python(event.numbers));
  };
  return nb::make_tuple(found.text, tuple_of(found.events, event_fields), text_of(found.answer),
                        to_string(found.status), found.guided);
}

}  // namespace

void bind_positions(nb::module_& module) {
  nb::class_<Position>(module, "Position")
      .def("numbers", [](const Position& position) { return to_python(position.numbers()); })
      .def("target", [](const Position& position) { return to_python(position.target()); })
      .def("won", &Position::won)
      .def("equals", [](const Position& one, const Position& other) { return one == other; })
      .def("outlook", outlook)
      .def("moves", [](const Position& position) { return to_fields(position.moves()); })
      .def("winning_moves", winning_moves)
      .def("play", play, any, any, any, any, any)
      .def("play_text", [](const Position& position, nb::handle step) {
        return position.play(Text(step).view());
      });
  module.def(
      "position",
      [](nb::handle numbers, nb::handle target, const Preset& game) {
        return Position(to_puzzle(numbers, target, game), game.rules);
      },
      any, any, plain);
  module.def("trace", make_trace, any, any, any, any, any, plain, plain);
}

}  // namespace twentyfour::python
