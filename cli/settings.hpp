#pragma once

#include <chrono>
#include <limits>
#include <optional>
#include <span>
#include <string>

#include "command.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/columns.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/rules.hpp"
#include "twentyfour/solve.hpp"

// The flags that commands share, and what they mean.
namespace twentyfour::cli {

inline constexpr std::chrono::duration<double> no_time_limit(
    std::numeric_limits<double>::infinity());

/// --rules, --target, and a flag for each row of `rule_table`.
Flags rule_flags();
/// --time-limit, --memory-limit and --threads.
Flags limit_flags(std::string_view time_limit_help = "For each puzzle (default 10; inf for none)");
Flag json_flag();
/// The flags that fill a Reading, but for --extract and --allow-rounding.
Flags reading_flags();

/// What `check` says of one answer.
struct Mark {
  /// Empty if the row is bad.
  std::optional<Reason> reason = {};
  std::string message = {};
};

/// A puzzle from a file or from the operands.
struct Row {
  /// From 1, or 0 for the operands.
  std::uint64_t line = 0;
  /// Already validated.
  Puzzle puzzle = {};
  /// False only where hands alone are read, and neither the row nor the settings give a target.
  bool has_target = true;
  /// How its cards and its target were typed.
  Spellings spellings = {};
  /// Each is empty if the row has none.
  std::string answer = {};
  std::string prompt = {};
  /// In a form, the heading of the answer's column.
  std::string_view question = {};
  /// One for each of ColumnSetup::kept.
  std::vector<Cell> kept = {};
  /// See WrittenPuzzle.
  bool open_ended = false;
  /// A row of a file may have several answers. A handler gets each in turn as `answer`.
  std::vector<Sample> samples = {};
  /// What a handler leaves for whoever watches the batch.
  std::vector<Mark> marks = {};
};

struct Settings {
  /// With the rules below.
  Preset preset = {};
  Rules rules = {};
  /// From --target, else from the preset, if that has one.
  std::optional<Number> target = {};
  /// With Ctrl-C and the progress bar connected.
  Options options = {};
  bool json = false;
  bool target_last = false;
  Spellings target_spellings = {};

  /// Operands such as "3 3 8 8" or "3,3,8,8 = 24". These three throw InvalidInput.
  WrittenPuzzle hand(std::span<const std::string> operands) const;
  /// Gives the row its puzzle, with the hand's own target or else the one above.
  void complete(WrittenPuzzle written, Row& row) const;
  Row row(std::span<const std::string> operands) const;
};

/// Reads whichever of the flags above were given. Throws InvalidInput.
Settings read_settings(const Arguments& arguments, std::string_view default_preset = "classic");

Reading read_reading(const Arguments& arguments);

/// --targets, or else a whole --target as a range of one.
std::optional<Range> read_targets(const Arguments& arguments);

/// The argument itself, or for "-" all of standard input.
std::string text_or_standard_input(std::string_view argument);

Exit exit_for(Status status);

/// The operands as one text, a space between each two.
std::string join_words(std::span<const std::string> words);

}  // namespace twentyfour::cli
