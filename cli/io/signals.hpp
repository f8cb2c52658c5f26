#pragma once

// Ctrl-C only raises a flag, so that the program can stop between two records.
namespace twentyfour::cli {

/// Unwinds a command that was interrupted and has nothing more to print.
struct Interrupted {};

void catch_signals();
/// Whether Ctrl-C or a request to terminate has come. Any thread may ask.
bool interrupted();
/// Ends the process by the signal that came, so that the shell or script above it stops too.
void end_if_interrupted();

}  // namespace twentyfour::cli
