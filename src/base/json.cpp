#include "twentyfour/json.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

constexpr std::string_view escape_letters = "\"\\nrtbf/";
constexpr std::string_view escaped_letters = "\"\\\n\r\t\b\f/";
constexpr std::size_t deepest_nesting = 200;

[[noreturn]] void refuse_json(std::string_view token) {
  if (token.empty()) throw InvalidInput("not one JSON object: it ends too soon");
  throw InvalidInput("not one JSON object: " + in_quotes(token) + " is out of place");
}

// Takes a mark, a word, or a text in its quotes.
std::string_view take_token(std::string_view& rest) {
  const auto ends_word = [](char letter) {
    return is_space(letter) || letter == ',' || letter == ':' || letter == '[' || letter == ']' ||
           letter == '{' || letter == '}';
  };
  while (!rest.empty() && is_space(rest.front())) rest.remove_prefix(1);
  std::size_t size = 1;
  if (rest.starts_with('"')) {
    // A quote after an odd number of backslashes is part of the text.
    for (bool is_escaped = true; is_escaped; ++size) {
      size = rest.find('"', size);
      if (size == std::string_view::npos) refuse_json("");
      is_escaped = (size - rest.find_last_not_of('\\', size - 1)) % 2 == 0;
    }
  } else if (!rest.empty() && !ends_word(rest.front())) {
    while (size < rest.size() && !ends_word(rest[size])) ++size;
  }
  const std::string_view token = rest.substr(0, size);
  rest.remove_prefix(token.size());
  return token;
}

bool is_json_number(std::string_view word) {
  const auto take = [&word](std::string_view letters, std::size_t most = 1) {
    const std::size_t count = std::min({word.find_first_not_of(letters), word.size(), most});
    word.remove_prefix(count);
    return count > 0;
  };
  const auto take_digits = [&] { return take("0123456789", word.size()); };
  if (!word.empty() && word[0] != '0' && is_digits(word)) return true;
  take("-");
  if ((!take("0") && !take_digits()) || (take(".") && !take_digits())) return false;
  if (!take("eE")) return word.empty();
  take("+-");
  return take_digits() && word.empty();
}

bool is_not_finite(std::string_view word) {
  return word == "NaN" || word == "Infinity" || word == "-Infinity";
}

// The code of an escape such as \u00e9 at the start of the text, if there is one.
std::optional<unsigned> code_of_escape(std::string_view text) {
  unsigned code = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  const char* end = text.data() + 6;
  if (std::from_chars(text.data() + 2, end, code, 16).ptr != end) return std::nullopt;
  return code;
}

void append_utf8(std::string& text, unsigned code) {
  const unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((more == 0 ? 0 : 0xFF80U >> more) | code >> 6 * more);
  for (unsigned left = more; left-- > 0;)
    text += static_cast<char>(0x80U | (code >> 6 * left & 63));
}

std::string unquoted(std::string_view token) {
  std::string_view rest = token.substr(1, token.size() - 2);
  std::string text;
  for (std::size_t plain = 0; (plain = rest.find('\\')) != std::string_view::npos;) {
    text += rest.substr(0, plain);
    rest.remove_prefix(plain);
    if (const auto letter = escape_letters.find(rest[1]); letter != std::string_view::npos) {
      text += escaped_letters[letter];
      rest.remove_prefix(2);
      continue;
    }
    const auto code = code_of_escape(rest);
    if (!code) refuse_json(rest.substr(0, 2));
    rest.remove_prefix(6);
    const unsigned low = code_of_escape(rest).value_or(0);
    if (*code >> 10U == 0x36 && low >> 10U == 0x37) {
      append_utf8(text, 0x10000 + ((*code & 0x3FFU) << 10U | (low & 0x3FFU)));
      rest.remove_prefix(6);
    } else {
      append_utf8(text, *code >= 0xD800 && *code <= 0xDFFF ? 0xFFFD : *code);
    }
  }
  return text.append(rest);
}

// Takes what remains of the value that starts with the token `first`, and returns all of it.
std::string_view take_value(std::string_view first, std::string_view& rest, std::size_t depth,
                            JsonMembers* members = nullptr) {
  if (first != "{" && first != "[") {
    const bool is_word = first == "true" || first == "false" || first == "null";
    if (first.starts_with('"') || is_word || is_json_number(first) || is_not_finite(first)) {
      return first;
    }
    refuse_json(first);
  }
  if (depth == deepest_nesting) throw InvalidInput("the JSON is nested more than 200 deep");
  const bool is_object = first == "{";
  const auto after = [&rest](std::string_view token, std::string_view mark) {
    if (token != mark) refuse_json(token);
    return take_token(rest);
  };
  std::string_view token = take_token(rest);
  for (std::size_t index = 0; token != (is_object ? "}" : "]"); ++index) {
    const std::string_view key = index == 0 ? token : after(token, ",");
    if (is_object && !key.starts_with('"')) refuse_json(key);
    const auto value = take_value(is_object ? after(take_token(rest), ":") : key, rest, depth + 1);
    if (members != nullptr) {
      members->push_back(
          {is_object ? std::string(trim(unquoted(key))) : std::to_string(index), value});
    }
    token = take_token(rest);
  }
  return {first.data(), rest.data()};
}

std::optional<std::string_view> rest_of_path(std::string_view path, std::string_view name) {
  if (path.size() > name.size() && path[name.size()] != '.') return std::nullopt;
  if (!equal_ignoring_case(path.substr(0, name.size()), name)) return std::nullopt;
  return path.substr(name.size());
}

// `rest` is empty, or starts with a dot.
Cell follow_path(std::string_view json, std::string_view rest) {
  if (rest.empty()) return cell_of(json);
  return find_inside(json.starts_with('"') ? unquoted(json) : json, rest.substr(1));
}

Cell find_in_each(const JsonMembers& members, std::string_view rest) {
  Cell list = {"[", true, members.empty()};
  for (const JsonMember& member : members) {
    if (list.text.size() > 1) list.text += ", ";
    const Cell cell = follow_path(member.json, rest);
    list.present = list.present || cell.present;
    if (cell.present && !cell.is_json) {
      append_json_string(list.text, cell.text);
    } else {
      list.text += cell.text.empty() ? "null" : cell.text;
    }
  }
  list.text += ']';
  return list.present ? list : Cell{};
}

Cell find_cell(const JsonMembers& members, std::string_view path) {
  // Of two members with one name, the last counts.
  for (std::size_t index = members.size(); index-- > 0;) {
    const auto rest = rest_of_path(path, members[index].name);
    if (!rest) continue;
    if (Cell cell = follow_path(members[index].json, *rest); cell.present) return cell;
  }
  return {};
}

}  // namespace

void read_members(std::string_view json, JsonMembers& members) {
  const std::string_view first = take_token(json);
  take_value(first, json, 0, &members);
  if (!trim(json).empty()) refuse_json(take_token(json));
}

Cell cell_of(std::string_view json) {
  if (json.starts_with('"')) return {unquoted(json), false, true};
  return {std::string(json == "null" ? "" : json), !is_not_finite(json), true};
}

Record record_of(const JsonMembers& members) {
  return [&members](std::string_view name) { return find_cell(members, name); };
}

Cell find_inside(std::string_view text, std::string_view path) {
  text = trim(text);
  if (!text.starts_with('{') && !text.starts_with('[')) return {};
  JsonMembers members;
  try {
    read_members(text, members);
  } catch (const InvalidInput&) {
    return {};
  }
  if (const auto rest = rest_of_path(path, "*")) return find_in_each(members, *rest);
  const auto rest = rest_of_path(path, "-1");
  if (rest && text[0] == '[' && !members.empty()) return follow_path(members.back().json, *rest);
  return find_cell(members, path);
}

Cell on_one_line(Cell cell) {
  if (!cell.is_nested()) return cell;
  std::string text;
  for (std::string_view json = cell.text; !json.empty();) {
    const std::string_view token = take_token(json);
    if (token.starts_with('"') || is_not_finite(token)) {
      append_json_string(text, cell_of(token).text);
    } else {
      text += token == "," ? ", " : token;
    }
  }
  return {text, true, true};
}

void append_json_string(std::string& out, std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  out += '"';
  while (true) {
    const std::string_view plain(text.begin(), std::ranges::find_if_not(text, is_plain));
    out += plain;
    text.remove_prefix(plain.size());
    if (text.empty()) break;
    const auto [code, bytes] = first_character(text);
    if (const auto letter = escaped_letters.find(text[0]); letter != std::string_view::npos) {
      out += {'\\', escape_letters[letter]};
    } else if (is_printable(code)) {
      out += text.substr(0, bytes);
    } else {
      out += "\\u";
      for (const unsigned shift : {12U, 8U, 4U, 0U}) out += "0123456789abcdef"[code >> shift & 15U];
    }
    text.remove_prefix(bytes);
  }
  out += '"';
}

}  // namespace twentyfour
