// What the page may ask of the library. Each function takes one object and keeps no state, so the
// worker can be ended at any moment. `Calls` in src/engine/types.ts lists them.

#include <emscripten/bind.h>

#include <algorithm>
#include <charconv>

#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"
#include "twentyfour/internal/advice.hpp"
#include "twentyfour/solutions.hpp"
#include "values.hpp"

namespace twentyfour::web {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_solutions_shown = 60;
constexpr std::uint64_t longest_worksheet = 96;

/// Bad input, with the form field that holds it, so that the page can explain it in any language.
struct BadField {
  std::string field;
  std::string message;
};

template <typename Read>
auto in_field(const char* field, Read read) {
  try {
    return read();
  } catch (const InvalidInput& error) {
    throw BadField{field, error.what()};
  }
}

std::string text(const val& request, const char* field) { return request[field].as<std::string>(); }

bool given(const val& request, const char* field) {
  return request[field].isString() && !text(request, field).empty();
}

std::size_t count(const val& request, const char* field) {
  return request[field].as<std::size_t>();
}

template <typename Parse>
auto parsed(const val& request, const char* field, Parse parse) {
  return in_field(field, [&] { return parse(text(request, field)); });
}

/// Leaves `setting` alone if the field is missing or blank.
template <typename Setting, typename Parse>
void override_from(const val& request, const char* field, Parse parse, Setting& setting) {
  if (given(request, field)) setting = parsed(request, field, parse);
}

std::optional<std::uint64_t> read_whole(std::string_view digits) {
  std::uint64_t whole = 0;
  const char* last = digits.data() + digits.size();
  const auto read = std::from_chars(digits.data(), last, whole);
  return read.ec == std::errc() && read.ptr == last ? std::optional(whole) : std::nullopt;
}

std::uint64_t parse_seed(std::string_view digits) {
  if (const auto seed = read_whole(digits)) return *seed;
  throw InvalidInput("the seed must be a whole number, 0 or more, of at most 19 digits");
}

std::uint64_t parse_worksheet_size(std::string_view digits) {
  const std::uint64_t size = read_whole(digits).value_or(0);
  if (size >= 1 && size <= longest_worksheet) return size;
  throw InvalidInput("a worksheet has 1 to " + std::to_string(longest_worksheet) + " puzzles");
}

const Preset& preset_of(const val& request) {
  return *parsed(request, "rules", [](std::string_view name) { return &preset(name); });
}

Rules rules_of(const val& request) {
  Rules rules = preset_of(request).rules;
  for (const Rule& rule : rule_table()) {
    const std::string field(rule.name);
    if (!given(request, field.c_str())) continue;
    parsed(request, field.c_str(), [&](std::string_view value) { rule.read(rules, value); });
  }
  return rules;
}

Puzzle puzzle_of(const val& request) {
  const std::vector<Number> numbers = parsed(request, "numbers", parse_cards);
  in_field("numbers", [&] { validate(numbers, rules_of(request)); });
  std::optional<Number> target = preset_of(request).target;
  override_from(request, "target", parse_number, target);
  if (!target) throw BadField{"target", "these rules need a target"};
  return {numbers, *target};
}

/// Memory that a phone can spare, and a wait that someone might sit through.
Options limits() { return {.time_limit = 20s, .memory_limit = std::uint64_t{512} << 20U}; }

/// Where in the request's `found` list the same solution stands.
std::optional<std::size_t> place_among_found(const Expression& solution, const val& request) {
  const auto found = emscripten::vecFromJSArray<std::string>(request["found"]);
  for (std::size_t place = 0; place < found.size(); ++place) {
    if (same_solution(solution, parse_expression(found[place]))) return place;
  }
  return std::nullopt;
}

Js list_catalogue(const val& /*request*/) {
  return {{"presets", presets()}, {"rules", rule_table()}, {"operators", detail::operator_table}};
}

Js read_puzzle(const val& request) {
  return {{"puzzle", puzzle_of(request)}, {"rules", rules_of(request)}};
}

Js give_hints(const val& request) {
  const Hints found = hints(puzzle_of(request), rules_of(request), limits());
  return {
      {"status", found.answer.status}, {"answer", found.answer.expression}, {"hints", found.hints}};
}

Js give_advice(const val& request) {
  const detail::Advice advice = detail::advise(puzzle_of(request), {.status = Status::impossible},
                                               rules_of(request), limits());
  return {{"nearest", advice.nearest}, {"arithmetic", advice.arithmetic}};
}

Js rate_puzzle(const val& request) { return rate(puzzle_of(request), rules_of(request), limits()); }

Js list_solutions(const val& request) {
  const Solutions all = solutions(puzzle_of(request), rules_of(request), limits());
  std::vector<Js> shown;
  for (const Expression& solution : all.expressions) {
    if (shown.size() == most_solutions_shown) break;
    shown.push_back({{"expression", solution}, {"sameAs", place_among_found(solution, request)}});
  }
  return {{"shown", shown}, {"count", all.expressions.size()}, {"complete", all.complete}};
}

Js check_answer(const val& request) {
  const std::string answer = text(request, "answer");
  const Verdict verdict =
      check(answer, puzzle_of(request), rules_of(request), {.keep_expression = true});
  const std::optional<Expression>& expression = verdict.expression;
  return {{"verdict", describe(verdict, answer)},
          {"expression", expression},
          {"sameAs", verdict.correct() ? place_among_found(*expression, request) : std::nullopt}};
}

Js map_targets(const val& request) {
  const std::vector<Number> numbers = puzzle_of(request).numbers;
  const Rules rules = rules_of(request);
  const Targets made = targets(numbers, parsed(request, "range", parse_range), rules, limits());
  std::vector<Js> values;
  for (const Number value : made.values) {
    std::optional<Level> level;
    if (request["rated"].isTrue()) level = rate({numbers, value}, rules, limits()).level;
    values.push_back({{"value", value}, {"level", level}});
  }
  return {{"made", values}, {"complete", made.complete}};
}

Js make_worksheet(const val& request) {
  Recipe recipe = {.game = preset_of(request),
                   .count = parsed(request, "count", parse_worksheet_size),
                   .seed = parsed(request, "seed", parse_seed)};
  override_from(request, "level", parse_level, recipe.level);
  std::vector<Js> rows;
  in_field("count", [&] {
    const Options options = limits();
    Generator generator(recipe, options);
    for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
      for (const DealtPuzzle& dealt : batch) {
        rows.push_back({{"puzzle", dealt.puzzle}, {"answer", dealt.expression}});
      }
    }
    if (!generator.complete()) throw InvalidInput("so many puzzles of this level take too long");
  });
  return {{"preset", recipe.game}, {"rows", rows}};
}

Js new_game(const val& request) {
  GameSetup setup = {.preset = text(request, "rules"),
                     .seats = {},
                     .rounds = count(request, "rounds"),
                     .seed = parsed(request, "seed", parse_seed)};
  for (const std::string& seat : emscripten::vecFromJSArray<std::string>(request["seats"])) {
    setup.seats.push_back(parse_seat(seat));
  }
  override_from(request, "level", parse_level, setup.level);
  return Game(setup);
}

/// Lets the time pass and then makes the move, unless something happened first.
Js play(const val& request) {
  Game game = parsed(request, "saved", Game::restore);
  const std::chrono::milliseconds waited(count(request, "waited"));
  const bool overtaken = waited >= game.time_to_next_event().value_or(waited + 1ms);
  const bool had_buzzed = game.round().buzzed.has_value();
  game.wait(waited);
  const bool too_late = overtaken && (had_buzzed || game.round().over);
  const std::string move = too_late ? "wait" : text(request, "move");

  Js claimed;
  if (move == "pass") game.pass(count(request, "player"));
  if (move == "buzz") game.buzz(count(request, "player"));
  if (move == "hint") game.take_hint();
  if (move == "next") game.next_round();
  if (move == "claim") {
    const std::string answer = text(request, "answer");
    const Claim claim = game.claim(count(request, "player"), answer);
    claimed = {{"outcome", claim.outcome}, {"verdict", describe(claim.verdict, answer)}};
  }
  return {{"game", game}, {"claim", claimed}};
}

template <Js (*Call)(const val&)>
val reply(const val& request) {
  try {
    return Js({{"result", in_field("", [&] { return Call(request); })}}).value;
  } catch (const BadField& bad) {
    return Js({{"field", bad.field}, {"message", bad.message}}).value;
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(twentyfour) {
  using emscripten::function;
  function("catalogue", reply<list_catalogue>);
  function("read", reply<read_puzzle>);
  function("hints", reply<give_hints>);
  function("advice", reply<give_advice>);
  function("rate", reply<rate_puzzle>);
  function("solutions", reply<list_solutions>);
  function("check", reply<check_answer>);
  function("targets", reply<map_targets>);
  function("worksheet", reply<make_worksheet>);
  function("newGame", reply<new_game>);
  function("play", reply<play>);
}

}  // namespace twentyfour::web
