#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/row_file.hpp"

namespace twentyfour::cli {

/// A run of rows for threads to share: enough to repay starting them, in little memory.
class RowBlock {
 public:
  static constexpr std::size_t most_rows = 8192;

  /// Replaces the rows with the next ones. It waits for the first only, so that rows that come
  /// slowly are answered as they come. False at the end of the file.
  bool refill(RowFile& file) {
    text_.clear();
    places_.clear();
    while (places_.size() < most_rows && text_.size() < most_bytes) {
      const auto row = file.next(places_.empty());
      if (!row) break;
      places_.push_back({row->line, text_.size(), row->text.size(), row->fault});
      text_ += row->text;
    }
    return !places_.empty();
  }

  std::size_t size() const { return places_.size(); }

  RawRow operator[](std::size_t index) const {
    const Place& place = places_[index];
    return {place.line, std::string_view(text_).substr(place.start, place.size), place.fault};
  }

 private:
  static constexpr std::size_t most_bytes = 1U << 20U;

  struct Place {
    std::uint64_t line;
    std::size_t start;
    std::size_t size;
    std::string_view fault;
  };

  std::string text_;
  std::vector<Place> places_;
};

}  // namespace twentyfour::cli
