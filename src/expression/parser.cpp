// Recursive descent over this grammar, as deep as the limit on brackets allows:
//
//   answer  = [ "=" ] side { "=" side } [ "." ]
//   side    = chain | "**" chain "**"
//   chain   = factor { infix factor | postfix | superscript | primary }
//   factor  = primary | ("+" | "-") { "+" | "-" } chain
//   primary = number | "(" chain ")" | prefix primary | "\frac" argument argument
//
// A chain is grouped as the table of operators says.

#include "expression/parser.hpp"

#include "expression/builder.hpp"

namespace twentyfour::detail {
namespace {

/// Each rule of the grammar appends its nodes, or records the refusal and returns false.
struct Parser {
  Lexer lexer;
  Builder built;
  const Notation& notation = built.notation;
  bool reads_fractions = notation.fractions;
  bool after_numeral = false;
  bool bold = false;
  std::size_t nesting = 0;

  void run() {
    lexer.advance();
    answer();
    // Too deep outranks every other fault, wherever in the text it comes.
    while (!at(Symbol::end) && lexer.deepest() <= max_bracket_depth) lexer.advance();
    if (lexer.deepest() > max_bracket_depth) {
      refuse(Fault::too_deep, here());
    } else if (built.oversized) {
      refuse(Fault::too_large, *built.oversized);
    }
  }

  bool at(Symbol symbol) const { return lexer.at(symbol); }
  Place here() const { return lexer.current().place; }
  const OperatorRow& row_here() const { return *lexer.current().row; }
  bool is_banned(const OperatorRow& row) const {
    return row.extra != nullptr && !(notation.extras.*row.extra);
  }
  bool at_sign() const { return at(Symbol::operation) && is_additive(row_here().op); }
  bool at_number() const { return at(Symbol::number) || at(Symbol::oversized_number); }
  bool at_fraction() const { return at(Symbol::fraction) || at(Symbol::vulgar_fraction); }
  bool at_brace() const { return at(Symbol::open) && lexer.current().ascii == '{'; }
  bool at_prefix() const {
    return at(Symbol::operation) && row_here().fixity == Fixity::prefix && !is_banned(row_here());
  }
  bool at_primary() const {
    return at_number() || at(Symbol::open) || at_fraction() || at_prefix();
  }

  /// The operator that is here, if it may follow an operand.
  const OperatorRow* operator_here() const {
    if (at(Symbol::operation)) {
      const OperatorRow& row = row_here();
      if (row.fixity == Fixity::prefix || is_banned(row)) return nullptr;
      return row.op == Operator::divide ? notation.division : &row;
    }
    const bool raises = at(Symbol::superscript) || (at(Symbol::double_star) && !at_end_of_bold());
    return raises && notation.extras.power ? &row_of(Operator::power) : nullptr;
  }

  bool at_end_of_bold() const {
    Lexer ahead = lexer;
    ahead.advance();
    return bold &&
           (ahead.at(Symbol::end) || ahead.at(Symbol::equals) || ahead.at(Symbol::full_stop));
  }

  bool skip(Symbol symbol) {
    if (!at(symbol)) return false;
    lexer.advance();
    return true;
  }

  bool refuse(Fault fault, std::optional<Place> place = {}) {
    built.parsed.refusal = {fault, place};
    return false;
  }

  /// Blames the current symbol itself if it could stand nowhere, or else what was wanted here.
  bool unexpected(Fault wanted) {
    const bool raises = at(Symbol::double_star) || at(Symbol::superscript);
    if (at(Symbol::other_operator) || (raises && !notation.extras.power) ||
        (at(Symbol::operation) && is_banned(row_here()))) {
      return refuse(Fault::banned_operator, here());
    }
    if (at(Symbol::unknown) && lexer.current().ascii == '0')
      return refuse(Fault::leading_zero, here());
    const bool stray = at(Symbol::unknown) || at(Symbol::full_stop);
    return refuse(stray ? Fault::unknown_symbol : wanted, here());
  }

  bool answer() {
    if (at(Symbol::end)) return refuse(Fault::no_answer);
    skip(Symbol::equals);
    do {
      if (!side()) return false;
      // A result may be a mixed number, whatever the cards are.
      reads_fractions = true;
    } while (skip(Symbol::equals));
    const Place stop = here();
    const bool stopped = skip(Symbol::full_stop);
    if (at(Symbol::end)) return true;
    if (stopped) return refuse(Fault::unknown_symbol, stop);
    return unexpected(at(Symbol::close) ? Fault::unmatched_bracket : Fault::missing_operator);
  }

  bool side() {
    const Place start = here();
    bold = skip(Symbol::double_star);
    if (!chain(Precedence::sum)) return false;
    built.last().ends_side = true;
    if (!bold) return true;
    if (skip(Symbol::double_star) && !at_primary() && !at(Symbol::operation)) return true;
    return refuse(notation.extras.power ? Fault::missing_number : Fault::banned_operator, start);
  }

  bool chain(Precedence loosest) {
    if (!at(Symbol::number)) return factor() && continue_chain(loosest);
    // The usual case, without the calls.
    number();
    lexer.advance();
    return at(Symbol::close) || at(Symbol::end) || continue_chain(loosest);
  }

  /// Takes the operators that bind at least as tightly as `loosest`.
  bool continue_chain(Precedence loosest) {
    for (bool divided = false; !at(Symbol::close) && !at(Symbol::end);) {
      const OperatorRow* written = operator_here();
      if (written == nullptr && !at_primary()) return true;
      const OperatorRow& row = written != nullptr ? *written : row_of(Operator::multiply);
      if (row.precedence < loosest) return true;
      const Place symbol = {here().offset, written != nullptr ? here().length : 0};
      const std::size_t left = built.nodes.size() - (row.arity() == 2 ? 1 : 0);
      if (!(written != nullptr ? after_operator(row) : after_nothing(divided))) return false;
      built.add_operation(left, row, symbol);
      divided = &row == notation.division;
    }
    return true;
  }

  bool after_operator(const OperatorRow& row) {
    if (at(Symbol::superscript)) return superscript();
    lexer.advance();
    after_numeral = false;
    if (row.arity() == 1) return true;
    if (!row.binds_right) return chain(row.tighter());
    return nested(
        [&] { return at_brace() ? argument() && claim_tighter() : chain(row.precedence); });
  }

  /// The second factor of an implied product.
  bool after_nothing(bool divided) {
    if (at_number() && after_numeral) return refuse(Fault::missing_operator, here());
    // 8/2(1+2) is 12 or 4/3, and 2\frac{1}{3} is a product or a mixed number.
    if (divided || (at_fraction() && after_numeral)) return refuse(Fault::ambiguous, here());
    return chain(Precedence::sign);
  }

  /// Bounds the recursion that needs no brackets, as in 2^2^2 and √√2.
  template <typename Rule>
  bool nested(Rule rule) {
    if (++nesting > max_bracket_depth) return refuse(Fault::too_deep, here());
    const bool read = rule();
    --nesting;
    return read;
  }

  /// In √9! and 4⁴!, what follows may belong to the operand alone.
  bool claim_tighter() {
    const OperatorRow* row = operator_here();
    if (row == nullptr || row->precedence < Precedence::power) return true;
    return built.choose(here().offset) || continue_chain(Precedence::power);
  }

  bool superscript() {
    built.add_number(lexer);
    if (lexer.current().ascii == '-') built.add_sign(true, here());
    lexer.advance();
    after_numeral = false;
    return nested([this] { return claim_tighter(); });
  }

  bool factor() {
    if (!at_sign()) return primary();
    const Place symbol = here();
    bool negative = false;
    for (; at_sign(); lexer.advance()) negative ^= row_here().op == Operator::subtract;
    if (!chain(Precedence::power)) return false;
    built.add_sign(negative, symbol);
    return true;
  }

  bool primary() {
    if (at(Symbol::fraction)) return fraction();
    if (at_prefix()) return nested([this] { return function(); });
    if (at(Symbol::vulgar_fraction)) {
      vulgar_fraction();
    } else if (at_number()) {
      number();
    } else if (!at(Symbol::open)) {
      return unexpected(Fault::missing_number);
    } else if (!brackets(true)) {
      return false;
    }
    lexer.advance();
    return true;
  }

  void number() {
    after_numeral = true;
    if (reads_fractions && built.add_fraction(lexer)) return;
    if (reads_fractions || notation.extras.recurring) built.take_cycle(lexer);
    built.add_number(lexer);
  }

  void vulgar_fraction() {
    after_numeral = true;
    const std::size_t first = built.nodes.size();
    built.add_value(Number::ratio(lexer.current().number.numerator()), here());
    built.add_value(Number::ratio(lexer.current().number.denominator()), here());
    built.add_operation(first, *notation.division, here());
    built.merge_value(first);
  }

  /// Stops on the closing bracket.
  bool brackets(bool counted) {
    if (lexer.deepest() > max_bracket_depth) return false;
    const Place opening = here();
    const char opener = lexer.current().ascii;
    lexer.advance();
    if (!chain(Precedence::sum)) return false;
    if (at(Symbol::end) || at(Symbol::equals)) return refuse(Fault::unmatched_bracket, opening);
    const char square_or_curly = opener == '[' ? ']' : '}';
    const char closer = opener == '(' ? ')' : square_or_curly;
    if (!at(Symbol::close) || lexer.current().ascii != closer) {
      return unexpected(Fault::unmatched_bracket);
    }
    built.enclose(spanning(opening, here()), counted);
    after_numeral = false;
    return true;
  }

  /// A number, or a chain in brackets that belong to the operator. `one_digit_next` is for the
  /// symbol that follows.
  bool argument(bool one_digit_next = false) {
    after_numeral = at_number();
    if (at_number()) {
      built.add_number(lexer);
    } else if (!brackets(false)) {
      return false;
    }
    lexer.advance(one_digit_next);
    return true;
  }

  bool function() {
    const OperatorRow& row = row_here();
    const Place symbol = here();
    const std::size_t first = built.nodes.size();
    lexer.advance();
    if (!(at(Symbol::open) ? argument() : primary() && claim_tighter())) return false;
    built.add_operation(built.nodes.size(), row, symbol);
    built.merge_value(first);
    return true;
  }

  bool fraction() {
    const Place command = here();
    const auto part = [this](bool one_digit_next) {
      return at_brace() || at_number() ? argument(one_digit_next)
                                       : unexpected(Fault::missing_number);
    };
    const std::size_t first = built.nodes.size();
    lexer.advance(true);
    if (!part(true)) return false;
    const std::size_t left = built.nodes.size() - 1;
    if (!part(false)) return false;
    built.add_operation(left, *notation.division, command);
    built.merge_value(first);
    return true;
  }
};

}  // namespace

Parsed parse(std::string_view text, const Notation& notation, std::size_t offset,
             Choices* choices) {
  constexpr std::size_t usual_nodes = 12;
  Parsed parsed;
  if (text.size() - offset > max_answer_bytes) {
    parsed.refusal = {Fault::too_many_bytes};
  } else {
    parsed.nodes.reserve(usual_nodes);
    const bool pairs_factorials = notation.extras.double_factorial || !notation.extras.factorial;
    Parser{Lexer(text, offset, pairs_factorials), {parsed, notation, choices}}.run();
  }
  return parsed;
}

}  // namespace twentyfour::detail
