// The report on a log. All that comes from the log passes through `escaped`, and the page's policy
// forbids scripts and requests besides.

#include "research/report.hpp"

#include <algorithm>
#include <cmath>

#include "research/html.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace detail {
namespace {

using html::element;
using html::escaped;
using Counts = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::size_t most_rows = 200;
constexpr std::size_t longest_label = 60;

std::string note(std::string_view text) { return element("p class='note'", text); }

std::string label(std::string_view value) { return printable(value, longest_label); }

std::string share_as_percentage(double share) {
  constexpr std::uint64_t parts = 1'000'000'000;
  return percentage(static_cast<std::uint64_t>(std::llround(share * parts)), parts);
}

std::string headline(const Evaluation& whole) {
  const Accuracy& accuracy = whole.accuracy;
  return element("p", element("b", percentage(accuracy.correct, accuracy.responses) + " correct") +
                          " (95% interval " + interval_of(accuracy) +
                          "). Responses: " + std::to_string(accuracy.responses) +
                          ". Puzzles: " + std::to_string(accuracy.puzzles) + ".");
}

std::string table(const ReportFacts& facts) {
  const auto shown = std::span(facts.groups).first(std::min(facts.groups.size(), most_rows));
  std::string rows;
  for (const auto& cells : table_of(shown, facts.by, facts.scored > 0)) {
    const std::string tag = rows.empty() ? "th" : "td";
    std::string row;
    for (std::size_t at = 0; at < cells.size(); ++at)
      row += element(at < facts.by.size() ? tag + " class='name'" : tag, escaped(cells[at]));
    rows += element("tr", row);
  }
  std::string legend =
      "Intervals take puzzles as the unit. Abandoned: failed, but holds a right expression.";
  if (facts.scored > 0) legend += " Over and under: credited wrongly by the logged score.";
  if (facts.groups.size() > most_rows)
    legend += " Only the first " + std::to_string(most_rows) + " groups are shown.";
  return element("div class='wide'", element("table", rows)) + note(legend);
}

std::string panel(std::string_view heading, const std::string& content) {
  return element("section", element("h2", heading) + content);
}

std::string key(std::span<const PlottedGroup> plotted) {
  if (plotted.size() < 2) return {};
  std::string items;
  for (std::size_t index = 0; index < plotted.size(); ++index) {
    items += element("span" + html::colour(index), "●");
    for (const std::string& value : plotted[index].group) items += ' ' + escaped(label(value));
    items += "&emsp;";
  }
  return note(items);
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
  const std::string sizes = html::plot(facts.plotted, &PlottedGroup::by_size,
                                       [](std::int64_t size) { return std::to_string(size); });
  const std::string efforts = html::plot(facts.plotted, &PlottedGroup::by_effort, effort_band);
  return element(
      "div class='panels'",
      panel("Accuracy by hand size", sizes + key(facts.plotted)) +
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

std::string interval_of(const Accuracy& accuracy) {
  return share_as_percentage(accuracy.low) + " to " + share_as_percentage(accuracy.high);
}

std::string report_page(const ReportFacts& facts) {
  const std::string title = "Evaluation of " + escaped(facts.title);
  return "<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'>\n"
         "<meta name='viewport' content='width=device-width'>\n"
         "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src "
         "'unsafe-inline'\">\n" +
         element("title", title) + element("style", html::style) + '\n' + element("h1", title) +
         headline(facts.whole) + table(facts) + '\n' + panels(facts) + '\n' +
         examples(facts.examples) + "</html>\n";
}

}  // namespace detail

std::vector<std::vector<std::string>> table_of(std::span<const Evaluation> groups,
                                               std::span<const std::string> by, bool scored) {
  std::vector<std::vector<std::string>> rows(1);
  for (const Evaluation& each : groups) {
    rows.emplace_back();
    const auto add = [&rows](std::string heading, std::string cell) {
      if (rows.size() == 2) rows.front().push_back(std::move(heading));
      rows.back().push_back(std::move(cell));
    };
    for (std::size_t at = 0; at < by.size(); ++at)
      add(detail::label(by[at]), detail::label(each.group[at]));
    add("responses", with_commas(each.accuracy.responses));
    add("puzzles", with_commas(each.accuracy.puzzles));
    add("accuracy", percentage(each.accuracy.correct, each.accuracy.responses));
    add("95% interval", detail::interval_of(each.accuracy));
    for (const auto& [k, share] : each.pass_at)
      add("pass@" + std::to_string(k), share ? detail::share_as_percentage(*share) : "-");
    add("abandoned", with_commas(each.abandoned));
    if (!scored) continue;
    add("over", with_commas(each.overcredited.size()));
    add("under", with_commas(each.undercredited.size()));
  }
  return rows;
}

std::vector<std::pair<Reason, std::uint64_t>> by_frequency(
    const std::map<Reason, std::uint64_t>& reasons) {
  std::vector<std::pair<Reason, std::uint64_t>> counts(reasons.begin(), reasons.end());
  std::ranges::stable_sort(counts, std::greater{}, &std::pair<Reason, std::uint64_t>::second);
  return counts;
}

}  // namespace twentyfour
