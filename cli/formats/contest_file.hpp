#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "twentyfour/contest.hpp"

namespace twentyfour::cli {

/// Reads a count and then four cards a hand, in constant memory. A file that is short, long or
/// malformed throws InvalidInput, with the line.
class ContestFile {
 public:
  /// Reads the count. `before_waiting` is called whenever the input keeps the reader waiting.
  explicit ContestFile(
      Input& input, std::function<void()> before_waiting = [] {});

  /// Empty after the last hand.
  std::optional<ContestHand> next();

  std::uint64_t hands_promised() const { return promised_; }

 private:
  /// Empty at the end of the file.
  std::string_view next_word();
  int next_card(std::size_t place);
  bool extend();
  [[noreturn]] void refuse(const std::string& problem) const;

  Input& input_;
  std::function<void()> before_waiting_;
  std::uint64_t line_ = 1;
  std::uint64_t line_of_word_ = 1;
  char previous_ = '\0';
  std::uint64_t promised_ = 0;
  std::uint64_t hands_read_ = 0;
};

}  // namespace twentyfour::cli
