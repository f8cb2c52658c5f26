#include "check/working/working.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "check/working/prose.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

using Role = Piece::Role;
using Pieces = std::span<const Piece>;

bool has(Pieces pieces, Role role) {
  return std::ranges::find(pieces, role, &Piece::role) != pieces.end();
}

/// A sign is no operator, but an implied product is one.
bool operates(const Piece& before, const Piece& piece) {
  if (piece.role == Role::prefix || piece.role == Role::postfix) return true;
  return before.ends_operand() && (piece.role == Role::infix || piece.role == Role::open ||
                                   (before.role == Role::close && piece.role == Role::value));
}

bool has_operator(Pieces pieces) {
  return has(pieces, Role::prefix) || std::ranges::adjacent_find(pieces, operates) != pieces.end();
}

Pieces first_side(Pieces pieces) {
  return {pieces.begin(), std::ranges::find(pieces, Role::equals, &Piece::role)};
}

class Layout {
 public:
  Layout(std::string_view working, const Notation& notation)
      : working_(working),
        prose_(read_prose(working, notation)),
        pieces_(prose_.pieces),
        has_factorials_(notation.extras.factorial || notation.extras.double_factorial),
        result_{std::string(working.size(), ' ')} {}

  Working read() {
    for (; at_ < pieces_.size(); ++at_) {
      if (start_ && ends_statement()) finish();
      if (piece().starts_line && !start_) start_line();
      if (prose_.starts_list(at_)) {
        read_list();
      } else if (piece().role == Role::word) {
        read_word();
      } else if (start_ || starts_statement()) {
        take();
      }
    }
    if (start_) finish();
    put_reasons_first();
    drop_asides();
    return std::move(result_);
  }

 private:
  const Piece& piece(std::size_t ahead = 0) const {
    static constexpr Piece end = {.after_space = true, .starts_line = true};
    return at_ + ahead < pieces_.size() ? pieces_[at_ + ahead] : end;
  }

  /// The colon of "With 4 and 8: 4+8=12", as opposed to that of "24:1=24".
  bool at_label() const {
    if (piece().ascii != ':') return false;
    if (piece(1).starts_line || !(piece(1).starts_operand() || piece(1).ascii == '-')) return true;
    const bool set_off = !piece().after_space && (piece(1).after_space || piece().place.length > 1);
    return set_off && has_operator(first_side(prose_.run_from(at_ + 1)));
  }

  /// "(1) ", "[1] " or "(a) ".
  bool at_bracketed_marker() const {
    return piece().role == Role::open && piece(1).role == Role::value &&
           piece(2).role == Role::close && piece(3).after_space && piece(3).starts_operand();
  }

  /// The pieces of the current side, if they are a result such as 4, -5 or 8/3.
  Pieces result() const {
    const Pieces side = pieces_.subspan(side_, at_ - side_);
    const auto is_slash = [this](const Piece& each) { return prose_.spelling(each) == "/"; };
    const Pieces number = side.subspan(side.front().ascii == '-' ? 1 : 0);
    const bool is_result = number.size() == 1 || (number.size() == 3 && is_slash(number[1]));
    return has_equals_ && is_result ? side : Pieces();
  }

  bool is_proper_fraction(std::size_t ahead) const {
    const std::string_view top = prose_.spelling(piece(ahead));
    const std::string_view bottom = prose_.spelling(piece(ahead + 2));
    return prose_.spelling(piece(ahead + 1)) == "/" && !piece(ahead + 1).after_space &&
           !piece(ahead + 2).after_space &&
           std::pair(top.size(), top) < std::pair(bottom.size(), bottom);
  }

  /// The second part of 1½ or 2 2/3, unless it is the next step, as in "8-4=4 2/3=2/3".
  bool completes_mixed_number() const {
    if (!is_digit(piece().ascii) && !is_letter(piece().ascii)) return true;
    const bool stays_small =
        is_proper_fraction(4) || piece(4).ascii == '0' || piece(4).ascii == '.';
    return is_proper_fraction(0) && result().size() < 3 &&
           !(has_equals_ && piece(3).role == Role::equals && stays_small);
  }

  /// Whether a space alone comes before the next step, as in "8-4=4 (7-1)*4=24".
  bool starts_step() const {
    const Piece& next = piece();
    const Pieces rest = prose_.run_from(at_);
    if (next.role == Role::value) {
      return !completes_mixed_number() &&
             (has_equals_ || (!has_operator_ && has_operator(first_side(rest))));
    }
    if (result().empty() || !has(rest, Role::equals)) return false;
    if (next.ascii != '-') return next.starts_operand() && next.ascii != '\\';
    return result().front().ascii == '-' && !piece(1).after_space && has_operator(first_side(rest));
  }

  bool ends_statement() const {
    const Piece& last = pieces_[at_ - 1];
    const Piece& next = piece();
    if (next.is_break() || at_label()) return true;
    if (!last.ends_operand()) return false;
    if (next.starts_line) return next.role != Role::close;
    if (next.ascii == '!') {
      return has_equals_ && !has_factorials_ && !has(prose_.run_from(at_), Role::equals);
    }
    return next.after_space && last.role == Role::value && starts_step();
  }

  /// "= 4*6" and "× 2 = 24" carry on the statement before.
  bool carries_on() const {
    const Pieces rest = prose_.run_from(at_ + 1);
    if (result_.statements.empty() || rest.empty()) return false;
    if (piece().role == Role::equals) return !after_word_;
    const std::string_view symbol = prose_.spelling(piece());
    const bool may_be_bullet = symbol != "x" && symbol != "×" && symbol != "÷";
    return has(rest, Role::equals) && !(may_be_bullet && has_operator(rest));
  }

  /// Passes over bullets and markers.
  bool starts_statement() {
    if (at_bracketed_marker()) {
      at_ += 2;
      return false;
    }
    if (piece().starts_operand()) return true;
    if (piece().role != Role::equals && (piece().role != Role::infix || piece().ascii == ':'))
      return false;
    carries_on_ = carries_on();
    const bool is_sign = (piece().ascii == '-' || piece().ascii == '+') &&
                         piece(1).starts_operand() && !piece(1).starts_line &&
                         (!piece(1).after_space || prose_.spelling(piece()) == "−");
    return carries_on_ || is_sign;
  }

  /// The word of "Step 2", "b)" or "iv.", which does not make its line a sentence.
  bool at_worded_marker() const {
    const std::string_view word = prose_.spelling(piece());
    if (equal_ignoring_case(word, "step")) return true;
    const bool counts = word.size() == 1 || word.find_first_not_of("ivx") == std::string_view::npos;
    return counts && (piece(1).ascii == ')' || piece(1).ascii == '.') && !piece(1).after_space &&
           piece(2).after_space;
  }

  void read_word() {
    after_word_ = true;
    if (at_worded_marker()) return;
    line_has_word_ = true;
    const std::string_view word = prose_.spelling(piece());
    if (statements_on_line_ == 0 || result_.statements.empty() || conclusion_) return;
    if (equal_ignoring_case(word, "because") || equal_ignoring_case(word, "since")) {
      conclusion_ = result_.statements.size() - 1;
    }
  }

  /// In "4*6=24, because 8-4=4 and 7-1=6" the first step is done last.
  void put_reasons_first() {
    if (!conclusion_) return;
    const auto moved = result_.statements.begin() + static_cast<std::ptrdiff_t>(*conclusion_);
    std::rotate(moved, moved + 1, result_.statements.end());
    conclusion_.reset();
  }

  void start_line() {
    put_reasons_first();
    line_has_word_ = false;
    line_start_ = piece().place.offset;
    statements_on_line_ = 0;
  }

  void take() {
    if (!start_) {
      start_ = side_ = at_;
      has_equals_ = false;
      has_operator_ = piece().role == Role::prefix;
    } else if (operates(pieces_[at_ - 1], piece())) {
      has_operator_ = true;
    }
    if (piece().role != Role::equals) return;
    has_equals_ = true;
    side_ = at_ + 1;
  }

  Place copy(Pieces pieces) {
    for (const Piece& each : pieces) {
      result_.text.replace(each.place.offset, each.place.length, prose_.spelling(each));
    }
    return {pieces.front().place.offset, pieces.back().end() - pieces.front().place.offset};
  }

  /// Only the first statement of a line is looked at, which keeps this linear.
  bool is_answer(Pieces pieces) {
    if (statements_on_line_++ > 0 || !line_has_word_) return false;
    const std::size_t end = std::min(working_.find_first_of("\r\n", line_start_), working_.size());
    const std::string_view answer = extract_answer(working_.substr(line_start_, end - line_start_));
    if (answer.empty()) return false;
    const auto offset = static_cast<std::size_t>(answer.data() - working_.data());
    const bool last = piece().starts_line || piece().place.offset >= offset + answer.size();
    return last && offset < pieces.front().end() + 1 &&
           offset + answer.size() > pieces.front().place.offset;
  }

  void finish() {
    const Pieces pieces = pieces_.subspan(*start_, at_ - *start_);
    start_.reset();
    if (std::exchange(carries_on_, false)) {
      Statement& last = result_.statements.back();
      copy(pieces);
      last.place.length = pieces.back().end() - last.place.offset;
      last.has_equals = true;
      last.aside = false;
      return;
    }
    if (!has(pieces, Role::value)) return;
    const bool claims = has_operator_ || (has_equals_ && !line_has_word_);
    const bool answers = is_answer(pieces);
    if (!claims && !answers) return;
    result_.statements.push_back(
        {copy(pieces), has_equals_, !has_equals_ && !answers && line_has_word_, answers});
    after_word_ = false;
  }

  void read_list() {
    std::vector<Place> values;
    const auto separates = [](const Piece& each) {
      return each.role == Role::comma || each.ascii == '[' || each.ascii == ']';
    };
    const auto in_list = [&](const Piece& each) {
      return !each.starts_line && (separates(each) || !each.is_break());
    };
    for (++at_; in_list(piece(1));) {
      ++at_;
      if (separates(piece())) continue;
      const std::size_t first = at_;
      while (in_list(piece(1)) && !separates(piece(1)) && !piece(1).after_space) ++at_;
      values.push_back(copy(pieces_.subspan(first, at_ + 1 - first)));
    }
    after_word_ = true;
    if (result_.statements.empty()) return;
    result_.statements.back().has_list = true;
    result_.statements.back().left = std::move(values);
  }

  /// Beside equations, a bare expression among words is a plan or a remark, unless it comes last.
  void drop_asides() {
    std::vector<Statement>& all = result_.statements;
    if (std::ranges::none_of(all, &Statement::has_equals)) return;
    const auto last = all.end() - 1;
    all.erase(std::remove_if(all.begin(), last, std::mem_fn(&Statement::aside)), last);
  }

  std::string_view working_;
  Prose prose_;
  Pieces pieces_;
  bool has_factorials_;
  Working result_;
  std::size_t at_ = 0;
  /// The first piece of the statement that is being read.
  std::optional<std::size_t> start_;
  /// And the first of its current side.
  std::size_t side_ = 0;
  bool has_equals_ = false;
  bool has_operator_ = false;
  bool carries_on_ = false;
  bool after_word_ = false;
  bool line_has_word_ = false;
  std::size_t line_start_ = 0;
  std::size_t statements_on_line_ = 0;
  /// The statement on this line that is followed by its reasons.
  std::optional<std::size_t> conclusion_;
};

}  // namespace

Working read_working(std::string_view working, const Notation& notation) {
  return Layout(working, notation).read();
}

}  // namespace twentyfour::detail
