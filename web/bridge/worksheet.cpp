// The calls that fill a worksheet.

#include <map>

#include "request.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::web {
namespace {

constexpr std::size_t longest_sheet = 96;
constexpr std::size_t most_sheets = 60;
constexpr std::size_t last_sheet = 999;
constexpr std::size_t most_targets = 200;

std::size_t parse_count(std::string_view text, const std::string& what, std::size_t most) {
  const Number count = parse_number(text);
  if (count.is_whole() && count >= 1 && count <= most)
    return static_cast<std::size_t>(count.numerator());
  throw InvalidInput(what + " must be a whole number from 1 to " + std::to_string(most));
}

/// A seed deals one long run of puzzles with no repeats, which is cut into sheets. "5-3" is the
/// third sheet of seed 5, and "5" its first.
struct SheetNumber {
  std::uint64_t seed = 0;
  std::optional<std::size_t> sheet = {};
};

SheetNumber parse_sheet_number(std::string_view text) {
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return {parse_seed(text)};
  return {parse_seed(text.substr(0, dash)),
          parse_count(text.substr(dash + 1), "what follows the dash", last_sheet)};
}

std::vector<Number> parse_deck(std::string_view text, const Rules& rules) {
  std::vector<Number> deck = parse_cards(text);
  for (const Number& card : deck) validate({&card, 1}, rules);
  return deck;
}

Range parse_targets(std::string_view text) {
  const Range range = parse_range(text);
  if (Int128{range.last} - range.first < most_targets) return range;
  throw InvalidInput("a sheet has at most " + std::to_string(most_targets) + " targets");
}

Recipe recipe_of(const Request& request) {
  Recipe recipe = {.game = request.game()};
  const auto deck = [&](std::string_view text) { return parse_deck(text, recipe.game.rules); };
  const auto hand_size = [](std::string_view text) {
    return parse_count(text, "a puzzle's size", max_hand_size);
  };
  request.read("deck", deck, recipe.game.deck);
  request.read("numbers", parse_range, recipe.numbers, "range");
  request.read("hand-size", hand_size, recipe.game.hand_size);
  if (request.text("target").find("..") == std::string::npos) {
    request.read("target", parse_number, recipe.target);
  } else {
    request.read("target", parse_range, recipe.targets, "range");
  }
  recipe.level = request.level();
  return recipe;
}

std::vector<Puzzle> deal(const Recipe& recipe) {
  std::vector<Puzzle> puzzles;
  Generator generator(recipe, limits());
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
    for (DealtPuzzle& dealt : batch) puzzles.push_back(std::move(dealt.puzzle));
  }
  if (!generator.complete()) throw BadField{"slow", "", "these puzzles take too long to find"};
  return puzzles;
}

/// With `rising`, from the least effort to the most, and each with its level.
Js rows_of(std::span<const Puzzle> puzzles, const Rules& rules, bool rising) {
  std::multimap<double, Js> rows;
  for (const Puzzle& puzzle : puzzles) {
    const Answer answer = easiest(puzzle, rules, limits());
    if (answer.status != Status::exact) throw BadField{"slow", "", "an answer takes too long"};
    const Rating rating = rising ? rate(puzzle, rules, limits()) : Rating();
    const Js level = rising ? Js(rating.level) : Js();
    rows.emplace(rating.effort,
                 Js({{"puzzle", puzzle}, {"answer", answer.expression}, {"level", level}}));
  }
  return std::views::values(rows);
}

Js make_worksheet(const Request& request) {
  Recipe recipe = recipe_of(request);
  const std::size_t size = request.parsed("count", [](std::string_view text) {
    return parse_count(text, "the number of puzzles", longest_sheet);
  });
  const std::size_t wanted = request.parsed("sheets", [](std::string_view text) {
    return text.empty() ? 1 : parse_count(text, "the number of sheets", most_sheets);
  });
  const SheetNumber number = request.parsed("seed", parse_sheet_number);
  const std::size_t first = number.sheet.value_or(1);
  recipe.seed = number.seed;
  recipe.count = (first - 1 + wanted) * size;
  const std::vector<Puzzle> puzzles = blaming("supply", [&] { return deal(recipe); });

  std::vector<Js> sheets;
  for (std::size_t sheet = first; sheet < first + wanted; ++sheet) {
    const auto own = std::span(puzzles).subspan((sheet - 1) * size, size);
    std::string name = std::to_string(number.seed);
    if (number.sheet || wanted > 1) name += '-' + std::to_string(sheet);
    sheets.push_back(
        {{"number", name}, {"rows", rows_of(own, recipe.game.rules, request.rising())}});
  }
  return {{"rules", recipe.game.rules}, {"sheets", sheets}};
}

/// One hand, which a link calls `ladder`, and each target of a range.
Js make_target_sheet(const Request& request) {
  const WrittenPuzzle hand = request.hand("ladder");
  if (hand.target) throw BadField{"ladder", "", "give the targets apart from the numbers"};
  const Rules rules = request.game().rules;
  Range range = {1, 100};
  request.read("target", parse_targets, range, "targets");
  const Targets key = answer_key(hand.numbers, range, rules, limits());
  std::vector<Js> rows;
  std::size_t next = 0;
  for (std::int64_t step = 0; step <= range.last - range.first; ++step) {
    const Number target = range.first + step;
    const bool made = next < key.expressions.size() && key.values[next] == target;
    rows.push_back({{"target", target}, {"answer", made ? Js(key.expressions[next++]) : Js()}});
  }
  return {{"rules", rules}, {"numbers", hand.numbers}, {"rows", rows}, {"complete", key.complete}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(worksheet) {
  offer<make_worksheet>("worksheet");
  offer<make_target_sheet>("targetSheet");
}

}  // namespace twentyfour::web
