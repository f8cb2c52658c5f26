#include <string>

#include "invariants.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::fuzz {
namespace {

/// Reading may refuse the text, but what it accepts must read back the same once printed.
template <typename Read, typename Print>
void require_round_trip(std::string_view text, Read read, Print print) {
  decltype(read(text)) value;
  try {
    value = read(text);
  } catch (const InvalidInput& error) {
    require(*error.what() != '\0', "a refusal has a message");
    return;
  }
  require(read(print(value)) == value, "printing then reading is the identity");
}

}  // namespace

void run(std::string_view text) {
  require_round_trip(text, parse_cards, [](const std::vector<Number>& cards) {
    std::string printed;
    for (const Number& card : cards) {
      require(card.numerator() >= -max_card && card.numerator() <= max_card &&
                  card.denominator() <= max_card,
              "a card is within the limits");
      printed += card.to_string() + ' ';
    }
    return printed;
  });
  require_round_trip(text, parse_range, [](Range range) {
    require(range.first <= range.last, "a range runs forwards");
    return std::to_string(range.first) + ".." + std::to_string(range.last);
  });
  require_round_trip(text, parse_number, [](const Number& number) { return number.to_string(); });
}

}  // namespace twentyfour::fuzz
