#include "decks/sets/split.hpp"

#include <array>

#include "base/random.hpp"
#include "rules/names.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour {
namespace {

constexpr std::array<std::string_view, 3> split_names = {"train", "validation", "test"};

}  // namespace

std::string_view to_string(Split split) { return split_names.at(static_cast<std::size_t>(split)); }

Split parse_split(std::string_view name) {
  return static_cast<Split>(detail::index_of_name(name, split_names, "split"));
}

// Training sets already made rely on these two functions, so they may never change.
std::uint64_t detail::hash_of_hand(std::span<const Number> numbers) {
  // A sum does not depend on the order.
  std::uint64_t sum = 0;
  for (const Number& number : numbers) {
    const std::uint64_t hash = mix(0, static_cast<std::uint64_t>(number.numerator()));
    sum += number.is_whole() ? hash : mix(hash, static_cast<std::uint64_t>(number.denominator()));
  }
  return mix(sum);
}

Split split_of(std::span<const Number> numbers) {
  validate(numbers, {});
  const std::uint64_t tenth = detail::hash_of_hand(numbers) % 10;
  if (tenth < 8) return Split::train;
  return tenth == 8 ? Split::validation : Split::test;
}

}  // namespace twentyfour
