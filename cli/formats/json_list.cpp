#include "formats/json_list.hpp"

#include <algorithm>
#include <utility>

#include "twentyfour/text.hpp"

namespace twentyfour::cli {

bool JsonList::starts(Input& input) {
  bool opened = false;
  for (std::size_t at = 0; at < longest_row && (at < input.window().size() || input.extend());
       ++at) {
    const char letter = input.window()[at];
    if (is_space(letter)) continue;
    if (opened) return letter == '{' || letter == '[' || letter == ']';
    if (letter != '[') break;
    opened = true;
  }
  return false;
}

std::optional<RawRow> JsonList::next(Input& input, const std::function<bool()>& extend) {
  bool ended = false;
  while (!ended && (item_.length < input.window().size() || extend())) {
    const char letter = input.window()[item_.length];
    if (item_.line == 0 && skip_between_items(letter)) {
      input.consume(1);
    } else {
      if (item_.line == 0) item_.line = line_;
      ended = ends_item(letter);
      if (++item_.length > longest_item_) {
        item_.too_long = true;
        input.consume(std::exchange(item_.length, 0));
      }
    }
    if (letter == '\n') ++line_;
  }
  const Item item = std::exchange(item_, {});
  const std::string_view text = input.window().substr(0, item.length);
  input.consume(item.length);
  if (!ended && std::exchange(in_list_, false)) {
    return numbered(item.line, {}, "the file ends before its list does: a } or ] is missing");
  }
  if (item.line == 0) return std::nullopt;
  if (!item.too_long) return numbered(item.line, text, {});
  return numbered(item.line, {}, longest_item_ == longest_row ? row_too_long : object_too_long);
}

bool JsonList::skip_between_items(char letter) {
  if (letter != (in_list_ ? ']' : '[')) return letter == ',' || is_space(letter);
  in_list_ = !in_list_;
  return true;
}

bool JsonList::ends_item(char letter) {
  if (item_.in_string) {
    // No string holds a bare line break, so a missing quote spoils only its own item.
    item_.in_string = letter != '\n' && (letter != '"' || item_.escaped);
    item_.escaped = letter == '\\' && !item_.escaped;
    return false;
  }
  item_.in_string = letter == '"';
  if (letter == '{' || letter == '[') ++item_.depth;
  const bool closes = letter == '}' || letter == ']';
  if (item_.depth > 0) return closes && --item_.depth == 0;
  // What is left is no object, and ends where the next item or the end of the list begins.
  if (letter == ']') in_list_ = false;
  return closes || letter == ',';
}

RawRow JsonList::numbered(std::uint64_t line, std::string_view text, std::string_view fault) {
  last_number_ = std::max(line == 0 ? line_ : line, last_number_ + 1);
  return {last_number_, std::string(text), fault};
}

}  // namespace twentyfour::cli
