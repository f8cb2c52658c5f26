#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "check/response/parts.hpp"

namespace twentyfour::detail::extract {

/// A string that a chat template or a model writes, matched as `opens_with` matches.
template <typename Role>
struct Marker {
  Text text;
  Role role;
  /// The place of the byte by which it is searched for: one that is rare in prose.
  std::size_t anchor = text.find_first_of("<[:\nf");
};

/// Finds the markers of a table from left to right. A reward call has a microsecond for this, so it
/// leaps from anchor to anchor and does not look at every byte.
template <const auto& Table>
class MarkerSearch {
 public:
  struct Hit {
    decltype(Table[0].role) role;
    Text ahead;
    Text after;
  };

  explicit MarkerSearch(Text text) : text_(text) {
    for (std::size_t each = 0; each < index.anchor_count; ++each) {
      places_[each] = text.find(index.anchors[each]);
    }
  }

  /// The next marker, with all of the text on each side of it.
  std::optional<Hit> next() {
    while (true) {
      std::size_t& nearest = *std::min_element(places_.begin(), places_.end());
      const std::size_t at = nearest;
      if (at == nowhere) return std::nullopt;
      nearest = text_.find(text_[at], at + 1);
      const char follower = at + 1 < text_.size() ? text_[at + 1] : ' ';
      Rows rows = index.by_anchor[byte(text_[at])] & index.by_follower[byte(lower_case(follower))];
      for (; rows != 0; rows &= rows - 1) {
        const auto& marker = Table[static_cast<std::size_t>(std::countr_zero(rows))];
        if (at < matched_ + marker.anchor) continue;
        Text after = text_.substr(at - marker.anchor);
        if (!skip(after, marker.text)) continue;
        matched_ = text_.size() - after.size();
        return Hit{marker.role, text_.substr(0, at - marker.anchor), after};
      }
    }
  }

 private:
  /// A bit for each row of the table.
  using Rows = std::uint64_t;
  static_assert(Table.size() <= 64);

  static constexpr std::size_t byte(char letter) { return static_cast<unsigned char>(letter); }

  static constexpr auto index = [] {
    struct {
      std::array<char, Table.size()> anchors = {};
      std::size_t anchor_count = 0;
      std::array<Rows, 256> by_anchor = {};
      /// The rows in which this byte, in lower case, may follow the anchor.
      std::array<Rows, 256> by_follower = {};
    } made;
    for (std::size_t row = 0; row < Table.size(); ++row) {
      const Text tail = Table[row].text.substr(Table[row].anchor);
      Rows& anchored = made.by_anchor[static_cast<unsigned char>(tail[0])];
      if (anchored == 0) made.anchors[made.anchor_count++] = tail[0];
      anchored |= Rows{1} << row;
      for (std::size_t next = 0; next < made.by_follower.size(); ++next) {
        if (tail.size() == 1 || lower_case(tail[1]) == static_cast<char>(next))
          made.by_follower[next] |= Rows{1} << row;
      }
    }
    return made;
  }();

  Text text_;
  std::size_t matched_ = 0;
  std::array<std::size_t, index.anchor_count> places_ = {};
};

}  // namespace twentyfour::detail::extract
