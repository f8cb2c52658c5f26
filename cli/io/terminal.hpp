#pragma once

#include <optional>
#include <string_view>

// Standard error. Only the main thread may use these.
namespace twentyfour::cli {

/// Prints "twentyfour: " and the message as a line, with nothing in it that a terminal would obey.
void report(std::string_view message);

/// Draws a progress bar, if standard error is a terminal and the work has gone on for a while.
/// `share` runs from 0 to 1, and is empty where the end is not known.
void show_progress(std::optional<double> share, std::string_view detail = {});
void clear_progress();

}  // namespace twentyfour::cli
