// The report on a log. All that comes from the log passes through `escaped`, and the page's policy
// forbids scripts and requests besides.

#include "research/report.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "research/html.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

using html::element;
using html::escaped;
using Counts = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::size_t most_rows = 200;

std::string note(std::string_view text) { return element("p class='note'", text); }

std::string headline(const ReportFacts& facts) {
  const Accuracy& accuracy = facts.whole.accuracy;
  const std::string counts = "Responses: " + std::to_string(accuracy.responses) +
                             ". Puzzles: " + std::to_string(accuracy.puzzles) + ".";
  // One figure for several models or steps would describe none of them.
  if (facts.groups.size() > 1 && !std::ranges::all_of(facts.by, describes_puzzle))
    return element("p", "Groups: " + std::to_string(facts.groups.size()) + ". " + counts);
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

std::string table(const ReportFacts& facts) {
  std::string legend =
      "Intervals take puzzles as the unit. Abandoned: failed, but holds a right expression.";
  if (facts.scored > 0) legend += " Over and under: credited wrongly by the logged score.";
  if (facts.groups.size() > most_rows)
    legend += " Only the first " + std::to_string(most_rows) + " groups are shown.";
  for (const std::string& sentence : notes_on(facts.groups)) legend += ' ' + sentence;
  return wide_table(table_of(facts.groups, facts.by, facts.scored > 0), facts.by.size()) +
         note(legend);
}

std::string panel(std::string_view heading, const std::string& content) {
  return element("section", element("h2", heading) + content);
}

std::string key(std::span<const PlottedGroup> plotted) {
  if (plotted.size() < 2) return {};
  std::string items;
  for (std::size_t index = 0; index < plotted.size(); ++index) {
    items += element("span" + html::colour(index), "●");
    for (const std::string& value : plotted[index].group)
      items += ' ' + escaped(group_label(value));
    items += "&emsp;";
  }
  return note(items);
}

std::string comparison(const ReportFacts& facts) {
  const auto lines = comparison_of(facts.groups);
  if (lines.empty()) return {};
  return panel("Difference from the baseline",
               wide_table(lines, 1) + note("Each puzzle that both have is compared with itself. An "
                                           "interval without 0 is a difference at the 5% level."));
}

/// Accuracy along a name of `by`, with a line for each value of the other names. Empty unless all
/// its values are numbers, as those of a step are.
std::string curve_along(const ReportFacts& facts, std::size_t name) {
  std::map<double, std::string> labels;
  std::vector<PlottedGroup> lines;
  for (const Evaluation& each : facts.groups) {
    const std::string& value = each.group[name];
    char* end = nullptr;
    const double place = std::strtod(value.c_str(), &end);
    if (value.empty() || *end != '\0' || !(std::abs(place) < 1e18)) return {};
    labels[place] = group_label(value);
    std::vector<std::string> others = each.group;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(name));
    auto line = std::ranges::find(lines, others, &PlottedGroup::group);
    if (line == lines.end()) line = lines.insert(line, {others});
    line->by_column[place] = each.accuracy;
    if (lines.size() > most_plotted_groups) return {};
  }
  if (labels.size() < 2 || describes_puzzle(facts.by[name])) return {};
  const std::string plot =
      html::plot(lines, &PlottedGroup::by_column, [&](double place) { return labels.at(place); });
  return panel("Accuracy by " + escaped(group_label(facts.by[name])),
               element("div class='curve'", plot) + key(lines));
}

Counts by_count(const std::map<Reason, std::uint64_t>& reasons, const std::string& prefix = {}) {
  Counts counts;
  for (const auto& [reason, count] : by_frequency(reasons))
    counts.emplace_back(prefix + std::string(to_string(reason)), count);
  return counts;
}

std::string disagreements(const ReportFacts& facts) {
  if (facts.scored == 0) return note("No logged score was given.");
  Counts counts = by_count(facts.overcredited_reasons, "overcredited: ");
  if (const std::size_t under = facts.whole.undercredited.size(); under > 0)
    counts.emplace_back("undercredited", under);
  if (counts.empty()) return note("None: just the correct responses have full marks.");
  return html::bars(counts, facts.scored);
}

std::string panels(const ReportFacts& facts) {
  const std::string sizes = html::plot(facts.plotted, &PlottedGroup::by_size, [](double size) {
    return std::to_string(std::lround(size));
  });
  const std::string efforts = html::plot(facts.plotted, &PlottedGroup::by_effort, [](double band) {
    return effort_band(std::lround(band));
  });
  const bool is_pooled = facts.plotted.size() < facts.groups.size();
  const std::string legend = is_pooled ? note("All groups together.") : key(facts.plotted);
  return element(
      "div class='panels'",
      panel("Accuracy by hand size", sizes + legend) +
          panel("Accuracy by effort", efforts.empty() ? note("No puzzle has a rating.") : efforts) +
          panel("Reasons",
                html::bars(by_count(facts.whole.reasons), facts.whole.accuracy.responses)) +
          panel("Disagreements with the logged score", disagreements(facts)));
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

std::string report_page(const ReportFacts& facts) {
  const std::string title = "Evaluation of " + escaped(facts.title);
  std::string curves;
  for (std::size_t name = 0; name < facts.by.size(); ++name) curves += curve_along(facts, name);
  return "<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'>\n"
         "<meta name='viewport' content='width=device-width'>\n"
         "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src "
         "'unsafe-inline'\">\n" +
         element("title", title) + element("style", html::style) + '\n' + element("h1", title) +
         headline(facts) + curves + table(facts) + comparison(facts) + '\n' + panels(facts) + '\n' +
         examples(facts.examples) + "</html>\n";
}

}  // namespace twentyfour::detail
