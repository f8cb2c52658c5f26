#pragma once

#include <stdexcept>

namespace twentyfour {

/// A malformed puzzle, rule or request: the only exception that the library throws on purpose.
/// A wrong answer, an impossible puzzle and a limit reached are results, not errors.
class InvalidInput : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace twentyfour
