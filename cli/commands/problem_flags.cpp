#include <algorithm>

#include "commands/commands.hpp"

namespace twentyfour::cli {
namespace {

using contest::Problem;

std::size_t parse_one_size(std::string_view text) {
  const Range sizes = parse_range(text);
  if (sizes.first != sizes.last) throw InvalidInput("a contest's hands are all of one size");
  return static_cast<std::size_t>(sizes.first);
}

Range range_of(const std::vector<Number>& deck) {
  require(!deck.empty() && std::ranges::all_of(deck, &Number::is_whole),
          "a problem's cards are whole numbers");
  const auto [lowest, highest] = std::ranges::minmax(deck);
  return {static_cast<std::int64_t>(lowest.numerator()),
          static_cast<std::int64_t>(highest.numerator())};
}

}  // namespace

Flags layout_flags() {
  Flags flags = {{"--problem", "NAME", "Whose format and rules to use, by default the first"},
                 {"--hands",
                  "FRAMING",
                  "How a contest file holds its hands",
                  {contest::framing_names.begin(), contest::framing_names.end()}},
                 {"--prints", "WHAT", "value, expression, or two words such as YES,NO"}};
  for (const Problem& problem : contest::problems()) flags.front().choices.push_back(problem.name);
  return flags;
}

Flags problem_flags() {
  const Flags cards = {{"--hand-size", "N", "How many cards a hand has, from 2 to 6"},
                       {"--numbers", "A..B", "The lowest and the highest card, within 0..1000"}};
  return under("Changing the problem", layout_flags() + cards);
}

Problem read_problem(const Settings& settings) {
  Problem problem =
      settings.get("--problem", contest::problem_named).value_or(contest::problems().front());
  if (const std::optional<Preset> game = settings.get("--rules", preset)) {
    problem.rules = game->rules;
    if (problem.prints == contest::Prints::word) problem.rules.goal = Goal::exact;
    problem.target = game->target.value_or(problem.target);
    if (!settings.has("--problem")) {
      problem.hand_size = game->hand_size;
      problem.set_cards(range_of(game->deck));
    }
  }
  read_single_rules(settings, problem.rules);
  problem.hand_size = settings.get("--hand-size", parse_one_size).value_or(problem.hand_size);
  settings.read("--target", [&](auto text) { problem.set_target(parse_number(text)); });
  settings.read("--numbers", [&](auto text) { problem.set_cards(parse_range(text)); });
  settings.read("--deck", [&](auto text) { problem.set_cards(range_of(parse_cards(text))); });
  settings.read("--hands", [&](auto text) { problem.set_framing(text); });
  settings.read("--prints", [&](auto text) { problem.set_prints(text); });
  validate(problem);
  return problem;
}

}  // namespace twentyfour::cli
