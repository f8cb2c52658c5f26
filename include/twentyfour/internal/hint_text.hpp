#pragma once

#include <string>

#include "twentyfour/hints.hpp"
#include "twentyfour/internal/typed.hpp"

namespace twentyfour::detail {

/// `Hint::text`, from the hint's fields and the answer that it leads to.
std::string text_of(const Hint& hint, const Answer& answer, const Number& target,
                    const Rules& rules, const Spellings& spellings = {});

}  // namespace twentyfour::detail
