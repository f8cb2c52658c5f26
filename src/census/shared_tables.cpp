#include "census/shared_tables.hpp"

#include <memory>

#include "census/bit_marker.hpp"
#include "census/marker.hpp"
#include "runtime/parallel.hpp"

// A deck has far fewer sub-hands than hands, so each is tabulated once for all the hands that hold
// it. Full hands are never tabulated: their splits are joined straight into a bit for each target.
// The tables of hands one card short would take nearly all the memory, so each is built, joined to
// every card that completes it, and dropped.
namespace twentyfour::detail {
namespace {

/// `MakeMarker` makes one thread's Marker or BitMarker.
template <typename Domain, typename MakeMarker>
class SharedTables {
 public:
  SharedTables(const Domain& domain, MakeMarker make_marker, const HandTree& tree,
               const Rules& rules, MarkStore& store, Budget& budget)
      : domain_(domain),
        make_marker_(make_marker),
        tree_(tree),
        rules_(rules),
        plans_{MovePlan::under(rules, false), MovePlan::under(rules, true)},
        store_(store),
        budget_(budget),
        largest_kept_(std::max<std::size_t>(tree.hand_size(), 3) - 2),
        workers_(budget.threads()) {
    budget.charge(tree.first_of_size(largest_kept_ + 1) * sizeof(Side));
    sides_.resize(tree.first_of_size(largest_kept_ + 1));
  }

  void run() {
    const std::size_t full = tree_.hand_size();
    for (std::size_t size = 1; size <= largest_kept_; ++size)
      for_each_hand(size, &SharedTables::keep);
    if (full - 1 > largest_kept_) for_each_hand(full - 1, &SharedTables::complete_with_each_card);
    if (full > largest_kept_) for_each_hand(full, &SharedTables::finish);
  }

 private:
  using Id = HandTree::Id;
  using AnyMarker = std::invoke_result_t<MakeMarker, Tabulator<Domain>&, Marks&>;
  using Side = typename AnyMarker::Side;

  /// One thread's tools, and the hand that it is working on.
  struct Worker {
    explicit Worker(const SharedTables& work)
        : kept(work.budget_),
          scratch(work.budget_),
          tabulator(work.domain_, work.budget_),
          marks(work.store_.targets()),
          marker(work.make_marker_(tabulator, marks)) {}

    Arena kept;
    Arena scratch;
    Tabulator<Domain> tabulator;
    Marks marks;
    AnyMarker marker;
    Id hand = 0;
    Kinds kinds;
    std::vector<Id> sub_hands;
  };

  void for_each_hand(std::size_t size, void (SharedTables::*work)(Worker&)) {
    // Neighbours share most of their sub-hands, so a run of them finds its tables in the cache.
    constexpr Id run_length = 16;
    const Id first = tree_.first_of_size(size);
    const Id end = tree_.first_of_size(size + 1);
    const auto work_on_run = [&](std::size_t run, unsigned thread) {
      if (!workers_[thread]) workers_[thread] = std::make_unique<Worker>(*this);
      Worker& worker = *workers_[thread];
      const auto start = static_cast<Id>(first + run * run_length);
      budget_.set_progress(static_cast<double>(start) / tree_.first_of_size(tree_.hand_size() + 1));
      budget_.poll();
      for (Id step = start; step < std::min(start + run_length, end); ++step) {
        // The highest hands go first: they make most targets, and leave fewer to be tried.
        worker.hand = end - 1 - (step - first);
        worker.scratch.reset();
        worker.kinds = tree_.kinds_of(worker.hand);
        tree_.find_sub_hands(worker.kinds, worker.sub_hands);
        worker.tabulator.meter().spend(worker.sub_hands.size());
        (this->*work)(worker);
      }
    };
    run_in_parallel((end - first + run_length - 1) / run_length,
                    static_cast<unsigned>(workers_.size()), budget_, work_on_run);
  }

  void keep(Worker& worker) {
    const auto* table =
        worker.kinds.size == 1
            ? worker.tabulator.tabulate(tree_.deck().cards[worker.kinds.at[0]], worker.kept)
            : worker.tabulator.tabulate(joins_of(worker), worker.kept);
    sides_[worker.hand] = worker.marker.side_of(table, worker.kept);
    mark_own_values(sides_[worker.hand], worker);
  }

  void complete_with_each_card(Worker& worker) {
    const Side side = worker.marker.side_for_cards(joins_of(worker), worker.scratch);
    mark_own_values(side, worker);
    const Kinds& held = worker.kinds;
    const auto complete = [&](std::uint32_t kind, std::size_t place) {
      const auto full_hand = tree_.find(held.with(kind, place));
      if (!full_hand) return;
      store_.load(*full_hand, worker.marks);
      if (rules_.use == Use::any) store_.add_to(worker.marks, worker.hand);
      worker.marker.mark(*sides_[tree_.first_of_size(1) + kind].table, side, plans_[place == 0]);
      store_.save(*full_hand, worker.marks);
    };
    std::size_t place = 0;
    for (std::uint32_t kind = 0; kind < tree_.deck().cards.size(); ++kind) {
      if (rules_.order == Order::given) complete(kind, 0);
      while (place < held.size && (rules_.order == Order::given || held.at[place] <= kind)) ++place;
      complete(kind, place);
    }
  }

  void finish(Worker& worker) {
    load_marks(worker);
    for (const Split& split : splits_of(worker)) {
      const Id large = worker.sub_hands[split.large];
      if (large >= sides_.size()) continue;
      worker.marker.mark(*sides_[worker.sub_hands[split.small]].table, sides_[large],
                         plans_[split.small_is_left]);
    }
    store_.save(worker.hand, worker.marks);
  }

  /// Starts from what is known: under Use::any, a hand makes all that its sub-hands do.
  void load_marks(Worker& worker) const {
    store_.load(worker.hand, worker.marks);
    if (rules_.use == Use::all) return;
    const std::size_t all = worker.sub_hands.size() - 1;
    for (std::size_t card = 1; card <= all; card *= 2)
      store_.add_to(worker.marks, worker.sub_hands[all ^ card]);
  }

  void mark_own_values(const Side& side, Worker& worker) {
    if (rules_.use == Use::all && worker.kinds.size < tree_.hand_size()) return;
    load_marks(worker);
    worker.marker.mark_own_values(side);
    store_.save(worker.hand, worker.marks);
  }

  std::span<const Split> splits_of(Worker& worker) const {
    const Hand hand(tree_.numbers_of(worker.kinds), rules_.order);
    return hand.splits_of(hand.all(), worker.scratch);
  }

  std::span<const Join<Domain>> joins_of(Worker& worker) const {
    const auto splits = splits_of(worker);
    auto* joins = worker.scratch.template allocate<Join<Domain>>(splits.size());
    std::transform(splits.begin(), splits.end(), joins, [&](const Split& split) {
      return Join<Domain>{sides_[worker.sub_hands[split.small]].table,
                          sides_[worker.sub_hands[split.large]].table, plans_[split.small_is_left]};
    });
    return {joins, splits.size()};
  }

  const Domain domain_;
  MakeMarker make_marker_;
  const HandTree& tree_;
  const Rules& rules_;
  std::array<MovePlan, 2> plans_;
  MarkStore& store_;
  Budget& budget_;
  std::size_t largest_kept_;
  std::vector<Side> sides_;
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

bool mark_with_shared_tables(const HandTree& tree, const Rules& rules, MarkStore& store,
                             Budget& budget) {
  const Range targets = store.targets();
  const Steps steps = steps_needed(rules, targets.first);
  const Number& highest_card = tree.deck().cards.back();
  const auto run_in = [&]<typename Domain>(const Domain& domain) {
    const auto run = [&](auto make_marker) {
      SharedTables(domain, make_marker, tree, rules, store, budget).run();
    };
    if constexpr (std::is_same_v<Domain, BitMarker::Domain>) {
      if (BitMarker::suits(domain, targets, highest_card)) {
        return run([&](Tabulator<Domain>& tabulator, Marks& marks) {
          return BitMarker(targets, highest_card, tabulator, marks);
        });
      }
    }
    run([&](Tabulator<Domain>& tabulator, Marks& marks) {
      return Marker(domain, targets, tabulator, marks);
    });
  };
  std::atomic<bool> overflowed = false;
  with_domain(steps, bound_of_highest_hand(tree, steps), overflowed, run_in);
  return !overflowed;
}

}  // namespace twentyfour::detail
