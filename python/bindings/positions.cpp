#include "bindings.hpp"
#include "twentyfour/position.hpp"

namespace twentyfour::python {
namespace {

constexpr auto stopped = "the search reached time_limit or memory_limit";

nb::object to_move(const Step& step, auto... places) {
  return make("Move", step.left, info_of(step.op).symbol, step.right, step.result, places...);
}

nb::list to_moves(const std::vector<PlacedStep>& moves) {
  return nb::list(tuple_of(moves, [](const PlacedStep& move) {
    return to_move(move, nb::make_tuple(move.left_place, move.right_place));
  }));
}

/// A value that steps have made may be past the 64 bits of a target.
Number to_value(nb::handle value, const Position& position) {
  for (const Number& number : position.numbers()) {
    if (to_python(number).equal(value)) return number;
  }
  return to_number(value);
}

/// The move is a Move, or text.
Position play(const Position& position, nb::handle move) {
  if (nb::isinstance<nb::str>(move)) return position.play(Text(move).view());
  Step step = {to_value(move.attr("left"), position),
               parse_operator(Text(move.attr("op")).view(), position.rules()),
               to_value(move.attr("right"), position)};
  const nb::object result = move.attr("result");
  const auto made = calculate(step.left, step.op, step.right);
  step.result = made && to_python(*made).equal(result) ? *made : to_number(result);
  const nb::object places = move.attr("places");
  if (places.is_none()) return position.play(step);
  return position.play(PlacedStep{step, to_count(places[0], "a place", max_hand_size),
                                  to_count(places[1], "a place", max_hand_size)});
}

bool is_solvable(const Position& position, const nb::dict& limits) {
  const Status status =
      long_call(to_options(limits), std::bind_front(&Position::outlook, &position));
  if (status == Status::unknown) raise_timeout(stopped);
  return status == Status::exact;
}

nb::list winning_moves(const Position& position, const nb::dict& limits) {
  const WinningMoves found =
      long_call(to_options(limits), std::bind_front(&Position::winning_moves, &position));
  if (!found.complete) raise_timeout(stopped);
  return to_moves(found.moves);
}

nb::object make_trace(const Call& call) {
  const Puzzle puzzle = call.puzzle();
  const TraceOptions how = {parse_strategy(Text(call["strategy"]).view()), call.count("seed"),
                            call.count("max_steps", max_trace_steps)};
  const Trace found = long_call(call.limits, std::bind_front(trace, puzzle, call.rules, how));
  const auto to_event = [](const TraceEvent& event) {
    return make("TraceEvent", event.kind, event.step ? to_move(*event.step) : nb::none(),
                event.numbers);
  };
  return make("Trace", found.text, tuple_of(found.events, to_event), found.answer, found.status,
              found.guided);
}

}  // namespace

void bind_positions(nb::module_& module) {
  nb::class_<Position>(module, "Position")
      .def("numbers", [](const Position& position) { return to_python(position.numbers()); })
      .def("target", [](const Position& position) { return to_python(position.target()); })
      .def("won", &Position::won)
      .def("equals", [](const Position& one, const Position& other) { return one == other; })
      .def("solvable", is_solvable)
      .def("moves", [](const Position& position) { return to_moves(position.moves()); })
      .def("winning_moves", winning_moves)
      .def("play", play);
  define(module, "position",
         [](const Call& call) { return nb::cast(Position(call.puzzle(), call.rules)); });
  define(module, "trace", make_trace);
}

}  // namespace twentyfour::python
