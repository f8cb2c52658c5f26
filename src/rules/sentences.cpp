#include <utility>

#include "twentyfour/rules.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

/// "999", or "10^15".
std::string compact(Int128 value) {
  const std::string digits = Number::ratio(value).to_string();
  const bool round = digits.size() > 6 && digits[0] == '1' && digits.find_last_not_of('0') == 0;
  return round ? "10^" + std::to_string(digits.size() - 1) : digits;
}

}  // namespace

std::string limits_that_matter(const Rules& rules) {
  std::string text = rules.shape == Shape::left_to_right ? " from left to right" : "";
  auto add = [&text, first = true](const std::string& limit) mutable {
    text += (std::exchange(first, false) ? " with " : " and ") + limit;
  };
  if (const auto pairs = rules.brackets) {
    add(*pairs == 0 ? "no brackets" : "at most " + counted(*pairs, "pair") + " of brackets");
  }
  if (const auto largest = largest_value(rules)) add("no step past " + compact(*largest));
  if (rules.extras.sqrt && rules.arithmetic == Arithmetic::fractions) {
    add("no irrational step but a 2nd, 4th or 8th root of a fraction");
  }
  return text;
}

}  // namespace twentyfour
