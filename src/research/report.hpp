#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/evaluate.hpp"

namespace twentyfour::detail {

/// Accuracy at each hand size, in each band of effort, or at each value of a column of numbers.
using Curve = std::map<double, Accuracy>;

struct PlottedGroup {
  std::vector<std::string> group = {};
  Curve by_size = {};
  Curve by_effort = {};
  Curve by_column = {};
};

/// The most groups that can be told apart in one plot.
inline constexpr std::size_t most_plotted_groups = 8;

struct Example {
  enum class Kind : std::uint8_t { overcredited, undercredited, abandoned, failed };

  Kind kind = Kind::failed;
  LoggedResponse response = {};
  Verdict verdict = {};
  /// The answer that was graded, or the right one that was abandoned.
  std::optional<Place> marked = {};
};

struct ReportFacts {
  std::string_view title = {};
  std::vector<std::string> by = {};
  Evaluation whole = {};
  std::vector<Evaluation> groups = {};
  std::vector<PlottedGroup> plotted = {};
  /// How many responses came with a score.
  std::uint64_t scored = 0;
  std::map<Reason, std::uint64_t> overcredited_reasons = {};
  std::vector<Example> examples = {};
};

/// A group's value, printable and cut short.
std::string group_label(std::string_view value);

/// "4.6% to 69.9%".
std::string interval_of(const Accuracy& accuracy);

std::string report_page(const ReportFacts& facts);

/// Effort grows by factors, so its bands start at 0, 1, 2, 4, 8 and so on.
constexpr std::uint64_t start_of_band(std::int64_t band) { return (std::uint64_t{1} << band) / 2; }

constexpr std::int64_t band_of(double effort) {
  constexpr std::int64_t last_band = 62;
  std::int64_t band = 0;
  while (band < last_band && static_cast<double>(start_of_band(band + 1)) <= effort) ++band;
  return band;
}

/// "4..8".
inline std::string effort_band(std::int64_t band) {
  return std::to_string(start_of_band(band)) + ".." + std::to_string(start_of_band(band + 1));
}

}  // namespace twentyfour::detail
