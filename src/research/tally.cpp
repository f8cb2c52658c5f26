#include "research/tally.hpp"

namespace twentyfour::detail {
namespace {

// What each thing that is kept takes, with the overhead of its container.
constexpr std::size_t bytes_for_group = 1024;
constexpr std::size_t bytes_for_tries = 80;
constexpr std::size_t bytes_for_line = 32;

}  // namespace

std::size_t Tally::add(const LoggedResponse& response, const Graded& graded) {
  const bool correct = graded.verdict.correct();
  std::size_t bytes = tries_.empty() ? bytes_for_group : 0;
  Tries& tries = tries_[graded.puzzle];
  if (tries.responses == 0) bytes += bytes_for_tries;
  ++tries.responses;
  tries.correct += correct ? 1 : 0;
  ++counts_.reasons[graded.verdict.reason];
  counts_.abandoned += graded.abandoned ? 1U : 0U;
  counts_.cut_off += graded.cut_off ? 1U : 0U;
  if (is_disputed(response, graded.verdict)) {
    (correct ? counts_.undercredited : counts_.overcredited).push_back(response.line);
    bytes += bytes_for_line;
  }
  return bytes;
}

Evaluation Tally::summary(const GroupKey& group, std::span<const std::uint64_t> each_k) const {
  std::vector<Tries> puzzles;
  puzzles.reserve(tries_.size());
  for (const auto& [puzzle, tries] : tries_) puzzles.push_back(tries);
  Evaluation result = counts_;
  result.group = group;
  result.accuracy = accuracy_of(puzzles);
  for (const std::uint64_t k : each_k) result.pass_at[k] = pass_at(k, puzzles);
  return result;
}

Comparison Tally::versus(const Tally& baseline) const {
  std::vector<double> differences;
  for (const auto& [puzzle, tries] : tries_) {
    const auto other = baseline.tries_.find(puzzle);
    if (other != baseline.tries_.end())
      differences.push_back(tries.share() - other->second.share());
  }
  return paired(differences);
}

PlottedGroup Tally::curves(const GroupKey& group, std::span<const PuzzleFacts> facts) const {
  std::map<double, std::vector<Tries>> sizes;
  std::map<double, std::vector<Tries>> bands;
  for (const auto& [puzzle, tries] : tries_) {
    sizes[static_cast<double>(facts[puzzle].size)].push_back(tries);
    if (facts[puzzle].status == Status::exact)
      bands[static_cast<double>(facts[puzzle].band)].push_back(tries);
  }
  PlottedGroup plotted = {group};
  for (const auto& [size, puzzles] : sizes) plotted.by_size[size] = accuracy_of(puzzles);
  for (const auto& [band, puzzles] : bands) plotted.by_effort[band] = accuracy_of(puzzles);
  return plotted;
}

}  // namespace twentyfour::detail
