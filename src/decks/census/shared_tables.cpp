// A deck has far fewer sub-hands than hands, so each is tabulated once for all the hands that hold
// it. Full hands are never tabulated: their cuts are joined straight into a bit for each target.
// The tables of hands one card short would take nearly all the memory, so each is built, joined to
// every card that completes it, and dropped. Where Slices suit, they do that for 64 hands at once,
// and the same for the hands that a pair completes. Last, each full hand joins its other cuts.
#include "decks/census/shared_tables.hpp"

#include <atomic>
#include <type_traits>
#include <unordered_map>

#include "base/parallel.hpp"
#include "decks/census/slices.hpp"
#include "decks/census/target_marker.hpp"
#include "engine/tables/hand.hpp"

namespace twentyfour::detail {
namespace {

/// A sum on the smaller side is not even used as a-b. In (x+y)-b the smaller of x and y can be
/// added last, and a smaller cut finds that. The rest may then be 0, so this needs a zero to be
/// legal or the other cards to be optional.
MovePlan plan_under(const Rules& rules, bool small_is_left) {
  MovePlan plan = MovePlan::under(rules, small_is_left);
  if (rules.order == Order::any && rules.operators == Operators{} &&
      (rules.use == Use::any || rules.arithmetic != Arithmetic::positive)) {
    plan.for_sum = plan.for_sum.without(additive_moves);
  }
  return plan;
}

template <typename Domain>
class SharedTables {
 public:
  SharedTables(const Domain& domain, const HandIds& ids, const Rules& rules, MarkStore& store,
               Budget& budget)
      : domain_(domain), ids_(ids), rules_(rules), store_(store), budget_(budget) {}

  void run() {
    for (std::size_t size = 1; size <= largest_kept_; ++size) {
      for_each_hand(size, &SharedTables::keep);
    }
    if (slices_pairs_) complete_in_slices(2);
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

  /// What is kept of a sub-hand.
  struct SubHand {
    const Table<Domain>* table = nullptr;
    const Filter<Domain>* filter = nullptr;
  };

  /// One thread's tools.
  struct Worker {
    const SharedTables& work;
    Arena kept = Arena(work.budget_);
    Arena scratch = Arena(work.budget_);
    Tabulator<Domain> tabulator = {work.domain_, work.budget_};
    std::vector<std::uint64_t> marks = std::vector<std::uint64_t>(work.store_.row_size());
    TargetMarker<Domain> marker = {work.domain_, tabulator, work.store_.targets(), marks};
    Slices slices = {work.store_.targets(), work.budget_};
    std::vector<CutTables<Domain>> cuts = {};
    std::unordered_map<unsigned, std::span<const Cut>> cuts_by_pattern = {};
  };

  bool suits_slices() const {
    if constexpr (is_sliceable) return Slices::suits(domain_, store_.targets(), highest_card_);
    return false;
  }

  /// Calls `work(first, end, worker)` for runs of up to `length` neighbouring hands of this size.
  void for_each_run(std::size_t size, Id length, const auto& work) {
    const Id count = ids_.first_of_size(size + 1) - ids_.first_of_size(size);
    const auto work_on_run = [&](std::size_t run, unsigned thread) {
      if (!workers_[thread]) workers_[thread].reset(new Worker{*this});
      const auto done = static_cast<Id>(run * length);
      budget_.set_progress(static_cast<double>(ids_.first_of_size(size) + done) /
                           ids_.first_of_size(full_ + 1));
      budget_.poll();
      // The highest hands go first: they make most targets, and leave fewer to be tried.
      const Id end = ids_.first_of_size(size + 1) - done;
      work(end - std::min(length, count - done), end, *workers_[thread]);
    };
    run_in_parallel((count + length - 1) / length, static_cast<unsigned>(workers_.size()), budget_,
                    work_on_run);
  }

  void for_each_hand(std::size_t size, void (SharedTables::*work)(Id, Worker&)) {
    // Neighbours share most of their sub-hands, so a run of them finds its tables in the cache.
    for_each_run(size, 16, [&](Id first, Id end, Worker& worker) {
      for (Id hand = end; hand-- > first;) {
        worker.scratch.reset();
        worker.tabulator.meter().spend(1U << size);
        (this->*work)(hand, worker);
      }
    });
  }

  /// Calls `visit` with each hand of this size: twice if the order is given, once for each side.
  void for_each_small_side(std::size_t size, const auto& visit) const {
    for (Id small = ids_.first_of_size(size); small < ids_.first_of_size(size + 1); ++small) {
      visit(small, false);
      if (rules_.order == Order::given) visit(small, true);
    }
  }

  void keep(Id hand, Worker& worker) {
    sub_hands_[hand].table = tabulate(hand, worker, worker.kept);
    if (hand < ids_.first_of_size(largest_to_finish_ + 1)) {
      sub_hands_[hand].filter = worker.tabulator.filter(*sub_hands_[hand].table, worker.kept);
    }
  }

  /// Marks the hand's own values too, if they count.
  const Table<Domain>* tabulate(Id hand, Worker& worker, Arena& arena) {
    const Places cards = ids_.cards_of(hand);
    const Table<Domain>* const table =
        cards.size == 1 ? worker.tabulator.tabulate(ids_.space().value(cards.at[0]), arena)
                        : worker.tabulator.tabulate(cuts_of(cards, worker), arena);
    if (rules_.use == Use::any || cards.size == full_) mark(hand, table->values(), worker);
    return table;
  }

  void complete_with_each_card(Id hand, Worker& worker) {
    const Table<Domain>* const table = tabulate(hand, worker, worker.scratch);
    const Filter<Domain>* const filter = worker.tabulator.filter(*table, worker.scratch);
    for_each_small_side(1, [&](Id card, bool is_left) {
      const Id full_hand = is_left ? ids_.joined(card, hand) : ids_.joined(hand, card);
      if (full_hand == HandIds::no_hand) return;
      const CutTables<Domain> cut = {sub_hands_[card].table, table, plans_[is_left], filter};
      mark(full_hand, std::span(&cut, 1), worker);
    });
  }

  void complete_in_slices(std::size_t more_cards) {
    if constexpr (is_sliceable) {
      for_each_run(full_ - more_cards, Slices::lanes, [&](Id first, Id end, Worker& worker) {
        slice_run(first, end, more_cards, worker);
        for_each_small_side(more_cards, [&](Id more, bool is_left) {
          complete_run(first, end, more, is_left, worker);
        });
      });
    }
  }

  /// Marks the hands' own values too, if they count and no table has given them.
  void slice_run(Id first, Id end, std::size_t more_cards, Worker& worker) {
    Slices& slices = worker.slices;
    const Range useful = slices.clear(more_cards, highest_card_);
    for (Id hand = first; hand < end; ++hand) {
      const auto add = [&](const auto& values) { slices.add(hand - first, values); };
      for (const CutTables<Domain>& cut : cuts_of(ids_.cards_of(hand), worker)) {
        worker.tabulator.join(cut, useful, add);
      }
    }
    if (rules_.use == Use::all || more_cards > 1) return;
    // What a hand makes alone is what it makes by adding 0.
    const std::int32_t zero = 0;
    const Table<Slices::Domain>::Group adding_zero = {{&zero, 1}, Move::b_plus_a};
    slices.find_with({&adding_zero, 1});
    for (Id hand = first; hand < end; ++hand) {
      slices.copy_to(worker.marks, hand - first);
      add_sub_hands_marks(ids_.cards_of(hand), worker);
      store_.save(hand, worker.marks);
    }
  }

  /// Marks what the sliced hands make with these cards.
  void complete_run(Id first, Id end, Id more, bool is_left, Worker& worker) {
    std::array<Id, Slices::lanes> full_hands = {};
    for (Id hand = first; hand < end; ++hand) {
      full_hands[hand - first] = is_left ? ids_.joined(more, hand) : ids_.joined(hand, more);
    }
    if (std::ranges::max(full_hands) == HandIds::no_hand) return;
    worker.tabulator.meter().spend(Slices::lanes * worker.marks.size());
    worker.slices.find_with(sub_hands_[more].table->groups(plans_[is_left]));
    for (std::size_t lane = 0; lane < Slices::lanes; ++lane) {
      if (full_hands[lane] == HandIds::no_hand) continue;
      worker.slices.copy_to(worker.marks, lane);
      store_.save(full_hands[lane], worker.marks);
    }
  }

  void finish(Id hand, Worker& worker) { mark(hand, cuts_of(ids_.cards_of(hand), worker), worker); }

  /// Adds the targets of some values, or of some cuts, to all that is known of the hand.
  void mark(Id hand, const auto& values_or_cuts, Worker& worker) {
    std::ranges::fill(worker.marks, 0);
    store_.add_to(worker.marks, hand);
    if (rules_.use == Use::any) add_sub_hands_marks(ids_.cards_of(hand), worker);
    worker.marker.mark(values_or_cuts);
    store_.save(hand, worker.marks);
  }

  /// Under Use::any, a hand makes all that its sub-hands do.
  void add_sub_hands_marks(const Places& hand, Worker& worker) const {
    const unsigned all = (1U << hand.size) - 1;
    for (unsigned card = 1; card <= all; card *= 2) {
      store_.add_to(worker.marks, ids_.id_of(hand, all ^ card));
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
  const Rules& rules_;
  MarkStore& store_;
  Budget& budget_;
  /// By whether the smaller side is on the left.
  std::array<MovePlan, 2> plans_ = {plan_under(rules_, false), plan_under(rules_, true)};
  Number highest_card_ = ids_.space().value(ids_.space().values() - 1);
  std::size_t full_ = ids_.hand_size();
  bool slices_pairs_ = suits_slices() && full_ >= 6 && rules_.order == Order::any;
  std::size_t largest_kept_ = std::max<std::size_t>(full_, 3) - 2;
  /// A full hand's cut with a larger side than this is marked by completing that side.
  std::size_t largest_to_finish_ = slices_pairs_ ? full_ - 3 : largest_kept_;
  Arena arena_ = Arena(budget_);
  /// By id, for the hands that are kept.
  SubHand* sub_hands_ = arena_.allocate_filled(ids_.first_of_size(largest_kept_ + 1), SubHand{});
  std::vector<std::unique_ptr<Worker>> workers_{budget_.threads()};
};

}  // namespace

void mark_with_shared_tables(const HandIds& ids, const Rules& rules, MarkStore& store,
                             Budget& budget) {
  const std::vector<Number> deck = ids.space().deck(ids.hand_size());
  const Steps steps = steps_needed(rules, deck, store.targets().first);
  const auto run_in = [&]<typename Domain>(const Domain& domain) {
    constexpr bool fits = !std::is_same_v<Domain, WideNumbers>;
    if constexpr (fits) SharedTables(domain, ids, rules, store, budget).run();
    if (!fits) throw LimitReached{Limit::overflow};
  };
  std::atomic<bool> overflowed = false;
  with_domain<std::int32_t>(steps, bound_of_any(ids.hand_size(), deck, steps), overflowed, run_in);
}

}  // namespace twentyfour::detail
