#include "research/trace_text.hpp"

namespace twentyfour::detail {
namespace {

std::string listed(const std::vector<Number>& numbers) {
  std::string text;
  for (const Number& number : numbers)
    text.append(text.empty() ? "" : ", ").append(number.to_string());
  return text;
}

std::string line_for(const TraceEvent& event, const Number& target) {
  switch (event.kind) {
    case TraceKind::step:
      if (event.numbers.size() > 1) {
        return event.step->to_string() + " (left: " + listed(event.numbers) + ')';
      }
      return event.step->to_string() +
             (event.step->result == target ? "" : " (not " + target.to_string() + ')');
    case TraceKind::dead_end:
      return "Dead end: " + listed(event.numbers) + '.';
    case TraceKind::back:
      return "Back to " + listed(event.numbers) + '.';
    case TraceKind::solved:
      return "That is " + target.to_string() + '.';
  }
  return {};
}

}  // namespace

std::string text_of(const Trace& trace, const Puzzle& puzzle) {
  std::string text =
      "Make " + puzzle.target.to_string() + " from " + listed(puzzle.numbers) + ".\n";
  for (const TraceEvent& event : trace.events) text += line_for(event, puzzle.target) + '\n';
  if (trace.answer) return text + "<answer>" + trace.answer->to_string() + "</answer>";
  return text + (trace.status == Status::impossible
                     ? "Everything has been tried.\n<answer>impossible</answer>"
                     : "Stopped without an answer.");
}

}  // namespace twentyfour::detail
