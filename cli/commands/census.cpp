#include "twentyfour/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t hardest_shown = 5;
constexpr std::uint64_t histogram_bins = 10;
constexpr std::uint64_t longest_bar = 40;

std::string hardest_targets(const Census& counts) {
  const std::vector<std::uint64_t>& hands = counts.hands_per_target;
  std::vector<std::uint32_t> order(hands.size());
  std::iota(order.begin(), order.end(), 0U);
  const auto shown = static_cast<std::ptrdiff_t>(std::min(hardest_shown, order.size()));
  std::ranges::partial_sort(order, order.begin() + shown, {},
                            [&hands](std::uint32_t at) { return std::pair(hands[at], at); });
  std::string text = "\nHardest targets, and the hands that make them:\n";
  for (const std::uint32_t at : std::span(order.begin(), order.begin() + shown)) {
    text += fmt::format("{:>12}{:>11}{:>8}\n", counts.first_target.numerator() + at,
                        with_commas(hands[at]), percentage(hands[at], counts.hands.size()));
  }
  return text;
}

// None and all have a bin each, being what people most often ask about.
std::string histogram(const Census& counts) {
  const std::uint64_t all = counts.hands_per_target.size();
  const std::uint64_t width = (all + histogram_bins - 1) / histogram_bins;
  std::vector<std::uint64_t> starts = {0};
  for (std::uint64_t start = 1; start < all; start += width) starts.push_back(start);
  starts.insert(starts.end(), {all, all + 1});
  std::vector<std::uint64_t> hands(starts.size() - 1);
  for (const HandCount& hand : counts.hands) {
    const auto next = std::ranges::upper_bound(starts, hand.solvable);
    ++hands[static_cast<std::size_t>(next - starts.begin()) - 1];
  }
  std::string text = "\nHands, by how many targets they make:\n";
  for (std::size_t bin = 0; bin < hands.size(); ++bin) {
    const std::uint64_t last = starts[bin + 1] - 1;
    const std::string label =
        std::to_string(starts[bin]) + (last > starts[bin] ? ".." + std::to_string(last) : "");
    const std::uint64_t most = std::ranges::max(hands);
    const std::string bar((hands[bin] * longest_bar + most - 1) / most, '#');
    text += fmt::format("{:>12}{:>11}{}\n", label, with_commas(hands[bin]),
                        bar.empty() ? "" : "  " + bar);
  }
  return text;
}

// The list of hands is empty if there was no memory for it.
std::uint64_t count_hands(const Census& counts) { return counts.puzzles / counts.target_count; }

std::string summary(const Census& counts, const Rules& rules) {
  std::string targets = "target " + counts.first_target.to_string();
  if (const Int128 first = counts.first_target.numerator(); counts.target_count > 1)
    targets = fmt::format("targets {} to {}", first, first + (counts.target_count - 1));
  std::string text =
      fmt::format("{} against the {}{}: {}{} of {} solvable ({})\n",
                  counted(count_hands(counts), "hand"), targets, under_largest_value(rules),
                  counts.complete ? "" : "at least ", with_commas(counts.solvable),
                  counted(counts.puzzles, "puzzle"), percentage(counts.solvable, counts.puzzles));
  if (counts.chance) {
    text += "That counts each different puzzle once. The chance that a real deal is solvable is " +
            percentage(*counts.chance) + ".\n";
  }
  if (!counts.complete || counts.hands.empty() || counts.target_count == 1) return text;
  return text + hardest_targets(counts) + histogram(counts);
}

std::string hand_line(const HandCount& hand, const Census& counts, const Settings& settings) {
  if (!settings.json) {
    return fmt::format("{}: {}{}\n", to_text(hand.numbers), counts.complete ? "" : "at least ",
                       hand.solvable);
  }
  JsonRecord record;
  record.exacts("numbers", hand.numbers).exact("solvable", hand.solvable);
  record.boolean("complete", counts.complete).max_value(settings.rules);
  return record.end(counts.stopped_by);
}

Exit run_census(const Settings& settings, Output& output) {
  Options options = settings.options;
  if (!settings.has("--time-limit")) options.time_limit = std::chrono::duration<double>(INFINITY);
  CensusSetup setup = {.game = settings.preset,
                       .targets = settings.get("--targets", parse_range),
                       .target = settings.target,
                       .large = settings.get_whole("--large", 0, max_hand_size)};
  Preset& game = setup.game;
  game.deck = settings.get("--deck", parse_cards).value_or(game.deck);
  game.hand_size = settings.get_whole("--hand-size", 1, max_hand_size).value_or(game.hand_size);
  const Census counts = census(setup, options);
  if (settings.has("--per-hand")) {
    for (std::size_t at = 0; at < counts.hands.size() && !interrupted(); ++at)
      output.write(hand_line(counts.hands[at], counts, settings));
  } else if (settings.json) {
    JsonRecord record;
    record.exact("hands", count_hands(counts)).exact("puzzles", counts.puzzles);
    record.exact("solvable", counts.solvable).boolean("complete", counts.complete);
    record.real("chance", counts.chance).max_value(settings.rules);
    output.write(record.end(counts.stopped_by));
  } else {
    output.write(summary(counts, settings.rules));
  }
  if (!counts.stopped_by) return Exit::answered;
  report("the counts are lower bounds: " + why_stopped_with_advice(*counts.stopped_by));
  return Exit::limit_reached;
}

}  // namespace

Command census_command() {
  return {
      .name = "census",
      .summary = "Count the solvable puzzles of a whole deck",
      .description =
          "Tries every distinct hand of a deck against every target in a range, and prints the "
          "totals, the chance that a real deal is solvable, the hardest targets and a histogram.",
      .flags = Flags{{"--targets", "A..B", "The range (default the preset's targets)"},
                     {"--deck", "CARDS", "The cards with their repeats, such as 1,1,2,2,3"},
                     {"--hand-size", "N", "How many cards make a hand"},
                     {"--large", "N", "Only hands with this many of 25, 50, 75 and 100"},
                     {"--per-hand", "", "Print each hand and how many targets it makes"}} +
               usual_flags("For the whole census (default none)"),
      .common_flags = "--rules --target --targets --json",
      .examples = {"twentyfour census --rules countdown",
                   "twentyfour census --deck 1,2,3,4,5,6 --hand-size 3 --per-hand"},
      .run = run_census};
}

}  // namespace twentyfour::cli
