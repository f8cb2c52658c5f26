#include <initializer_list>
#include <tuple>

#include "twentyfour/names.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour {
namespace {

std::vector<Number> deck_of(std::initializer_list<std::tuple<int, int, std::size_t>> runs) {
  std::vector<Number> deck;
  for (const auto& [first, last, copies] : runs) {
    for (int card = first; card <= last; ++card) deck.insert(deck.end(), copies, card);
  }
  return deck;
}

}  // namespace

std::span<const Preset> presets() {
  static const std::vector<Preset> all = {
      {.name = "ccc",
       .rules = {.arithmetic = Arithmetic::integers, .goal = Goal::at_most},
       .target = 24,
       .deck = deck_of({{1, 13, 4}})},
      {.name = "classic", .target = 24, .deck = deck_of({{1, 13, 4}})},
      {.name = "countdown",
       .rules = {.arithmetic = Arithmetic::positive, .use = Use::any, .goal = Goal::closest},
       .dealt_targets = Range{100, 999},
       .deck = deck_of({{1, 10, 2}, {25, 25, 1}, {50, 50, 1}, {75, 75, 1}, {100, 100, 1}}),
       .hand_size = 6},
      {.name = "krypto",
       .rules = {.arithmetic = Arithmetic::non_negative},
       .deck = deck_of({{1, 6, 3}, {7, 10, 4}, {11, 17, 2}, {18, 25, 1}}),
       .hand_size = 5},
      {.name = "make10", .target = 10, .deck = deck_of({{0, 9, 4}}), .digit_cards = true},
      {.name = "four-fours",
       .rules = {.extras = parse_extras("power,sqrt,factorial,join,point,recurring,negate")},
       .dealt_targets = Range{1, 100},
       .deck = deck_of({{4, 4, 4}}),
       .digit_cards = true},
      {.name = "year",
       .rules = {.extras = parse_extras(
                     "power,sqrt,factorial,double-factorial,join,point,negate,zero-power")},
       .dealt_targets = Range{1, 100},
       .deck = deck_of({{0, 9, 4}}),
       .digit_cards = true},
      {.name = "tchisla",
       .rules = {.use = Use::any, .extras = parse_extras("power,sqrt,factorial,join,negate")},
       .dealt_targets = Range{1, 100},
       .deck = deck_of({{1, 9, 6}}),
       .hand_size = 6,
       .digit_cards = true,
       .equal_cards = true},
  };
  return all;
}

const Preset& preset(std::string_view name) {
  return presets()[index_of_name(name, presets(), "preset", &Preset::name)];
}

}  // namespace twentyfour
