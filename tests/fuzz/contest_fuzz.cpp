#include <string>
#include <vector>

#include "formats/contest_file.hpp"
#include "invariants.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::fuzz {
namespace {

struct Contest {
  std::vector<ContestHand> hands;
  std::string refusal;

  friend bool operator==(const Contest&, const Contest&) = default;
};

Contest read(std::string_view text, std::size_t piece) {
  Contest contest;
  try {
    cli::Input input(text, piece);
    cli::ContestFile file(input);
    while (const auto hand = file.next()) {
      for (const int card : *hand) require(card >= 1 && card <= 13, "a card is 1 to 13");
      contest.hands.push_back(*hand);
    }
    require(contest.hands.size() == file.hands_promised(), "the count is kept to");
  } catch (const InvalidInput& error) {
    contest.refusal = error.what();
    require(!contest.refusal.empty(), "a refusal has a message");
  }
  return contest;
}

}  // namespace
}  // namespace twentyfour::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace fuzz = twentyfour::fuzz;
  const std::string_view text = fuzz::as_text(data, size);
  // A byte at a time never takes the fast path, so each path checks the other.
  fuzz::require(fuzz::read(text, size + 1) == fuzz::read(text, 1),
                "a file reads the same however it arrives");
  return 0;
}
