#pragma once

#include <string_view>

#include "twentyfour/check.hpp"

// The verdicts on text that cannot be read under any rules.
namespace twentyfour::detail {

Verdict no_answer();
Verdict too_many_bytes();
Verdict too_deep(Place place);
Verdict too_large(Place place);
Verdict bad_syntax(Syntax syntax, std::string_view text, Place place);
Verdict unknown_operator(std::string_view text, Place place);

}  // namespace twentyfour::detail
