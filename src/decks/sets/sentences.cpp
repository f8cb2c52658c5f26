#include <string>

#include "decks/sets/shortage.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {

void refuse_shortage(const Pool& pool, Kind kind, std::uint64_t wanted, Int128 available,
                     std::uint64_t sampled) {
  const bool solvable = kind == Kind::solvable;
  std::string text = "cannot deal " + std::to_string(wanted) +
                     (solvable ? " solvable" : " unsolvable") +
                     (wanted == 1 ? " puzzle" : " puzzles") +
                     (pool.recipe().exclude ? " without the excluded hands: " : ": ");
  const std::string tried = std::to_string(sampled) + " candidates";
  const std::vector facts = {std::to_string(wanted), Number::ratio(available).to_string()};
  if (available == 0 && sampled > 0)
    throw InvalidInput(text + "none of the first " + tried + " is one", Flaw::too_few_puzzles,
                       facts);
  const std::string count = (sampled > 0 ? "about " : "") + facts[1];
  if (pool.recipe().game.rules.order == Order::given && (available > 0 || !solvable)) {
    // A census counts every arrangement, and so finds more.
    text += solvable ? "a set takes each hand in one order only"
                     : "a set takes only the hands that no order of their numbers can solve";
    text += ", which leaves " + count;
  } else {
    text +=
        available == 0 ? "none exists" : "only " + count + (available == 1 ? " exists" : " exist");
  }
  throw InvalidInput(sampled > 0 ? text + ", judging by " + tried : text, Flaw::too_few_puzzles,
                     facts);
}

}  // namespace twentyfour::detail
