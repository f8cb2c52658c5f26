#include "census/shared_tables.hpp"

#include <memory>
#include <unordered_map>

#include "census/bit_marker.hpp"
#include "census/marker.hpp"
#include "runtime/parallel.hpp"
#include "tables/hand.hpp"

// A deck has far fewer sub-hands than hands, so each is tabulated once for all the hands that hold
// it. Full hands are never tabulated: their cuts are joined straight into a bit for each target.
// The tables of hands one card short would take nearly all the memory, so each is built, joined to
// every card that completes it, and dropped. Rows of bits meet every pair in the same way.
namespace twentyfour::detail {
namespace {

/// `MakeMarker` makes one thread's Marker or BitMarker.
template <typename Domain, typename MakeMarker>
class SharedTables {
 public:
  SharedTables(const Domain& domain, MakeMarker make_marker, const HandIds& ids,
               const IsWanted& is_wanted, const Rules& rules, MarkStore& store, Budget& budget)
      : domain_(domain),
        make_marker_(make_marker),
        ids_(ids),
        is_wanted_(is_wanted),
        rules_(rules),
        plans_{MovePlan::under(rules, false), MovePlan::under(rules, true)},
        store_(store),
        budget_(budget),
        largest_kept_(std::max<std::size_t>(ids.hand_size(), 3) - 2),
        arena_(budget),
        sides_(arena_.allocate_filled(ids.first_of_size(largest_kept_ + 1), Side{})),
        workers_(budget.threads()) {}

  void run() {
    const std::size_t full = ids_.hand_size();
    for (std::size_t size = 1; size <= largest_kept_; ++size)
      for_each_hand(size, &SharedTables::keep);
    if constexpr (std::is_same_v<AnyMarker, BitMarker>) {
      if (full >= 6 && rules_.order == Order::any) {
        for_each_hand(full - 2, &SharedTables::complete_with_each_pair);
        largest_to_finish_ = full - 3;
      }
    }
    if (full - 1 > largest_kept_) for_each_hand(full - 1, &SharedTables::complete_with_each_card);
    if (full > largest_kept_) for_each_hand(full, &SharedTables::finish);
  }

 private:
  using Id = HandIds::Id;
  using AnyMarker = std::invoke_result_t<MakeMarker, Tabulator<Domain>&, Marks&>;
  using Side = typename AnyMarker::Side;

  /// A full hand, as the one being worked on and some more cards.
  struct Completion {
    Id full_hand;
    Id more;
    bool more_is_left;
  };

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
    Places cards;
    std::vector<Completion> completions;
    std::unordered_map<unsigned, std::span<const Cut>> cuts_by_pattern;
  };

  void for_each_hand(std::size_t size, void (SharedTables::*work)(Worker&)) {
    // Neighbours share most of their sub-hands, so a run of them finds its tables in the cache.
    constexpr Id run_length = 16;
    const Id first = ids_.first_of_size(size);
    const Id end = ids_.first_of_size(size + 1);
    const auto work_on_run = [&](std::size_t run, unsigned thread) {
      if (!workers_[thread]) workers_[thread] = std::make_unique<Worker>(*this);
      Worker& worker = *workers_[thread];
      const auto start = static_cast<Id>(first + run * run_length);
      budget_.set_progress(static_cast<double>(start) / ids_.first_of_size(ids_.hand_size() + 1));
      budget_.poll();
      for (Id step = start; step < std::min(start + run_length, end); ++step) {
        // The highest hands go first: they make most targets, and leave fewer to be tried.
        worker.hand = end - 1 - (step - first);
        worker.scratch.reset();
        worker.cards = ids_.hand(size, worker.hand);
        worker.tabulator.meter().spend(1U << size);
        if (is_wanted_(worker.cards)) (this->*work)(worker);
      }
    };
    run_in_parallel((end - first + run_length - 1) / run_length,
                    static_cast<unsigned>(workers_.size()), budget_, work_on_run);
  }

  void keep(Worker& worker) {
    const auto* table =
        worker.cards.size == 1
            ? worker.tabulator.tabulate(ids_.space().value(worker.cards.at[0]), worker.kept)
            : worker.tabulator.tabulate(tables_of<Domain>(cuts_of(worker), worker.scratch),
                                        worker.kept);
    sides_[worker.hand] = worker.marker.side_of(table, worker.kept);
    mark_own_values(sides_[worker.hand], worker);
  }

  /// Lists a completion if the deck has these cards to spare, and starts to fetch its marks.
  void add_completion(Worker& worker, Id more, std::initializer_list<std::size_t> cards,
                      bool on_left) {
    Places full = worker.cards;
    for (const std::size_t card : cards) {
      if (!ids_.space().has_spare(card, full)) return;
      std::size_t place = full.size++;
      for (; place > 0 && (rules_.order == Order::any ? full.at[place - 1] > card : on_left);
           --place) {
        full.at[place] = full.at[place - 1];
      }
      full.at[place] = static_cast<std::uint32_t>(card);
    }
    if (!is_wanted_(full)) return;
    worker.completions.push_back({ids_.id_of(full), more, on_left});
    store_.prefetch(worker.completions.back().full_hand);
  }

  void complete_with_each_card(Worker& worker) {
    worker.completions.clear();
    for (Id card = 0; card < ids_.space().values(); ++card) {
      if (rules_.order == Order::given)
        add_completion(worker, ids_.first_of_size(1) + card, {card}, true);
      add_completion(worker, ids_.first_of_size(1) + card, {card}, false);
    }
    const Side side = worker.marker.side_for_cards(cuts_of(worker), worker.scratch);
    mark_own_values(side, worker);
    for (const auto [full_hand, card, on_left] : worker.completions) {
      worker.marks.clear();
      store_.add_to(worker.marks, full_hand);
      if (rules_.use == Use::any) store_.add_to(worker.marks, worker.hand);
      const CutSides<Side> cut = {sides_[card], side, plans_[on_left]};
      worker.marker.mark({&cut, 1});
      store_.save(full_hand, worker.marks);
    }
  }

  void complete_with_each_pair(Worker& worker) {
    worker.completions.clear();
    Id pair = ids_.first_of_size(2);
    for (std::size_t low = 0; low < ids_.space().values(); ++low) {
      for (auto high = low + (ids_.space().copies(low) > 1 ? 0 : 1); high < ids_.space().values();
           ++high) {
        add_completion(worker, pair++, {low, high}, false);
      }
    }
    for (const Completion& completion : worker.completions) {
      worker.marks.clear();
      worker.marker.mark_pair({sides_[completion.more], sides_[worker.hand], plans_[0]});
      store_.save(completion.full_hand, worker.marks);
    }
  }

  void finish(Worker& worker) {
    load_marks(worker);
    worker.marker.mark(cuts_of(worker));
    store_.save(worker.hand, worker.marks);
  }

  /// Starts from what is known: under Use::any, a hand makes all that its sub-hands do.
  void load_marks(Worker& worker) const {
    worker.marks.clear();
    store_.add_to(worker.marks, worker.hand);
    // In any order, completing each with a card has already passed its marks on.
    const bool passed_on = rules_.order == Order::any && worker.cards.size > largest_kept_ + 1;
    if (rules_.use == Use::all || passed_on) return;
    const unsigned all = (1U << worker.cards.size) - 1;
    for (unsigned card = 1; card <= all; card *= 2)
      store_.add_to(worker.marks, ids_.id_of(worker.cards, all ^ card));
  }

  void mark_own_values(const Side& side, Worker& worker) {
    if (rules_.use == Use::all && worker.cards.size < ids_.hand_size()) return;
    load_marks(worker);
    worker.marker.mark_own_values(side);
    store_.save(worker.hand, worker.marks);
  }

  /// Those that are still to be joined.
  std::span<const CutSides<Side>> cuts_of(Worker& worker) const {
    const Places& cards = worker.cards;
    const auto cuts = cuts_like(worker);
    auto* const first = worker.scratch.template allocate<CutSides<Side>>(cuts.size());
    auto* end = first;
    for (const Cut& cut : cuts) {
      const auto large_size = static_cast<std::size_t>(std::popcount(cut.large));
      if (cards.size == ids_.hand_size() && large_size > largest_to_finish_) continue;
      *end++ = {sides_[ids_.id_of(cards, cut.small)], sides_[ids_.id_of(cards, cut.large)],
                plans_[cut.small_is_left], large_size > 1 && 2 * large_size == cards.size};
    }
    return {first, end};
  }

  /// Hands that repeat cards in the same places have the same cuts.
  std::span<const Cut> cuts_like(Worker& worker) const {
    const Places& cards = worker.cards;
    unsigned pattern = 1;
    for (std::size_t card = 1; card < cards.size; ++card) {
      pattern = 2 * pattern + unsigned{cards.at[card] == cards.at[card - 1]};
    }
    std::span<const Cut>& cuts = worker.cuts_by_pattern[pattern];
    if (cuts.empty()) {
      const Hand hand(ids_.space().numbers_of(cards), rules_.order);
      cuts = hand.cuts_of(hand.all(), worker.kept);
    }
    return cuts;
  }

  const Domain domain_;
  MakeMarker make_marker_;
  const HandIds& ids_;
  const IsWanted& is_wanted_;
  const Rules& rules_;
  std::array<MovePlan, 2> plans_;
  MarkStore& store_;
  Budget& budget_;
  std::size_t largest_kept_;
  /// A cut with a larger side than this has been marked already.
  std::size_t largest_to_finish_ = largest_kept_;
  Arena arena_;
  /// By id, for the hands that are kept.
  Side* sides_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

/// The cards that widen the bound most are not the highest if some are negative or fractions.
Int128 bound_of_any_hand(std::vector<Number> deck, std::size_t hand_size, Steps steps) {
  std::ranges::sort(deck, {}, [steps](const Number& card) { return widen_bound(1, card, steps); });
  return bound_of(std::span(deck).last(hand_size), steps);
}

}  // namespace

void mark_with_shared_tables(const HandIds& ids, const IsWanted& is_wanted, const Rules& rules,
                             MarkStore& store, Budget& budget) {
  const Range targets = store.targets();
  const std::vector<Number> deck = ids.space().deck(ids.hand_size());
  const Steps steps = steps_needed(rules, deck, targets.first);
  const auto run_in = [&]<typename Domain>(const Domain& domain) {
    const auto run = [&](auto make_marker) {
      SharedTables(domain, make_marker, ids, is_wanted, rules, store, budget).run();
    };
    if constexpr (std::is_same_v<Domain, BitMarker::Domain>) {
      if (BitMarker::suits(domain, targets, deck.back())) {
        return run([&](Tabulator<Domain>& tabulator, Marks& marks) {
          return BitMarker(rules, targets, deck.back(), tabulator, marks);
        });
      }
    }
    run([&](Tabulator<Domain>& tabulator, Marks& marks) {
      return Marker(domain, targets, tabulator, marks);
    });
  };
  std::atomic<bool> overflowed = false;
  with_domain(steps, bound_of_any_hand(deck, ids.hand_size(), steps), overflowed, run_in);
  if (overflowed) throw LimitReached{Limit::overflow};
}

}  // namespace twentyfour::detail
