#pragma once

#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expression/nodes.hpp"
#include "expression/notation.hpp"

namespace twentyfour::detail {

struct Misreading {
  Fault fault = Fault::none;
  std::optional<Place> place = {};
};

struct Parsed {
  /// The sides, one after another.
  std::vector<Node> nodes = {};
  /// What the nodes' numerals point to.
  std::forward_list<std::string> numerals = {};
  /// Why the text cannot be read. The nodes then mean nothing.
  std::optional<Misreading> refusal = {};
  /// Whether the text can be read in another way too.
  bool has_choices = false;
};

/// Reads an expression or a chain of equalities, from `offset` to the end of the text, and works
/// out every part. Without `choices` it gives the first reading. Linear time.
Parsed parse(std::string_view text, const Notation& notation = {}, std::size_t offset = 0,
             Choices* choices = nullptr);

}  // namespace twentyfour::detail
