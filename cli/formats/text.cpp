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

std::string with_commas(std::uint64_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return with_commas(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string percentage(std::uint64_t part, std::uint64_t whole) {
  if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
  const auto tenths = std::clamp<std::uint64_t>((part * 1000 + whole / 2) / whole, 1, 999);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + '%';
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

std::string to_text(std::span<const Number> numbers, const detail::Spellings& spellings) {
  std::string text;
  for (const Number& number : numbers) {
    text.append(text.empty() ? "" : " ").append(as_typed(number, spellings));
  }
  return text;
}

std::string to_text(const Puzzle& puzzle, const detail::Spellings& spellings) {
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
