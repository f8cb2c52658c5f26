#pragma once

#include <string_view>

#include "twentyfour/check.hpp"

namespace twentyfour::detail {

/// Whether an expression that got this verdict is right once its brackets are placed otherwise. It
/// looks only at up to seven numbers, with + - * / between them.
bool lacks_only_brackets(std::string_view answer, const Verdict& verdict, const Puzzle& puzzle,
                         const Rules& rules);

}  // namespace twentyfour::detail
