// What an answer looks like, wherever it was found.

#include "check/response/parts.hpp"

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
  if (const auto answer = after_label(text)) return answer;
  if (!drop(text, ".")) drop(text, "。");
  Text inside;
  const auto is_between = [&](Text opening, Text closing) {
    inside = text;
    return skip(inside, opening) && drop(inside, closing);
  };
  if (is_between("```", "```")) {
    // The first line of a code block may name a language.
    const Text first_line = inside.substr(0, inside.find_first_of("\r\n"));
    return inside.substr(std::ranges::all_of(first_line, is_letter) ? first_line.size() : 0);
  }
  for (const Text mark : {R"(""")", "'''", "`", "*", "_", "$", "\"", "'"}) {
    if (is_between(mark, mark)) return inside;
  }
  if (is_between("\\(", "\\)") || is_between("\\[", "\\]") || is_between("“", "”") ||
      is_between("\\begin{equation}", "\\end{equation}") ||
      is_between("\\begin{equation*}", "\\end{equation*}")) {
    return inside;
  }
  auto argument =
      after_command(text, {"\\boxed", "\\fbox", "\\textbf", "\\text", "\\mathbf", "\\mathrm"});
  return argument && drop(*argument, "}") && braces_balance(*argument) ? argument : std::nullopt;
}

}  // namespace

std::optional<Text> after_command(Text text, Phrases commands) {
  if (!skip_any(text, commands)) return std::nullopt;
  skip_all(text, " ");
  return skip(text, "{") ? std::optional(text) : std::nullopt;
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
  constexpr auto nouns = std::to_array<Text>({" tag", " block", " token", " section", " marker"});
  return std::ranges::any_of(nouns, [after](Text noun) { return after.starts_with(noun); });
}

bool has_word(Text text) {
  while (!text.empty()) {
    if (static_cast<unsigned char>(text[0]) < 'A') {
      text.remove_prefix(1);
    } else if (skip(text, "\\begin{") || skip(text, "\\end{") || skip(text, "\\")) {
      skip_letters(text);
    } else if (!skip(text, "sqrt")) {
      if (text.size() > 1 && is_letter(text[0]) && is_letter(text[1])) return true;
      // Scripts other than Latin, without symbols, full-width forms or the dots over digits.
      const auto [code, bytes] = first_character(text);
      if ((code >= 0x370 && code < 0x2000) || (code >= 0x3040 && code < 0xD800)) return true;
      text.remove_prefix(bytes);
    }
  }
  return false;
}

bool has_arithmetic(Text text) {
  if (holds_any(text, {"\\times", "\\cdot", "\\div", "sqrt", "√"})) return true;
  if (holds_any(text, fraction_commands)) return true;
  bool after_operand = false;
  bool after_operator = false;
  for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
    const char ascii = ascii_equivalent(text);
    if (ascii == ' ' || ascii == '(' || ascii == ')') continue;
    const bool is_operand = is_digit(ascii) || is_one_of("AJQK", ascii);
    if (is_operand && after_operator) return true;
    after_operator = (after_operand || after_operator) && is_one_of("+-*/^x", ascii);
    after_operand = is_operand;
  }
  return false;
}

bool is_placeholder(Text answer) {
  if (!answer.empty() && (is_digit(answer[0]) || answer[0] == '(')) return false;
  skip_all(answer, " .[{<_*$\\");
  while (!answer.empty() && is_one_of(" .]}>", answer.back())) answer.remove_suffix(1);
  for (const Text word : {"your ", "the ", "final ", "answer", "expression", "equation", "solution",
                          "and", "…", "ldots", "dots", " here"})
    skip(answer, word);
  return answer.empty();
}

}  // namespace twentyfour::detail::extract
