#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "twentyfour/check.hpp"

// Reading what a language model wrote. Each function takes any bytes, in linear time.
namespace twentyfour {

/// Whether the answer says that there is none: "impossible", "There is no solution.", "无解". One
/// that hedges, refuses, only fails to find one or also offers an expression does not. With
/// `reading.extract` it is found first.
bool claims_impossible(std::string_view text, const Reading& reading = {});

enum class Truth : std::uint8_t { exact, rounded, wrong };

/// "true", "rounded" or "false".
std::string_view to_string(Truth truth);

struct Equation {
  Place place = {};
  Truth truth = Truth::exact;

  friend bool operator==(const Equation&, const Equation&) = default;
};

struct Scan {
  /// One for each equals sign between plain numbers, so those of a chain overlap.
  std::vector<Equation> equations = {};
  /// The first expression that answers the puzzle, whatever the text goes on to say of it.
  std::optional<Place> first_correct = {};

  friend bool operator==(const Scan&, const Scan&) = default;
};

/// Reads a chain of thought. Of `reading`, only `allow_negation` plays a part. Throws InvalidInput
/// only for a malformed puzzle.
Scan scan(std::string_view text, const Puzzle& puzzle, const Rules& rules = {},
          const Reading& reading = {});

}  // namespace twentyfour
