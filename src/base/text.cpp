#include "twentyfour/text.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>

namespace twentyfour {

constexpr char32_t replacement = 0xFFFD;

bool equal_ignoring_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, {}, lower_case, lower_case);
}

std::string_view trim(std::string_view text, char also) {
  const auto is_spare = [also](char letter) { return letter == also || is_space(letter); };
  while (!text.empty() && is_spare(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_spare(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

std::optional<double> read_real(std::string_view text) {
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (digits.empty() || end != digits.c_str() + digits.size()) return std::nullopt;
  return value;
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {replacement};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char letter : text.substr(1, bytes - 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0U) != 0x80U) return {replacement};
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 3> least = {0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least[bytes - 2] || surrogate || code > 0x10FFFF) return {replacement};
  return {code, bytes};
}

std::size_t utf8_length(std::string_view text) {
  // Most text is ASCII, which this loop settles many bytes at a time.
  unsigned char high_bits = 0;
  for (const char letter : text) high_bits |= static_cast<unsigned char>(letter | (letter - 1));
  if (high_bits < 0x80U) return text.size();
  std::size_t length = 0;
  while (length < text.size()) {
    const auto [code, bytes] = first_character(text.substr(length));
    if (code == 0 || (code == replacement && bytes == 1)) break;
    length += bytes;
  }
  return length;
}

bool is_printable(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  return code >= ' ' && !within(0x7F, 0x9F) && !within(0x200B, 0x200F) && !within(0x2028, 0x202E) &&
         !within(0x2060, 0x206F) && !within(0xFE00, 0xFE0F) && code != 0x061C && code != 0xFEFF &&
         code != replacement;
}

std::string printable(std::string_view text, std::size_t longest) {
  std::string shown;
  for (std::size_t count = 0; !text.empty() && count < longest; ++count) {
    const Character character = first_character(text);
    shown += is_printable(character.code) ? text.substr(0, character.bytes) : "?";
    text.remove_prefix(character.bytes);
  }
  return text.empty() ? shown : shown + "...";
}

std::string in_quotes(std::string_view text) { return '\'' + printable(text, 40) + '\''; }

std::string with_commas(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return with_commas(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string percentage(std::uint64_t part, std::uint64_t whole) {
  if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
  const auto tenths = std::clamp<std::uint64_t>((part * 1000 + whole / 2) / whole, 1, 999);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + '%';
}

std::string percentage(double share) {
  constexpr std::uint64_t parts = 1'000'000'000'000;
  return percentage(static_cast<std::uint64_t>(std::llround(share * parts)), parts);
}

}  // namespace twentyfour
