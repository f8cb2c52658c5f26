#pragma once

#include "twentyfour/response.hpp"

namespace twentyfour::detail {

/// `Scan::first_correct` alone, which is much less work. The puzzle has been validated.
std::optional<Place> first_correct(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                                   const Reading& reading);

}  // namespace twentyfour::detail
