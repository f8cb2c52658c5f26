#include "formats/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "twentyfour/error.hpp"

namespace twentyfour::cli {

std::optional<double> read_real(std::string_view text) {
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (digits.empty() || end != digits.c_str() + digits.size()) return std::nullopt;
  return value;
}

std::string why_stopped_with_advice(Limit limit) {
  constexpr std::array advice = {" (--time-limit allows more)", " (--memory-limit allows more)", "",
                                 " (smaller numbers would fit)"};
  return std::string(why_stopped(limit)) + advice.at(static_cast<std::size_t>(limit));
}

std::string histogram_bar(std::uint64_t count, std::uint64_t largest) {
  return count == 0 ? "" : "  " + std::string((count * 40 + largest - 1) / largest, '#');
}

std::string align_right(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

void append_number(std::string& text, const Number& number) {
  const auto whole = static_cast<std::int64_t>(number.numerator());
  if (number != whole) {
    text += number.to_string();
    return;
  }
  std::array<char, 20> digits;
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr;
  for (const char* digit = digits.data(); digit != end; ++digit) text += *digit;
}

std::string to_text(std::span<const Number> numbers, std::string_view separator) {
  std::string text;
  for (const Number& number : numbers) {
    if (!text.empty()) text += separator;
    append_number(text, number);
  }
  return text;
}

std::string to_text(std::span<const Number> numbers, const Spellings& spellings) {
  std::string text;
  for (const Number& number : numbers) {
    text.append(text.empty() ? "" : " ").append(as_typed(number, spellings));
  }
  return text;
}

std::string to_text(const Puzzle& puzzle, const Spellings& spellings) {
  if (!spellings.empty())
    return to_text(puzzle.numbers, spellings) + " = " + as_typed(puzzle.target, spellings);
  std::string text = to_text(puzzle.numbers) + " = ";
  append_number(text, puzzle.target);
  return text;
}

void begin_text(Input& input) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (input.window().size() < 4 && input.window().find('\n') == std::string_view::npos) {
    if (!input.extend()) break;
  }
  std::string_view start = input.window().substr(0, 4);
  start = start.substr(0, start.find('\n'));
  if (start.starts_with(byte_order_mark)) {
    input.consume(byte_order_mark.size());
  } else if (start == "PK\3\4" || start == "\xD0\xCF\x11\xE0" || start == "PAR1" ||
             start.starts_with("\x1F\x8B")) {
    throw InvalidInput(input.name() +
                       " is a workbook, Parquet or compressed file: save it as text");
  } else if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
             start.find('\0') != std::string_view::npos) {
    throw InvalidInput(input.name() + " is UTF-16 or not text at all: save it as UTF-8");
  }
}

}  // namespace twentyfour::cli
