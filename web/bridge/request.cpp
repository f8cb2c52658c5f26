#include "request.hpp"

#include <charconv>
#include <limits>

namespace twentyfour::web {

std::string Request::text(const char* field) const {
  return fields_[field].isString() ? fields_[field].as<std::string>() : "";
}

std::vector<std::string> Request::texts(const char* field) const {
  return emscripten::vecFromJSArray<std::string>(fields_[field]);
}

Preset Request::game() const {
  Preset game = parsed("rules", preset);
  for (const Rule& rule : rule_table()) {
    const std::string field(rule.name);
    if (!has(field.c_str())) continue;
    parsed(field.c_str(), [&](std::string_view value) { rule.read(game.rules, value); });
  }
  blaming("combination", [&] { validate(game.rules); });
  return game;
}

std::vector<Number> Request::hand(const char* field) const {
  const Preset dealt = game();
  return parsed(field, [&](std::string_view cards) {
    std::vector<Number> numbers = parse_cards_for(dealt, cards);
    validate(numbers, dealt.rules);
    return numbers;
  });
}

Puzzle Request::puzzle() const {
  std::vector<Number> numbers = hand("numbers");
  std::optional<Number> target = game().target;
  read("target", parse_number, target);
  if (!target) throw BadField{"target", "", "these rules need a target"};
  return {std::move(numbers), *target};
}

std::optional<Level> Request::level() const {
  if (!has("level")) return std::nullopt;
  if (game().rules.extras != Extras()) {
    throw BadField{"unrated", "",
                   "puzzles with powers, roots and the like have no levels: choose Mixed"};
  }
  if (rising()) return std::nullopt;
  return parsed("level", parse_level);
}

std::uint64_t parse_whole(std::string_view digits, std::string_view what, std::uint64_t least,
                          std::uint64_t most) {
  std::uint64_t whole = 0;
  const char* last = digits.data() + digits.size();
  const auto read = std::from_chars(digits.data(), last, whole);
  if (read.ec == std::errc() && read.ptr == last && whole >= least && whole <= most) return whole;
  throw InvalidInput(std::string(what) + " must be a whole number from " + std::to_string(least) +
                     " to " + std::to_string(most));
}

std::uint64_t parse_seed(std::string_view digits) {
  return parse_whole(digits, "a seed or a sheet's number", 0,
                     std::numeric_limits<std::uint64_t>::max());
}

Options limits() {
  return {.time_limit = std::chrono::seconds(20), .memory_limit = std::uint64_t{512} << 20U};
}

val reply(Js (*call)(const Request&), const val& fields) {
  const Request request(fields);
  Js::spellings = spellings_in(request.text("numbers") + ' ' + request.text("deck") + ' ' +
                               request.text("ladder") + ' ' + request.text("target"));
  try {
    return Js({{"result", blaming("combination", [&] { return call(request); })}}).value;
  } catch (const BadField& bad) {
    return Js({{"field", bad.field}, {"value", bad.value}, {"message", bad.message}}).value;
  }
}

}  // namespace twentyfour::web
