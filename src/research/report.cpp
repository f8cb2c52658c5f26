// The report on a log. All that comes from the log passes through `escaped`, and the page's policy
// forbids scripts and requests besides.

#include <algorithm>
#include <cmath>

#include "research/tally.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

using Groups = std::span<const Evaluation>;
using Counts = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::size_t most_rows = 200;
/// The most that can be told apart in one plot.
constexpr std::size_t most_curves = 8;

std::string note(std::string_view text) { return element("p class='note'", text); }

std::string headline(const LogTally& log, Groups groups) {
  const Accuracy accuracy = accuracy_of(log.whole.tries);
  const std::string counts = "Responses: " + std::to_string(accuracy.responses) +
                             ". Puzzles: " + std::to_string(accuracy.puzzles) + ".";
  // One figure for several models or steps would describe none of them.
  if (groups.size() > 1 && !std::ranges::all_of(log.setup.by, describes_puzzle))
    return element("p", "Groups: " + std::to_string(groups.size()) + ". " + counts);
  return element("p", element("b", percentage(accuracy.correct, accuracy.responses) + " correct") +
                          " (95% interval " + interval_of(accuracy) + "). " + counts);
}

/// The first `names` columns are aligned left.
std::string wide_table(std::span<const std::vector<std::string>> lines, std::size_t names) {
  std::string rows;
  for (const auto& cells : lines.first(std::min(lines.size(), most_rows + 1))) {
    const std::string tag = rows.empty() ? "th" : "td";
    std::string row;
    for (std::size_t at = 0; at < cells.size(); ++at)
      row += element(at < names ? tag + " class='name'" : tag, escaped(cells[at]));
    rows += element("tr", row);
  }
  return element("div class='wide'", element("table", rows));
}

std::string table(const LogTally& log, Groups groups) {
  std::string legend =
      "Intervals take puzzles as the unit. Abandoned: failed, but holds a right expression.";
  if (log.scored > 0) legend += " Over and under: credited wrongly by the logged score.";
  if (groups.size() > most_rows)
    legend += " Only the first " + std::to_string(most_rows) + " groups are shown.";
  for (const std::string& sentence : notes_on(groups)) legend += ' ' + sentence;
  return wide_table(table_of(groups, log.setup.by, log.scored > 0), log.setup.by.size()) +
         note(legend);
}

std::string panel(std::string_view heading, const std::string& content) {
  return element("section", element("h2", heading) + content);
}

/// Which colour each curve, or each group, has.
std::string key(const auto& plotted) {
  if (plotted.size() < 2) return {};
  std::string items;
  for (std::size_t index = 0; index < plotted.size(); ++index) {
    items += element("span" + colour(index), "●");
    for (const std::string& value : plotted[index].group)
      items += ' ' + escaped(group_label(value));
    items += "&emsp;";
  }
  return note(items);
}

std::string comparison(Groups groups) {
  const auto lines = comparison_of(groups);
  if (lines.empty()) return {};
  return panel("Difference from the baseline",
               wide_table(lines, 1) + note("Each puzzle that both have is compared with itself. An "
                                           "interval without 0 is a difference at the 5% level."));
}

/// Accuracy along a name of `by`, with a line for each value of the other names. Empty unless all
/// its values are numbers, as those of a step are.
std::string curve_along(const LogTally& log, Groups groups, std::size_t name) {
  std::map<double, std::string> labels;
  std::vector<Curve> lines;
  for (const Evaluation& each : groups) {
    const std::string& value = each.group[name];
    const double place = read_real(value).value_or(NAN);
    if (!(std::abs(place) < 1e18)) return {};
    labels[place] = group_label(value);
    std::vector<std::string> others = each.group;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(name));
    auto line = std::ranges::find(lines, others, &Curve::group);
    if (line == lines.end()) line = lines.insert(line, {others});
    line->points[place] = each.accuracy;
    if (lines.size() > most_curves) return {};
  }
  if (labels.size() < 2 || describes_puzzle(log.setup.by[name])) return {};
  return panel("Accuracy by " + escaped(group_label(log.setup.by[name])),
               element("div class='curve'", plot(lines, labels)) + key(lines));
}

/// Accuracy by "size" or by "effort", with a line for each group, or with none one for them all.
std::string curve_by(std::string_view name, const LogTally& log, Groups groups) {
  std::vector<Curve> lines(std::max<std::size_t>(groups.size(), 1));
  std::map<double, std::string> labels;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::map<double, TriesByPuzzle> parts;
    for (const auto& entry : (groups.empty() ? log.whole : log.groups.at(groups[at].group)).tries) {
      const PuzzleFacts& puzzle = log.puzzles[entry.first];
      if (name == "effort" && puzzle.status != Status::exact) continue;
      const auto place = static_cast<double>(name == "size" ? puzzle.size : puzzle.band);
      if (parts[place].empty()) labels[place] = puzzle.value_of(name);
      parts[place].insert(entry);
    }
    for (const auto& [place, tries] : parts) lines[at].points[place] = accuracy_of(tries);
  }
  return plot(lines, labels);
}

/// A labelled bar for each count, with its share of `whole`.
std::string bars(const Counts& counts, std::uint64_t whole) {
  std::uint64_t largest = 1;
  for (const auto& [label, count] : counts) largest = std::max(largest, count);
  std::string rows;
  for (const auto& [label, count] : counts) {
    rows += element(
        "tr", element("td class='name'", label) +
                  element("td class='track'",
                          element("div style='width:" + percentage(count, largest) + "'", {})) +
                  element("td", std::to_string(count)) +
                  element("td class='note'", percentage(count, whole)));
  }
  return element("table", rows);
}

Counts by_count(const std::map<Reason, std::uint64_t>& reasons, const std::string& prefix = {}) {
  Counts counts;
  for (const auto& [reason, count] : by_frequency(reasons))
    counts.emplace_back(prefix + std::string(to_string(reason)), count);
  return counts;
}

std::string disagreements(const LogTally& log) {
  if (log.scored == 0) return note("No logged score was given.");
  Counts counts = by_count(log.overcredited_reasons, "overcredited: ");
  if (const std::size_t under = log.whole.counts.undercredited.size(); under > 0)
    counts.emplace_back("undercredited", under);
  if (counts.empty()) return note("None: just the correct responses have full marks.");
  return bars(counts, log.scored);
}

std::string panels(const LogTally& log, Groups groups) {
  const bool may_part =
      groups.size() <= most_curves && std::ranges::none_of(log.setup.by, describes_puzzle);
  const Groups plotted = may_part ? groups : Groups();
  const std::string efforts = curve_by("effort", log, plotted);
  const std::string legend =
      !may_part && groups.size() > 1 ? note("All groups together.") : key(plotted);
  return element(
      "div class='panels'",
      panel("Accuracy by hand size", curve_by("size", log, plotted) + legend) +
          panel("Accuracy by effort", efforts.empty() ? note("No puzzle has a rating.") : efforts) +
          panel("Reasons",
                bars(by_count(log.whole.counts.reasons), accuracy_of(log.whole.tries).responses)) +
          panel("Disagreements with the logged score", disagreements(log)));
}

/// The text around the marked place, or else its end.
std::string excerpt(std::string_view text, const std::optional<Place>& marked) {
  constexpr std::size_t most_before = 1500;
  static constexpr std::size_t most_after = 500;
  const Place place = marked.value_or(Place{text.size(), 0});
  std::size_t start = place.offset - std::min(place.offset, most_before);
  while (start < place.offset && (text[start] & 0xC0) == 0x80) ++start;
  const auto cut = [](std::string_view part) {
    std::size_t end = 0;
    while (end < std::min(part.size(), most_after)) end += first_character(part.substr(end)).bytes;
    return escaped(part.substr(0, end)) + (end < part.size() ? " […]" : "");
  };
  return element("pre",
                 (start > 0 ? "[…] " : "") + escaped(text.substr(start, place.offset - start)) +
                     (marked ? element("mark", cut(text.substr(place.offset, place.length))) : "") +
                     cut(text.substr(place.offset + place.length)));
}

std::string shown(const Example& example) {
  const auto& [kind, response, verdict, marked] = example;
  std::string summary = "Line " + std::to_string(response.line) + ":";
  for (const Number& number : response.puzzle.numbers) summary += ' ' + number.to_string();
  summary +=
      " → " + response.puzzle.target.to_string() + ", " + element("b", to_string(verdict.reason));
  if (!verdict.correct()) summary += ". " + escaped(verdict.message);
  return element("details", element("summary", summary) + excerpt(response.text, marked));
}

std::string examples(std::span<const Example> all) {
  std::string sections;
  for (const auto& [kind, heading] :
       {std::pair(Example::Kind::overcredited, "Wrong, but logged with full marks"),
        std::pair(Example::Kind::undercredited, "Right, but logged with less"),
        std::pair(Example::Kind::abandoned, "Failed, but holding a right expression"),
        std::pair(Example::Kind::failed, "Other failures")}) {
    std::string items;
    for (const Example& example : all) items += example.kind == kind ? shown(example) + '\n' : "";
    if (!items.empty()) sections += panel(heading, items);
  }
  return sections;
}

}  // namespace

std::string report_page(const LogTally& log, Groups groups, std::string_view name) {
  const std::string title = "Evaluation of " + escaped(name);
  std::string curves;
  for (std::size_t at = 0; at < log.setup.by.size(); ++at) curves += curve_along(log, groups, at);
  return "<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'>\n"
         "<meta name='viewport' content='width=device-width'>\n"
         "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src "
         "'unsafe-inline'\">\n" +
         element("title", title) + element("style", page_style) + '\n' + element("h1", title) +
         headline(log, groups) + curves + table(log, groups) + comparison(groups) + '\n' +
         panels(log, groups) + '\n' + examples(log.examples) + "</html>\n";
}

}  // namespace twentyfour::detail
