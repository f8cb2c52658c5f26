#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "twentyfour/contest/problems.hpp"

namespace twentyfour::cli {

/// Reads a problem's input in constant memory. A file that is short, long or malformed throws
/// InvalidInput, with the line.
class ContestFile {
 public:
  /// Reads the count, if the problem has one. `before_waiting` is called whenever the input keeps
  /// the reader waiting.
  ContestFile(
      Input& input, const contest::Problem& problem, std::function<void()> before_waiting = [] {});

  /// The next hand, which lasts until the next call, or null after the last.
  const contest::Cards* next();

 private:
  bool next_counted();
  bool next_line();
  /// Empty at the end of the file or, if `within_line`, of the line.
  std::string_view next_word(bool within_line = false);
  int next_card(std::size_t place);
  /// Where a joker may yet come, a word that is no card is taken for one, and noted.
  int read_card(std::string_view word);
  bool extend();
  [[noreturn]] void refuse(const std::string& problem) const;

  Input& input_;
  const contest::Problem& problem_;
  std::function<void()> before_waiting_;
  contest::Cards hand_ = contest::Cards(problem_.hand_size);
  bool cards_are_1_to_13_ =
      problem_.lowest_card == 1 && problem_.highest_card == 13 && !problem_.has_faces;
  /// What is wrong with the first word of the hand that is no card.
  std::string refusal_;
  bool joker_seen_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t line_of_word_ = 1;
  char previous_ = '\0';
  std::uint64_t promised_ = 0;
  std::uint64_t hands_read_ = 0;
};

}  // namespace twentyfour::cli
