// The pieces from which the report is made.

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "research/tally.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

// The plot's area within a picture of 440 by 230.
constexpr double plot_left = 44;
constexpr double plot_right = 432;
constexpr double plot_top = 12;
constexpr double plot_bottom = 204;
constexpr double label_width = 48;

std::string whole_pixels(double value) { return std::to_string(std::lround(value)); }

std::string shape(std::string name, std::initializer_list<std::pair<const char*, double>> measures,
                  std::string_view content = {}) {
  for (const auto& [key, value] : measures)
    name.append(" ").append(key).append("='").append(whole_pixels(value)).append("'");
  return element(name, content);
}

double height_of(double share) { return plot_bottom - share * (plot_bottom - plot_top); }

std::string grid() {
  std::string lines;
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    const double y = height_of(share);
    lines +=
        shape("line class='grid'", {{"x1", plot_left}, {"x2", plot_right}, {"y1", y}, {"y2", y}});
    lines += shape("text text-anchor='end'", {{"x", plot_left - 6}, {"y", y + 4}},
                   whole_pixels(share * 100) + '%');
  }
  return lines;
}

std::string point(double x, const Accuracy& accuracy) {
  const std::string tip = percentage(accuracy.correct, accuracy.responses) + " (" +
                          interval_of(accuracy) + "), puzzles: " + std::to_string(accuracy.puzzles);
  return shape("line", {{"x1", x},
                        {"x2", x},
                        {"y1", height_of(accuracy.low)},
                        {"y2", height_of(accuracy.high)}}) +
         shape("circle", {{"cx", x}, {"cy", height_of(accuracy.share())}, {"r", 4}},
               element("title", tip));
}

}  // namespace

// The colours are Okabe and Ito's, which stay apart for the colour-blind.
const std::string_view page_style = R"(
body{font:15px/1.45 system-ui,sans-serif;color:#222;background:#fff;max-width:940px;margin:2em auto;padding:0 1em}
h1{font-size:1.5em;margin-bottom:.2em;overflow-wrap:anywhere}h2{font-size:1.05em;margin:1.4em 0 .4em}
.wide{overflow-x:auto}table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}
th,td{padding:.25em .6em;text-align:right;white-space:nowrap}.name{text-align:left}
.curve{max-width:640px}.wide tr{border-bottom:1px solid #ddd}
.panels{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(380px,100%),1fr));gap:0 3em}
svg text{font-size:12px;fill:#555}svg g{stroke:currentColor;fill:currentColor;stroke-width:1.5}
.grid{stroke:#e4e4e4}polyline{fill:none;opacity:.4}
.track{width:100%}.track div{height:.9em;min-width:1px;background:#0072b2}.panels td{padding:.15em .5em .15em 0}
details{border-top:1px solid #ddd;padding:.3em 0}summary{cursor:pointer}
pre{white-space:pre-wrap;overflow-wrap:anywhere;background:#f6f6f6;padding:.8em}.note{color:#555}
.c0{color:#0072b2}.c1{color:#d55e00}.c2{color:#009e73}.c3{color:#cc79a7}
.c4{color:#e69f00}.c5{color:#56b4e9}.c6{color:#000}.c7{color:#999}
)";

std::string escaped(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      safe.append("&#").append(std::to_string(code)).append(";");
    } else if (code != '\r') {
      safe += is_printable(code) || code == '\n' || code == '\t' ? text.substr(0, bytes) : "?";
    }
    text.remove_prefix(bytes);
  }
  return safe;
}

std::string element(std::string_view name, std::string_view content) {
  std::string text = "<";
  text.append(name).append(">").append(content);
  return text.append("</").append(name.substr(0, name.find(' '))).append(">");
}

std::string colour(std::size_t curve) { return " class='c" + std::to_string(curve) + "'"; }

std::string plot(std::span<const Curve> curves, const std::map<double, std::string>& labels) {
  if (labels.empty()) return {};
  const double pitch = (plot_right - plot_left) / static_cast<double>(labels.size());
  const double first = labels.begin()->first;
  const double span = labels.rbegin()->first - first;
  const double margin = std::max(pitch, label_width) / 2;
  const auto centre_of = [&](double key) {
    const double share = span == 0 ? 0 : (key - first) / span;
    return plot_left + margin + (plot_right - plot_left - 2 * margin) * share;
  };

  std::string drawing = grid();
  double free_from = 0;
  for (const auto& [key, label] : labels) {
    if (centre_of(key) < free_from) continue;
    drawing += shape("text text-anchor='middle'", {{"x", centre_of(key)}, {"y", plot_bottom + 20}},
                     escaped(label));
    free_from = centre_of(key) + label_width;
  }
  // The groups stand side by side, so that their intervals do not hide each other.
  const auto count = static_cast<double>(curves.size());
  const double spacing = std::min(10.0, pitch / (count + 1));
  for (std::size_t index = 0; index < curves.size(); ++index) {
    std::string line = "polyline points='";
    std::string points;
    for (const auto& [key, accuracy] : curves[index].points) {
      const double x = centre_of(key) + spacing * (static_cast<double>(index) - (count - 1) / 2);
      line += whole_pixels(x) + ',' + whole_pixels(height_of(accuracy.share())) + ' ';
      points += point(x, accuracy);
    }
    points.insert(0, element(line + "'", {}));
    drawing += element('g' + colour(index), points);
  }
  return element("svg viewBox='0 0 440 230' role='img'", drawing);
}

}  // namespace twentyfour::detail
