#pragma once

#include <string>

#include "command.hpp"
#include "twentyfour/review.hpp"

// What `check` shares with the other commands that read answers.
namespace twentyfour::cli {

/// The flags that fill a Reading, but for --extract and --allow-rounding.
Flags reading_flags();
Reading read_reading(const Arguments& arguments);

/// The verdict's message, after the number of the faulty line if there is one.
std::string fault_of(const Review& review);

/// The argument itself, or for "-" all of standard input.
std::string text_or_standard_input(const std::string& argument);

}  // namespace twentyfour::cli
