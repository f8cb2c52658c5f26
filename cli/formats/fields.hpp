#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/hand.hpp"

// What a row of CSV and a row of JSON have in common: the names of the fields that matter.
namespace twentyfour::cli {

/// Where two names mean the same, the earlier wins.
inline constexpr std::array<std::string_view, 8> field_names = {
    "numbers", "nums", "cards", "puzzle", "puzzles", "target", "answer", "expression"};
inline constexpr std::size_t target_field = 5;
inline constexpr std::string_view names_for_numbers = "numbers, nums, cards, puzzle or puzzles";

/// The place of a name in `field_names`, in any letter case.
std::optional<std::size_t> find_field(std::string_view name);

/// The text under each name, empty where the row has none.
using Fields = std::array<std::string, field_names.size()>;

/// What a row says, before the rules have been applied to it.
struct Entry {
  WrittenPuzzle hand = {};
  /// Empty if it has none.
  std::string answer = {};
};

/// Throws InvalidInput.
Entry to_entry(Fields& fields);

}  // namespace twentyfour::cli
