// A deck has far fewer sub-hands than hands, so each is tabulated once for all the hands that hold
// it. Full hands are never tabulated: their cuts are joined straight into a bit for each target.
// The tables of hands one card short would take nearly all the memory, so each is built, joined to
// every card that completes it, and dropped. Where Slices suit, they do that for 64 hands at once,
// and the same for the hands that a pair completes. Last, each full hand joins its other cuts.
#include "decks/census/shared_tables.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <memory>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "base/parallel.hpp"
#include "decks/census/completions.hpp"
#include "decks/census/slices.hpp"
#include "decks/census/target_marker.hpp"
#include "engine/tables/hand.hpp"

namespace twentyfour::detail {
namespace {

template <typename Domain>
class SharedTables {
 public:
  SharedTables(const Domain& domain, const HandIds& ids, const IsWanted& is_wanted,
               const Rules& rules, MarkStore& store, Budget& budget)
      : domain_(domain),
        ids_(ids),
        is_wanted_(is_wanted),
        rules_(rules),
        plans_{plan_under(rules, false), plan_under(rules, true)},
        store_(store),
        budget_(budget),
        full_(ids.hand_size()),
        largest_kept_(std::max<std::size_t>(full_, 3) - 2),
        arena_(budget),
        sub_hands_(arena_.allocate_filled(ids.first_of_size(largest_kept_ + 1), SubHand{})),
        completions_(ids, rules.order, arena_),
        workers_(budget.threads()) {}

  void run() {
    const bool slices_pairs = suits_slices() && full_ >= 6 && rules_.order == Order::any;
    largest_to_finish_ = slices_pairs ? full_ - 3 : largest_kept_;
    for (std::size_t size = 1; size <= largest_kept_; ++size) {
      for_each_hand(size, &SharedTables::keep);
    }
    if (full_ > 2) for_each_hand(full_, &SharedTables::add_to_completions);
    if (slices_pairs) {
      for_each_hand(full_ - 1, &SharedTables::add_to_completions);
      complete_in_slices(2);
    }
    if (full_ > 2 && suits_slices()) {
      complete_in_slices(1);
    } else if (full_ > 2) {
      for_each_hand(full_ - 1, &SharedTables::complete_with_each_card);
    }
    if (full_ > 1) for_each_hand(full_, &SharedTables::finish);
  }

 private:
  using Id = HandIds::Id;
  static constexpr bool is_sliceable = std::is_same_v<Domain, Slices::Domain>;

  struct Cards {
    Id id = 0;
    Places places;
  };

  /// What is kept of a sub-hand.
  struct SubHand {
    const Table<Domain>* table = nullptr;
    const Filter<Domain>* filter = nullptr;
  };

  /// One thread's tools.
  struct Worker {
    explicit Worker(const SharedTables& work)
        : kept(work.budget_),
          scratch(work.budget_),
          tabulator(work.domain_, work.budget_),
          marks(work.store_.targets()),
          marker(work.domain_, tabulator, marks),
          slices(work.store_.targets(), work.budget_) {}

    Arena kept;
    Arena scratch;
    Tabulator<Domain> tabulator;
    Marks marks;
    TargetMarker<Domain> marker;
    Slices slices;
    std::vector<Cards> run;
    std::vector<CutTables<Domain>> cuts;
    std::unordered_map<unsigned, std::span<const Cut>> cuts_by_pattern;
  };

  Number highest_card() const { return ids_.space().value(ids_.space().values() - 1); }

  bool suits_slices() const {
    if constexpr (is_sliceable) return Slices::suits(domain_, store_.targets(), highest_card());
    return false;
  }

  /// Hands `work` a worker whose `run` holds up to `length` neighbouring hands, until all are done.
  template <typename Work>
  void for_each_run(std::size_t size, Id length, Work work) {
    const Id first = ids_.first_of_size(size);
    const Id count = ids_.first_of_size(size + 1) - first;
    const auto work_on_run = [&](std::size_t run, unsigned thread) {
      if (!workers_[thread]) workers_[thread] = std::make_unique<Worker>(*this);
      Worker& worker = *workers_[thread];
      const auto start = static_cast<Id>(run * length);
      budget_.set_progress(static_cast<double>(first + start) / ids_.first_of_size(full_ + 1));
      budget_.poll();
      worker.run.clear();
      for (Id done = start; done < std::min(start + length, count); ++done) {
        // The highest hands go first: they make most targets, and leave fewer to be tried.
        const Id id = first + count - 1 - done;
        const Places places = ids_.hand(size, id);
        if (is_wanted_(places)) worker.run.push_back({id, places});
      }
      if (!worker.run.empty()) work(worker);
    };
    run_in_parallel((count + length - 1) / length, static_cast<unsigned>(workers_.size()), budget_,
                    work_on_run);
  }

  void for_each_hand(std::size_t size, void (SharedTables::*work)(const Cards&, Worker&)) {
    // Neighbours share most of their sub-hands, so a run of them finds its tables in the cache.
    for_each_run(size, 16, [&](Worker& worker) {
      for (const Cards& hand : worker.run) {
        worker.scratch.reset();
        worker.tabulator.meter().spend(1U << size);
        (this->*work)(hand, worker);
      }
    });
  }

  void keep(const Cards& hand, Worker& worker) {
    SubHand& side = sub_hands_[hand.id];
    side.table = tabulate(hand, worker, worker.kept);
    if (hand.places.size <= largest_to_finish_) {
      side.filter = worker.tabulator.filter(*side.table, worker.kept);
    }
  }

  /// Marks the hand's own values too, if they count.
  const Table<Domain>* tabulate(const Cards& hand, Worker& worker, Arena& arena) {
    const Table<Domain>* const table =
        hand.places.size == 1
            ? worker.tabulator.tabulate(ids_.space().value(hand.places.at[0]), arena)
            : worker.tabulator.tabulate(cuts_of(hand.places, worker), arena);
    if (rules_.use == Use::any || hand.places.size == full_) {
      worker.marks.clear();
      add_known_marks(hand, worker);
      worker.marker.mark(table->values());
      store_.save(hand.id, worker.marks);
    }
    return table;
  }

  void add_to_completions(const Cards& hand, Worker& /*worker*/) {
    completions_.add(hand.id, hand.places);
  }

  /// Calls `visit` with each hand of this size: twice if the order is given, once for each side.
  template <typename Visit>
  void for_each_small_side(std::size_t size, Visit visit) const {
    for (Id id = ids_.first_of_size(size); id < ids_.first_of_size(size + 1); ++id) {
      const Cards small = {id, ids_.hand(size, id)};
      visit(small, false);
      if (rules_.order == Order::given) visit(small, true);
    }
  }

  void complete_with_each_card(const Cards& hand, Worker& worker) {
    const Table<Domain>* const table = tabulate(hand, worker, worker.scratch);
    const Filter<Domain>* const filter = worker.tabulator.filter(*table, worker.scratch);
    for_each_small_side(1, [&](const Cards& card, bool is_left) {
      const Id full_hand = completions_.with(hand.id, card.places, is_left);
      if (full_hand == Completions::none) return;
      worker.marks.clear();
      store_.add_to(worker.marks, full_hand);
      if (rules_.use == Use::any) store_.add_to(worker.marks, hand.id);
      const CutTables<Domain> cut = {sub_hands_[card.id].table, table, plans_[is_left], filter};
      worker.marker.mark({&cut, 1});
      store_.save(full_hand, worker.marks);
    });
  }

  void complete_in_slices(std::size_t more_cards) {
    if constexpr (is_sliceable) {
      for_each_run(full_ - more_cards, Slices::lanes, [&](Worker& worker) {
        worker.slices.clear(more_cards, highest_card());
        slice_run(worker);
        for_each_small_side(more_cards, [&](const Cards& more, bool is_left) {
          complete_run(more, is_left, worker);
        });
      });
    }
  }

  /// Marks the hands' own values too, if they count and no table has given them.
  void slice_run(Worker& worker) {
    Slices& slices = worker.slices;
    for (std::size_t lane = 0; lane < worker.run.size(); ++lane) {
      const auto add = [&](std::span<const std::int32_t> values) { slices.add(lane, values); };
      for (const CutTables<Domain>& cut : cuts_of(worker.run[lane].places, worker)) {
        worker.tabulator.join(cut, slices.useful(), add);
      }
    }
    if (rules_.use == Use::all || worker.run[0].places.size <= largest_kept_) return;
    slices.find_alone();
    for (std::size_t lane = 0; lane < worker.run.size(); ++lane) {
      slices.copy_to(worker.marks, lane);
      add_known_marks(worker.run[lane], worker);
      store_.save(worker.run[lane].id, worker.marks);
    }
  }

  /// Marks what the sliced hands make with these cards.
  void complete_run(const Cards& more, bool is_left, Worker& worker) {
    std::array<Id, Slices::lanes> full_hands = {};
    bool completes_any = false;
    for (std::size_t lane = 0; lane < worker.run.size(); ++lane) {
      full_hands[lane] = completions_.with(worker.run[lane].id, more.places, is_left);
      if (full_hands[lane] == Completions::none) continue;
      store_.prefetch(full_hands[lane]);
      completes_any = true;
    }
    if (!completes_any) return;
    worker.tabulator.meter().spend(Slices::lanes * worker.marks.words().size());
    worker.slices.find_with(*sub_hands_[more.id].table, plans_[is_left]);
    const bool passes_on = rules_.use == Use::any && more.places.size == 1;
    for (std::size_t lane = 0; lane < worker.run.size(); ++lane) {
      if (full_hands[lane] == Completions::none) continue;
      worker.slices.copy_to(worker.marks, lane);
      if (passes_on) store_.add_to(worker.marks, worker.run[lane].id);
      store_.save(full_hands[lane], worker.marks);
    }
  }

  void finish(const Cards& hand, Worker& worker) {
    worker.marks.clear();
    add_known_marks(hand, worker);
    worker.marker.mark(cuts_of(hand.places, worker));
    store_.save(hand.id, worker.marks);
  }

  /// Under Use::any, a hand makes all that its sub-hands do.
  void add_known_marks(const Cards& hand, Worker& worker) const {
    store_.add_to(worker.marks, hand.id);
    // In any order, completing each with a card has already passed its marks on.
    const bool passed_on = rules_.order == Order::any && hand.places.size > largest_kept_ + 1;
    if (rules_.use == Use::all || passed_on) return;
    const unsigned all = (1U << hand.places.size) - 1;
    for (unsigned card = 1; card <= all; card *= 2) {
      store_.add_to(worker.marks, ids_.id_of(hand.places, all ^ card));
    }
  }

  /// Those that are still to be joined. They last until the next call.
  std::span<const CutTables<Domain>> cuts_of(const Places& hand, Worker& worker) const {
    worker.cuts.clear();
    for (const Cut& cut : cuts_like(hand, worker)) {
      const auto large_size = static_cast<std::size_t>(std::popcount(cut.large));
      if (hand.size == full_ && large_size > largest_to_finish_) continue;
      const SubHand& large = sub_hands_[ids_.id_of(hand, cut.large)];
      const SubHand& small = sub_hands_[ids_.id_of(hand, cut.small)];
      worker.cuts.push_back({small.table, large.table, plans_[cut.small_is_left], large.filter});
    }
    return worker.cuts;
  }

  /// Hands that repeat cards in the same places have the same cuts.
  std::span<const Cut> cuts_like(const Places& hand, Worker& worker) const {
    unsigned pattern = 1;
    for (std::size_t card = 1; card < hand.size; ++card) {
      pattern = 2 * pattern + unsigned{hand.at[card] == hand.at[card - 1]};
    }
    std::span<const Cut>& cuts = worker.cuts_by_pattern[pattern];
    if (cuts.empty() && hand.size > 1) {
      const Hand cards(ids_.space().numbers_of(hand), rules_.order);
      cuts = cards.cuts_of(cards.all(), worker.kept);
    }
    return cuts;
  }

  const Domain domain_;
  const HandIds& ids_;
  const IsWanted& is_wanted_;
  const Rules& rules_;
  /// By whether the smaller side is on the left.
  std::array<MovePlan, 2> plans_;
  MarkStore& store_;
  Budget& budget_;
  std::size_t full_;
  std::size_t largest_kept_;
  /// A full hand's cut with a larger side than this is marked by completing that side.
  std::size_t largest_to_finish_ = 0;
  Arena arena_;
  /// By id, for the hands that are kept.
  SubHand* sub_hands_;
  Completions completions_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace

bool mark_with_shared_tables(const HandIds& ids, const IsWanted& is_wanted, const Rules& rules,
                             MarkStore& store, Budget& budget) {
  const std::vector<Number> deck = ids.space().deck(ids.hand_size());
  const Steps steps = steps_needed(rules, deck, store.targets().first);
  const auto run_in = [&]<typename Domain>(const Domain& domain) {
    constexpr bool fits = !std::is_same_v<Domain, WideNumbers>;
    if constexpr (fits) SharedTables(domain, ids, is_wanted, rules, store, budget).run();
    return fits;
  };
  std::atomic<bool> overflowed = false;
  return with_domain<std::int32_t>(steps, bound_of_any(ids.hand_size(), deck, steps), overflowed,
                                   run_in);
}

}  // namespace twentyfour::detail
