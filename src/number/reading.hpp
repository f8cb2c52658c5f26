#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace twentyfour::detail {

/// "24", "+24", "-3" or "24.0", within 64 bits.
std::optional<std::int64_t> read_whole(std::string_view text);

}  // namespace twentyfour::detail
