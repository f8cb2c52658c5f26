#include "coach/working.hpp"

#include <algorithm>
#include <string>

#include "expression/characters.hpp"
#include "expression/lexer.hpp"
#include "expression/parser.hpp"
#include "twentyfour/internal/text.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The line in lower-case ASCII with every offset kept, each wider character ending in spaces.
std::string flattened(std::string_view line) {
  std::string flat;
  while (!line.empty()) {
    const Character character = first_character(line);
    const char ascii = ascii_equivalent(line);
    flat += ascii == 0 ? '?' : lower_case(ascii);
    flat.append(character.bytes - 1, ' ');
    line.remove_prefix(character.bytes);
  }
  return flat;
}

/// Where the line starts after "- ", "1. ", "1) " or "Step 1:".
std::size_t after_marker(std::string_view flat) {
  std::size_t at = 0;
  const auto skip = [&](std::string_view marker) {
    if (!flat.substr(at).starts_with(marker)) return false;
    at = std::min(flat.find_first_not_of(white_space, at + marker.size()), flat.size());
    return true;
  };
  skip("");
  // A wide minus sign leaves two spaces here, and a bullet is followed by one.
  if (!flat.substr(at).starts_with("-  ") && !skip("- ")) skip("* ");
  const std::size_t after_bullet = at;
  skip("step ");
  const std::size_t digits = at;
  while (at < flat.size() && is_digit(flat[at])) ++at;
  return at > digits && (skip(":") || skip(". ") || skip(") ")) ? at : after_bullet;
}

class LineReader {
 public:
  explicit LineReader(std::string_view line) : line_(line), flat_(flattened(line)) {}

  WorkingLine read() {
    const std::size_t begin = after_marker(flat_);
    const std::size_t note = flat_.find("left:", begin);
    std::size_t end = std::min(note, line_.size());
    if (note != nowhere && note > begin) {
      const std::size_t opening = flat_.find_last_not_of(' ', note - 1);
      if (opening != nowhere && opening >= begin && flat_[opening] == '(') end = opening;
    }
    if (is_heading(begin, end)) return {};
    read_step(begin, end);
    if (note != nowhere && !result_.refusal) read_left(note + std::string_view("left:").size());
    if (result_.refusal) result_.readings.clear();
    return std::move(result_);
  }

 private:
  std::string_view part(std::size_t begin, std::size_t end) const {
    return line_.substr(begin, end - begin);
  }

  /// "Steps:" and "Input: 4 4 6 8" claim nothing.
  bool is_heading(std::size_t begin, std::size_t end) const {
    Lexer lexer(part(begin, end));
    lexer.advance();
    const Symbol first = lexer.current().symbol;
    return first == Symbol::end || ((first == Symbol::unknown || first == Symbol::double_star) &&
                                    flat_.find('=') == nowhere);
  }

  void refuse(std::size_t begin, std::size_t end) {
    result_.refusal = {Fault::not_a_step, Place{begin, end - begin}};
  }

  /// 8/2 is a sum still to be done, where 8/3 is a value.
  std::optional<Written> value_in(std::size_t begin, std::size_t end) const {
    const Parsed parsed = parse(part(begin, end));
    if (parsed.refusal || count_numbers(parsed.nodes) > 2) return std::nullopt;
    const Node& whole = parsed.nodes.back();
    for (const Node& node : parsed.nodes) {
      const bool fraction = node.op == Operator::divide && node.has_value && !node.value.is_whole();
      if (node.kind == Node::Kind::operation && !fraction) return std::nullopt;
    }
    return Written{whole.value, {begin + whole.whole.begin, whole.whole.place().length}};
  }

  void read_step(std::size_t begin, std::size_t end) {
    const Parsed parsed = parse(part(begin, end));
    if (parsed.refusal) {
      result_.refusal = *parsed.refusal;
      if (auto& place = result_.refusal->place) place->offset += begin;
      return;
    }
    std::span<const Node> rest = parsed.nodes;
    const Side first = take_side(rest);
    // Two fractions, each with a sign above and below.
    constexpr std::size_t most_nodes = 13;
    if (first.size() <= most_nodes) read_operation(first, begin);
    while (!rest.empty()) {
      const Node& side = take_side(rest).back();
      const Place place = {begin + side.whole.begin, side.whole.place().length};
      if (!side.has_value) return refuse(place.offset, place.offset + place.length);
      result_.results.push_back({side.value, place});
    }
    if (result_.readings.empty() || result_.results.empty()) {
      refuse(begin + first.back().whole.begin, begin + parsed.nodes.back().whole.end);
    }
  }

  /// Tries each operator as the one between the two values, from the last to be worked.
  void read_operation(Side side, std::size_t base) {
    std::size_t begin = base + side.back().whole.begin;
    std::size_t end = base + side.back().whole.end;
    if (const Node& root = side.back(); root.kind == Node::Kind::operation) {
      // Without any brackets around the whole.
      begin = base + root.left().whole.begin;
      end = base + root.right().whole.end;
    }
    for (std::size_t index = side.size(); index-- > 0;) {
      const Node& node = side[index];
      const Place symbol = {base + node.symbol.begin, node.symbol.place().length};
      if (node.kind != Node::Kind::operation || symbol.offset < begin) continue;
      const auto left = value_in(begin, symbol.offset);
      const auto right = value_in(symbol.offset + symbol.length, end);
      if (left && right) result_.readings.push_back({*left, node.op, symbol, *right});
    }
    std::stable_partition(
        result_.readings.begin(), result_.readings.end(),
        [this](const Operation& reading) { return line_[reading.symbol.offset - 1] == ' '; });
  }

  void read_left(std::size_t begin) {
    // In the flat line a wide character's padding would look like a separator.
    const auto is_separator = [this](std::size_t at) {
      const bool padding = (static_cast<unsigned char>(line_[at]) & 0xC0U) == 0x80U;
      return !padding && std::string_view(" \t\r,[]").find(flat_[at]) != nowhere;
    };
    const std::size_t closing = flat_.find_last_not_of(" \t\r.");
    const std::size_t end = flat_[closing] == ')' ? closing : line_.size();
    auto& values = result_.left.emplace();
    // A full-width colon is longer than the one that was found.
    begin += first_character(line_.substr(begin - 1)).bytes - 1;
    while (begin < end) {
      std::size_t stop = begin;
      while (stop < end && !is_separator(stop)) ++stop;
      if (stop > begin) {
        const auto value = value_in(begin, stop);
        if (!value) return refuse(begin, stop);
        values.push_back(*value);
      }
      begin = stop < end ? stop + first_character(line_.substr(stop)).bytes : end;
    }
  }

  std::string_view line_;
  std::string flat_;
  WorkingLine result_;
};

}  // namespace

WorkingLine read_working(std::string_view line) {
  if (line.size() > max_answer_bytes) return {.refusal = Misreading{Fault::too_many_bytes}};
  return LineReader(line).read();
}

}  // namespace twentyfour::detail
