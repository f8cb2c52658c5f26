#include "commands/evaluate_table.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text.hpp"

namespace twentyfour::cli {
namespace {

using Line = std::vector<std::string>;

std::string percent(double share) {
  constexpr std::uint64_t parts = 1'000'000'000;
  return percentage(static_cast<std::uint64_t>(std::llround(share * parts)), parts);
}

std::string label(std::string_view value) { return printable(value, 60); }

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

Line heading(const Evaluation& first, std::span<const std::string> by, bool scored) {
  Line line;
  for (const std::string& name : by) line.push_back(label(name));
  line.insert(line.end(), {"responses", "puzzles", "accuracy", "95% interval"});
  for (const auto& [k, share] : first.pass_at) line.push_back("pass@" + std::to_string(k));
  line.emplace_back("abandoned");
  if (scored) line.insert(line.end(), {"over", "under"});
  return line;
}

Line line_of(const Evaluation& each, bool scored) {
  const Accuracy& accuracy = each.accuracy;
  Line line;
  for (const std::string& value : each.group) line.push_back(label(value));
  line.insert(line.end(),
              {with_commas(accuracy.responses), with_commas(accuracy.puzzles),
               percent(accuracy.share()), percent(accuracy.low) + " to " + percent(accuracy.high)});
  for (const auto& [k, share] : each.pass_at) line.push_back(share ? percent(*share) : "-");
  line.push_back(with_commas(each.abandoned));
  if (scored)
    line.insert(line.end(),
                {with_commas(each.overcredited.size()), with_commas(each.undercredited.size())});
  return line;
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

std::vector<std::pair<Reason, std::uint64_t>> by_frequency(
    const std::map<Reason, std::uint64_t>& reasons) {
  std::vector<std::pair<Reason, std::uint64_t>> counts(reasons.begin(), reasons.end());
  std::ranges::stable_sort(counts, std::greater{}, &std::pair<Reason, std::uint64_t>::second);
  return counts;
}

std::string as_table(std::span<const Evaluation> groups, std::span<const std::string> by,
                     bool scored) {
  std::vector<Line> lines = {heading(groups.front(), by, scored)};
  Evaluation all;
  for (const Evaluation& each : groups) {
    lines.push_back(line_of(each, scored));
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
  return aligned(lines, by.size()) + reasons + '\n' + disputed("Overcredited", all.overcredited) +
         disputed("Undercredited", all.undercredited);
}

}  // namespace twentyfour::cli
