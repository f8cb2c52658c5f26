#pragma once

#include <string_view>
#include <vector>

#include "check/working/side_player.hpp"

namespace twentyfour::detail {

/// All that can be said of working without a search.
struct Marking {
  /// The facts of the first fault.
  Objection fault = {};
  /// Where the fault is, or else the statement that has it.
  std::size_t fault_offset = 0;
  /// The hand, then the steps, up to one that cannot be followed.
  std::vector<Stage> stages = {};
  /// The label of that one.
  std::optional<Label> stopped = {};
  /// How many stages come before the first fault.
  std::size_t sound = 0;
  std::vector<Remark> remarks = {};
  /// How many expressions and equations were found, and whether any is an equation.
  std::size_t statements = 0;
  bool has_equation = false;
  /// The verdict on an "Answer:" line that is right by itself.
  std::optional<Verdict> answer = {};
};

Marking mark(std::string_view working, const Puzzle& puzzle, const Rules& rules,
             const Reading& reading);

}  // namespace twentyfour::detail
