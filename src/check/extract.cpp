// Finds the final answer in a response. The choice never depends on the puzzle, so a response that
// offers several answers is graded on one. Every scan moves forward only, and a wrapper that is
// never closed does not count.

#include <algorithm>
#include <array>
#include <optional>

#include "expression/characters.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/internal/text.hpp"

namespace twentyfour {
namespace {

using detail::trim;
using Text = std::string_view;
using Found = std::optional<Text>;

constexpr std::size_t nowhere = Text::npos;

bool skip(Text& text, Text start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

/// `start` is in lower case.
bool skip_any_case(Text& text, Text start) {
  const auto same = [](char wanted, char found) { return wanted == detail::lower_case(found); };
  if (text.size() < start.size() || !std::equal(start.begin(), start.end(), text.begin(), same)) {
    return false;
  }
  text.remove_prefix(start.size());
  return true;
}

bool drop(Text& text, Text end) {
  if (!text.ends_with(end)) return false;
  text.remove_suffix(end.size());
  return true;
}

void skip_all(Text& text, Text letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

/// The part of `text` that comes before its own tail `rest`.
Text before(Text text, Text rest) { return text.substr(0, text.size() - rest.size()); }

struct Tag {
  Text before;
  bool closing;
};

/// Moves `rest` past the next <name> or </name>.
std::optional<Tag> next_tag(Text& rest, Text name) {
  for (std::size_t at = rest.find('<'); at != nowhere; at = rest.find('<', at + 1)) {
    Text after = rest.substr(at + 1);
    const bool closing = skip(after, "/");
    if (!skip_any_case(after, name)) continue;
    if (name == "think") skip_any_case(after, "ing");
    if (!skip(after, ">")) continue;
    const Tag tag = {rest.substr(0, at), closing};
    rest = after;
    return tag;
  }
  return std::nullopt;
}

/// The last find outside <think> blocks. A prompt often opens the first block itself, so a response
/// whose first such tag is a closing one starts inside a block.
template <typename Find>
Found last_outside_thinking(Text rest, Find find) {
  Found last;
  const auto search = [&](Text part) {
    if (const Found found = find(part)) last = found;
  };
  bool first = true;
  bool thinking = false;
  while (const auto tag = next_tag(rest, "think")) {
    if (!thinking && !(first && tag->closing)) search(tag->before);
    thinking = !tag->closing;
    first = false;
  }
  if (!thinking) search(rest);
  return last;
}

Found last_tagged(Text rest) {
  Found last;
  bool open = false;
  while (const auto tag = next_tag(rest, "answer")) {
    if (open && tag->closing) last = tag->before;
    open = !tag->closing;
  }
  return last;
}

bool skip_command(Text& text, Text command) {
  Text rest = text;
  if (!skip(rest, command)) return false;
  skip_all(rest, " ");
  if (!skip(rest, "{")) return false;
  text = rest;
  return true;
}

Found last_boxed(Text rest) {
  Found last;
  Text inside;
  rest.remove_prefix(std::min(rest.find("\\boxed"), rest.size()));
  for (std::size_t depth = 0; !rest.empty();) {
    if (rest[0] == '\\' && skip_command(rest, "\\boxed")) {
      inside = rest;
      depth = 1;
      continue;
    }
    if (depth > 0 && rest[0] == '{') ++depth;
    if (depth > 0 && rest[0] == '}' && --depth == 0) last = before(inside, rest);
    rest.remove_prefix(1);
  }
  return last;
}

/// Moves past "Answer:", "answer is:", "Answer**:" or "答案：".
bool skip_label(Text& text) {
  Text rest = text;
  if (!skip_any_case(rest, "answer") && !skip(rest, "答案")) return false;
  if (!skip(rest, " is")) skip(rest, "是");
  skip_all(rest, "*_ ");
  if (!skip(rest, ":") && !skip(rest, "：")) return false;
  text = rest;
  return true;
}

/// Tells a label from prose such as "I checked my answer: it works".
bool is_label(Text line_so_far, char initial) {
  if (!line_so_far.empty() && detail::is_letter(line_so_far.back())) return false;
  if (initial != 'a' || line_so_far.ends_with("inal ") || line_so_far.ends_with("The ") ||
      line_so_far.ends_with("the ")) {
    return true;
  }
  return line_so_far.find_last_not_of("*_#>-.0123456789 \t") == nowhere;
}

bool leaves_bold_open(Text text) {
  bool open = false;
  for (std::size_t at = text.find("**"); at != nowhere; at = text.find("**", at + 2)) open = !open;
  return open;
}

/// Up to the end of the line, or a token such as <|endoftext|>.
Text take_line(Text& rest) {
  const Text line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return trim(line.substr(0, line.find("<|")));
}

/// What follows a label: the rest of its line or, if that is blank, the next line with content.
Text labelled(Text label_line, Text rest) {
  Text line = take_line(rest);
  if (leaves_bold_open(label_line) && !skip(line, "**")) {
    drop(line, ".");
    drop(line, "**");
  }
  if (!skip(line, "* ")) skip(line, "_ ");
  const auto is_blank = [](Text text) {
    return text.find_first_not_of("$\\[(* ") == nowhere ||
           (text.starts_with("```") && text.find('`', 3) == nowhere);
  };
  while (is_blank(line) && !rest.empty()) line = take_line(rest);
  skip(line, "> ");
  return line;
}

Found last_labelled(Text text) {
  std::size_t line = 0;
  Text label_line;
  Found after_label;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '\n') line = at + 1;
    const Text start = text.substr(at, 2);
    if (start != "An" && start != "an" && start != "AN" && start != Text("答", 2)) continue;
    Text after = text.substr(at);
    if (skip_label(after) && is_label(text.substr(line, at - line), text[at])) {
      label_line = before(text.substr(line), after);
      after_label = after;
    }
  }
  return after_label ? Found(labelled(label_line, *after_label)) : std::nullopt;
}

bool braces_balance(Text text) {
  std::size_t depth = 0;
  for (const char letter : text) {
    if (letter == '{') ++depth;
    if (letter == '}' && depth-- == 0) return false;
  }
  return depth == 0;
}

/// What is inside one wrapper around all of the text.
Found inside_wrapper(Text text) {
  constexpr auto pairs =
      std::to_array<std::array<Text, 2>>({{"```", "```"},
                                          {"`", "`"},
                                          {"*", "*"},
                                          {"_", "_"},
                                          {"$", "$"},
                                          {"\\(", "\\)"},
                                          {"\\[", "\\]"},
                                          {"\"", "\""},
                                          {"'", "'"},
                                          {"“", "”"},
                                          {"\\begin{equation}", "\\end{equation}"},
                                          {"\\begin{equation*}", "\\end{equation*}"}});
  if (skip_label(text)) return text;
  if (!drop(text, ".")) drop(text, "。");
  for (const auto& [opening, closing] : pairs) {
    Text inside = text;
    if (!skip(inside, opening) || !drop(inside, closing)) continue;
    // The first line of a code block may name a language.
    const Text first_line = inside.substr(0, inside.find_first_of("\r\n"));
    if (opening == "```" && std::all_of(first_line.begin(), first_line.end(), detail::is_letter)) {
      inside.remove_prefix(first_line.size());
    }
    return inside;
  }
  for (const Text command : {"\\boxed", "\\text", "\\textbf", "\\mathbf", "\\mathrm"}) {
    Text inside = text;
    if (skip_command(inside, command) && drop(inside, "}") && braces_balance(inside)) return inside;
  }
  return std::nullopt;
}

Text unwrapped(Text text) {
  // Each layer may cost a scan, so their number is bounded.
  constexpr int most_layers = 16;
  text = trim(text);
  for (int layer = 0; layer < most_layers; ++layer) {
    if (text.empty() || detail::is_digit(text[0]) || text[0] == '(') break;
    const Found inside = inside_wrapper(text);
    if (!inside) break;
    text = trim(*inside);
  }
  return text;
}

}  // namespace

std::string_view extract_answer(std::string_view response) {
  for (const auto find : {last_tagged, last_boxed, last_labelled}) {
    if (const Found found = last_outside_thinking(response, find)) return unwrapped(*found);
  }
  return {};
}

}  // namespace twentyfour
