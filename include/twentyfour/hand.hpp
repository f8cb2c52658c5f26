#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/rules.hpp"
#include "twentyfour/spelling.hpp"

namespace twentyfour {

/// What a person or a file gave, before any rules: it may lack a target.
struct WrittenPuzzle {
  std::vector<Number> numbers = {};
  std::optional<Number> target = {};
  Spellings spellings = {};
  /// For the user, if the text may not mean what they think: 3388 is one card.
  std::string remark = {};

  /// Adds what one of several columns has: nothing, one card, or a list in square brackets.
  void read_column(std::string_view text);

  /// These throw InvalidInput if there is another target already.
  void set_target(const Number& value);
  /// A fraction may be in brackets, which keep a spreadsheet from taking it for a date.
  void read_target(std::string_view text);
  void take_last_as_target();
};

/// Cards with an optional "= TARGET", as people type them or as a spreadsheet or pandas saves a
/// list: "3 3 8 8 = 24", "[3 3 8 8]", "['3', '3', '8', '8']". Throws InvalidInput.
/// `target` is the one that is given apart from the text, if any: it tells 3388 from 3 3 8 8.
WrittenPuzzle parse_hand(std::string_view text, const Preset& game = preset("classic"),
                         const std::optional<Number>& target = {});

}  // namespace twentyfour
