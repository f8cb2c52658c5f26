#include "check/working/statements.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "rules/card.hpp"
#include "twentyfour/check.hpp"

namespace twentyfour::detail {
namespace {

/// What is known of the line that is being read.
struct Line {
  std::size_t offset = 0;
  bool has_word = false;
  bool has_arithmetic = false;
  bool has_statement = false;
  /// The statement that is followed by its reasons.
  std::optional<std::size_t> conclusion = {};
};

/// Goes through the settled tokens once, and collects the statements.
struct StatementFinder {
  std::string_view working;
  Prose& prose;
  Extras extras;
  Working found = {std::string(working.size(), ' ')};
  std::size_t at = 0;
  Line line = {};
  bool after_word = false;

  Working find() {
    while (at < prose.tokens.size()) {
      if (token().starts_line) start_line();
      if (starts_list(prose, at)) {
        read_list();
      } else if (token().role == Role::word) {
        read_word();
      } else if (at_bracketed_marker()) {
        at += 3;
      } else if (carries_on()) {
        extend_last(take_statement());
      } else if (token().starts_operand() || at_sign()) {
        add(take_statement());
      } else {
        ++at;
      }
    }
    start_line();
    // A bare expression among words, as in "I want 4*6", is a plan if an equation is still to come.
    std::vector<Statement>& all = found.statements;
    const auto last = std::ranges::find_if(all.rbegin(), all.rend(), &Statement::has_equals).base();
    all.erase(std::remove_if(all.begin(), last, std::mem_fn(&Statement::aside)), last);
    found.unread = first_unread(prose);
    std::erase_if(all, [this](const Statement& statement) {
      return found.unread && statement.place.offset > found.unread->offset;
    });
    return std::move(found);
  }

  const Token& token(std::size_t ahead = 0) const { return prose.at(at + ahead); }

  Tokens take_statement() {
    const Tokens tokens = statement_from(prose, at, extras.factorial || extras.double_factorial);
    at += tokens.size();
    return tokens;
  }

  /// "(1) " or "[1] ".
  bool at_bracketed_marker() const {
    return token().role == Role::open && token(1).role == Role::value &&
           token(2).role == Role::close && token(3).after_space && token(3).starts_operand();
  }

  /// As opposed to a bullet.
  bool at_sign() const {
    return token().role == Role::infix && (token().ascii == '-' || token().ascii == '+') &&
           token(1).starts_operand() && !token(1).starts_line &&
           (!token(1).after_space || prose.spelling(token()) == "−");
  }

  /// "= 4*6" and "× 2 = 24" carry on the statement before.
  bool carries_on() const {
    if (!token().is_operator() || token().ascii == ':' || found.statements.empty()) return false;
    const Tokens rest = prose.run_from(at + 1);
    if (token().role == Role::equals) {
      return !rest.empty() && !after_word &&
             (token().starts_line || prose.at(at - 1).role != Role::symbol);
    }
    const auto equals = std::ranges::find(rest, Role::equals, &Token::role);
    if (equals == rest.end()) return false;
    // "-(10) = -10" is a step of its own.
    if (extras.negate && at_sign() && rest[0].role == Role::open) return false;
    if (among({"x", "×", "÷"}, prose.spelling(token()))) return true;
    // The other signs may be bullets, before a step that has its own operator.
    return !has_operator(rest.first(rest.size() - (rest.back().ascii == '!' ? 1 : 0)));
  }

  /// The word of "Step 2", "b)" or "iv.", which does not make its line a sentence.
  bool at_worded_marker() const {
    const std::string_view word = prose.spelling(token());
    if (prose.is_among({"step"}, token())) return true;
    const bool counts = word.size() == 1 || word.find_first_not_of("ivx") == std::string_view::npos;
    return counts && (token(1).ascii == ')' || token(1).ascii == '.') && !token(1).after_space &&
           token(2).after_space;
  }

  void read_word() {
    after_word = true;
    line.has_word = line.has_word || !at_worded_marker();
    if (prose.is_among({"because", "since"}, token()) && line.has_statement && !line.conclusion) {
      line.conclusion = found.statements.size() - 1;
    }
    ++at;
  }

  /// Also finishes the line before.
  void start_line() {
    if (line.conclusion) {
      // In "4*6=24, because 8-4=4 and 7-1=6" the first step is done last.
      const auto moved = found.statements.begin() + static_cast<std::ptrdiff_t>(*line.conclusion);
      std::rotate(moved, moved + 1, found.statements.end());
    }
    line = {.offset = token().place.offset};
  }

  /// Puts the tokens in the text that the parser will read.
  Place copy(Tokens tokens) {
    for (const Token& each : tokens) {
      found.text.replace(each.place.offset, each.place.length, prose.spelling(each));
    }
    return {tokens.front().place.offset, prose.text_of(tokens).size()};
  }

  /// Notes what the tokens that have just been taken are.
  void use(Tokens tokens, Usage usage) {
    for (Token& each : std::span(prose.tokens).first(at).last(tokens.size())) each.usage = usage;
    after_word = false;
  }

  /// Only the first arithmetic of a line is looked at, which keeps this linear.
  bool is_answer(Tokens tokens) {
    if (std::exchange(line.has_arithmetic, true) || !line.has_word) return false;
    const std::size_t end = std::min(working.find_first_of("\r\n", line.offset), working.size());
    const std::string_view answer =
        extract_answer(working.substr(line.offset, end - line.offset), {.lenient = false});
    if (answer.empty()) return false;
    const auto offset = static_cast<std::size_t>(answer.data() - working.data());
    const bool last = token().starts_line || token().place.offset >= offset + answer.size();
    return last && offset <= tokens.front().end() &&
           offset + answer.size() > tokens.front().place.offset;
  }

  void extend_last(Tokens tokens) {
    Statement& last = found.statements.back();
    copy(tokens);
    last.place.length = tokens.back().end() - last.place.offset;
    last.has_equals = true;
    last.aside = false;
    use(tokens, Usage::equation);
  }

  /// Whether a number has a line to itself, straight below a bare expression.
  bool is_result_below(Tokens tokens) const {
    const Token& above = prose.at(at - 2);
    return tokens.size() == 1 && tokens[0].starts_line && token().starts_line &&
           above.usage == Usage::bare_expression && above.end() < tokens[0].place.offset;
  }

  void add(Tokens tokens) {
    const auto values = std::ranges::count(tokens, Role::value, &Token::role);
    if (values == 0) return;
    if (is_result_below(tokens)) {
      found.text[tokens[0].place.offset - 1] = '=';
      return extend_last(tokens);
    }
    const bool has_equals = has(tokens, Role::equals);
    const bool answers = is_answer(tokens);
    // The 24 of "a 24-point game" is no sum.
    const bool hyphenated = values == 1 && tokens.back().ascii == '-' && token().role == Role::word;
    const bool operates = has_operator(tokens) && !hyphenated;
    // A heading such as "Cards 4 1 8 7 = 24" says nothing of the 7.
    const bool compares = has_equals && (!line.has_word || !found.statements.empty());
    if (!operates && !compares && !answers) return;
    found.statements.push_back(
        {copy(tokens), has_equals, !has_equals && !answers && line.has_word, answers});
    line.has_statement = true;
    if (operates || answers) use(tokens, has_equals ? Usage::equation : Usage::bare_expression);
  }

  void read_list() {
    const auto separates = [](const Token& each) { return is_one_of(",[]", each.ascii); };
    const auto in_list = [&](const Token& each) {
      const bool is_face = each.place.length == 1 && face_value(each.ascii) != 0;
      return !each.starts_line && (separates(each) || is_face || !each.is_break());
    };
    std::vector<Place> values;
    for (at += 2; in_list(token());) {
      const std::size_t first = at++;
      if (separates(prose.at(first))) continue;
      while (in_list(token()) && !separates(token()) && !token().after_space) ++at;
      values.push_back(copy(prose.between(first, at)));
    }
    after_word = true;
    if (found.statements.empty()) return;
    found.statements.back().has_list = true;
    found.statements.back().left = std::move(values);
  }
};

}  // namespace

Working read_working(std::string_view working, const Notation& notation) {
  // The lexer would take the comma of "=100,100+7" for one of thousands, so it is hidden from it.
  std::string text(working);
  std::ranges::replace(text, ',', ';');
  Prose prose;
  prose.cut(text, "ATJQKatjqk");
  for (Token& token : prose.tokens) {
    if (working[token.place.offset] == ',') token.ascii = ',';
  }
  read_sign_words(prose, text);
  settle_punctuation(prose, text, notation);
  prose.settle_brackets();
  return StatementFinder{working, prose, notation.extras}.find();
}

}  // namespace twentyfour::detail
