#pragma once

#include <string_view>
#include <vector>

#include "check/readings.hpp"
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

  const Number& result() const { return steps.back().result; }
};

/// What comes of playing a side on the boards.
struct Attempt {
  Objection objection = {};
  Stage stage = {};
  /// Some reading starts with the value that was asked for.
  bool leads = false;
  /// Some reading is just this value, which is on the board.
  std::optional<Number> idle = {};
};

/// Reads the sides of one piece of working, in each way that they can be read. What a number may
/// mean grows as the working goes on: once 8/3 is a result, "8 / 8/3" may be a division by it.
class SidePlayer {
 public:
  SidePlayer(std::string_view text, const Puzzle& puzzle, const Rules& rules, bool allow_negation);

  Parsed read(Place place) const;
  /// Objects unless some reading of the side makes `value`.
  Objection compare(Side side, const Number& value);
  /// Prefers the readings that agree with the side `next`, or with the target if there is none:
  /// 8/1/3 is 8/3 or 24. With a `lead`, takes only those that start with that value.
  Attempt attempt(const Boards& boards, Side side, Side next,
                  const std::optional<Number>& lead = {});
  /// Keeps the boards that a list of what is left describes.
  Objection apply_list(Boards& boards, std::span<const Place> list);

  void note_result(const Number& value);
  /// Lets each decimal of the side that is one of these results, rounded, stand for it from now on.
  /// False if there is none.
  bool admit_roundings(Side side, std::span<const Step> steps);
  /// The same for a result that is written for the stage.
  bool admit_rounded_result(const Node& written, const Stage& stage);

 private:
  std::string_view up_to_end_of(Place place) const {
    return text_.substr(0, place.offset + place.length);
  }
  Notation notation() const;

  std::string_view text_;
  Number target_;
  const Rules& rules_;
  bool allow_negation_;
  /// The cards and every result so far.
  std::vector<Number> seen_;
  std::vector<Rounding> roundings_;
  Readings readings_;
  Allowance allowance_;
};

}  // namespace twentyfour::detail
