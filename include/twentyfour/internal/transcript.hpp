#pragma once

#include <string_view>

namespace twentyfour::detail {

/// What follows the last turn of a prompt, so that no example in the prompt can be graded.
std::string_view without_prompt(std::string_view text);

}  // namespace twentyfour::detail
