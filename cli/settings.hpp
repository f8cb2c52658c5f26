#pragma once

#include <chrono>
#include <limits>
#include <optional>
#include <span>
#include <string>

#include "command.hpp"
#include "twentyfour/hand.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/rules.hpp"

// The flags that commands share, and what they mean.
namespace twentyfour::cli {

inline constexpr std::chrono::duration<double> no_time_limit(
    std::numeric_limits<double>::infinity());

/// --rules, --target, and a flag for each row of `rule_table`.
Flags rule_flags();
/// --time-limit, --memory-limit and --threads.
Flags limit_flags(std::string_view time_limit_help = "For each puzzle (default 10; inf for none)");
Flag json_flag();

struct Settings {
  /// For its name, deck and hand size. The flags' changes are in the two fields below.
  Preset preset = {};
  Rules rules = {};
  /// From --target, else from the preset, if that has one.
  std::optional<Number> target = {};
  /// With Ctrl-C and the progress bar connected.
  Options options = {};
  bool json = false;
  bool target_last = false;
  Spellings target_spellings = {};

  /// The puzzle with its own target or else the one above, validated. Throws InvalidInput.
  Puzzle puzzle(std::vector<Number> numbers, const std::optional<Number>& own_target) const;
  /// The same from operands such as "3 3 8 8" or "3,3,8,8 = 24".
  Puzzle puzzle(std::span<const std::string> operands) const;
  /// The operands as they are written. Any remark on them goes to standard error.
  WrittenPuzzle hand(std::span<const std::string> operands) const;
  /// How its cards and either target were typed.
  Spellings spellings(const WrittenPuzzle& written) const;
};

/// Reads whichever of the flags above were given. Throws InvalidInput.
Settings read_settings(const Arguments& arguments, std::string_view default_preset = "classic");

/// --targets, or else a whole --target as a range of one.
std::optional<Range> read_targets(const Arguments& arguments);

/// The operands as one text, a space between each two.
std::string join_words(std::span<const std::string> words);

}  // namespace twentyfour::cli
