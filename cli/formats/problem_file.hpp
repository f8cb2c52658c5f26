#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "twentyfour/contest/problems.hpp"

namespace twentyfour::cli {

/// Reads the input of a problem that has a hand on each line, in constant memory. A file that is
/// malformed or cut short throws InvalidInput, with the line.
class ProblemFile {
 public:
  /// `before_waiting` is called whenever the input keeps the reader waiting.
  ProblemFile(
      Input& input, const contest::Problem& problem, std::function<void()> before_waiting = [] {});

  /// Empty after the last hand.
  std::optional<contest::Cards> next();

 private:
  std::optional<std::string_view> next_line();
  int read_card(std::string_view word) const;
  [[noreturn]] void refuse(const std::string& cause) const;

  Input& input_;
  const contest::Problem& problem_;
  std::function<void()> before_waiting_;
  std::uint64_t line_ = 0;
  bool after_return_ = false;
  bool has_hands_ = false;
};

}  // namespace twentyfour::cli
