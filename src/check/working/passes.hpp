#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "check/prose.hpp"
#include "expression/notation.hpp"

// The passes by which `read_working` goes from tokens to statements, in order. `text` is what the
// prose views. A pass changes it byte for byte, so that every place stays as it was.
namespace twentyfour::detail {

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

/// What each token has been taken for.
enum class Usage : std::uint8_t { skipped, bare_expression, equation };

/// The first word or symbol that was skipped although some arithmetic goes with it.
std::optional<Place> first_unread(const Prose& prose, std::span<const Usage> usage);

}  // namespace twentyfour::detail
