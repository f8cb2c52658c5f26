#include <algorithm>
#include <set>
#include <utility>

#include "check/working/marking.hpp"

namespace twentyfour::detail {
namespace {

/// What an operand takes from the board.
struct Wanted {
  Number value = {};
  std::size_t node = 0;
  /// A digit of a numeral must be a card.
  bool is_digit = false;

  bool fits(const Tile& tile) const {
    return tile.value == value && tile.node == node && !(is_digit && tile.worked);
  }
};

/// Works the nodes of one side, one after another, on every board.
struct Mover {
  Side side;
  const Rules& rules;
  Allowance& allowance;

  Objection work(const Node& node, Boards& boards) {
    if (!node.is_number()) {
      const Wanted right = wanted(node.right());
      return combine(node, node.to_left > 0 ? std::optional(wanted(node.left())) : std::nullopt,
                     right, boards);
    }
    if (node.numeral == nullptr) return std::nullopt;
    std::optional<Wanted> digits_so_far;
    for (const Number& digit : node.cards()) {
      if (Objection objection = combine(node, digits_so_far, {digit, 0, true}, boards))
        return objection;
      digits_so_far = wanted(node);
    }
    return std::nullopt;
  }

  Wanted wanted(const Node& node) const {
    const bool from_before = node.is_number() && node.numeral == nullptr;
    return {node.value, from_before ? 0 : static_cast<std::size_t>(&node - side.data()) + 1};
  }

  /// The places of the tiles that fit, but for the one at `taken`. In any order, only the first of
  /// those that are alike.
  std::vector<std::size_t> places(const Board& board, const Wanted& operand,
                                  std::size_t taken) const {
    std::vector<std::size_t> found;
    for (std::size_t place = 0; place < board.size(); ++place) {
      if (place == taken || !operand.fits(board[place])) continue;
      const auto alike = [&](std::size_t other) { return board[other] == board[place]; };
      if (rules.order == Order::given || std::ranges::none_of(found, alike)) found.push_back(place);
    }
    return found;
  }

  /// An operator with one operand has the same tile for both.
  Tile result(const Node& node, const Tile& left, const Tile& right) const {
    Tile made = {.value = node.value, .built = right.built, .node = wanted(node).node};
    if (node.is_number()) {
      made.built = std::make_shared<Expression>(Expression::numeral(node.numeral->text));
      return made;
    }
    const Operator op = node.step().op;
    const bool binary = node.to_left > 0;
    if (binary) {
      made.built = std::make_shared<Expression>(left.expression(), op, right.expression());
    } else if (op != Operator::add) {
      made.built = std::make_shared<Expression>(op, right.expression());
    }
    made.worked = rules.extras.join || rules.extras.point || rules.shape != Shape::any;
    if (rules.brackets) {
      made.precedence = node.precedence();
      made.brackets = (binary ? left.brackets : 0) + right.brackets +
                      brackets_needed(left.precedence, op, right.precedence);
    }
    return made;
  }

  Objection test_shape(const Node& node, const Board& board, const Tile& left, const Tile& right,
                       const Tile& made) const {
    if (rules.shape == Shape::left_to_right && !node.is_number()) {
      const bool starts_afresh =
          !left.worked && rules.use == Use::all && std::ranges::any_of(board, &Tile::worked);
      if (starts_afresh || (node.to_left > 0 && right.worked)) {
        return Verdict{.place = (starts_afresh ? node : node.right()).whole,
                       .fault = Fault::not_left_to_right};
      }
    }
    if (!rules.brackets || made.brackets <= *rules.brackets) return std::nullopt;
    return Verdict{.place = node.whole,
                   .fault = Fault::too_many_brackets,
                   .used = made.brackets,
                   .held = *rules.brackets};
  }

  Board after(const Board& board, std::size_t left, std::size_t right, const Tile& made) const {
    const auto [first, second] = std::minmax(left, right);
    Board next = board;
    next[first] = made;
    const auto gone = static_cast<std::ptrdiff_t>(rules.order == Order::given ? first + 1 : second);
    if (first < second)
      next.erase(next.begin() + gone, next.begin() + static_cast<std::ptrdiff_t>(second) + 1);
    return next;
  }

  /// The places of the left and the right operand. With one operand they are the same.
  std::vector<std::pair<std::size_t, std::size_t>> pairs(const Board& board,
                                                         const std::optional<Wanted>& left,
                                                         const Wanted& right) const {
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const std::size_t second : places(board, right, board.size())) {
      for (const std::size_t first : left ? places(board, *left, second) : std::vector{second}) {
        const bool in_order = rules.use == Use::any ? first < second : first + 1 == second;
        if (!left || rules.order == Order::any || in_order) found.emplace_back(first, second);
      }
    }
    return found;
  }

  Objection combine(const Node& node, const std::optional<Wanted>& left, const Wanted& right,
                    Boards& boards) const {
    std::set<Board> next;
    Objection misshapen;
    for (const Board& board : boards) {
      for (const auto& [first, second] : pairs(board, left, right)) {
        if (!allowance.spend(Allowance::cost_of_making))
          return Verdict{.fault = Fault::too_many_readings};
        const Tile made = result(node, board[first], board[second]);
        if (Objection objection = test_shape(node, board, board[first], board[second], made)) {
          misshapen = std::move(objection);
        } else {
          next.insert(after(board, first, second, made));
        }
      }
    }
    if (!next.empty()) {
      boards.assign(next.begin(), next.end());
      return std::nullopt;
    }
    if (misshapen) return misshapen;
    const Board& board = boards.front();
    const bool found =
        std::ranges::any_of(board, [&](const Tile& tile) { return right.fits(tile); });
    return Verdict{.place = (node.is_number() ? node : node.right()).whole,
                   .number = right.value,
                   .fault = right.is_digit && !found ? Fault::joined_result : Fault::out_of_order,
                   .numbers = values_on(board)};
  }
};

}  // namespace

std::vector<Number> values_on(const Board& board) {
  std::vector<Number> values(board.size());
  std::ranges::transform(board, values.begin(), &Tile::value);
  return values;
}

bool wins(const Board& board, const Number& target, Use use) {
  const auto is_made = [&target](const Tile& tile) { return tile.built && tile.value == target; };
  return (use == Use::any || board.size() == 1) && std::ranges::any_of(board, is_made);
}

Objection keep_holding(Boards& boards, Side side, Use use) {
  Objection nearest;
  std::erase_if(boards, [&](const Board& board) {
    Verdict facts;
    if (passes_cards(side, values_on(board), use, facts)) return false;
    facts.fault = facts.fault == Fault::unused ? Fault::unlisted : Fault::not_left;
    if (!nearest || rank(facts.fault) > rank(nearest->fault)) nearest = std::move(facts);
    return true;
  });
  return boards.empty() ? nearest : std::nullopt;
}

Objection play(Boards& boards, Side side, const Rules& rules, bool allow_negation,
               Allowance& allowance) {
  Verdict facts;
  if (!passes_operators(side, rules, allow_negation, facts)) return facts;
  if (Objection objection = keep_holding(boards, side)) return objection;
  if (!passes_arithmetic(side, rules, facts)) return facts;
  for (Board& board : boards) {
    for (Tile& tile : board) tile.node = 0;
  }
  // Of boards that are alike the first is kept, whichever library sorts them.
  std::stable_sort(boards.begin(), boards.end());
  boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
  Mover mover = {side, rules, allowance};
  for (const Node& node : side) {
    if (Objection objection = mover.work(node, boards)) return objection;
  }
  return std::nullopt;
}

void overwrite_result(Boards& boards, const Number& value) {
  // A product, so that the search does not take it for a card.
  const auto built =
      std::make_shared<Expression>(Expression(value), Operator::multiply, Expression(1));
  for (Board& board : boards) {
    for (Tile& tile : board) {
      if (tile.node == 0) continue;
      tile.value = value;
      tile.built = built;
    }
  }
}

}  // namespace twentyfour::detail
