#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "twentyfour/expression.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/spelling.hpp"
#include "twentyfour/text.hpp"

// Small pieces of reading and writing text for people.
namespace twentyfour::cli {

/// "the time limit was reached (--time-limit allows more)".
std::string why_stopped_with_advice(Limit limit);

/// " with no step past 10^15", to follow a result that rests on that. Empty for most rules.
std::string under_largest_value(const Rules& rules);

/// `label`, then `text` wrapped into the columns from `indent` on.
std::string paragraph(std::string_view text, std::string label = {}, std::size_t indent = 0);

/// "line 3", or "lines 3 5 8" and dots after the first few.
std::string first_lines(std::span<const std::uint64_t> lines);

/// "3 3 8 8", with each number as it was typed.
std::string to_text(std::span<const Number> numbers, const Spellings& spellings = {},
                    std::string_view separator = " ");
/// "3 3 8 8 = 24", as --input reads it.
std::string to_text(const Puzzle& puzzle, const Spellings& spellings = {});
/// "6*4 = 24".
std::string equation(const Expression& expression, const Spellings& spellings = {});

}  // namespace twentyfour::cli
