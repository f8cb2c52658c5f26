// The values of each small set of cards are tabulated. A larger set is answered backwards: for each
// cut, each value of the small side and each move, the large side must make one certain value.
// Unlike `solve`, it keeps b+(x-y) beside (b+x)-y, since each grouping is a way of its own.
//
// It does leave out ways that are sure to have a plainer form, which is the same solution: those
// with a negative step that `steps_needed` can turn round, and most that multiply or divide a zero.
// What stands beside such a zero is immaterial, so the zero takes in its cards one at a time, by *
// where the rules have it.

#include "engine/solutions/ways.hpp"

#include <bit>
#include <limits>

#include "engine/tables/subsets.hpp"
#include "expression/fold.hpp"

namespace twentyfour::detail {
namespace {

constexpr double no_quota = std::numeric_limits<double>::infinity();

template <typename Domain>
class WaySearch {
 public:
  using Value = typename Domain::Value;

  WaySearch(const Domain& domain, Hand& hand, const Rules& rules, Steps steps, Arena& arena,
            Meter& meter)
      : domain_(domain),
        hand_(hand),
        rules_(rules),
        arena_(arena),
        meter_(meter),
        subsets_(domain, hand, rules, steps, meter.budget(), worker_.arena) {}

  Ways run(const Number& target, const Quota& quota) {
    work_quota_ = quota.work;
    const auto value = domain_.from_number(target);
    if (!value) return {};
    Question whole = {*value, quota.ways, {rules_.brackets.value_or(max_hand_size)}};
    if (const auto limit = limit_reached([&] { find_roots(whole); })) found_.stopped_by = limit;
    return std::move(found_);
  }

 private:
  /// Where a part stands in the tree, as far as a limit on brackets cares. It takes no count of the
  /// brackets beside the part, so it only spares the search ways that would be dropped later.
  struct Place {
    std::size_t brackets_left = max_hand_size;
    Precedence loosest = Precedence::sum;
  };

  /// A part that is being searched for.
  struct Question {
    Value value;
    double quota;
    Place place = {};
    const Join* joins = nullptr;
    double ways = 0;
  };

  void find_roots(Question& whole) {
    for (std::size_t cards = hand_.fewest_cards(rules_.use); cards <= hand_.size(); ++cards) {
      for (const CardSet set : hand_.sets_of(cards)) {
        if (is_done(whole)) return;
        if (const Part* root = find(set, whole.value, whole.quota - whole.ways, whole.place)) {
          found_.roots.push_back(root);
          whole.ways += root->ways;
        }
      }
    }
  }

  /// Null if the set cannot make the value.
  const Part* find(CardSet set, const Value& value, double quota, Place place) {
    if (!Domain::within(value, subsets_.bound(set))) return nullptr;
    if (std::popcount(set) > tabulated_size_) return derive(set, value, quota, place);
    const auto index = subsets_.table(set, worker_).index_of(value);
    return index ? part_of(set, *index) : nullptr;
  }

  /// The part for one value of a table, which all the ways that need it share.
  const Part* part_of(CardSet set, std::size_t index) {
    const auto values = subsets_.table(set, worker_).values();
    const Part**& known = known_parts_[set];
    if (known == nullptr)
      known = worker_.arena.template allocate_filled<const Part*>(values.size(), nullptr);
    if (known[index] == nullptr) known[index] = derive(set, values[index], no_quota, {});
    return known[index];
  }

  const Part* derive(CardSet set, const Value& value, double quota, Place place) {
    Question question = {value, quota, place};
    if (is_one_card(set)) {
      question.ways = 1;
    } else if (!rules_.max_value || allows(rules_, Domain::to_number(value))) {
      // Each level catches the limit, so that the levels above can still use what it found.
      if (auto limit = limit_reached([&] { try_cuts(set, question); })) found_.stopped_by = limit;
    }
    if (question.ways == 0) return nullptr;
    const auto cards = static_cast<std::uint32_t>(std::popcount(set));
    return found_.add(Domain::to_number(value), question.joins, question.ways, cards, arena_);
  }

  bool is_done(const Question& question) {
    if (question.quota == no_quota) return false;
    const bool full = question.ways >= question.quota ||
                      meter_.spent() + worker_.tabulator.meter().spent() > work_quota_;
    if (full) found_.sampled = true;
    return full || found_.stopped_by;
  }

  Moves moves_across(const Cut& cut) const {
    const Moves moves = subsets_.plan(cut).for_card;
    if (rules_.shape == Shape::any || is_one_card(cut.large)) return moves;
    const bool adds_a_card = is_one_card(cut.small) && !cut.small_is_left;
    return adds_a_card ? moves.without(Move::a_minus_b | Move::a_over_b) : Moves();
  }

  void try_cuts(CardSet set, Question& question) {
    for (const Cut& cut : subsets_.cuts(set, worker_)) {
      if (is_done(question)) return;
      const Moves moves = moves_across(cut);
      if (moves.empty()) continue;
      const int large_size = std::popcount(cut.large);
      if (large_size <= tabulated_size_) subsets_.table(cut.large, worker_);
      const bool filtered = large_size > 1 && large_size <= tabulated_size_ + 1;
      try_moves(question, cut, moves, filtered ? &subsets_.filter(cut.large, worker_) : nullptr);
    }
  }

  /// The inner loop. `large`, if there is one, rules out most values that the large side lacks.
  void try_moves(Question& question, const Cut& cut, Moves moves, const Filter<Domain>* large) {
    const auto values = subsets_.table(cut.small, worker_).values();
    meter_.spend(values.size() * 6);
    const bool to_zero = Domain::is_zero(question.value);
    for (std::size_t index = 0; index < values.size(); ++index) {
      const auto attempt = [&](auto move) {
        Value b = {};
        if (undo<move()>(domain_, values[index], question.value, b) &&
            (large == nullptr || large->may_contain(b))) {
          join(question, cut, index, move(), b);
        }
        return false;
      };
      // Sums first, so that a sample of a large hand starts with ways that keep to whole numbers.
      any_move(moves.only(additive_moves), attempt);
      if (!to_zero) any_move(moves.only(multiplicative_moves), attempt);
    }
    if (!to_zero) return;
    // In a given order x*y*0 is met only as x*(y*0), which the rules may not let it be written as.
    if (moves.has(Move::b_times_a) && rules_.order == Order::given &&
        (rules_.shape != Shape::any || rules_.brackets)) {
      try_every_zero_product(question, cut, values);
    } else if (is_one_card(cut.small)) {
      try_absorbing(question, cut, moves, values.front());
    }
  }

  void try_every_zero_product(Question& question, const Cut& cut, std::span<const Value> small) {
    for (std::size_t index = 0; index < small.size(); ++index) {
      join(question, cut, index, Move::b_times_a, question.value);
      if (!Domain::is_zero(small[index])) continue;
      for (const Value& b : subsets_.table(cut.large, worker_).values()) {
        if (!Domain::is_zero(b)) join(question, cut, index, Move::b_times_a, b);
      }
    }
  }

  /// Makes a zero by multiplying or dividing a zero by one more card.
  void try_absorbing(Question& question, const Cut& cut, Moves moves, const Value& card) {
    const auto absorb = [&](const Value& b, Move division, const Value& divisor) {
      if (moves.has(Move::b_times_a)) {
        join(question, cut, 0, Move::b_times_a, b);
      } else if (moves.has(division) && !Domain::is_zero(divisor)) {
        join(question, cut, 0, division, b);
      }
    };
    absorb(question.value, Move::b_over_a, card);
    // Of two cards, either may be the zero.
    if (!is_one_card(cut.large) || !Domain::is_zero(card)) return;
    const Value other = subsets_.table(cut.large, worker_).values().front();
    if (!Domain::is_zero(other)) absorb(other, Move::a_over_b, other);
  }

  /// Adds the step to the question's joins, if the large side can make `b`.
  [[gnu::noinline]] void join(Question& question, const Cut& cut, std::size_t index_of_a, Move move,
                              const Value& b) {
    if (is_done(question)) return;
    const bool a_first = puts_a_first(move) || subsets_.plan(cut).a_first;
    Place place = question.place;
    if (rules_.brackets) {
      const OperatorRow& row = row_of(operator_of(move));
      if (row.precedence < place.loosest && place.brackets_left-- == 0) return;
      place.loosest = a_first ? row.loosest_right() : row.loosest_left();
    }
    const Part* left = find(cut.large, b, question.quota - question.ways, place);
    const Part* right = left == nullptr ? nullptr : part_of(cut.small, index_of_a);
    if (right == nullptr) return;
    if (a_first) std::swap(left, right);
    question.joins = arena_.keep(Join{left, right, question.joins, operator_of(move)});
    question.ways += left->ways * right->ways;
  }

  const Domain domain_;
  Hand& hand_;
  const Rules& rules_;
  Arena& arena_;
  Meter& meter_;
  /// Sets of up to this many cards have a table, and sets of one more have a filter.
  int tabulated_size_ = hand_.size() < 7 ? std::max(static_cast<int>(hand_.size()) / 2, 1) : 4;
  Worker<Domain> worker_{domain_, meter_.budget()};
  Subsets<Domain> subsets_;
  /// By set, then by place in its table. Null until some way needs the value.
  const Part*** known_parts_ =
      worker_.arena.template allocate_filled<const Part**>(hand_.all() + 1U, nullptr);
  std::uint64_t work_quota_ = 0;
  Ways found_;
};

}  // namespace

Ways find_ways(const Puzzle& puzzle, const Rules& rules, const Quota& quota, Arena& arena,
               Meter& meter) {
  Ways ways;
  const auto limit = limit_reached([&] {
    if (auto quick = four_card_ways(puzzle, rules, arena)) {
      ways = *std::move(quick);
      return;
    }
    const Steps steps = steps_needed(rules, puzzle.numbers, puzzle.target);
    Hand hand(puzzle.numbers, rules.order);
    std::atomic<bool> overflowed = false;
    ways = with_domain(steps, bound_of(hand.cards(), steps), overflowed, [&](const auto& domain) {
      return WaySearch(domain, hand, rules, steps, arena, meter).run(puzzle.target, quota);
    });
    if (overflowed && ways.is_whole()) ways.stopped_by = Limit::overflow;
    if (rules.brackets) ways = within_brackets(ways, *rules.brackets, arena, meter);
  });
  return limit ? Ways{.stopped_by = limit} : std::move(ways);
}

Ways only_way(const Expression& answer, Arena& arena) {
  Ways ways = {.sampled = true};
  const auto card = [&](const Number& value) { return ways.add(value, nullptr, 1, 1, arena); };
  const auto step = [&](const Part* left, Operator op, const Part* right) {
    const Join* join = arena.keep(Join{left, right, nullptr, op});
    const Number value = *calculate(left->value, op, right->value);
    return ways.add(value, join, 1, left->cards + right->cards, arena);
  };
  ways.roots = {fold<const Part*>(answer.postfix(), card, step)};
  return ways;
}

}  // namespace twentyfour::detail
