#include "request.hpp"

#include <charconv>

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

WrittenPuzzle Request::hand(const char* field, const std::optional<Number>& target) const {
  const Preset dealt = game();
  return parsed(field, [&](std::string_view cards) {
    WrittenPuzzle written = parse_hand(cards, dealt, target);
    validate(written.numbers, dealt.rules);
    return written;
  });
}

Puzzle Request::puzzle() const {
  std::optional<Number> target;
  read("target", parse_number, target);
  const WrittenPuzzle written = hand("numbers", target);
  if (written.target) target = written.target;
  return {written.numbers, blaming("target", [&] { return target_for(game(), target); })};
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

// A seed has 64 bits and no sign, which is more than `parse_number` reads.
std::uint64_t parse_seed(std::string_view digits) {
  std::uint64_t seed = 0;
  const char* last = digits.data() + digits.size();
  const auto read = std::from_chars(digits.data(), last, seed);
  if (read.ec == std::errc() && read.ptr == last) return seed;
  throw InvalidInput("a seed or a sheet's number must be a whole number of up to 19 digits");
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
