#include "base/numerals.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/spelling.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace detail {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Appends the digits to `value`. False if it no longer fits.
bool push_digits(Int128& value, std::string_view text) {
  return std::ranges::all_of(text, [&value](char digit) {
    return !__builtin_mul_overflow(value, 10, &value) &&
           !__builtin_add_overflow(value, digit - '0', &value);
  });
}

/// "2.4E+01" or "5e-05". A large value with digits missing, such as 1.23457E+11, is refused, since
/// a spreadsheet has rounded it.
Calculated read_scientific(std::string_view digits, std::string_view exponent) {
  constexpr int most_implied_zeros = 9;
  const bool is_signed = exponent.starts_with('+') || exponent.starts_with('-');
  const Calculated size = numeral_value(exponent.substr(is_signed ? 1 : 0));
  const Calculated value = numeral_value(digits);
  if (!size || !size.value.is_whole() || !value) return undefined;
  const Number shift = exponent.starts_with('-') ? Parts::negated(size.value) : size.value;
  const std::size_t decimals = digits.size() - std::min(digits.find('.'), digits.size() - 1) - 1;
  if (decimals > 0 && shift > most_implied_zeros && shift > decimals) return undefined;
  const Calculated scale = power(10, shift);
  return scale ? product(value.value, scale.value) : scale;
}

/// A number with no sign and no slash: "24", "0.25", "1,000", "1½", "2.4e1".
Calculated read_unsigned(std::string_view text) {
  if (text.find('(') != nowhere) return undefined;
  if (const std::size_t mark = text.find_first_of("eE"); mark != nowhere) {
    return read_scientific(text.substr(0, mark), text.substr(mark + 1));
  }
  if (const std::size_t end = text.find_first_not_of("0123456789"); end != nowhere) {
    const Character last = first_character(text.substr(end));
    if (const auto part = vulgar_fraction(last.code); part && end + last.bytes == text.size()) {
      const Calculated whole = end == 0 ? Calculated{} : numeral_value(text.substr(0, end));
      return whole ? sum(whole.value, *part) : whole;
    }
  }
  std::string plain(text);
  if (has_thousands(text)) std::erase(plain, ',');
  return numeral_value(plain);
}

std::optional<Number> read_signed(std::string_view text) {
  text = trim(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const Calculated size = read_unsigned(text);
  if (!size) return std::nullopt;
  return negative ? Parts::negated(size.value) : size.value;
}

}  // namespace

Calculated numeral_value(std::string_view numeral) {
  std::string_view cycle;
  if (const std::size_t open = numeral.find('('); open != nowhere && numeral.ends_with(')')) {
    cycle = numeral.substr(open + 1, numeral.size() - open - 2);
    numeral = numeral.substr(0, open);
    if (cycle.empty() || numeral.find('.') == nowhere) return undefined;
  }
  const std::string_view whole = numeral.substr(0, numeral.find('.'));
  std::string_view decimals = numeral.substr(std::min(whole.size() + 1, numeral.size()));
  const bool ends_in_digit = !cycle.empty() || (!numeral.empty() && numeral.back() != '.');
  if (!ends_in_digit || !is_digits(whole) || !is_digits(decimals) || !is_digits(cycle)) {
    return undefined;
  }
  if (cycle.empty()) decimals = decimals.substr(0, decimals.find_last_not_of('0') + 1);

  Int128 top = 0;
  Int128 bottom = 0;
  bool fits = push_digits(top, whole) && push_digits(top, decimals);
  const Int128 before_cycle = cycle.empty() ? 0 : top;
  fits = fits && push_digits(top, cycle) &&
         push_digits(bottom, cycle.empty() ? "1" : std::string(cycle.size(), '9')) &&
         push_digits(bottom, std::string(decimals.size(), '0'));
  return fits ? Calculated{Number::ratio(top - before_cycle, bottom)} : past_128_bits;
}

bool has_thousands(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  word = word.substr(0, word.find('.'));
  if (word.size() < 5 || word.size() % 4 == 0 || word[0] == '0') return false;
  for (std::size_t place = 0; place < word.size(); ++place) {
    const bool comma_due = (word.size() - place) % 4 == 0;
    if (comma_due ? word[place] != ',' : !is_digit(word[place])) return false;
  }
  return true;
}

std::optional<Number> read_number(std::string_view text) {
  // Nearly every number is a few plain digits.
  if (const auto whole = read_all<std::int64_t>(text)) return *whole;

  const std::string ascii = narrowed(text);
  text = ascii;
  const std::size_t slash = text.find('/');
  const std::optional<Number> top = read_signed(text.substr(0, slash));
  if (slash == nowhere) return top;
  const std::optional<Number> bottom = read_signed(text.substr(slash + 1));
  if (!top || !bottom || !top->is_whole() || !bottom->is_whole()) return std::nullopt;
  return Number::ratio(top->numerator(), bottom->numerator());
}

std::optional<Int128> read_magnitude(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE^");
  std::optional<Number> value = read_number(text.substr(0, mark));
  if (value && mark != nowhere) {
    const std::optional<Number> exponent = read_number(text.substr(mark + 1));
    const bool scientific = text[mark] != '^';
    const Calculated scale = exponent ? power(scientific ? 10 : *value, *exponent) : undefined;
    const Calculated scaled = scale && scientific ? product(*value, scale.value) : scale;
    value = scaled ? std::optional(scaled.value) : std::nullopt;
  }
  if (!value || !value->is_whole() || value->numerator() < 0) return std::nullopt;
  return value->numerator();
}

}  // namespace detail

using detail::fits_64_bits;
using detail::read_number;

Number parse_number(std::string_view text) {
  const std::optional<Number> number = read_number(text);
  if (number && fits_64_bits(number->numerator()) && fits_64_bits(number->denominator())) {
    return *number;
  }
  if (number) throw InvalidInput(in_quotes(text) + " is too long: keep to 18 digits");
  const bool comma = text.find(',') != std::string_view::npos;
  throw InvalidInput(in_quotes(text) + " is not a number such as 24, -3, 8/3 or 0.25" +
                     (comma ? ": write decimals with a point, not a comma" : ""));
}

Range parse_range(std::string_view text) {
  const auto read_end = [text](std::string_view end) {
    const std::optional<Number> number = read_number(end);
    if (!number || !number->is_whole() || !fits_64_bits(number->numerator())) {
      throw InvalidInput(in_quotes(text) + " is not a range of whole numbers such as 100..999");
    }
    return static_cast<std::int64_t>(number->numerator());
  };
  const std::size_t dots = text.find("..");
  const std::string_view last = dots == std::string_view::npos ? text : text.substr(dots + 2);
  // 1...5 does not end at .5, nor does 1...0 at 0.
  const Range range = {read_end(text.substr(0, dots)), read_end(last.starts_with('.') ? "" : last)};
  validate(range);
  return range;
}

void validate(Range range) {
  if (range.first <= range.last) return;
  throw InvalidInput("the range " + std::to_string(range.first) + ".." +
                     std::to_string(range.last) + " runs backwards");
}

Spellings spellings_in(std::string_view text) {
  Spellings spellings;
  const std::string ascii = detail::narrowed(text);
  for (const std::string_view word : words_of(ascii, " \t,;=[]()'\"")) {
    // An exponent is a spreadsheet's spelling, and no answer may use it.
    if (word.find_first_of("/eE") != std::string_view::npos) continue;
    const std::optional<Number> value = read_number(word);
    if (value && !value->is_whole()) spellings.push_back({*value, std::string(word)});
  }
  return spellings;
}

std::string as_typed(const Number& number, const Spellings& spellings) {
  const auto typed = std::ranges::find(spellings, number, &Spelling::value);
  return typed == spellings.end() ? number.to_string() : typed->text;
}

std::string listed(const std::vector<Number>& numbers, const Spellings& spellings,
                   std::string_view article) {
  std::string text;
  for (const Number& number : numbers) {
    if (!text.empty()) text += &number == &numbers.back() ? " and " : ", ";
    text.append(article).append(as_typed(number, spellings));
  }
  return text;
}

}  // namespace twentyfour
