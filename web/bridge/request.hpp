#pragma once

// What the page may ask of the library. Each call takes one object and keeps no state, so the
// worker can be ended at any moment. `Calls` in src/engine/types.ts lists them.

#include <emscripten/bind.h>

#include "twentyfour/error.hpp"
#include "twentyfour/hand.hpp"
#include "twentyfour/text.hpp"
#include "values.hpp"

namespace twentyfour::web {

/// Bad input, with the field of the request that holds it, if it is one field.
struct BadField {
  std::string field;
  std::string value;
  InvalidInput error;
};

template <typename Work>
auto blaming(const char* field, Work work, std::string_view value = {}) {
  try {
    return work();
  } catch (const InvalidInput& error) {
    throw BadField{field, printable(value, 40), error};
  }
}

struct Request {
  val fields;

  /// Empty if the field is missing.
  std::string text(const char* field) const;
  auto texts(const char* field) const {
    return emscripten::vecFromJSArray<std::string>(fields[field]);
  }
  std::size_t count(const char* field) const { return fields[field].as<std::size_t>(); }
  bool flag(const char* field) const { return fields[field].isTrue(); }
  bool has(const char* field) const { return !trim(text(field)).empty(); }

  /// `blamed` tells apart the meanings of a field that has several.
  template <typename Parse>
  auto parsed(const char* field, Parse parse, const char* blamed = nullptr) const {
    const std::string value = text(field);
    return blaming(
        blamed ? blamed : field, [&] { return parse(value); }, value);
  }

  /// Leaves `setting` alone if the field is missing or blank.
  template <typename Setting, typename Parse>
  void read(const char* field, Parse parse, Setting& setting, const char* blamed = nullptr) const {
    if (has(field)) setting = parsed(field, parse, blamed);
  }

  /// The preset that `rules` names, with each rule that has a field changed.
  Preset game() const;
  WrittenPuzzle hand(const char* field, const std::optional<Number>& target = {}) const;
  /// A target that follows the numbers, as in "3 3 8 8 = 24", comes before the field's.
  WrittenPuzzle written() const;
  Puzzle puzzle() const;
  /// Sets whichever of these the request has: the cards to deal from, and how many to deal.
  void read_cards(std::vector<Number>& deck, std::optional<Range>& numbers,
                  std::size_t& hand_size) const;
  /// Empty for any level, and for `rising`.
  std::optional<Level> level() const;
  bool rising() const { return text("level") == "rising"; }
};

/// From 1 to `most`. `what` names it in a refusal.
std::size_t parse_count(std::string_view text, const std::string& what, std::size_t most);
std::uint64_t parse_seed(std::string_view digits);

/// Memory that a phone can spare, and a wait that someone might sit through.
Options limits();

val reply(const std::function<Js(const Request&)>& call, const val& fields);

/// Lets the page make this call.
template <auto Call>
void offer(const char* name) {
  emscripten::function(
      name, +[](const val& fields) { return reply(Call, fields); });
}

}  // namespace twentyfour::web
