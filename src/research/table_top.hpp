#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "twentyfour/position.hpp"

namespace twentyfour::detail {

/// What lies on the table after a move, whether that is held as numbers or as expressions. In a
/// given order, whatever the move passes over can never be used again, and is dropped. So is the
/// result so far, if a left-to-right answer that is `under_way` starts afresh.
template <typename Item>
std::vector<Item> after_move(const std::vector<Item>& items, const PlacedStep& move, Item result,
                             const Rules& rules, bool under_way) {
  const bool in_order = rules.order == Order::given;
  const std::size_t before = in_order && rules.shape == Shape::any ? move.left_place : 0;
  const std::size_t first_kept = under_way ? 1 : 0;
  std::vector<Item> rest;
  rest.reserve(items.size() - 1);
  for (std::size_t place = 0; place < before; ++place) rest.push_back(items[place]);
  rest.push_back(std::move(result));
  for (std::size_t place = in_order ? move.right_place : first_kept; place < items.size();
       ++place) {
    if (place != move.left_place && place != move.right_place) rest.push_back(items[place]);
  }
  return rest;
}

}  // namespace twentyfour::detail
