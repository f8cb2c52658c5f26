#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expression/notation.hpp"
#include "twentyfour/fault.hpp"

namespace twentyfour::detail {

/// An expression or a chain of equalities, which may run over several lines.
struct Statement {
  Place place = {};
  bool has_equals = false;
  /// A bare expression among words, which may be only a plan.
  bool aside = false;
  /// It stands alone after "Answer:".
  bool is_answer = false;
  /// Whether "(left: 4 6 12)" follows it, and those values.
  bool has_list = false;
  std::vector<Place> left = {};
};

struct Working {
  /// What the parser is to read: the statements where they stood, and spaces for all the rest.
  std::string text = {};
  std::vector<Statement> statements = {};
  /// The first word that can be neither understood nor skipped. The statements stop there.
  std::optional<Place> unread = {};
};

/// Finds the statements in working of any layout. A number on its own claims nothing, and so is no
/// statement. Linear time.
Working read_working(std::string_view working, const Notation& notation);

}  // namespace twentyfour::detail
