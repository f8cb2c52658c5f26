// The calls that fill a worksheet.

#include <algorithm>

#include "request.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::web {
namespace {

constexpr std::size_t longest_sheet = 96;
constexpr std::size_t most_sheets = 60;
constexpr std::size_t last_sheet = 999;
constexpr std::size_t most_targets = 200;

/// A seed deals one long run of puzzles with no repeats, which is cut into sheets. "5-3" is the
/// third sheet of seed 5, and "5" its first. In "5-3/12" each term of 12 sheets rises as a whole.
struct SheetNumber {
  std::uint64_t seed = 0;
  std::optional<std::size_t> sheet = {};
  std::size_t term = 1;
};

SheetNumber parse_sheet_number(std::string_view text) {
  const std::size_t dash = text.find('-');
  SheetNumber number = {parse_seed(text.substr(0, dash))};
  if (dash == std::string_view::npos) return number;
  const std::string_view rest = text.substr(dash + 1);
  const std::size_t slash = rest.find('/');
  number.sheet = parse_count(rest.substr(0, slash), "what follows the dash", last_sheet);
  if (slash != std::string_view::npos)
    number.term = parse_count(rest.substr(slash + 1), "what follows the slash", most_sheets);
  return number;
}

Range parse_targets(std::string_view text) {
  const Range range = parse_range(text);
  if (Int128{range.last} - range.first < most_targets) return range;
  throw InvalidInput("a sheet has at most " + std::to_string(most_targets) + " targets");
}

/// One target, a range or a list.
void read_targets(const Request& request, Recipe& recipe) {
  const std::string targets = request.text("target");
  if (targets.find("..") != std::string::npos) {
    request.read("target", parse_range, recipe.targets, "range");
  } else if (words_of(targets, ", ").size() > 1) {
    request.read("target", parse_cards, recipe.target_list, "targetList");
  } else {
    request.read("target", parse_number, recipe.target);
  }
}

Recipe recipe_of(const Request& request) {
  Recipe recipe = {.game = request.game(), .level = request.level()};
  request.read_cards(recipe.game.deck, recipe.numbers, recipe.game.hand_size);
  request.read("needs-card", parse_needed_card, recipe.needs_card);
  request.read("needs-ops", parse_operators, recipe.needs_operators);
  read_targets(request, recipe);
  return recipe;
}

struct Row {
  Puzzle puzzle;
  Rating rating = {};
};

BadField too_slow() { return {"slow", "", InvalidInput("these puzzles take too long to find")}; }

std::vector<Row> deal(const Recipe& recipe) {
  std::vector<Row> rows;
  Generator generator(recipe, limits());
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
    for (DealtPuzzle& dealt : batch) rows.push_back({std::move(dealt.puzzle)});
  }
  if (!generator.complete()) throw too_slow();
  return rows;
}

void sort_by_effort(std::span<Row> rows, const Rules& rules) {
  for (Row& row : rows) row.rating = rate(row.puzzle, rules, limits());
  std::ranges::stable_sort(rows, {}, [](const Row& row) { return row.rating.effort; });
}

/// Each with its answer, and with its level if it was rated.
Js with_key(std::span<const Row> rows, const Rules& rules) {
  std::vector<Js> keyed;
  for (const auto& [puzzle, rating] : rows) {
    const Answer answer = easiest(puzzle, rules, limits());
    if (answer.status != Status::exact) throw too_slow();
    const Js level = rating.status == Status::exact ? Js(rating.level) : Js();
    keyed.push_back({{"puzzle", puzzle}, {"answer", answer.expression}, {"level", level}});
  }
  return keyed;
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
  const std::size_t first = number.sheet.value_or(1) - 1;
  std::size_t term = 1;
  if (request.rising()) term = number.sheet ? number.term : wanted;
  recipe.seed = number.seed;
  recipe.count = (first + wanted + term - 1) / term * term * size;
  std::vector<Row> run = deal(recipe);

  std::vector<Js> sheets;
  for (std::size_t sheet = first; sheet < first + wanted; ++sheet) {
    if (request.rising() && (sheet == first || sheet % term == 0))
      sort_by_effort(std::span(run).subspan(sheet / term * term * size, term * size),
                     recipe.game.rules);
    std::string name = std::to_string(number.seed);
    if (number.sheet || wanted > 1) name += '-' + std::to_string(sheet + 1);
    if (term > 1) name += '/' + std::to_string(term);
    sheets.push_back(
        {{"number", name},
         {"rows", with_key(std::span(run).subspan(sheet * size, size), recipe.game.rules)}});
  }
  return {{"rules", recipe.game.rules}, {"sheets", sheets}};
}

/// One hand, which a link calls `ladder`, and each target of a range.
Js make_target_sheet(const Request& request) {
  const WrittenPuzzle hand = request.hand("ladder");
  if (hand.target)
    throw BadField{"ladder", "", InvalidInput("give the targets apart from the numbers")};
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
