#pragma once

#include <string_view>

namespace twentyfour::detail {

/// The response, from a text that may have its prompt in front. The cut is at the assistant's first
/// turn, and only where the text opens as a prompt does, so nothing later can move it.
std::string_view without_prompt(std::string_view text);

}  // namespace twentyfour::detail
