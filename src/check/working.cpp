#include "check/working.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "check/prose.hpp"
#include "expression/characters.hpp"
#include "twentyfour/check.hpp"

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
        after_word_ = line_has_word_ = true;
      } else if (start_ || starts_statement()) {
        take();
      }
    }
    if (start_) finish();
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

  /// The second part of 1½ or 2 2/3, unless it is the next step, as in "8-4=4 2/3=2/3".
  bool at_proper_fraction() const {
    if (!is_digit(piece().ascii) && !is_letter(piece().ascii)) return true;
    if (prose_.spelling(piece(1)) != "/" || piece(1).after_space || piece(2).after_space)
      return false;
    const std::string_view top = prose_.spelling(piece());
    const std::string_view bottom = prose_.spelling(piece(2));
    return std::pair(top.size(), top) < std::pair(bottom.size(), bottom) &&
           !(has_equals_ && piece(3).role == Role::equals);
  }

  bool ends_statement() const {
    const Piece& last = pieces_[at_ - 1];
    const Piece& next = piece();
    if (next.is_break() || at_label()) return true;
    if (!last.ends_operand()) return false;
    if (next.starts_line) return next.role != Role::close;
    if (next.ascii == '!')
      return has_equals_ && !has_factorials_ && !has(prose_.run_from(at_), Role::equals);
    if (!next.after_space || !next.starts_operand() || last.role != Role::value) return false;
    if (next.role != Role::value) {
      // A space after a result: "8-4=4 (7-1)*4=24".
      return at_ - *start_ > 1 && pieces_[at_ - 2].role == Role::equals && next.ascii != '\\' &&
             has(prose_.run_from(at_), Role::equals);
    }
    if (at_proper_fraction()) return false;
    return has_equals_ || (!has_operator_ && has_operator(first_side(prose_.run_from(at_))));
  }

  /// Passes over bullets and markers. "= 4*6" and "× 2 = 24" carry on the statement before.
  bool starts_statement() {
    if (at_bracketed_marker()) {
      at_ += 2;
      return false;
    }
    if (piece().starts_operand()) return true;
    if (piece().role != Role::equals && (piece().role != Role::infix || at_label())) return false;
    const Pieces rest = prose_.run_from(at_ + 1);
    const bool signs = piece().ascii == '-' || piece().ascii == '+';
    if (signs && !rest.empty() && (!piece(1).after_space || prose_.spelling(piece()) == "−") &&
        piece(1).starts_operand() && (piece().ascii == '-' || has_operator(rest))) {
      return true;
    }
    carries_on_ =
        !result_.statements.empty() && !after_word_ && !rest.empty() &&
        (piece().role == Role::equals || (has(rest, Role::equals) && !has_operator(rest)));
    return carries_on_;
  }

  void start_line() {
    line_has_word_ = false;
    line_start_ = piece().place.offset;
    statements_on_line_ = 0;
  }

  void take() {
    if (!start_) {
      start_ = at_;
      has_equals_ = false;
      has_operator_ = piece().role == Role::prefix;
    } else if (operates(pieces_[at_ - 1], piece())) {
      has_operator_ = true;
    }
    has_equals_ = has_equals_ || piece().role == Role::equals;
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
    for (at_ += 1; in_list(piece(1));) {
      ++at_;
      if (separates(piece())) continue;
      const std::size_t first = at_;
      while (in_list(piece(1)) && !separates(piece(1)) && !piece(1).after_space) ++at_;
      values.push_back(copy(pieces_.subspan(first, at_ + 1 - first)));
    }
    if (!result_.statements.empty()) result_.statements.back().left = std::move(values);
    after_word_ = true;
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
  bool has_equals_ = false;
  bool has_operator_ = false;
  bool carries_on_ = false;
  bool after_word_ = false;
  bool line_has_word_ = false;
  std::size_t line_start_ = 0;
  std::size_t statements_on_line_ = 0;
};

}  // namespace

Working read_working(std::string_view working, const Notation& notation) {
  return Layout(working, notation).read();
}

}  // namespace twentyfour::detail
