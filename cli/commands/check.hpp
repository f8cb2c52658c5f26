#pragma once

#include <string>

#include "twentyfour/review.hpp"

// What `check` and `hint --after` share.
namespace twentyfour::cli {

/// The verdict's message, after the number of the faulty line if there is one.
std::string fault_of(const Review& review);

/// The argument itself, or for "-" all of standard input.
std::string text_or_standard_input(const std::string& argument);

}  // namespace twentyfour::cli
