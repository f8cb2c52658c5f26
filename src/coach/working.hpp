#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "expression/parser.hpp"

// Reads one line of working. Every place is within that line.
namespace twentyfour::detail {

/// A value as it stands in a step: 4, -4, 8/3 or (8/3).
struct Written {
  Number value = {};
  Place place = {};
};

struct Operation {
  Written left = {};
  Operator op = Operator::add;
  Place symbol = {};
  Written right = {};

  Place whole() const {
    return {left.place.offset, right.place.offset + right.place.length - left.place.offset};
  }
};

struct WorkingLine {
  /// The ways to read what is before the equals sign, the likeliest first: 8/1/3 has two. Empty for
  /// a refused line, and for a blank line or a heading.
  std::vector<Operation> readings = {};
  /// What it is said to equal.
  std::vector<Written> results = {};
  /// The list in "(left: 4 6 12)".
  std::optional<std::vector<Written>> left = {};
  std::optional<Misreading> refusal = {};
};

WorkingLine read_working(std::string_view line);

}  // namespace twentyfour::detail
