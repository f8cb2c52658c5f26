#include "check/working/prose.hpp"

#include <algorithm>
#include <array>

#include "expression/characters.hpp"
#include "expression/lexer.hpp"

namespace twentyfour::detail {
namespace {

using Role = Piece::Role;

struct Phrase {
  std::string_view text;
  char symbol;
  /// It is the symbol only in a step that could mean nothing else: "8-4 is 4", "then add 6 = 18".
  bool weak = false;
};

/// A longer phrase comes before one that starts it.
constexpr auto phrases = std::to_array<Phrase>({
    {"plus", '+'},
    {"加", '+'},
    {"minus", '-'},
    {"take away", '-'},
    {"减", '-'},
    {"times", '*'},
    {"multiplied by", '*'},
    {"乘以", '*'},
    {"乘", '*'},
    {"divided by", '/'},
    {"除以", '/'},
    {"add", '+', true},
    {"subtract", '-', true},
    {"multiply by", '*', true},
    {"divide by", '/', true},
    {"equals", '='},
    {"is equal to", '='},
    {"等于", '='},
    {"≈", '='},
    {"\\approx", '='},
    {"is", '=', true},
    {"makes", '=', true},
    {"gives", '=', true},
    {"得", '=', true},
    {"->", '=', true},
    {"=>", '=', true},
    {"→", '=', true},
    {"⇒", '=', true},
    {"\\rightarrow", '=', true},
    {"\\to", '=', true},
});

const Phrase* phrase_at(std::string_view text) {
  const auto* found = std::ranges::find_if(phrases, [text](const Phrase& phrase) {
    const std::size_t size = phrase.text.size();
    return equal_ignoring_case(text.substr(0, size), phrase.text) &&
           !(size < text.size() && is_letter(text[size]) && is_letter(text[size - 1]));
  });
  return found == phrases.end() ? nullptr : found;
}

/// A letter of any script, as opposed to a sign, an arrow or an emoji.
bool is_word(std::string_view text) {
  const char32_t code = first_character(text).code;
  return is_letter(text[0]) || (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

Role role_of(const Lexeme& lexeme, std::string_view text) {
  switch (lexeme.symbol) {
    case Symbol::number:
    case Symbol::oversized_number:
    case Symbol::vulgar_fraction:
      return Role::value;
    case Symbol::superscript:
      return Role::postfix;
    case Symbol::operation:
      if (lexeme.row->arity() == 2) return Role::infix;
      return lexeme.row->fixity == Fixity::prefix ? Role::prefix : Role::postfix;
    case Symbol::open:
      return Role::open;
    case Symbol::close:
      return Role::close;
    case Symbol::equals:
      return Role::equals;
    case Symbol::fraction:
      return Role::prefix;
    case Symbol::double_star:
      return Role::infix;
    case Symbol::other_operator:
      if (is_letter(text[0])) return Role::word;
      return text == "%" || text == "//" ? Role::infix : Role::prefix;
    case Symbol::unknown:
    case Symbol::full_stop:
    case Symbol::end:
      break;
  }
  if (is_digit(lexeme.ascii)) return Role::value;
  if (lexeme.ascii == ',') return Role::comma;
  return is_word(text) ? Role::word : Role::pause;
}

class Cutter {
 public:
  explicit Cutter(std::string_view working) : working_(working), prose_{std::string(working)} {
    // Or the lexer would take the comma of "=100,100+7" for a thousands separator.
    std::ranges::replace(prose_.text, ',', ';');
  }

  Prose cut() {
    Lexer lexer(prose_.text);
    for (lexer.advance(); !lexer.at(Symbol::end); lexer.advance()) {
      const Piece piece = piece_at(lexer.current());
      if (rewrite_phrase(piece)) {
        lexer = Lexer(prose_.text, piece.place.offset);
      } else if (is_layout(piece, lexer)) {
        new_line_ = piece.starts_line || prose_.spelling(piece) == "\\\\";
        read_ = piece.end();
      } else {
        add(piece);
      }
    }
    return std::move(prose_);
  }

 private:
  Piece piece_at(Lexeme lexeme) const {
    const auto [offset, length] = lexeme.place;
    const std::string_view gap = working_.substr(read_, offset - read_);
    if (working_[offset] == ',') lexeme.ascii = ',';
    const bool is_colon = ascii_equivalent(std::string_view(prose_.text).substr(offset)) == ':';
    return {.role = role_of(lexeme, std::string_view(prose_.text).substr(offset, length)),
            .ascii = is_colon ? ':' : lexeme.ascii,
            .after_space = !gap.empty(),
            .starts_line = new_line_ || gap.find_first_of("\r\n") != std::string_view::npos,
            .place = lexeme.place};
  }

  bool after_operand(const Piece& piece) const {
    return !piece.starts_line && prose_.pieces.back().ends_operand();
  }

  Piece piece_from(std::size_t offset) const {
    Lexer ahead(prose_.text, offset);
    ahead.advance();
    return ahead.at(Symbol::end) ? Piece{} : piece_at(ahead.current());
  }

  /// Between two operands "times" is an operator. An arrow that is not one sets steps apart.
  bool rewrite_phrase(const Piece& piece) {
    if (piece.starts_operand() && piece.role != Role::value) return false;
    const Phrase* phrase = phrase_at(std::string_view(prose_.text).substr(piece.place.offset));
    if (phrase == nullptr) return false;
    const Piece next = piece_from(piece.place.offset + phrase->text.size());
    const bool between =
        after_operand(piece) && !next.starts_line && (next.starts_operand() || next.ascii == '-');
    bool operates = between && !phrase->weak;
    if (phrase->symbol == '=') {
      operates = operates || (between && has_operator_ && !has_equals_);
    } else if (next.role == Role::value) {
      operates = operates || piece_from(next.end()).role == Role::equals;
    }
    if (!operates && piece.is_break()) return false;
    prose_.text.replace(piece.place.offset, phrase->text.size(), phrase->text.size(), ' ');
    prose_.text[piece.place.offset] = operates ? phrase->symbol : ';';
    return true;
  }

  /// Markdown's stars, unless they are an operator, LaTeX's alignment, and the 1 of "Step 1".
  bool is_layout(const Piece& piece, const Lexer& lexer) {
    const std::string_view text = prose_.spelling(piece);
    if (text == "&" || text == "\\\\") return true;
    if (piece.role == Role::value && !piece.starts_line) {
      const Piece& last = prose_.pieces.back();
      return last.end() == read_ && equal_ignoring_case(prose_.spelling(last), "step");
    }
    if (text != "*" && !lexer.at(Symbol::double_star)) return false;
    const Piece next = piece_from(piece.end());
    const bool before_operand = !next.starts_line && (next.starts_operand() || next.ascii == '-');
    if (text == "*") return !piece.after_space && !before_operand;
    const bool before_space = next.place.offset > piece.end();
    return !after_operand(piece) || !before_operand || piece.after_space != before_space;
  }

  void add(const Piece& piece) {
    if (piece.is_break() || piece.starts_line) has_operator_ = has_equals_ = false;
    has_operator_ = has_operator_ || (piece.role == Role::infix && after_operand(piece));
    has_equals_ = has_equals_ || piece.role == Role::equals;
    prose_.pieces.push_back(piece);
    new_line_ = false;
    read_ = piece.end();
  }

  std::string_view working_;
  Prose prose_;
  std::size_t read_ = 0;
  bool new_line_ = true;
  bool has_operator_ = false;
  bool has_equals_ = false;
};

/// The bracket of "1)" and "a)".
bool closes_marker(std::span<const Piece> before) {
  if (before.empty() || !before.back().ends_operand()) return true;
  if (before.back().role != Role::value) return false;
  if (before.back().starts_line) return true;
  const Piece& earlier = before[before.size() - 2];
  return earlier.is_break() || earlier.ends_operand();
}

/// Brackets around words or an equation are punctuation.
void settle_brackets(std::vector<Piece>& pieces) {
  std::vector<std::size_t> open;
  std::size_t last_break = 0;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    Piece& piece = pieces[index];
    if (piece.starts_line && index > 0 && pieces[index - 1].role != Role::infix) open.clear();
    if (piece.is_break() || piece.role == Role::equals) last_break = index;
    if (piece.role == Role::open) open.push_back(index);
    if (piece.role != Role::close) continue;
    if (open.empty()) {
      if (piece.ascii == '}' || closes_marker(std::span(pieces).first(index)))
        piece.role = Role::pause;
      continue;
    }
    if (last_break > open.back()) piece.role = pieces[open.back()].role = Role::pause;
    open.pop_back();
  }
  for (std::size_t index = 0; index + 1 < pieces.size(); ++index) {
    Piece& piece = pieces[index];
    if (piece.role == Role::open && pieces[index + 1].role == Role::word) piece.role = Role::pause;
  }
}

}  // namespace

bool Prose::starts_list(std::size_t index) const {
  return index + 1 < pieces.size() && pieces[index + 1].ascii == ':' &&
         equal_ignoring_case(spelling(pieces[index]), "left");
}

std::span<const Piece> Prose::run_from(std::size_t index) const {
  const auto rest = std::span(pieces).subspan(index, std::min(most_pieces, pieces.size() - index));
  const auto ends = [](const Piece& piece) { return piece.is_break() || piece.starts_line; };
  return {rest.begin(), std::ranges::find_if(rest, ends)};
}

Prose read_prose(std::string_view working, const Notation& notation) {
  Prose prose = Cutter(working).cut();
  settle_punctuation(prose, notation);
  settle_brackets(prose.pieces);
  return prose;
}

}  // namespace twentyfour::detail
