#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "twentyfour/number.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour {

inline constexpr std::size_t max_hand_size = 16;
inline constexpr std::int64_t max_card = 1'000'000'000;

struct Puzzle {
  std::vector<Number> numbers = {};
  Number target = 24;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Reads one card: a number as `parse_number` does, with each part up to `max_card`, or A, T, J, Q
/// or K in either case. Throws InvalidInput otherwise.
Number parse_card(std::string_view text);

/// Reads cards set apart by spaces or commas, bare or inside one pair of brackets: "3 3 8 8",
/// "[A, 5, 5, 5]", "1,000 25". It reads any count, so it serves for a deck. Throws InvalidInput.
std::vector<Number> parse_cards(std::string_view text);

/// Throws InvalidInput unless the rules are sound, and these are 1 to `max_hand_size` cards that
/// the arithmetic can hold. Every function that takes a hand checks this itself.
void validate(std::span<const Number> numbers, const Rules& rules);

/// Also requires the target to be rational, with both parts within 64 bits.
void validate(const Puzzle& puzzle, const Rules& rules);

}  // namespace twentyfour
