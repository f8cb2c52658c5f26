#include "commands/problem_flags.hpp"

#include <algorithm>

#include "settings.hpp"

namespace twentyfour::cli {
namespace {

using contest::Problem;

std::size_t parse_one_size(std::string_view text) {
  const Range sizes = parse_range(text);
  if (sizes.first != sizes.last) throw InvalidInput("a contest's hands are all of one size");
  return static_cast<std::size_t>(sizes.first);
}

Range range_of(const std::vector<Number>& deck) {
  if (deck.empty() || !std::ranges::all_of(deck, &Number::is_whole)) {
    throw InvalidInput("a problem's cards are whole numbers");
  }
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
  return join({layout_flags(),
               {{"--hand-size", "N", "How many cards a hand has, from 2 to 6"},
                {"--numbers", "A..B", "The lowest and the highest card, within 0..1000"}},
               rule_flags()});
}

Problem read_problem(const Arguments& arguments) {
  Problem problem =
      arguments.get("--problem", contest::problem_named).value_or(contest::problems().front());
  const auto apply = [&arguments](const std::string& flag, const auto& change) {
    arguments.get(flag, [&change](std::string_view text) {
      change(text);
      return true;
    });
  };
  if (const std::optional<Preset> game = arguments.get("--rules", preset)) {
    problem.rules = game->rules;
    if (problem.prints == contest::Prints::word) problem.rules.goal = Goal::exact;
    problem.target = game->target.value_or(problem.target);
    if (!arguments.has("--problem")) {
      problem.hand_size = game->hand_size;
      problem.set_cards(range_of(game->deck));
    }
  }
  for (const Rule& row : rule_table()) {
    apply("--" + std::string(row.name), [&](auto text) { row.read(problem.rules, text); });
  }
  problem.hand_size = arguments.get("--hand-size", parse_one_size).value_or(problem.hand_size);
  apply("--target", [&](auto text) { problem.set_target(parse_number(text)); });
  apply("--numbers", [&](auto text) { problem.set_cards(parse_range(text)); });
  apply("--deck", [&](auto text) { problem.set_cards(range_of(parse_cards(text))); });
  apply("--hands", [&](auto text) { problem.set_framing(text); });
  apply("--prints", [&](auto text) { problem.set_prints(text); });
  validate(problem);
  return problem;
}

Problem fit_to_problem(const Arguments& arguments, Recipe& recipe) {
  Problem problem = read_problem(arguments);
  if (arguments.has("--problem")) {
    recipe.game.rules = problem.rules;
    recipe.game.hand_size = problem.hand_size;
    recipe.target = problem.target;
    if (!arguments.has("--deck")) recipe.numbers = {problem.lowest_card, problem.highest_card};
  }
  if (recipe.targets ? recipe.targets != Range{problem.target, problem.target} : !recipe.target) {
    throw InvalidInput("a contest file has one target for all its hands: give it with --target");
  }
  if (problem.framing == contest::Framing::one && !arguments.has("--count")) recipe.count = 1;
  return problem;
}

}  // namespace twentyfour::cli
