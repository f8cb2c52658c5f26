#include "census/shared_tables.hpp"

#include <memory>

#include "runtime/parallel.hpp"
#include "tables/tabulator.hpp"

// A deck has far fewer sub-hands than hands, so each is tabulated once for all the hands that hold
// it. Full hands are never tabulated: their splits are joined straight into a bit for each target.
// The tables of hands one card short would take nearly all the memory, so each is built, joined to
// every card that completes it, and dropped.
namespace twentyfour::detail {
namespace {

template <typename Domain>
class SharedTables {
 public:
  using Value = typename Domain::Value;
  using Id = HandTree::Id;

  SharedTables(const Domain& domain, const HandTree& tree, const Rules& rules, Range targets,
               MarkStore& store, Budget& budget)
      : domain_(domain),
        tree_(tree),
        rules_(rules),
        targets_(targets),
        store_(store),
        budget_(budget),
        largest_kept_(std::max<std::size_t>(tree.hand_size(), 3) - 2),
        workers_(budget.threads()) {
    budget.charge(tree.first_of_size(largest_kept_ + 1) * sizeof(void*));
    tables_.resize(tree.first_of_size(largest_kept_ + 1));
  }

  void run() {
    const std::size_t full = tree_.hand_size();
    for (std::size_t size = 1; size <= largest_kept_; ++size)
      for_each_hand(size, &SharedTables::keep);
    if (full - 1 > largest_kept_) for_each_hand(full - 1, &SharedTables::complete_with_each_card);
    if (full > largest_kept_) for_each_hand(full, &SharedTables::finish);
  }

 private:
  struct Worker {
    Worker(const Domain& domain, Range targets, Budget& budget)
        : kept(budget), scratch(budget), tabulator(domain, budget), marks(targets) {}

    Arena kept;
    Arena scratch;
    Tabulator<Domain> tabulator;
    Marks marks;
    std::vector<Join<Domain>> joins;
  };

  /// A lookup for one missing target costs about as much as joining this many values forwards.
  static constexpr std::size_t joins_per_lookup = std::is_same_v<Value, std::int32_t> ? 8 : 1;

  void for_each_hand(std::size_t size, void (SharedTables::*work)(Id, const Kinds&, Worker&)) {
    // Neighbours share most of their sub-hands, so a run of them finds its tables in the cache.
    constexpr Id run_length = 16;
    const Id first = tree_.first_of_size(size);
    const Id end = first + tree_.count_of_size(size);
    const auto work_on_run = [&](std::size_t run, unsigned thread) {
      auto& worker = workers_[thread];
      if (!worker) worker = std::make_unique<Worker>(domain_, targets_, budget_);
      const auto start = static_cast<Id>(first + run * run_length);
      budget_.set_progress(static_cast<double>(start) / tree_.first_of_size(tree_.hand_size() + 1));
      budget_.poll();
      for (Id hand = start; hand < std::min(start + run_length, end); ++hand) {
        worker->scratch.reset();
        (this->*work)(hand, tree_.kinds_of(hand), *worker);
      }
    };
    run_in_parallel((end - first + run_length - 1) / run_length,
                    static_cast<unsigned>(workers_.size()), budget_, work_on_run);
  }

  void keep(Id hand, const Kinds& kinds, Worker& worker) {
    tables_[hand] = tabulate(hand, kinds, worker, worker.kept);
  }

  void complete_with_each_card(Id hand, const Kinds& kinds, Worker& worker) {
    const Table<Domain>* table = tabulate(hand, kinds, worker, worker.scratch);
    const auto complete = [&](std::uint32_t kind, std::size_t place) {
      Kinds longer = kinds;
      std::copy_backward(&kinds.at[place], &kinds.at[kinds.size], longer.at.data() + ++longer.size);
      longer.at[place] = kind;
      const auto full_hand = tree_.find(longer);
      if (!full_hand) return;
      store_.load(*full_hand, worker.marks);
      mark({tables_[tree_.first_of_size(1) + kind], table, MovePlan::under(rules_, place == 0)},
           worker);
      store_.save(*full_hand, worker.marks);
    };
    const std::uint32_t* const held = kinds.at.data();
    for (std::uint32_t kind = 0; kind < tree_.deck().cards.size(); ++kind) {
      if (rules_.order == Order::given) {
        complete(kind, 0);
        complete(kind, kinds.size);
      } else {
        complete(kind,
                 static_cast<std::size_t>(std::upper_bound(held, held + kinds.size, kind) - held));
      }
    }
  }

  void finish(Id hand, const Kinds& kinds, Worker& worker) {
    load_marks(hand, kinds, worker.marks);
    for (const Join<Domain>& join : joins_of(kinds, worker)) mark(join, worker);
    store_.save(hand, worker.marks);
  }

  /// Starts from what is known: under Use::any, a hand makes all that its sub-hands do.
  void load_marks(Id hand, const Kinds& kinds, Marks& marks) const {
    store_.load(hand, marks);
    if (rules_.use == Use::all) return;
    for (std::size_t dropped = 0; dropped < kinds.size; ++dropped) {
      if (const auto shorter = tree_.find(kinds, ~(1U << dropped))) store_.add_to(marks, *shorter);
    }
  }

  /// The splits whose sides both have a table that is kept.
  std::span<const Join<Domain>> joins_of(const Kinds& kinds, Worker& worker) const {
    const Hand hand(tree_.numbers_of(kinds), rules_.order);
    worker.joins.clear();
    for (const Split& split : hand.splits_of(hand.all(), worker.scratch)) {
      const Id large = tree_.find(kinds, split.large).value_or(0);
      if (large >= tables_.size()) continue;
      worker.joins.push_back({tables_[tree_.find(kinds, split.small).value_or(0)], tables_[large],
                              MovePlan::under(rules_, split.small_is_left)});
    }
    return worker.joins;
  }

  const Table<Domain>* tabulate(Id hand, const Kinds& kinds, Worker& worker, Arena& arena) {
    const auto* table = kinds.size == 1
                            ? worker.tabulator.tabulate(tree_.deck().cards[kinds.at[0]], arena)
                            : worker.tabulator.tabulate(joins_of(kinds, worker), arena);
    if (rules_.use == Use::any || kinds.size == tree_.hand_size()) {
      load_marks(hand, kinds, worker.marks);
      mark_values(table->values(), worker.marks);
      store_.save(hand, worker.marks);
    }
    return table;
  }

  void mark_values(std::span<const Value> values, Marks& marks) const {
    const Range targets = targets_;
    for (const Value& value : values) {
      if (const auto whole = Domain::whole_between(value, targets.first, targets.last)) {
        marks.mark(static_cast<std::int64_t>(*whole));
      }
    }
  }

  /// Works forwards from the values or backwards from the missing targets, whichever are fewer.
  void mark(const Join<Domain>& join, Worker& worker) const {
    const std::size_t missing = worker.marks.count_missing();
    if (missing == 0) return;
    const bool backwards = missing * joins_per_lookup < join.large->size();
    join.small->any_value(join.plan, [&](const Value& a, Moves moves) {
      if (backwards && !Domain::is_zero(a)) {
        worker.tabulator.meter().spend(4 * missing);
        mark_backwards(a, *join.large, moves, worker.marks);
      } else {
        worker.tabulator.join(a, *join.large, moves, targets_,
                              [&](auto results) { mark_values(results, worker.marks); });
      }
      return false;
    });
  }

  void mark_backwards(const Value& a, const Table<Domain>& large, Moves moves, Marks& marks) const {
    marks.for_each_missing([&](std::int64_t target) {
      const auto value = domain_.from_number(target);
      const auto leads_there = [&](auto move) {
        Value b = {};
        return undo<move()>(domain_, a, *value, b) && large.contains(b);
      };
      if (value && any_move(moves, leads_there)) marks.mark(target);
    });
  }

  const Domain domain_;
  const HandTree& tree_;
  const Rules& rules_;
  Range targets_;
  MarkStore& store_;
  Budget& budget_;
  std::size_t largest_kept_;
  std::vector<const Table<Domain>*> tables_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

Int128 bound_of_highest_hand(const HandTree& tree, Steps steps) {
  const Deck& deck = tree.deck();
  std::vector<Number> highest;
  for (std::size_t kind = deck.cards.size(); kind-- > 0;) {
    highest.insert(highest.end(), std::min(deck.copies[kind], tree.hand_size() - highest.size()),
                   deck.cards[kind]);
  }
  return bound_of(highest, steps);
}

}  // namespace

bool mark_with_shared_tables(const HandTree& tree, const Rules& rules, Range targets,
                             MarkStore& store, Budget& budget) {
  const Steps steps = steps_needed(rules, targets.first);
  std::atomic<bool> overflowed = false;
  with_domain(steps, bound_of_highest_hand(tree, steps), overflowed, [&](const auto& domain) {
    SharedTables(domain, tree, rules, targets, store, budget).run();
  });
  return !overflowed;
}

}  // namespace twentyfour::detail
