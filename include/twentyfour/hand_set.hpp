#pragma once

#include <span>
#include <string>
#include <unordered_set>

#include "twentyfour/number.hpp"

namespace twentyfour {

/// Hands, each known by its numbers in any order. It keeps about 70 bytes for each.
class HandSet {
 public:
  /// Throws InvalidInput for a malformed hand.
  void add(std::span<const Number> hand);
  bool contains(std::span<const Number> hand) const;

 private:
  std::unordered_set<std::string> keys_;
};

}  // namespace twentyfour
