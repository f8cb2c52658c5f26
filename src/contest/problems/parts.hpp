#pragma once

#include <optional>
#include <string_view>

#include "twentyfour/contest/problems.hpp"

// What the files of problems share.
namespace twentyfour::contest {

Problem ccc08s4();
Problem uva10344();
Problem luogu1236();
Problem hj67();
Problem hj89();

inline constexpr Claim malformed = {.flaw = Flaw::malformed};

/// For a problem whose answer is one of two words.
inline Claim read_word(std::string_view output, std::string_view yes, std::string_view no,
                       int target) {
  if (output == yes) return {target};
  return output == no ? Claim{} : malformed;
}

/// A whole number in its one plain spelling.
std::optional<int> read_plain(std::string_view text);

/// A step as a program writes it, with one of + - * /. Empty if the rules forbid it.
std::optional<Number> step_result(const Number& left, char symbol, const Number& right,
                                  const Rules& rules);

}  // namespace twentyfour::contest
