#include "formats/text.hpp"

#include "twentyfour/names.hpp"

namespace twentyfour::cli {

std::string why_stopped_with_advice(Limit limit) {
  return std::string(why_stopped(limit))
      .append(name_for(limit, {" (--time-limit allows more)", " (--memory-limit allows more)", "",
                               " (smaller numbers would fit)"}));
}

std::string under_largest_value(const Rules& rules) {
  return largest_value(rules) ? limits_that_matter(rules) : "";
}

std::string paragraph(std::string_view text, std::string label, std::size_t indent) {
  constexpr std::size_t page_width = 80;
  std::string lines;
  std::string line = std::move(label);
  for (const std::string_view word : words_of(text, " ")) {
    if (line.size() > indent && line.size() + 1 + word.size() > page_width) {
      lines += line + '\n';
      line.clear();
    }
    line.resize(std::max(indent, line.empty() ? 0 : line.size() + 1), ' ');
    line += word;
  }
  return lines + line + '\n';
}

std::string first_lines(std::span<const std::uint64_t> lines) {
  const auto shown = lines.first(std::min<std::size_t>(lines.size(), 8));
  return (lines.size() == 1 ? "line " : "lines ") +
         joined(shown, " ", [](std::uint64_t line) { return std::to_string(line); }) +
         (shown.size() < lines.size() ? " ..." : "");
}

std::string to_text(std::span<const Number> numbers, const Spellings& spellings,
                    std::string_view separator) {
  return joined(numbers, separator, [&](const Number& each) { return as_typed(each, spellings); });
}

std::string to_text(const Puzzle& puzzle, const Spellings& spellings) {
  std::string hand = to_text(puzzle.numbers, spellings);
  // A lone 1001 would be read back as four cards.
  if (hand.size() >= 3 && is_digits(hand) && puzzle.numbers.front() != puzzle.target)
    hand = '[' + hand + ']';
  return hand + " = " + as_typed(puzzle.target, spellings);
}

std::string equation(const Expression& expression, const Spellings& spellings) {
  return as_typed(expression, spellings) + " = " + as_typed(expression.value(), spellings);
}

}  // namespace twentyfour::cli
