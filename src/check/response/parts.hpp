#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "expression/lexer.hpp"
#include "twentyfour/response.hpp"

// What the files of this folder share.
namespace twentyfour::detail {

/// `Scan::first_correct` alone, which is much less work. The puzzle has been validated.
std::optional<Place> first_correct(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                                   const Reading& reading);

namespace extract {

using Text = std::string_view;

inline constexpr std::size_t nowhere = Text::npos;

inline bool holds_any(Text text, Phrases phrases) {
  return std::ranges::any_of(phrases, [text](Text each) { return text.find(each) != nowhere; });
}

/// A small letter of `start` matches either case.
constexpr bool opens_with(Text text, Text start) {
  const auto same = [](char wanted, char found) {
    return wanted == found || wanted == lower_case(found);
  };
  return text.size() >= start.size() && std::equal(start.begin(), start.end(), text.begin(), same);
}

constexpr bool closes_with(Text text, Text end) {
  return text.size() >= end.size() && opens_with(text.substr(text.size() - end.size()), end);
}

constexpr bool skip(Text& text, Text start) {
  if (!opens_with(text, start)) return false;
  text.remove_prefix(start.size());
  return true;
}

/// Moves past the first of these that the text opens with.
constexpr bool skip_any(Text& text, Phrases starts) {
  return std::ranges::any_of(starts, [&text](Text start) { return skip(text, start); });
}

constexpr bool drop(Text& text, Text end) {
  if (!text.ends_with(end)) return false;
  text.remove_suffix(end.size());
  return true;
}

constexpr void skip_all(Text& text, Text letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

constexpr void skip_letters(Text& text) {
  while (!text.empty() && is_letter(text[0])) text.remove_prefix(1);
}

/// The part of `text` that comes before its own tail `rest`.
constexpr Text before(Text text, Text rest) { return text.substr(0, text.size() - rest.size()); }

/// Whether what stands between these is quoted, or is called a tag.
bool is_named(Text ahead, Text after);

/// Whether the text has a word in any script, leaving aside LaTeX's commands and sqrt.
bool has_word(Text text);

/// Whether an operator stands between two operands, or the text has a fraction or a root.
bool has_arithmetic(Text text);

/// Whether it only stands for an answer: blank, "...", "your expression here".
bool is_placeholder(Text answer);

/// What follows the opening brace, if the text opens with one of these commands of LaTeX.
std::optional<Text> after_command(Text text, Phrases commands);

/// Without the Markdown, LaTeX and quotes around all of it.
Text unwrapped(Text text);

bool is_claim(Text answer);

/// What the assistant said to the user.
struct Reply {
  /// What lies outside reasoning, tools' text and others' turns, cut at each end token.
  std::vector<Text> parts = {};
  /// A reasoning block is still open at the end.
  bool cut_off = false;
  /// It starts with reasoning whose end is not marked, so only an answer that ends it counts.
  bool holds_reasoning = false;
  /// How many bytes of the text are its prompt.
  std::size_t offset = 0;
};

Reply reply_in(Text text, const Reading& reading);

/// Empty if there is none.
Text answer_in(const Reply& reply, bool lenient);

/// What follows, if the text opens with "Answer:", "answer is:", "Answer**:" or "答案：".
std::optional<Text> after_label(Text text);

/// Each of these finds the last answer of its kind, and is empty if there is none.
Text last_labelled(Text text);
/// "The expression is: 4*6", which may be only an attempt.
Text last_named_expression(Text text);
/// "The answer is 24", which says less than a label before an expression.
Text last_labelled_number(Text text);

}  // namespace extract
}  // namespace twentyfour::detail
