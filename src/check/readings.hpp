#pragma once

#include <functional>
#include <string_view>

#include "expression/parser.hpp"
#include "twentyfour/check.hpp"

namespace twentyfour::detail {

/// Tries the readings of the sides of one text, up to `max_readings` in all beyond each side's
/// first. A long side counts as several.
class Readings {
 public:
  using Judge = std::function<Verdict(Side)>;

  explicit Readings(std::string_view text) : text_(text) {}

  /// The first verdict with no fault, or else the first of those that pass the most tests.
  Verdict best(Extent side, Notation notation, const Judge& judge);

  /// Whether some reading of a side, of which only the value matters, makes `value`. If not, the
  /// fault is Fault::unequal_sides, or what keeps the side from having a value.
  Verdict compare(Extent side, const Notation& notation, const Rules& rules, const Number& value);

 private:
  std::string_view text_;
  std::size_t spare_ = max_readings;
};

}  // namespace twentyfour::detail
