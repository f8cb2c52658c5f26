#include "search/engine.hpp"

#include <mutex>

#include "expression/regroup.hpp"
#include "runtime/parallel.hpp"
#include "search/backward.hpp"
#include "search/sweep.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

/// A smaller set is searched in less time than it takes to start a thread.
constexpr std::size_t fewest_cards_for_threads = 8;

template <typename Domain>
class EngineIn final : public Engine {
 public:
  using Value = typename Domain::Value;

  EngineIn(const Domain& domain, const Hand& hand, const Rules& rules, Steps steps, Budget& budget)
      : domain_(domain),
        hand_(hand),
        operators_(rules.operators),
        budget_(budget),
        worker_(domain, budget),
        subsets_(hand, rules, steps, budget, worker_.arena) {}

  std::optional<Expression> find(const Number& number, std::size_t count) override {
    const auto value = domain_.from_number(number);
    if (!value) return std::nullopt;
    Backward<Domain> search = search_with(worker_);
    const unsigned threads = count < fewest_cards_for_threads ? 1 : budget_.threads();
    for (const CardSet set : sets_of(count)) {
      if (threads > 1 ? make_in_parallel(set, *value, threads, search.tokens())
                      : search.make(set, *value)) {
        return expression_of(search.tokens());
      }
    }
    return std::nullopt;
  }

  bool sweep(Window window, std::size_t count, const Sink& sink) override {
    Sweep<Domain> sweep(domain_, subsets_, worker_, window, sink);
    const auto sets = sets_of(count);
    return std::any_of(sets.begin(), sets.end(), [&sweep](CardSet set) { return sweep.run(set); });
  }

  bool narrows() const override { return Sweep<Domain>::narrows(domain_); }

 private:
  Backward<Domain> search_with(Worker<Domain>& worker) {
    return {domain_, hand_, operators_, subsets_, worker};
  }

  std::span<const CardSet> sets_of(std::size_t count) {
    auto& sets = sets_by_count_[count];
    if (sets.empty()) sets = hand_.sets_of(count, worker_.arena);
    worker_.tabulator.meter().spend(sets.size());
    return sets;
  }

  static Expression expression_of(const Tokens& tokens) {
    try {
      return regrouped(tokens);
    } catch (const InvalidInput&) {
      // Its working passes 128 bits forwards, though not backwards.
      throw LimitReached{Limit::overflow};
    }
  }

  /// Each thread takes a cut at a time. The earliest cut that succeeds wins, as on one thread.
  bool make_in_parallel(CardSet set, const Value& value, unsigned threads, Tokens& tokens) {
    if (!Domain::within(value, subsets_.bound(set))) return false;
    const auto cuts = subsets_.cuts(set, worker_);
    threads = static_cast<unsigned>(std::min<std::size_t>(threads, cuts.size()));
    while (other_workers_.size() + 1 < threads) {
      other_workers_.push_back(std::make_unique<Worker<Domain>>(domain_, budget_));
    }
    std::atomic<std::size_t> winner = cuts.size();
    std::mutex winner_mutex;
    const auto try_cut = [&](std::size_t rank, unsigned thread) {
      if (winner < rank) return;
      auto search = search_with(thread == 0 ? worker_ : *other_workers_[thread - 1]);
      search.yield_to(winner, rank);
      if (!search.make_across(cuts[rank], value)) return;
      const std::scoped_lock lock(winner_mutex);
      if (winner < rank) return;
      winner = rank;
      tokens = std::move(search.tokens());
    };
    // A later cut's solution is still a solution if a limit stops the earlier ones.
    const auto limit =
        limit_reached([&] { run_in_parallel(cuts.size(), threads, budget_, try_cut); });
    if (limit && tokens.empty()) throw LimitReached{*limit};
    return !tokens.empty();
  }

  const Domain domain_;
  const Hand& hand_;
  Operators operators_;
  Budget& budget_;
  Worker<Domain> worker_;
  std::vector<std::unique_ptr<Worker<Domain>>> other_workers_;
  Subsets<Domain> subsets_;
  std::array<std::span<const CardSet>, max_hand_size + 1> sets_by_count_;
};

}  // namespace

std::unique_ptr<Engine> Engine::create(const Hand& hand, const Rules& rules, Steps steps,
                                       Budget& budget, std::atomic<bool>& overflowed) {
  const auto create_in = [&]<typename Domain>(const Domain& domain) -> std::unique_ptr<Engine> {
    return std::make_unique<EngineIn<Domain>>(domain, hand, rules, steps, budget);
  };
  return with_domain(steps, bound_of(hand.cards(), steps), overflowed, create_in);
}

}  // namespace twentyfour::detail
