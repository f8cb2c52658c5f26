// A search that tells what it does. The strategies differ in which end of the frontier a new node
// joins, and in the order of their moves. The solver is asked only as the steps run out.

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/deadline.hpp"
#include "base/random.hpp"
#include "twentyfour/names.hpp"
#include "twentyfour/position.hpp"

namespace twentyfour {
namespace {

/// What a step makes, in the order in which people try them. A step to the target is `plain`.
enum class Oddness : std::uint8_t { plain, negative, fraction };

Oddness oddness_of(const Step& step, const Number& target) {
  if (step.result == target) return Oddness::plain;
  if (!step.result.is_whole()) return Oddness::fraction;
  return step.result.numerator() < 0 ? Oddness::negative : Oddness::plain;
}

double roughly(const Number& number) {
  return static_cast<double>(number.numerator()) / static_cast<double>(number.denominator());
}

/// Strategy::nearest tries the least first.
std::tuple<bool, Oddness, double> rank_of(const PlacedStep& move, const Position& position) {
  const Position next = position.play(move);
  // Most answers end by adding, so where every number must be used it is their sum that counts.
  double sum = 0;
  for (const Number& number : next.numbers()) sum += roughly(number);
  const double reached = next.rules().use == Use::all ? sum : roughly(move.result);
  return {!next.won(), oddness_of(move, next.target()), std::abs(reached - roughly(next.target()))};
}

std::string numbers_of(const Position& position) {
  return joined(position.numbers(), ", ", &Number::to_string);
}

class Tracer {
 public:
  Tracer(const Position& start, const TraceOptions& how, const Options& options)
      : how_(how), deadline_(options), random_(how.seed), nodes_{{start}} {}

  Trace run() {
    trace_.text = "Make " + target_ + " from " + numbers_of(here()) + ".\n";
    const bool is_exhausted =
        exhausts(Oddness::plain) && exhausts(Oddness::negative) && exhausts(Oddness::fraction);
    if (!is_exhausted) head_for_target();
    if (here().won()) {
      note(TraceKind::solved, here(), "That is " + target_ + '.');
      trace_.status = Status::exact;
      const std::vector<Expression> table = expressions_at(current_);
      trace_.answer = *std::ranges::find(table, here().target(), &Expression::value);
      trace_.text += "<answer>" + trace_.answer->to_string() + "</answer>";
    } else if (is_exhausted) {
      trace_.status = Status::impossible;
      trace_.text += "Everything has been tried.\n<answer>impossible</answer>";
    } else {
      trace_.text += "Stopped without an answer.";
    }
    return std::move(trace_);
  }

 private:
  struct Node {
    Position position;
    std::size_t parent = 0;
    PlacedStep move = {};
  };

  /// A node on the frontier. Its moves are listed when the search first works on it.
  struct Open {
    std::size_t node;
    std::optional<std::vector<PlacedStep>> untried = {};
  };

  const Position& here() const { return nodes_[current_].position; }
  bool is_nearest() const { return how_.strategy == Strategy::nearest; }

  /// True if nothing is left to try, but for steps odder than `allowed`, which are put off.
  bool exhausts(Oddness allowed) {
    // The steps that the answer may take are set aside.
    const std::size_t most_nodes = how_.max_steps + 2 - nodes_[0].position.numbers().size();
    for (std::deque<Open> frontier = std::exchange(put_off_, {}); !frontier.empty();) {
      if (here().won() || deadline_.passed()) return false;
      Open& open = frontier.front();
      const Position& position = nodes_[open.node].position;
      if (!open.untried) open.untried = moves_to_try(position);
      const bool may_wait = is_nearest() && position.numbers().size() > 2;
      if (open.untried->empty()) {
        // It is no dead end while a step from a later position is waiting.
        if (how_.strategy != Strategy::bfs && !may_wait)
          note(TraceKind::dead_end, position, "Dead end: " + numbers_of(position) + '.');
        frontier.pop_front();
      } else if (may_wait && oddness_of(open.untried->back(), position.target()) > allowed) {
        put_off_.push_back(std::move(open));
        frontier.pop_front();
      } else if (nodes_.size() == most_nodes) {
        return false;
      } else {
        try_next(frontier);
      }
    }
    return true;
  }

  /// Takes the next move from the front, unless it leads to a position that has been seen.
  void try_next(std::deque<Open>& frontier) {
    const bool deep = how_.strategy != Strategy::bfs;
    Open& open = frontier.front();
    const PlacedStep move = open.untried->back();
    open.untried->pop_back();
    const Position next = nodes_[open.node].position.play(move);
    const bool goes_on = next.numbers().size() > 1 && !next.won();
    if (goes_on && !seen_.insert(identity_of(next)).second) return;
    turn_to(open.node);
    const std::size_t node = take(move, next);
    if (goes_on) frontier.insert(deep ? frontier.begin() : frontier.end(), {node});
    if (next.won() || (goes_on && deep)) current_ = node;
  }

  void head_for_target() {
    std::size_t node = current_;
    for (; !nodes_[node].position.solvable(deadline_.options()); node = nodes_[node].parent) {
      if (node == 0) return;
    }
    turn_to(node);
    while (!here().won()) {
      std::vector<PlacedStep> moves = moves_to_try(here());
      if (is_nearest()) std::ranges::reverse(moves);
      const auto winning = std::ranges::find_if(moves, [&](const PlacedStep& move) {
        return !deadline_.passed() && here().play(move).solvable(deadline_.options());
      });
      if (winning == moves.end()) return;
      current_ = take(*winning, here().play(*winning));
      trace_.guided = true;
    }
  }

  static std::vector<Number> identity_of(const Position& position) {
    std::vector<Number> numbers = position.numbers();
    const Rules& rules = position.rules();
    if (rules.order == Order::any) {
      std::sort(numbers.begin() + (rules.shape == Shape::any ? 0 : 1), numbers.end());
    }
    return numbers;
  }

  /// The search takes them from the back.
  std::vector<PlacedStep> moves_to_try(const Position& position) {
    std::vector<PlacedStep> moves = position.moves();
    random_.shuffle(moves);
    if (!is_nearest()) return moves;
    // Of two moves that tie, the earlier is the more promising.
    std::multimap<std::tuple<bool, Oddness, double>, PlacedStep> ranked;
    for (const PlacedStep& move : moves) ranked.emplace(rank_of(move, position), move);
    std::ranges::transform(ranked, moves.rbegin(), [](const auto& each) { return each.second; });
    // If the most promising last step misses the target, so do all the others.
    if (position.numbers().size() == 2 && !moves.empty()) return {moves.back()};
    return moves;
  }

  void turn_to(std::size_t node) {
    if (std::exchange(current_, node) != node)
      note(TraceKind::back, here(), "Back to " + numbers_of(here()) + '.');
  }

  /// Returns the new node.
  std::size_t take(const PlacedStep& move, const Position& next) {
    std::string line = move.to_string();
    if (next.numbers().size() > 1) line += " (left: " + numbers_of(next) + ')';
    if (next.numbers().size() == 1 && !next.won()) line += " (not " + target_ + ')';
    note(TraceKind::step, next, line, move);
    nodes_.push_back({next, current_, move});
    return nodes_.size() - 1;
  }

  void note(TraceKind kind, const Position& position, const std::string& line,
            const std::optional<Step>& step = {}) {
    trace_.events.push_back({kind, step, position.numbers()});
    trace_.text += line + '\n';
  }

  std::vector<Expression> expressions_at(std::size_t node) const {
    const auto& [position, parent, move] = nodes_[node];
    if (node == 0) return {position.numbers().begin(), position.numbers().end()};
    const std::vector<Expression> before = expressions_at(parent);
    const Expression made(before[move.left_place], move.op, before[move.right_place]);
    return nodes_[parent].position.left_after(move, before, made);
  }

  TraceOptions how_;
  detail::Deadline deadline_;
  detail::Random random_;
  std::deque<Node> nodes_;
  std::deque<Open> put_off_ = {{0}};
  std::set<std::vector<Number>> seen_;
  std::size_t current_ = 0;
  std::string target_ = here().target().to_string();
  Trace trace_;
};

}  // namespace

Strategy parse_strategy(std::string_view name) {
  constexpr auto names = std::to_array<std::string_view>({"dfs", "bfs", "nearest"});
  return parse_name<Strategy>(name, names, "strategy");
}

std::string_view to_string(TraceKind kind) {
  return name_for(kind, {"step", "dead-end", "back", "solved"});
}

Trace trace(const Puzzle& puzzle, const Rules& rules, const TraceOptions& how,
            const Options& options) {
  const Position start(puzzle, rules);
  const std::size_t fewest = puzzle.numbers.size() - 1;
  if (how.max_steps < fewest || how.max_steps > max_trace_steps) {
    throw InvalidInput("max_steps must be from " + std::to_string(fewest) + " to " +
                       std::to_string(max_trace_steps) + " for this hand");
  }
  return Tracer(start, how, options).run();
}

}  // namespace twentyfour
