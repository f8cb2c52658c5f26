// What an answer looks like, wherever it was found.

#include "check/response/parts.hpp"

#include <array>
#include <optional>

namespace twentyfour::detail::extract {
namespace {

bool braces_balance(Text text) {
  std::size_t depth = 0;
  for (const char letter : text) {
    if (letter == '{') ++depth;
    if (letter == '}' && depth-- == 0) return false;
  }
  return depth == 0;
}

/// What is inside one wrapper around all of the text.
std::optional<Text> inside_wrapper(Text text) {
  constexpr auto pairs =
      std::to_array<std::array<Text, 2>>({{"```", "```"},
                                          {R"(""")", R"(""")"},
                                          {"'''", "'''"},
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
    if (opening == "```" && std::all_of(first_line.begin(), first_line.end(), is_letter)) {
      inside.remove_prefix(first_line.size());
    }
    return inside;
  }
  for (const Text command : wrapping_commands) {
    Text inside = text;
    if (skip_command(inside, command) && drop(inside, "}") && braces_balance(inside)) return inside;
  }
  return std::nullopt;
}

/// The letters of scripts other than Latin, which leaves out symbols, full-width forms and the dots
/// over repeating digits.
bool is_other_letter(char32_t code) {
  return (code >= 0x370 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

}  // namespace

bool skip_command(Text& text, Text command) {
  Text rest = text;
  if (!skip(rest, command)) return false;
  skip_all(rest, " ");
  if (!skip(rest, "{")) return false;
  text = rest;
  return true;
}

Text unwrapped(Text text) {
  // Each layer may cost a scan, so their number is bounded.
  constexpr int most_layers = 16;
  text = trim(text);
  for (int layer = 0; layer < most_layers; ++layer) {
    if (text.empty() || is_digit(text[0]) || text[0] == '(') break;
    const auto inside = inside_wrapper(text);
    if (!inside) break;
    text = trim(*inside);
  }
  return text;
}

bool is_named(Text ahead, Text after) {
  for (const Text quote : {"`", "\"", "'"}) {
    // A code fence or the end of a quotation is no mention.
    if (ahead.ends_with(quote) && after.starts_with(quote) && !ahead.ends_with("``")) return true;
  }
  if (!skip(after, " ")) return false;
  constexpr auto nouns = std::to_array<Text>({"tag", "block", "token", "section", "marker"});
  return std::ranges::any_of(nouns, [after](Text noun) { return after.starts_with(noun); });
}

bool has_word(Text text) {
  while (!text.empty()) {
    if (static_cast<unsigned char>(text[0]) < 'A') {
      text.remove_prefix(1);
    } else if (skip(text, "\\begin{") || skip(text, "\\end{") || skip(text, "\\")) {
      take_while<is_letter>(text);
    } else if (!skip(text, "sqrt")) {
      if (text.size() > 1 && is_letter(text[0]) && is_letter(text[1])) return true;
      const Character character = first_character(text);
      if (is_other_letter(character.code)) return true;
      text.remove_prefix(character.bytes);
    }
  }
  return false;
}

bool has_arithmetic(Text text) {
  constexpr auto signs = std::to_array<Text>({"\\times", "\\cdot", "\\div", "sqrt", "√"});
  if (holds_any(text, signs) || holds_any(text, fraction_commands)) return true;
  bool after_operand = false;
  bool after_operator = false;
  for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
    const char ascii = ascii_equivalent(text);
    if (ascii == ' ' || ascii == '(' || ascii == ')') continue;
    const bool is_operand = is_digit(ascii) || Text("AJQK").find(ascii) != nowhere;
    if (is_operand && after_operator) return true;
    after_operator = (after_operand || after_operator) && Text("+-*/^x").find(ascii) != nowhere;
    after_operand = is_operand;
  }
  return false;
}

bool is_placeholder(Text answer) {
  if (!answer.empty() && (is_digit(answer[0]) || answer[0] == '(')) return false;
  skip_all(answer, " .[{<_*$\\");
  while (!answer.empty() && Text(" .]}>").find(answer.back()) != nowhere) answer.remove_suffix(1);
  for (const Text word : {"your ", "the ", "final "}) skip(answer, word);
  for (const Text word :
       {"answer", "expression", "equation", "solution", "and", "…", "ldots", "dots"})
    skip(answer, word);
  skip(answer, " here");
  return answer.empty();
}

}  // namespace twentyfour::detail::extract
