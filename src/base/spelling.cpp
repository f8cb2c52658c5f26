#include "twentyfour/spelling.hpp"

#include "base/numerals.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {

Spellings spellings_in(std::string_view text) {
  Spellings spellings;
  const std::string ascii = detail::narrowed(text);
  for (const std::string_view word : words_of(ascii, " \t,;=[]()'\"")) {
    // An exponent is a spreadsheet's spelling, and no answer may use it.
    if (word.find_first_of("/eE") != std::string_view::npos) continue;
    const std::optional<Number> value = detail::read_number(word);
    if (value && !value->is_whole()) spellings.push_back({*value, std::string(word)});
  }
  return spellings;
}

std::string as_typed(const Number& number, const Spellings& spellings) {
  const auto typed = std::ranges::find(spellings, number, &Spelling::value);
  return typed == spellings.end() ? number.to_string() : typed->text;
}

}  // namespace twentyfour
