#pragma once

#include <memory>
#include <tuple>
#include <vector>

#include "check/faults.hpp"

// The values that are left as working goes on. A step takes its operands off the board and puts its
// result where the first was. Under Order::given they must be neighbours, or under Use::any may
// skip numbers, which are then gone. Equal values can make it unclear which were meant, so every
// board that fits the working so far is kept.
namespace twentyfour::detail {

/// The facts of a fault, or nothing.
using Objection = std::optional<Verdict>;

struct Tile {
  Number value = {};
  /// Null for a card.
  std::shared_ptr<const Expression> built = {};
  /// One more than the index of the node that made it, if that was in the latest side played.
  std::size_t node = 0;
  /// These three are kept up only under rules that tell equal values apart by them.
  bool worked = false;
  Precedence precedence = Precedence::numeral;
  std::size_t brackets = 0;

  Expression expression() const { return built ? *built : Expression(value); }

  auto key() const { return std::tie(value, node, worked, precedence, brackets); }
  friend bool operator==(const Tile& left, const Tile& right) { return left.key() == right.key(); }
  friend bool operator<(const Tile& left, const Tile& right) { return left.key() < right.key(); }
};

using Board = std::vector<Tile>;
/// Never empty.
using Boards = std::vector<Board>;

std::vector<Number> values_on(const Board& board);

/// A card that happens to be the target has not been made by any working.
bool wins(const Board& board, const Number& target, Use use);

/// Drops the boards that lack the numbers among these nodes or, under Use::all, have others too.
/// Objects if none remains.
Objection keep_holding(Boards& boards, Side side, Use use = Use::any);

/// Bounds the boards that one piece of working may make or look through. It takes many equal values
/// to come near.
struct Allowance {
  /// Looking through a board costs 1.
  static constexpr std::ptrdiff_t cost_of_making = 8;
  std::ptrdiff_t left = 20'000 * cost_of_making;

  /// False once it has run out.
  bool spend(std::ptrdiff_t cost) { return (left -= cost) >= 0; }
};

/// Works a side of at least one operation. After an objection the boards mean nothing.
Objection play(Boards& boards, Side side, const Rules& rules, bool allow_negation,
               Allowance& allowance);

/// Puts a value in place of the latest result.
void overwrite_result(Boards& boards, const Number& value);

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
