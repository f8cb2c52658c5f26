#include "values.hpp"

namespace twentyfour::web {

Js::Js(std::initializer_list<Field> fields) : value(val::object()) {
  for (const Field& field : fields) value.set(field.name, field.content.value);
}

Js::Js(const Formula& formula)
    : Js({{"op", formula.op},
          {"operands", formula.operands},
          {"digits", formula.digits},
          {"recurring", formula.recurring},
          {"denominator", formula.denominator},
          {"negative", formula.negative},
          {"bracketed", formula.bracketed}}) {}

Js::Js(const Number& number)
    : Js({{"text", as_typed(number, spellings)},
          {"formula", formula_of(number, spellings)},
          {"whole", number.is_whole()}}) {}

Js::Js(const Step& step)
    : Js({{"text", as_typed(step, spellings)},
          {"formula", formula_of(step, spellings)},
          {"result", step.result}}) {}

Js::Js(const Expression& expression) {
  const std::vector<Step> steps = expression.steps();
  std::vector<Js> lines;
  for (const Formula& formula : step_formulas(expression, spellings)) {
    lines.push_back({{"formula", formula}, {"result", steps[lines.size()].result}});
  }
  *this = {{"text", as_typed(expression, spellings)},
           {"formula", formula_of(expression, spellings)},
           {"value", expression.value()},
           {"steps", lines}};
}

Js::Js(const OperatorInfo& row)
    : Js({{"name", row.name},
          {"symbol", row.symbol},
          {"sign", row.sign},
          {"fixity", row.fixity},
          {"basic", row.basic}}) {}

Js::Js(const Rule& rule)
    : Js({{"name", rule.name},
          {"help", rule.help},
          {"choices", rule.choices},
          {"isList", rule.is_list}}) {}

Js::Js(const Rules& rules) : value(val::object()) {
  for (const Rule& rule : rule_table()) value.set(std::string(rule.name), rule.write(rules));
  if (const auto largest = largest_value(rules)) {
    value.set("largest", Number::ratio(*largest).to_string());
  }
}

Js::Js(const Puzzle& puzzle) : Js({{"numbers", puzzle.numbers}, {"target", puzzle.target}}) {}

Js::Js(const Preset& preset)
    : Js({{"name", preset.name},
          {"rules", preset.rules},
          {"target", preset.target ? Js(std::to_string(*preset.target)) : Js()},
          {"handSize", preset.hand_size}}) {}

Js::Js(const Hint& hint)
    : Js({{"kind", hint.kind},
          {"text", hint.text},
          {"op", hint.op},
          {"step", hint.step},
          {"toMake", hint.to_make},
          {"kept", hint.kept},
          {"cancelling", hint.cancelling},
          {"only", hint.only},
          {"undo", hint.undo},
          {"idea", hint.idea}}) {}

Js::Js(const Rating& rating)
    : Js({{"status", rating.status},
          {"level", rating.level},
          {"reasons", rating.reasons},
          {"explanation", rating.explanation()}}) {}

Js::Js(const Card& card) : Js({{"value", card.value}, {"suit", card.suit}}) {}

namespace {

Js describe(const Round& round, const Rules& rules) {
  const Number& target = round.puzzle.target;
  const Answer best = {.status = round.best.value() == target ? Status::exact : Status::best,
                       .expression = round.best};
  return {{"number", round.number},
          {"cards", round.cards},
          {"puzzle", round.puzzle},
          {"outlook", web::describe({best, round.hints_given}, target, rules)},
          {"rating", round.rating},
          {"hintsLeft", round.hints_left},
          {"buzzed", round.buzzed},
          {"over", round.over},
          {"winner", round.winner},
          {"answer", round.winning_answer.value_or(round.best)}};
}

}  // namespace

Js::Js(const Game& game) {
  std::vector<Js> players;
  for (const Player& player : game.players()) {
    players.push_back({{"seat", game.setup().seats[players.size()]},
                       {"cards", player.pile.size()},
                       {"roundsWon", player.rounds_won},
                       {"standing", player.standing}});
  }
  *this = {{"saved", game.save()},
           {"preset", game.setup().preset},
           {"rules", game.setup().rules},
           {"rounds", game.setup().rounds},
           {"seed", std::to_string(game.setup().seed)},
           {"players", players},
           {"round", describe(game.round(), *game.setup().rules)},
           {"playingCards", game.has_playing_cards()},
           {"nextEvent", game.time_to_next_event()},
           {"buzzerTime", buzzer_time},
           {"over", game.over()},
           {"leaders", game.leaders()}};
}

Js describe(Hints found, const Number& target, const Rules& rules) {
  const Answer& answer = found.answer;
  const Spellings typed = Js::spellings;
  for (Hint& hint : found.hints) hint.text = text_of(hint, answer, target, rules, typed);
  if (answer.expression) Js::spellings = spellings_of(*answer.expression, typed);
  const Js hints = found.hints;
  Js::spellings = typed;
  return {{"status", answer.status},
          {"answer", answer.expression},
          {"stoppedBy", answer.stopped_by},
          {"goal", rules.goal},
          {"hints", hints}};
}

Js describe(const Verdict& verdict, std::string_view answer) {
  Js place;
  if (verdict.place) {
    const auto [offset, length] = *verdict.place;
    place = {{"before", answer.substr(0, offset)},
             {"at", answer.substr(offset, length)},
             {"after", answer.substr(offset + length)}};
  }
  return {{"reason", verdict.reason},
          {"fault", verdict.fault},
          {"message", sentence_for(verdict, Js::spellings)},
          {"place", place},
          {"symbol", verdict.symbol},
          {"value", verdict.value},
          {"number", verdict.number},
          {"numbers", verdict.numbers},
          {"used", verdict.used},
          {"held", verdict.held},
          {"step", verdict.step},
          {"target", verdict.target},
          {"lacksBrackets", verdict.lacks_brackets}};
}

}  // namespace twentyfour::web
