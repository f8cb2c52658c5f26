#pragma once

#include <string>
#include <string_view>

#include "command.hpp"

namespace twentyfour::cli {

inline constexpr std::string_view program_description =
    "Combine numbers to reach a target: an exact solver, grader and generator for 24, Countdown, "
    "four fours and other arithmetic puzzles. With no command, it solves the numbers that it "
    "is given, or else judges a contest file on standard input.";

inline constexpr std::string_view rules_description =
    "Every command takes a game, as --rules NAME, and flags that change single rules of it. Unless "
    "the game says otherwise, each number is used once, in any order, with + - * / and brackets; "
    "steps may be fractions; and only the target itself will do.";

inline constexpr std::string_view exit_statuses =
    "0 answered; 1 the puzzle is impossible, the answer is wrong, or an audit or a test found a "
    "fault; 2 bad usage, a bad row, or a failure to read or write; 3 a limit was reached.";

/// "twentyfour solve NUMBERS... [FLAGS]".
std::string usage(const Command& command);
/// The flag's help with its choices.
std::string describe(const Flag& flag);

std::string program_help();
std::string command_help(const Command& command);
std::string rules_help();

}  // namespace twentyfour::cli
