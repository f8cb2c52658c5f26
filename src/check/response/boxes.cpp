// Answers in a box of LaTeX. One that holds only the value stands for the equation that it ends.

#include <array>

#include "check/response/parts.hpp"

namespace twentyfour::detail::extract {
namespace {

/// Moves past what parts an equation from the prose before it: a word, punctuation or "x =".
bool skip_prose(Text& text) {
  if (text.size() > 1 && text[0] == '\n') return !trim(text).starts_with('=') && skip(text, "\n");
  for (const Text mark :
       {": ", ":*", ", ", ". ", "; ", "\\[", "\\(", "：", "，", "。", "→", "->"}) {
    if (skip(text, mark)) return true;
  }
  Text rest = text;
  skip(rest, "\\");
  if (take_while<is_letter>(rest).empty()) rest = text.substr(first_character(text).bytes);
  const bool is_name = is_letter(text[0]) && trim(rest.substr(0, 2)) == "=";
  if (!is_name && !has_word(before(text, rest))) return false;
  text = rest;
  return true;
}

/// All of "4*6 = \boxed{24}", from the text that ends with the box. Empty if no expression is
/// there.
Text equation_ending_in(Text box, Text text) {
  constexpr std::size_t longest_equation = 400;
  Text ahead = trim(before(text, box), '$');
  if (!ahead.ends_with('=')) return {};
  const bool is_cut = ahead.size() > longest_equation;
  if (is_cut) ahead.remove_prefix(ahead.size() - longest_equation);
  Text expression = is_cut ? Text{} : ahead;
  for (Text rest = ahead; !rest.empty();) {
    if (const Text prose = rest; skip_prose(rest)) {
      // In "2 times 4*6" the word is a part of the expression.
      constexpr auto operators =
          std::to_array<Text>({"plus", "minus", "times", "over", "by", "of"});
      expression = among(operators, before(prose, rest)) ? Text{} : rest;
    } else if (skip(rest, "\\") || is_letter(rest[0])) {
      take_while<is_letter>(rest);
    } else {
      rest.remove_prefix(first_character(rest).bytes);
    }
  }
  skip_all(expression, " :=*$`");
  skip(expression, "- ");
  if (!has_arithmetic(expression)) return {};
  return {expression.data(), text.data() + text.size()};
}

}  // namespace

Text last_boxed(Text text) {
  Text last;
  Text last_box;
  Text box;
  Text inside;
  Text rest = text;
  for (std::size_t depth = 0; !rest.empty();) {
    if (depth == 0) rest.remove_prefix(std::min(rest.find('\\'), rest.size() - 1));
    const Text from_here = rest;
    if (rest[0] == '\\' && (skip_command(rest, "\\boxed") || skip_command(rest, "\\fbox") ||
                            skip_command(rest, "\\framebox"))) {
      box = from_here;
      inside = rest;
      depth = 1;
      continue;
    }
    rest.remove_prefix(1);
    if (depth > 0 && from_here[0] == '{') ++depth;
    if (depth == 0 || from_here[0] != '}' || --depth > 0) continue;
    if (const Text answer = unwrapped(before(inside, from_here)); !is_placeholder(answer)) {
      last = answer;
      last_box = before(box, rest);
    }
  }
  if (last.empty() || last.find_first_not_of("-./0123456789") != nowhere) return last;
  const Text equation =
      equation_ending_in(last_box, {text.data(), last_box.data() + last_box.size()});
  return equation.empty() ? last : equation;
}

}  // namespace twentyfour::detail::extract
