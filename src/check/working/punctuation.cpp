// A comma between digits may set steps apart, group thousands or be a decimal point, and
// "50+50=100,100+7=107" and "1,000+500=1,500,1,500/3=500" differ only in their arithmetic. So where
// the layout leaves it open, the reading that makes the equation true is taken. The same goes for a
// slash or a list marker that could be part of a step.

#include <algorithm>

#include "check/working/prose.hpp"
#include "expression/parser.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

using Role = Piece::Role;

class Punctuation {
 public:
  Punctuation(Prose& prose, const Notation& notation)
      : prose_(prose), pieces_(prose.pieces), notation_(notation) {}

  void settle() {
    std::vector<Piece> kept;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      Piece piece = pieces_[index];
      if (const char meant = is_between_digits(index) ? meaning(index, kept.back()) : '\0') {
        prose_.text[piece.place.offset] = meant;
        kept.back().place.length = pieces_[++index].end() - kept.back().place.offset;
        continue;
      }
      if (piece.starts_line) drop_marker(index, piece);
      if (parts_steps(index)) piece.role = Role::pause;
      follow(index, piece);
      kept.push_back(piece);
    }
    prose_.pieces = std::move(kept);
  }

 private:
  bool is_between_digits(std::size_t index) const {
    const auto is_number = [this](std::size_t at) { return is_digit(pieces_[at].ascii); };
    return pieces_[index].role == Role::comma && pieces_[index].place.length == 1 && index > 0 &&
           index + 1 < pieces_.size() && is_number(index - 1) && is_number(index + 1) &&
           !pieces_[index].after_space && !pieces_[index + 1].after_space;
  }

  void follow(std::size_t index, const Piece& piece) {
    if (piece.starts_line || piece.role == Role::word) listing_ = prose_.starts_list(index);
    if (piece.starts_line || piece.is_break() || piece.ascii == ':') {
      if (piece.ascii != ':' || index == 0 || !pieces_[index - 1].ends_operand()) {
        side_ = piece.starts_line && piece.starts_operand() ? piece.place.offset : piece.end();
        last_side_.reset();
      }
    }
    if (piece.role != Role::equals) return;
    last_side_ = side_;
    side_ = piece.end();
  }

  /// What lies ahead, up to a break that is surely one.
  struct Ahead {
    std::size_t equals = 0;
    /// Where the text before the first equals sign ends.
    std::size_t side_end = 0;
    bool ends_in_operator = false;
    bool has_list = false;
  };

  Ahead look_ahead(std::size_t comma) const {
    Ahead ahead;
    const std::size_t limit = std::min(pieces_.size(), comma + most_pieces);
    for (std::size_t index = comma + 1; index < limit; ++index) {
      const Piece& piece = pieces_[index];
      if (piece.starts_line || (piece.is_break() && !is_between_digits(index))) break;
      if (piece.role == Role::equals) ++ahead.equals;
      if (ahead.equals == 0) ahead.side_end = piece.end();
      if (piece.role == Role::comma && pieces_[index - 2].role == Role::comma)
        ahead.has_list = true;
      if (piece.role == Role::infix || piece.role == Role::equals) {
        ahead.ends_in_operator = piece.role == Role::infix;
      }
    }
    return ahead;
  }

  /// ',' for thousands, '.' for a decimal point, and 0 between steps.
  char meaning(std::size_t comma, const Piece& before) {
    const std::string_view head = prose_.spelling(before);
    const std::string_view tail = prose_.spelling(pieces_[comma + 1]);
    if (head.find('.') != std::string_view::npos) return 0;
    const bool is_group = tail.substr(0, tail.find('.')).size() == 3 && head[0] != '0' &&
                          head.substr(0, head.find(',')).size() <= 3;
    if (is_group && tail[0] == '0') return ',';
    if (listing_ || (last_side_ && holds(*last_side_, before.end()))) return 0;
    const Ahead ahead = look_ahead(comma);
    if (!is_group) {
      // Those who write 3,5 part their steps in some other way.
      const bool one_step = ahead.equals + (last_side_ ? 1 : 0) == 1 && !ahead.ends_in_operator;
      const bool plain =
          head.find(',') == std::string_view::npos && tail.find('.') == std::string_view::npos;
      return one_step && plain && !ahead.has_list ? '.' : '\0';
    }
    if (!last_side_ || ahead.equals == 0) return ',';
    prose_.text[pieces_[comma].place.offset] = ',';
    const bool groups =
        head != tail && (is_large(*last_side_) || holds(*last_side_, ahead.side_end));
    prose_.text[pieces_[comma].place.offset] = ';';
    return groups ? ',' : '\0';
  }

  /// The slash of "8-4=4 / 7-1=6", and such a dash.
  bool parts_steps(std::size_t index) {
    const Piece& piece = pieces_[index];
    if (!last_side_ || (piece.ascii != '/' && piece.ascii != '-') || !piece.after_space)
      return false;
    const std::span<const Piece> run = prose_.run_from(index + 1);
    const auto equals = std::ranges::find(run, Role::equals, &Piece::role);
    if (run.end() - equals < 2 || !run[0].after_space || (piece.ascii == '-' && run[1].after_space))
      return false;
    const std::size_t end = equals[1].end();
    return holds(piece.end(), end) && holds(*last_side_, piece.place.offset) && !holds(side_, end);
  }

  /// Whether the step holds from `after` on, but not with what comes before that.
  bool holds_only_from(std::size_t index, std::size_t after) {
    const std::span<const Piece> run = prose_.run_from(index + 1);
    return !run.empty() && !holds(pieces_[index].place.offset, run.back().end()) &&
           holds(after, run.back().end());
  }

  /// The "1." of "1.8-4=4", and the "2 -" of "2 - 7-1=6" if there has been a "1 -".
  void drop_marker(std::size_t& index, Piece& piece) {
    const std::string_view text = prose_.spelling(piece);
    if (text.size() > 2 && is_digit(text[0]) && text[1] == '.' && is_digit(text[2])) {
      if (holds_only_from(index, piece.place.offset + 2))
        piece.place = {piece.place.offset + 2, piece.place.length - 2};
    } else if (text == std::to_string(numbered_ + 1) && index + 1 < pieces_.size()) {
      const Piece& next = pieces_[index + 1];
      if ((next.ascii != '-' && next.ascii != ':') || !holds_only_from(index, next.end())) return;
      piece = {.starts_line = true, .place = next.place};
      ++numbered_;
      ++index;
    }
  }

  Parsed read(std::size_t begin, std::size_t end) {
    if (spare_ == 0) return {.refusal = Misreading{Fault::too_many_readings}};
    --spare_;
    return parse(std::string_view(prose_.text).substr(0, end), notation_, begin);
  }

  /// Whether the text is a true equation with an operator in it.
  bool holds(std::size_t begin, std::size_t end) {
    const Parsed parsed = read(begin, end);
    if (parsed.refusal || parsed.nodes.size() < 3) return false;
    Side rest = parsed.nodes;
    const Node& first = take_side(rest).back();
    return !rest.empty() && first.has_value && first.value == rest.back().value;
  }

  /// Whether the side from here to the last equals sign comes to a thousand.
  bool is_large(std::size_t begin) {
    const Parsed parsed = read(begin, side_ - 1);
    return !parsed.refusal &&
           (parsed.nodes.back().value >= 1000 || parsed.nodes.back().value <= -1000);
  }

  Prose& prose_;
  const std::vector<Piece>& pieces_;
  const Notation& notation_;
  /// Where the current side starts, and the one before it in the same step.
  std::size_t side_ = 0;
  std::optional<std::size_t> last_side_;
  bool listing_ = false;
  std::size_t numbered_ = 0;
  std::size_t spare_ = max_readings;
};

}  // namespace

void settle_punctuation(Prose& prose, const Notation& notation) {
  Punctuation(prose, notation).settle();
}

}  // namespace twentyfour::detail
