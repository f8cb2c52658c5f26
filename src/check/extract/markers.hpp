#pragma once

#include <array>
#include <optional>
#include <tuple>

#include "check/extract/parts.hpp"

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
    for (std::size_t each = 0; each < anchors.size; ++each) {
      places_[each] = text.find(anchors.bytes[each]);
    }
  }

  /// The next marker, with all of the text on each side of it.
  std::optional<Hit> next() {
    while (true) {
      std::size_t& nearest = *std::min_element(places_.begin(), places_.end());
      const std::size_t at = nearest;
      if (at == nowhere) return std::nullopt;
      nearest = text_.find(text_[at], at + 1);
      if (const auto hit = match(at, std::make_index_sequence<Table.size()>{})) return hit;
    }
  }

 private:
  static constexpr auto anchors = [] {
    struct {
      std::array<char, Table.size()> bytes = {};
      std::size_t size = 0;
    } found;
    for (const auto& marker : Table) {
      const char byte = marker.text[marker.anchor];
      if (std::ranges::count(found.bytes, byte) == 0) found.bytes[found.size++] = byte;
    }
    return found;
  }();

  /// Unrolled, so that each row costs a comparison or two with constants.
  template <std::size_t... Rows>
  std::optional<Hit> match(std::size_t at, std::index_sequence<Rows...> /*rows*/) {
    std::optional<Hit> hit;
    std::ignore = (is_at<Rows>(at, hit) || ...);
    return hit;
  }

  template <std::size_t Row>
  bool is_at(std::size_t at, std::optional<Hit>& hit) {
    constexpr auto marker = Table[Row];
    if (text_[at] != marker.text[marker.anchor] || at < matched_ + marker.anchor) return false;
    Text after = {text_.data() + at - marker.anchor, text_.size() - at + marker.anchor};
    if (!skip(after, marker.text)) return false;
    hit = {marker.role, text_.substr(0, at - marker.anchor), after};
    matched_ = text_.size() - after.size();
    return true;
  }

  Text text_;
  std::size_t matched_ = 0;
  std::array<std::size_t, anchors.size> places_ = {};
};

}  // namespace twentyfour::detail::extract
