#include "decks/sets/sentences.hpp"

namespace twentyfour::detail {

std::string describe(const Shortage& shortage) {
  const auto& [solvable, wanted, order, supply, sampled] = shortage;
  std::string text = "cannot deal " + std::to_string(wanted) +
                     (solvable ? " solvable" : " unsolvable") +
                     (wanted == 1 ? " puzzle: " : " puzzles: ");
  const std::string tried = std::to_string(sampled) + " candidates";
  if (supply == 0 && sampled > 0) return text + "none of the first " + tried + " is one";
  const std::string count = (sampled > 0 ? "about " : "") + Number::ratio(supply).to_string();
  if (order == Order::given && (supply > 0 || !solvable)) {
    // A census counts every arrangement, and so finds more.
    text += solvable ? "a set takes each hand in one order only"
                     : "a set takes only the hands that no order of their numbers can solve";
    text += ", which leaves " + count;
  } else {
    text += supply == 0 ? "none exists" : "only " + count + (supply == 1 ? " exists" : " exist");
  }
  return sampled > 0 ? text + ", judging by " + tried : text;
}

}  // namespace twentyfour::detail
