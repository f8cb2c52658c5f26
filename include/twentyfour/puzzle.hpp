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

/// Reads one card: a whole number up to `max_card` ("8" or "8.0"), or A, J, Q or K in either case.
/// Throws InvalidInput otherwise.
Number parse_card(std::string_view text);

/// Reads cards set apart by spaces or commas, bare or inside one pair of brackets: "3 3 8 8",
/// "[A, 5, 5, 5]". It reads any count of them, so it serves for a deck too. Throws InvalidInput.
std::vector<Number> parse_cards(std::string_view text);

/// Throws InvalidInput unless these are 1 to `max_hand_size` whole numbers from 0 to `max_card`,
/// with no 0 under positive arithmetic. Every function that takes a hand checks this itself.
void validate(std::span<const Number> numbers, const Rules& rules);

/// Also requires both parts of the target to fit 64 bits.
void validate(const Puzzle& puzzle, const Rules& rules);

}  // namespace twentyfour
