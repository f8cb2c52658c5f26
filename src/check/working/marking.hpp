#pragma once

#include <string_view>
#include <vector>

#include "check/working/board.hpp"

namespace twentyfour::detail {

/// One written step, which may have several operators, and the boards after it.
struct Stage {
  Place place = {};
  Boards boards = {};
  std::vector<Step> steps = {};
  bool miscalculated = false;
  /// It does not follow from the stage before, but goes back to an earlier one.
  bool starts_over = false;
};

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
};

Marking mark(std::string_view working, const Puzzle& puzzle, const Rules& rules,
             const Reading& reading);

}  // namespace twentyfour::detail
