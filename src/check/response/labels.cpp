// Answers that a label announces: "Answer: …", "The answer is …", a heading, a key of JSON, or the
// "#### …" of GSM8K. What a label announces ends where the next label starts, so time is linear.

#include <array>

#include "check/response/parts.hpp"

namespace twentyfour::detail::extract {
namespace {

/// Enough of a line to know a label by, and few enough that a line of labels costs little.
constexpr std::size_t most_context = 200;

constexpr Text keys[] = {"answer",      "final_answer", "final answer",
                         "finalanswer", "expression",   "equation"};
constexpr Text verbs[] = {" is", " would be", " will be", " should be", " =",
                          " - ", " — ",       " – ",      "是",         "为"};

struct Label {
  /// A colon or a heading says that an answer follows. Anything else may be prose, so it counts
  /// only if what follows looks like one.
  enum class Kind : std::uint8_t { firm, loose, hashes };

  Kind kind = Kind::firm;
  Text after = {};
  /// The end of its line so far, with the label.
  Text lead = {};
};

bool skip_word(Text& text) { return skip_any(text, {"answer", "答案"}); }

/// Tells a label from prose such as "I checked my answer: it works".
bool stands_as_label(Text line_so_far, char initial) {
  return initial != 'a' || line_so_far.ends_with("inal ") || line_so_far.ends_with("he ") ||
         line_so_far.find_last_not_of("*_#>-.0123456789 \t") == nowhere;
}

bool is_heading(Text line_so_far, Text after) {
  skip_all(line_so_far, "*_# ");
  skip_any(line_so_far, {"the final ", "final ", "最终"});
  skip_all(after, "*_ \r");
  return line_so_far.empty() && after.starts_with('\n');
}

/// The label that `text` starts with, and what follows it.
std::optional<Label> label_at(Text line_so_far, Text text) {
  Text after = text;
  if (text[0] == '"' || text[0] == '\'') {
    // A quoted key of JSON may name an answer.
    after.remove_prefix(1);
    if (!skip_any(after, keys) || !skip(after, text.substr(0, 1))) return std::nullopt;
    skip_all(after, " ");
    return skip(after, ":") ? std::optional(Label{Label::Kind::loose, after}) : std::nullopt;
  }
  if (line_so_far.empty() && skip(after, "#### ")) return Label{Label::Kind::hashes, after};
  if (!skip_word(after) || (!line_so_far.empty() && is_letter(line_so_far.back()))) return {};
  if (const auto rest = after_label(text)) {
    const bool firm = stands_as_label(line_so_far, text[0]);
    return Label{firm ? Label::Kind::firm : Label::Kind::loose, *rest};
  }
  if (is_heading(line_so_far, after)) return Label{Label::Kind::firm, after};
  const bool starts_line = line_so_far.find_last_not_of("*_# ") == nowhere;
  skip(after, "**");
  const bool is_final = line_so_far.ends_with("inal ") || line_so_far.ends_with("INAL ");
  if (!skip_any(after, verbs) && !starts_line && !is_final) return std::nullopt;
  return Label{Label::Kind::loose, after};
}

bool leaves_bold_open(Text text) {
  bool open = false;
  for (std::size_t at = text.find("**"); at != nowhere; at = text.find("**", at + 2)) open = !open;
  return open;
}

/// Up to the end of the line, or a special token.
Text take_line(Text& rest) {
  const Text line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return trim(line.substr(0, line.find("<|")));
}

/// Only opens what the next line holds: "$$", "```python", "The expression is:".
bool leads_on(Text line) {
  return line.find_first_not_of("$\\[(* \"'") == nowhere || line.ends_with(':') ||
         (line.starts_with("```") && line.find('`', 3) == nowhere);
}

/// Without what follows on the line: "… . I hope it is correct", "…, which uses each once".
Text first_clause(Text line) {
  if (line.starts_with('"') || line.starts_with('\'')) {
    const Text quoted = line.substr(std::min(line.find_first_not_of(line[0]), line.size()));
    return quoted.substr(0, quoted.find(line[0]));
  }
  for (auto at = line.find(". "); at != nowhere; at = line.find(". ", at + 1)) {
    if (is_letter(line[at + 2]) && !has_word(line.substr(0, at))) return line.substr(0, at);
    if (is_letter(line[at + 2])) break;
  }
  for (const Text link : {", which ", " which ", ", since ", ", because ", ", using ", "，"}) {
    const Text clause = line.substr(0, line.find(link));
    if (clause.size() < line.size() && !has_word(clause)) return clause;
  }
  if (!drop(line, ".")) drop(line, "。");
  const std::size_t aside = line.ends_with(')') ? line.rfind(" (") : nowhere;
  const bool has_aside =
      aside != nowhere && has_word(line.substr(aside)) && !has_word(line.substr(0, aside));
  return has_aside ? line.substr(0, aside) : line;
}

/// The rest of the label's line or, if that only leads on, the next line with content.
Text announced(const Label& label) {
  Text rest = label.after;
  Text line = take_line(rest);
  if (label.kind == Label::Kind::hashes) return unwrapped(line);
  if (leaves_bold_open(label.lead) && !skip(line, "**")) {
    drop(line, ".");
    drop(line, "**");
  }
  skip_any(line, {"* ", "_ "});
  line = trim(line);
  while (leads_on(line) && !rest.empty()) {
    line = take_line(rest);
    skip_any(line, {"- ", "* "});
  }
  skip(line, "> ");
  return unwrapped(first_clause(line));
}

/// The bytes that start a label or end a line.
constexpr auto worth_a_look = [] {
  std::array<bool, 256> bytes = {};
  for (const char each : {'a', 'A', '"', '\'', '#', "答"[0], '\n'})
    bytes[static_cast<unsigned char>(each)] = true;
  return bytes;
}();

/// The last of what the labels announce that `wanted(label, answer)` accepts.
template <typename Wanted>
Text last_announced(Text text, Wanted wanted) {
  Text last;
  std::optional<Label> open;
  const auto close = [&](std::size_t end) {
    if (!open) return;
    open->after.remove_suffix(text.size() - end);
    const Text answer = announced(*open);
    if (!is_placeholder(answer) && wanted(*open, answer)) last = answer;
  };
  for (std::size_t at = 0, line = 0; at + 1 < text.size(); ++at) {
    const char letter = text[at];
    if (!worth_a_look[static_cast<unsigned char>(letter)]) continue;
    if (letter == '\n') line = at + 1;
    if (letter == '\n' || (lower_case(letter) == 'a' && lower_case(text[at + 1]) != 'n')) continue;
    const std::size_t context = std::min(at - line, most_context);
    if (const auto label = label_at(text.substr(at - context, context), text.substr(at))) {
      close(at);
      open = {label->kind, label->after, {&text[at - context], label->after.data()}};
      at = text.size() - label->after.size() - 1;
    }
  }
  close(text.size());
  return last;
}

}  // namespace

std::optional<Text> after_label(Text text) {
  if (!skip_word(text)) return std::nullopt;
  skip_any(text, {" is", "是"});
  skip_all(text, "*_ ");
  return skip_any(text, {":", "："}) ? std::optional(text) : std::nullopt;
}

Text last_labelled(Text text) {
  return last_announced(text, [](const Label& label, Text answer) {
    if (label.kind == Label::Kind::firm) return true;
    return has_word(answer) ? is_claim(answer) : has_arithmetic(answer);
  });
}

Text last_named_expression(Text text) {
  constexpr auto nouns = std::to_array<Text>({"expression", "equation", "solution"});
  Text ahead = text;
  for (std::size_t colon = ahead.rfind(':'); colon != nowhere; colon = ahead.rfind(':')) {
    ahead = ahead.substr(0, colon);
    Text lead = trim(ahead.substr(ahead.size() - std::min(ahead.size(), most_context)), '*');
    drop(lead, " is");
    if (std::ranges::none_of(nouns, [lead](Text noun) { return closes_with(lead, noun); }))
      continue;
    Text after = text.substr(ahead.size() + 1);
    skip(after, "**");
    const Text answer = announced({.after = after});
    if (!has_word(answer) && has_arithmetic(answer)) return answer;
    text = ahead;
  }
  return {};
}

Text last_labelled_number(Text text) {
  return last_announced(text, [](const Label& /*label*/, Text answer) {
    return is_digit(answer.back()) && !has_word(answer);
  });
}

}  // namespace twentyfour::detail::extract
