#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/prose.hpp"
#include "expression/parser.hpp"

namespace twentyfour::detail {

/// An expression or a chain of equalities, which may run over several lines.
struct Statement {
  Place place = {};
  bool has_equals = false;
  /// A bare expression among words, which may be only a plan.
  bool aside = false;
  /// It stands alone after "Answer:".
  bool is_answer = false;
  /// Whether "(left: 4 6 12)" follows it, and those values.
  bool has_list = false;
  std::vector<Place> left = {};
};

struct Working {
  /// What the parser is to read: the statements where they stood, and spaces for all the rest.
  std::string text = {};
  std::vector<Statement> statements = {};
  /// The first word that can be neither understood nor skipped. The statements stop there.
  std::optional<Place> unread = {};
};

/// Finds the statements in working of any layout. A number on its own claims nothing, and so is no
/// statement. Linear time.
Working read_working(std::string_view working, const Notation& notation);

// The passes by which `read_working` goes from tokens to statements, in order. `text` is what the
// prose views. A pass changes it byte for byte, so that every place stays as it was.

/// Writes * for "times", = for "makes", and so on.
void read_sign_words(Prose& prose, std::string& text);

/// Makes one token of each number that has a comma in it. A slash, a dash or a line's number that
/// could be part of a step, but is not, becomes a pause.
void settle_punctuation(Prose& prose, std::string& text, const Notation& notation);

/// The tokens from `first` that belong to one statement. With `factorials`, a closing ! is one.
Tokens statement_from(const Prose& prose, std::size_t first, bool factorials);

/// Whether the token is the colon of "With 4 and 8: 4+8=12", as opposed to that of "24:1=24".
bool is_label(const Prose& prose, std::size_t index);

/// Whether the token is the word "left" before a colon.
bool starts_list(const Prose& prose, std::size_t index);

/// The first word or symbol that was skipped although some arithmetic goes with it.
std::optional<Place> first_unread(const Prose& prose);

}  // namespace twentyfour::detail
