// Serves fit_difficulty.py. Reads a hand a line, and prints a table with a row for each way to make
// 24 from it: the hand's place in the input, from 0, and then the way's features.

#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "rating/features.hpp"
#include "rating/rating.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

/// The columns, and so the features that a fit writes to coefficients.hpp.
constexpr auto feature_names = std::to_array<std::string_view>(
    {"multiplies",     "product_size",      "dividend_size",   "by_two",
     "adds_one",       "adds_twins",        "carries",         "awkward",
     "result_size",    "first_result_size", "first_subtracts", "makes_one",
     "shared_factor",  "adds_two_parts",    "distance",        "larger_factor_dealt",
     "last_card_size", "last_card_divides", "different_cards", "ones",
     "divisors"});

struct Features {
  std::array<Fixed, feature_names.size()> amounts = {};

  void add(const Feature& feature, Fixed amount) {
    const auto column =
        std::ranges::find(feature_names, std::string_view(feature.name)) - feature_names.begin();
    amounts.at(static_cast<std::size_t>(column)) += amount;
  }
};

Features sum(Features first, const Features& second) {
  std::ranges::transform(first.amounts, second.amounts, first.amounts.begin(), std::plus{});
  return first;
}

std::vector<Features> each_way(const Part& part, bool last, const FeatureReader<Features>& reader) {
  if (part.joins == nullptr) return {Features{}};
  std::vector<Features> ways;
  for (const Join* join = part.joins; join != nullptr; join = join->next) {
    for (const Features& left : each_way(*join->left, false, reader)) {
      for (const Features& right : each_way(*join->right, false, reader)) {
        ways.push_back(sum(sum(left, right), reader.of_step(*join, part, last)));
      }
    }
  }
  return ways;
}

void print_ways(int place, const Puzzle& puzzle) {
  validate(puzzle, {});
  const Options options;
  Budget budget(options);
  Meter meter(budget);
  Arena arena(budget);
  const Ways ways = ways_to_rate(puzzle, {}, arena, meter);
  if (ways.roots.empty()) throw InvalidInput("it cannot make 24");
  const FeatureReader<Features> reader(puzzle.target);
  for (const Features& way : each_way(*ways.roots.front(), true, reader)) {
    std::cout << place;
    const Features all = sum(way, reader.of_hand(puzzle.numbers));
    for (const Fixed amount : all.amounts) {
      std::cout << ' ' << static_cast<double>(amount) / fixed_one;
    }
    std::cout << '\n';
  }
}

}  // namespace
}  // namespace twentyfour::detail

int main() {
  std::cout << "hand";
  for (const auto name : twentyfour::detail::feature_names) std::cout << ' ' << name;
  std::cout << '\n';
  std::string hand;
  try {
    for (int place = 0; std::getline(std::cin, hand); ++place) {
      twentyfour::detail::print_ways(place, {twentyfour::parse_cards(hand), 24});
    }
  } catch (const std::exception& error) {
    std::cerr << "the hand '" << hand << "': " << error.what() << '\n';
    return 2;
  }
}
