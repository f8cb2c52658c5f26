#include <array>

#include "twentyfour/difficulty.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour {
namespace {

struct Wording {
  std::string_view name;
  std::string_view phrase;
  bool eases = false;
};

/// In the order of Trait.
constexpr auto wordings = std::to_array<Wording>({
    {"one-way", "only one way"},
    {"many-ways", "there are many ways", true},
    {"plain-sum", "adding and subtracting is enough", true},
    {"familiar-product", "it can end on a product from the times tables", true},
    {"needs-division", "it needs a division"},
    {"needs-fraction", "it needs a fraction"},
    {"needs-large-step", "it needs a number more than twice the target"},
    {"needs-many-steps", "it needs four steps or more"},
    {"cards-cancel", "some cards just cancel", true},
    {"few-steps", "it takes two steps at most", true},
    {"small-steps", "every step is a small one", true},
    {"easy-for-its-size", "it is less work than most puzzles of its size", true},
    {"few-ways", "there are only a few ways"},
    {"long-sum", "a long sum is easy to miss"},
    {"no-familiar-product", "the times tables will not finish it"},
    {"large-numbers", "there are big numbers to work out"},
    {"long-route", "even the easiest way takes four steps or more"},
    {"hard-to-spot", "even the easiest way is hard to spot"},
});
static_assert(wordings.size() == static_cast<std::size_t>(Trait::hard_to_spot) + 1);

const Wording& wording_of(Trait trait) { return wordings.at(static_cast<std::size_t>(trait)); }

}  // namespace

std::string_view to_string(Trait trait) { return wording_of(trait).name; }

bool eases(Trait trait) { return wording_of(trait).eases; }

std::string Rating::explanation() const {
  if (status == Status::impossible) return "it cannot be done";
  if (status != Status::exact)
    return std::string(why_stopped(stopped_by.value_or(Limit::cancelled)));
  const std::vector<Trait>& told = reasons.empty() ? traits : reasons;
  std::string text;
  for (std::size_t place = 0; place < told.size(); ++place) {
    const char* const link = place + 1 == told.size() ? ", and " : ", ";
    if (place > 0) text += eases(told[place]) == eases(told[place - 1]) ? link : ", but ";
    text += wording_of(told[place]).phrase;
  }
  return text;
}

}  // namespace twentyfour
