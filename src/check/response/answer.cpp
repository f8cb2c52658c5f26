// Finds the final answer in a response. The choice never depends on the puzzle, so a response that
// offers several answers is graded on one. Every scan moves one way only. A wrapper that is never
// closed does not count, nor does one that is empty or only spoken of.

#include "check/response/parts.hpp"

namespace twentyfour {
namespace detail::extract {
namespace {

constexpr Text boxes[] = {"\\boxed", "\\fbox", "\\framebox"};

/// Moves one piece on. True if that parts an equation from the prose before it: a word, punctuation
/// or "x =".
bool skip_piece(Text& text) {
  const Text from = text;
  if (skip_any(text, {": ", ":*", ", ", ". ", "; ", "\\[", "\\(", "：", "，", "。", "→", "->"}))
    return true;
  // A piece is a word, a command of LaTeX or any other character.
  const bool is_command = text.size() > 1 && text[0] == '\\' && is_letter(text[1]);
  text.remove_prefix(first_character(text).bytes);
  if (is_command || is_letter(from[0])) skip_letters(text);
  if (from[0] == '\n') return !text.empty() && !trim(text).starts_with('=');
  return (is_letter(from[0]) && trim(text.substr(0, 2)) == "=") || has_word(before(from, text));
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
    const Text piece = rest;
    if (!skip_piece(rest)) continue;
    // In "2 times 4*6" the word is a part of the expression.
    const bool operates =
        among({"plus", "minus", "times", "over", "by", "of"}, before(piece, rest));
    expression = operates ? Text{} : rest;
  }
  skip_all(expression, " :=*$`");
  skip(expression, "- ");
  if (!has_arithmetic(expression)) return {};
  return {expression.data(), text.data() + text.size()};
}

/// A box that holds only the value stands for the equation that it ends.
Text last_boxed(Text text) {
  Text last;
  Text last_box;
  Text box;
  Text inside;
  Text rest = text;
  for (std::size_t depth = 0; !rest.empty();) {
    if (depth == 0) rest.remove_prefix(std::min(rest.find('\\'), rest.size() - 1));
    const Text from_here = rest;
    if (const auto opened = rest[0] == '\\' ? after_command(rest, boxes) : std::nullopt) {
      box = from_here;
      inside = rest = *opened;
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

Text last_tagged(Text text) {
  Text last;
  std::size_t start = nowhere;
  for (std::size_t at = text.find('<'); at != nowhere; at = text.find('<', at + 1)) {
    Text after = text.substr(at + 1);
    const bool closing = skip(after, "/");
    if (!skip(after, "answer>")) continue;
    const Text ahead = text.substr(0, at);
    if (closing && start != nowhere) {
      const Text answer = unwrapped(ahead.substr(start));
      const bool spoken_of = is_named(ahead, after) && !has_arithmetic(answer) && !is_claim(answer);
      if (!is_placeholder(answer) && !spoken_of) last = answer;
    }
    start = closing || is_named(ahead, after) ? nowhere : text.size() - after.size();
  }
  // Tags may hold a sentence, in which the answer is marked again.
  if (!has_word(last)) return last;
  if (const Text boxed = last_boxed(last); !boxed.empty()) return boxed;
  const Text labelled = last_labelled(last);
  return labelled.empty() ? last : labelled;
}

/// The last line with content, if it is only an expression or says that there is none.
Text bare_ending(Text text) {
  std::size_t end = nowhere;
  while (!(text = trim(text)).empty()) {
    const std::size_t start = text.rfind('\n') + 1;
    const Text line = trim(text.substr(start));
    const bool only_closes = line.find_first_not_of("$\\])`*-\"'") == nowhere;
    if (!only_closes && end == nowhere) end = text.size();
    if (only_closes || line.starts_with('=')) {
      text = text.substr(0, start);
      continue;
    }
    const Text answer = unwrapped({text.data() + start, end - start});
    if (has_word(answer)) return is_claim(answer) ? answer : Text{};
    return has_arithmetic(answer) || std::ranges::any_of(answer, is_digit) ? answer : Text{};
  }
  return {};
}

/// Whether nothing but the marks that close the answer follows it.
bool ends_on(Text answer, Text part) {
  Text after = trim({answer.data() + answer.size(), part.data() + part.size()}, '.');
  if (closes_with(after, "</answer>")) after.remove_suffix(Text("</answer>").size());
  return !has_word(after) && std::ranges::none_of(after, is_digit);
}

}  // namespace

Text answer_in(const Reply& reply, bool lenient) {
  const auto last_by = [&reply](auto find) {
    for (std::size_t at = reply.parts.size(); at-- > 0;) {
      const Text answer = find(reply.parts[at]);
      if (!answer.empty() && (!reply.holds_reasoning || ends_on(answer, reply.parts[at])))
        return answer;
    }
    return Text{};
  };
  for (const auto find : {last_tagged, last_boxed, last_labelled}) {
    if (const Text answer = last_by(find); !answer.empty()) return answer;
  }
  const bool takes_bare = lenient && !reply.cut_off;
  const Text bare =
      takes_bare ? bare_ending(last_by([](Text part) { return trim(part); })) : Text{};
  if (!bare.empty()) return bare;
  const Text named = last_by(last_named_expression);
  return named.empty() ? last_by(last_labelled_number) : named;
}

}  // namespace detail::extract

std::string_view extract_answer(std::string_view response, const Reading& reading) {
  return detail::extract::answer_in(detail::extract::reply_in(response, reading), reading.lenient);
}

}  // namespace twentyfour
