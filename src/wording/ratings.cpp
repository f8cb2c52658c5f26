#include <array>

#include "twentyfour/difficulty.hpp"

namespace twentyfour {
namespace {

struct Wording {
  std::string_view name;
  std::string_view phrase;
};

constexpr std::array<Wording, 8> wordings = {{
    {"one-way", "only one way"},
    {"many-ways", "many ways"},
    {"plain-sum", "adding and subtracting is enough"},
    {"familiar-product", "it can end on a product from the times tables"},
    {"needs-division", "it needs a division"},
    {"needs-fraction", "it needs a fraction"},
    {"needs-large-step", "it needs a step past twice the target"},
    {"needs-many-steps", "it needs four steps or more"},
}};

}  // namespace

std::string_view to_string(Trait trait) {
  return wordings.at(static_cast<std::size_t>(trait)).name;
}

std::string Rating::explanation() const {
  if (status == Status::impossible) return "it cannot be done";
  if (status != Status::exact) return "the search was stopped early";
  if (traits.empty()) return "nothing stands out";
  std::string text;
  for (std::size_t place = 0; place < traits.size(); ++place) {
    if (place > 0) text += place + 1 == traits.size() ? ", and " : ", ";
    text += wordings.at(static_cast<std::size_t>(traits[place])).phrase;
  }
  return text;
}

}  // namespace twentyfour
