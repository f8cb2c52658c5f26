#include "request.hpp"

namespace twentyfour::web {

std::string Request::text(const char* field) const {
  return fields[field].isString() ? fields[field].as<std::string>() : "";
}

Preset Request::game() const {
  Preset game = parsed("rules", preset);
  for (const Rule& rule : rule_table()) {
    const std::string field(rule.name);
    if (!has(field.c_str())) continue;
    parsed(field.c_str(), [&](std::string_view value) { rule.read(game.rules, value); });
  }
  validate(game.rules);
  return game;
}

WrittenPuzzle Request::hand(const char* field, const std::optional<Number>& target) const {
  const Preset dealt = game();
  return parsed(field, [&](std::string_view cards) {
    WrittenPuzzle written = parse_hand(cards, dealt, target);
    validate(written.numbers, dealt.rules);
    return written;
  });
}

WrittenPuzzle Request::written() const {
  std::optional<Number> target;
  read("target", parse_number, target);
  WrittenPuzzle typed = hand("numbers", target);
  if (!typed.target) typed.target = target;
  return typed;
}

Puzzle Request::puzzle() const {
  const WrittenPuzzle typed = written();
  return {typed.numbers, target_for(game(), typed.target)};
}

void Request::read_cards(std::vector<Number>& deck, std::optional<Range>& numbers,
                         std::size_t& hand_size) const {
  const auto parse_size = [](std::string_view size) {
    return parse_count(size, "a puzzle's size", max_hand_size);
  };
  read("deck", parse_cards, deck);
  read("numbers", parse_range, numbers, "range");
  read("hand-size", parse_size, hand_size);
}

std::optional<Level> Request::level() const {
  if (has("level") && game().rules.extras != Extras()) {
    throw InvalidInput("puzzles with powers, roots and the like have no levels: choose Mixed",
                       Flaw::unrated);
  }
  return has("level") && !rising() ? std::optional(parsed("level", parse_level)) : std::nullopt;
}

std::size_t parse_count(std::string_view text, const std::string& what, std::size_t most) {
  const Number count = parse_number(text);
  if (count.is_whole() && count >= 1 && count <= most)
    return static_cast<std::size_t>(count.numerator());
  throw InvalidInput(what + " must be a whole number from 1 to " + std::to_string(most));
}

// A seed has 64 bits and no sign, which is more than `parse_number` reads.
std::uint64_t parse_seed(std::string_view digits) {
  if (const auto seed = read_all<std::uint64_t>(digits)) return *seed;
  throw InvalidInput("a seed or a sheet's number must be a whole number of up to 19 digits");
}

Options limits() {
  return {.time_limit = std::chrono::seconds(20), .memory_limit = std::uint64_t{512} << 20U};
}

val reply(const std::function<Js(const Request&)>& call, const val& fields) {
  const Request request = {fields};
  Js::spellings = spellings_in(request.text("numbers") + ' ' + request.text("deck") + ' ' +
                               request.text("ladder") + ' ' + request.text("target"));
  try {
    return Js({{"result", blaming("", [&] { return call(request); })}}).value;
  } catch (const BadField& bad) {
    return Js({{"field", bad.field},
               {"value", bad.value},
               {"message", bad.error.what()},
               {"flaw", bad.error.flaw},
               {"facts", bad.error.facts}})
        .value;
  }
}

}  // namespace twentyfour::web
