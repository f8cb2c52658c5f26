// Responses to one puzzle are not independent, so an interval that counted each as a trial would be
// too narrow. The variance is taken between puzzles, and turned into the number of independent
// trials that would have it. Wilson's interval for that many stays inside 0..1 and is never empty.

#include <algorithm>
#include <cmath>

#include "research/tally.hpp"

namespace twentyfour::detail {
namespace {

constexpr double z_95 = 1.959964;

/// Student's t for a 95% interval, by the first terms of Fisher's expansion.
double t_95(double freedom) {
  if (freedom == 1) return 12.706;
  return z_95 + (2.3723 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom;
}

double real(std::uint64_t count) { return static_cast<double>(count); }

double effective_trials(const Accuracy& whole, const TriesByPuzzle& puzzles) {
  const double share = whole.share();
  // With no spread to measure, each puzzle counts once.
  if (whole.puzzles == 1 || whole.correct == 0 || whole.correct == whole.responses) {
    return real(whole.puzzles);
  }
  double squares = 0;
  for (const auto& [puzzle, each] : puzzles) {
    squares += std::pow(real(each.correct) - share * real(each.responses), 2);
  }
  const double most = real(whole.responses);
  const double variance = squares / std::pow(most, 2);
  return share * (1 - share) >= variance * most ? most : share * (1 - share) / variance;
}

}  // namespace

Accuracy accuracy_of(const TriesByPuzzle& puzzles) {
  Accuracy whole = {.puzzles = puzzles.size()};
  for (const auto& [puzzle, each] : puzzles) {
    whole.responses += each.responses;
    whole.correct += each.correct;
  }
  if (puzzles.empty()) return whole;
  const double share = whole.share();
  const double pull = z_95 * z_95 / effective_trials(whole, puzzles);
  const double centre = (share + pull / 2) / (1 + pull);
  const double radius = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  whole.low = whole.correct == 0 ? 0 : centre - radius;
  whole.high = whole.correct == whole.responses ? 1 : centre + radius;
  return whole;
}

Comparison compare(const TriesByPuzzle& puzzles, const TriesByPuzzle& baseline) {
  const auto share = [](const Tries& tries) { return real(tries.correct) / real(tries.responses); };
  std::vector<double> differences;
  for (const auto& [puzzle, each] : puzzles) {
    if (baseline.contains(puzzle)) differences.push_back(share(each) - share(baseline.at(puzzle)));
  }
  Comparison result = {.puzzles = differences.size()};
  if (differences.empty()) return result;
  const double count = real(result.puzzles);
  double sum = 0;
  for (const double each : differences) {
    sum += each;
    result.gained += each > 0 ? 1 : 0;
    result.lost += each < 0 ? 1 : 0;
  }
  const double mean = sum / count;
  result.difference = mean;
  double squares = 0;
  for (const double each : differences) squares += std::pow(each - mean, 2);
  if (squares < 1e-12) {
    // With no spread to measure, this share of all puzzles could still differ, and be unseen.
    const double unseen = 1 - std::pow(0.025, 1 / count);
    result.low = mean - unseen * (1 + mean);
    result.high = mean + unseen * (1 - mean);
    return result;
  }
  const double radius = t_95(count - 1) * std::sqrt(squares / (count - 1) / count);
  result.low = std::max(mean - radius, -1.0);
  result.high = std::min(mean + radius, 1.0);
  return result;
}

std::optional<double> pass_at(std::uint64_t k, const TriesByPuzzle& puzzles) {
  double sum = 0;
  std::uint64_t counted = 0;
  for (const auto& [puzzle, each] : puzzles) {
    if (each.responses < k) continue;
    const std::uint64_t wrong = each.responses - each.correct;
    double all_wrong = wrong < k ? 0 : 1;
    for (std::uint64_t drawn = 0; drawn < std::min(k, wrong); ++drawn) {
      all_wrong *= real(wrong - drawn) / real(each.responses - drawn);
    }
    sum += 1 - all_wrong;
    ++counted;
  }
  return counted == 0 ? std::nullopt : std::optional(sum / real(counted));
}

}  // namespace twentyfour::detail
