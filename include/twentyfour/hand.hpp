#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "twentyfour/rules.hpp"
#include "twentyfour/spelling.hpp"

// The one reader of hands, for the command line, files, Python and the page. Text that could mean
// two hands is refused. Every function here throws InvalidInput.
namespace twentyfour {

/// What a person or a file gave, before any rules: it may lack a target.
struct WrittenPuzzle {
  std::vector<Number> numbers = {};
  std::optional<Number> target = {};
  Spellings spellings = {};
  /// One card was named, for as many copies as it takes, and `numbers` has the most that a hand
  /// may.
  bool open_ended = false;

  /// Adds what one of several columns has: nothing, one card, or a list in square brackets.
  void read_column(std::string_view text);

  /// These refuse a second target that differs.
  void set_target(const Number& value);
  /// A fraction may be in brackets, which keep a spreadsheet from taking it for a date.
  void read_target(std::string_view text);
  void take_last_as_target();
};

/// A spreadsheet or a JSON number drops the 0 of 0347, and a keyboard does not.
enum class HandSource : std::uint8_t { typed, stored };

/// Cards with an optional "= TARGET", as people type them or as a spreadsheet or pandas saves a
/// list: "3 3 8 8 = 24", "3388", "[3 3 8 8]", "['3', '3', '8', '8']". `target` is the one that is
/// given apart from the text, if any: 3388 is one card where it is the target.
WrittenPuzzle parse_hand(std::string_view text, const Preset& game = preset("classic"),
                         const std::optional<Number>& target = {},
                         HandSource source = HandSource::typed);

/// The target that was given, or else the game's own, if it has one.
Number target_for(const Preset& game, const std::optional<Number>& given);

/// The targets that are tried for one hand, unless others are asked for: those that the game deals,
/// or else 1 to 100.
Range targets_to_list(const Preset& game);

}  // namespace twentyfour
