#pragma once

#include <optional>
#include <span>
#include <string>

#include "command.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/columns.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/rules.hpp"
#include "twentyfour/solve.hpp"

// The flags that commands share, and what they mean.
namespace twentyfour::cli {

/// --rules, --target and a flag for each row of `rule_table`.
Flags rule_flags();
Flag json_flag();
/// Those, --time-limit, --memory-limit and --threads: what nearly every command takes.
Flags usual_flags(std::string_view time_limit_help = "For each puzzle (default 10; inf for none)");
/// The flags that fill a Reading, but for --extract and --allow-rounding.
Flags reading_flags();
/// --column and --target-last.
Flags column_flags();
/// Those, --keep and --input.
Flags input_flags();

/// What the user typed, with the flags that commands share already read.
struct Settings : Arguments {
  /// With the rules below.
  Preset preset = {};
  Rules rules = {};
  /// From --target, else from the preset, if that has one.
  std::optional<Number> target = {};
  /// With Ctrl-C and the progress bar connected.
  Options options = {};
  bool json = false;
  Reading reading = {};
  Spellings target_spellings = {};

  /// Operands such as "3 3 8 8" or "3,3,8,8 = 24". Throws InvalidInput.
  WrittenPuzzle hand(std::span<const std::string> words) const;
};

// These read whichever of the flags above were given, and throw InvalidInput.
Settings read_settings(const Arguments& arguments, std::string_view default_preset);
void read_single_rules(const Arguments& arguments, Rules& rules);
ColumnSetup read_columns(const Settings& settings, Answers answers = Answers::none);

/// "pupil,class", without repeats.
Names parse_names(std::string_view text);

/// The argument itself, or for "-" all of standard input.
std::string text_or_standard_input(std::string_view argument);

Exit exit_for(Status status);

}  // namespace twentyfour::cli
