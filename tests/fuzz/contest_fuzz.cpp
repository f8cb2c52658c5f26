#include <string>
#include <vector>

#include "formats/contest_file.hpp"
#include "formats/problem_file.hpp"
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

// The hands in the problem's own spelling, and then any refusal.
std::string read(std::string_view text, std::size_t piece, const cli::contest::Problem& problem) {
  std::string hands;
  try {
    cli::Input input(text, piece);
    cli::ProblemFile file(input, problem);
    while (const auto hand = file.next()) {
      require(hand->size() == problem.hand_size, "a hand is whole");
      hands.append(hand_text(problem, *hand)).append("\n");
    }
  } catch (const InvalidInput& error) {
    hands += error.what();
  }
  return hands;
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
  for (const auto& problem : twentyfour::cli::contest::problems()) {
    fuzz::require(fuzz::read(text, size + 1, problem) == fuzz::read(text, 1, problem),
                  "so does a file of lines");
    // The same text as what a program printed.
    const auto claim = problem.read({1, 2, 3, 7}, text);
    fuzz::require(size > 0 || claim.flaw == twentyfour::cli::contest::Flaw::malformed,
                  "silence is no answer");
  }
  return 0;
}
