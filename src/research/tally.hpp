#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "research/report.hpp"
#include "research/statistics.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::detail {

using GroupKey = std::vector<std::string>;

struct PuzzleFacts {
  std::size_t size = 0;
  bool rated = false;
  /// Only a puzzle that was rated and can be made has a level and an effort.
  Status status = Status::unknown;
  Level level = {};
  std::int64_t band = 0;

  std::string value_of(std::string_view name) const {
    if (name == "size") return std::to_string(size);
    if (status != Status::exact) return std::string(to_string(status));
    return name == "level" ? std::string(to_string(level)) : effort_band(band);
  }
};

struct Graded {
  Verdict verdict = {};
  std::string puzzle_key = {};
  std::optional<Place> abandoned = {};
  /// The puzzle's number, once it has been met.
  std::size_t puzzle = 0;
  bool cut_off = false;
};

inline bool is_disputed(const LoggedResponse& response, const Verdict& verdict) {
  return response.score && (*response.score >= 1) != verdict.correct();
}

/// The counts of one group of responses.
class Tally {
 public:
  /// Returns by how many bytes it grew.
  std::size_t add(const LoggedResponse& response, const Graded& graded);

  Evaluation summary(const GroupKey& group, std::span<const std::uint64_t> each_k) const;
  Comparison versus(const Tally& baseline) const;
  PlottedGroup curves(const GroupKey& group, std::span<const PuzzleFacts> facts) const;

 private:
  /// By the puzzle's number.
  std::map<std::size_t, Tries> tries_;
  Evaluation counts_;
};

}  // namespace twentyfour::detail
