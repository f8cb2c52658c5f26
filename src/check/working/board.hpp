#pragma once

#include <memory>
#include <tuple>
#include <vector>

#include "check/objections.hpp"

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

/// Drops the boards that lack the numbers among these nodes, and objects if none remains.
Objection keep_holding(Boards& boards, Side side);

/// Keeps the boards that a list of what is left describes, or objects and changes nothing.
Objection keep_listed(Boards& boards, Side listed, Use use);

/// Bounds the boards that one piece of working may make or look through. It takes many equal values
/// to come near.
class Allowance {
 public:
  /// Both are false once it has run out.
  bool make_board() { return spend(cost_of_making); }
  bool look_through(const Boards& boards) { return spend(boards.size()); }

 private:
  static constexpr std::size_t most_boards = 20'000;
  static constexpr std::size_t cost_of_making = 8;

  bool spend(std::size_t cost) {
    spent_ += cost;
    return spent_ <= most_boards * cost_of_making;
  }

  std::size_t spent_ = 0;
};

/// Works a side of at least one operation. After an objection the boards mean nothing.
Objection play(Boards& boards, Side side, const Rules& rules, bool allow_negation,
               Allowance& allowance);

/// Puts a value in place of the latest result.
void overwrite_result(Boards& boards, const Number& value);

}  // namespace twentyfour::detail
