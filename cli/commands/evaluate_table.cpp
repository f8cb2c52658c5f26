#include "commands/evaluate_table.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace twentyfour::cli {
namespace {

using Line = std::vector<std::string>;

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// The first `names` columns are aligned left, and the others right.
std::string aligned(std::span<const Line> lines, std::size_t names) {
  std::vector<std::size_t> widths(lines.front().size());
  for (const Line& line : lines) {
    for (std::size_t at = 0; at < line.size(); ++at)
      widths[at] = std::max(widths[at], width_of(line[at]));
  }
  std::string text;
  for (const Line& line : lines) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const std::string padding(widths[at] - width_of(line[at]), ' ');
      text.append(at < names ? line[at] + padding : padding + line[at])
          .append(at + 1 < line.size() ? "  " : "\n");
    }
  }
  return text;
}

std::string disputed(std::string_view name, std::vector<std::uint64_t> lines) {
  constexpr std::size_t most_shown = 8;
  if (lines.empty()) return {};
  std::ranges::sort(lines);
  std::string text = std::string(name) + (lines.size() == 1 ? ": line" : ": lines");
  for (const std::uint64_t line : std::span(lines).first(std::min(lines.size(), most_shown)))
    text += ' ' + std::to_string(line);
  return text + (lines.size() > most_shown ? " ...\n" : "\n");
}

}  // namespace

std::string as_table(std::span<const Evaluation> groups, std::span<const std::string> by,
                     bool scored) {
  Evaluation all;
  for (const Evaluation& each : groups) {
    for (const auto& [reason, count] : each.reasons) all.reasons[reason] += count;
    all.overcredited.insert(all.overcredited.end(), each.overcredited.begin(),
                            each.overcredited.end());
    all.undercredited.insert(all.undercredited.end(), each.undercredited.begin(),
                             each.undercredited.end());
  }
  std::string reasons;
  for (const auto& [reason, count] : by_frequency(all.reasons)) {
    reasons.append(reasons.empty() ? "Reasons: " : ", ")
        .append(with_commas(count))
        .append(" ")
        .append(to_string(reason));
  }
  std::string text = aligned(table_of(groups, by, scored), by.size());
  for (const std::string& note : notes_on(groups)) text += note + '\n';
  if (const auto lines = comparison_of(groups); !lines.empty())
    text += '\n' + aligned(lines, 1) + '\n';
  return text + reasons + '\n' + disputed("Overcredited", all.overcredited) +
         disputed("Undercredited", all.undercredited);
}

}  // namespace twentyfour::cli
