#pragma once

#include <string>

#include "twentyfour/hints.hpp"

namespace twentyfour::detail {

/// A hint in English, from its fields and the answer that it leads to.
std::string sentence_for(const Hint& hint, const Answer& answer, const Number& target, Goal goal);

}  // namespace twentyfour::detail
