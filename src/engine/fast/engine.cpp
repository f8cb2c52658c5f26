#include "engine/fast/engine.hpp"

#include <atomic>
#include <bit>
#include <mutex>
#include <vector>

#include "base/parallel.hpp"
#include "engine/fast/backward.hpp"
#include "engine/fast/sweep.hpp"
#include "expression/regroup.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

/// A smaller set is searched in less time than it takes to start a thread.
constexpr int fewest_cards_for_threads = 8;

template <typename Domain>
class EngineIn final : public Engine {
 public:
  using Value = typename Domain::Value;

  EngineIn(const Domain& domain, const Hand& hand, const Rules& rules, Steps steps, Budget& budget)
      : budget_(budget),
        worker_(domain, budget),
        subsets_(domain, hand, rules, steps, budget, worker_.arena) {}

  std::optional<Expression> find(const Number& number, std::span<const CardSet> sets) override {
    const auto value = subsets_.domain().from_number(number);
    if (!value) return std::nullopt;
    Backward<Domain> search = {subsets_, worker_};
    search.tokens.reserve(2 * subsets_.hand().size());
    const unsigned threads = threads_for(sets, fewest_cards_for_threads);
    for (const CardSet set : sets) {
      worker_.tabulator.meter().spend(1);
      const bool made = threads > 1 ? make_in_parallel(set, *value, threads, search.tokens)
                                    : search.make(set, *value);
      try {
        if (made) return regrouped(search.tokens);
      } catch (const InvalidInput&) {
        // Its working passes 128 bits forwards, though not backwards.
        throw LimitReached{Limit::overflow};
      }
    }
    return std::nullopt;
  }

  void sweep(Window& window, std::span<const CardSet> sets, const Sink& sink) override {
    Findings findings = {window, sink};
    // A sweep that must join whole tables takes as long with fewer cards.
    const bool narrows = Sweep<Domain>::narrows(subsets_.domain());
    const unsigned threads = threads_for(sets, narrows ? fewest_cards_for_threads : 6);
    const auto sweep_cut = [&](std::size_t /*rank*/, const Cut& cut, Worker<Domain>& worker) {
      Sweep(subsets_, worker, findings).run(cut);
    };
    for (auto set = sets.begin(); set != sets.end() && !findings.ended; ++set) {
      worker_.tabulator.meter().spend(1);
      Sweep alone(subsets_, worker_, findings);
      if (threads == 1 || subsets_.table_if_built(*set) != nullptr) {
        alone.run(*set);
      } else if (alone.may_reach(*set)) {
        for_each_cut(*set, threads, sweep_cut);
      }
    }
  }

 private:
  unsigned threads_for(std::span<const CardSet> sets, int fewest_cards) const {
    return std::popcount(sets.front()) < fewest_cards ? 1 : budget_.threads();
  }

  /// Each thread takes a cut at a time, in order.
  template <typename Work>
  void for_each_cut(CardSet set, unsigned threads, Work work) {
    const auto cuts = subsets_.cuts(set, worker_);
    threads = static_cast<unsigned>(std::min<std::size_t>(threads, cuts.size()));
    while (other_workers_.size() + 1 < threads) {
      other_workers_.push_back(std::make_unique<Worker<Domain>>(subsets_.domain(), budget_));
    }
    run_in_parallel(cuts.size(), threads, budget_, [&](std::size_t rank, unsigned thread) {
      work(rank, cuts[rank], thread == 0 ? worker_ : *other_workers_[thread - 1]);
    });
  }

  /// The earliest cut that succeeds wins, as on one thread.
  bool make_in_parallel(CardSet set, const Value& value, unsigned threads, Tokens& tokens) {
    if (!Domain::within(value, subsets_.bound(set))) return false;
    std::atomic<std::size_t> winner = SIZE_MAX;
    std::mutex winner_mutex;
    const auto try_cut = [&](std::size_t rank, const Cut& cut, Worker<Domain>& worker) {
      if (winner < rank) return;
      Backward<Domain> search = {subsets_, worker, &winner, rank};
      if (!search.make_across(cut, subsets_.table(cut.small, worker), value)) return;
      const std::scoped_lock lock(winner_mutex);
      if (winner < rank) return;
      winner = rank;
      tokens = std::move(search.tokens);
    };
    // A later cut's solution is still a solution if a limit stops the earlier ones.
    const auto limit = limit_reached([&] { for_each_cut(set, threads, try_cut); });
    if (limit && tokens.empty()) throw LimitReached{*limit};
    return !tokens.empty();
  }

  Budget& budget_;
  Worker<Domain> worker_;
  std::vector<std::unique_ptr<Worker<Domain>>> other_workers_;
  Subsets<Domain> subsets_;
};

}  // namespace

std::unique_ptr<Engine> Engine::create(const Hand& hand, const Rules& rules, Steps steps,
                                       Int128 bound, Budget& budget,
                                       std::atomic<bool>& overflowed) {
  const auto create_in = [&]<typename Domain>(const Domain& domain) -> std::unique_ptr<Engine> {
    auto engine = std::make_unique<EngineIn<Domain>>(domain, hand, rules, steps, budget);
    engine->capacity = std::max<Int128>(bound, Domain::largest);
    return engine;
  };
  return with_domain(steps, bound, overflowed, create_in);
}

}  // namespace twentyfour::detail
