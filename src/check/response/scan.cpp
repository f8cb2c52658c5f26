// Judges the arithmetic in a chain of thought, exactly. Where the prose leaves it open how far a
// side reaches, an equation is true if it is so in any reading.

#include <algorithm>

#include "check/readings.hpp"
#include "check/response/parts.hpp"
#include "check/response/terms.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace detail {
namespace {

using Terms = std::span<const Term>;

/// The most terms that are tried as one side, which keeps the reading linear.
constexpr std::size_t most_terms = 6;

std::string_view text_from(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

Place place_in(std::string_view text, std::string_view part) {
  return {static_cast<std::size_t>(part.data() - text.data()), part.size()};
}

/// How many terms from this one on may be one side.
std::size_t reach_from(Terms terms, std::size_t first) {
  std::size_t count = 1;
  while (count < most_terms && first + count < terms.size() &&
         terms[first + count].link == Term::Link::doubtful) {
    ++count;
  }
  return count;
}

Notation ordinary_notation() {
  Notation notation;
  notation.extras = {.power = true, .sqrt = true, .factorial = true};
  notation.fractions = true;
  return notation;
}

/// One reading of a side of an equation.
struct WorkedSide {
  std::string_view text;
  Parsed parsed;

  const Node& whole() const { return parsed.nodes.back(); }
  bool is_lone() const { return count_numbers(parsed.nodes) == 1; }
};

/// Leaves out a side that cannot be read, or whose value no Number holds, such as sqrt(2) + 1.
void add_reading(Terms terms, std::vector<WorkedSide>& readings) {
  if (!terms.front().whole || !terms.back().whole) return;
  const std::string_view text = text_from(terms.front().text, terms.back().text);
  WorkedSide side = {text, parse(text, ordinary_notation())};
  if (side.parsed.refusal) return;
  if (side.whole().has_value || std::ranges::any_of(side.parsed.nodes, &Node::divides_by_zero))
    readings.push_back(std::move(side));
}

/// Whether the text has a decimal of two places or more, which is likely a rounded one.
bool has_long_decimal(std::string_view text) {
  for (auto at = text.find('.'); at != std::string_view::npos; at = text.find('.', at + 1)) {
    if (at + 2 < text.size() && is_digits(text.substr(at + 1, 2))) return true;
  }
  return false;
}

/// Whether `written` is `exact` rounded, or is `exact` with some of its steps rounded.
bool is_rounded(const WorkedSide& written, const WorkedSide& exact, Term::Link link) {
  const Number& value = exact.whole().value;
  // A whole number needs a reason to be taken as rounded, as in 8 / 0.33 = 24.
  const bool whole_too = link == Term::Link::about || has_long_decimal(exact.text);
  if (is_rounding(written.text, written.whole(), value, whole_too)) return true;

  std::vector<Rounding> roundings;
  const std::vector<Step> steps = steps_of(exact.parsed.nodes);
  if (!add_roundings(roundings, written.text, written.parsed.nodes, steps)) return false;
  Notation notation = ordinary_notation();
  notation.roundings = roundings;
  const Parsed restored = parse(written.text, notation);
  return !restored.refusal && restored.nodes.back().has_value &&
         restored.nodes.back().value == value;
}

Truth truth_of(const WorkedSide& left, const WorkedSide& right, Term::Link link) {
  if (!left.whole().has_value || !right.whole().has_value) return Truth::wrong;
  if (left.whole().value == right.whole().value) return Truth::exact;
  return is_rounded(right, left, link) || is_rounded(left, right, link) ? Truth::rounded
                                                                        : Truth::wrong;
}

/// The equation whose right side starts with this term.
std::optional<Equation> equation_at(Terms terms, std::size_t at, std::string_view text) {
  std::vector<WorkedSide> lefts;
  for (std::size_t count = 1; count <= std::min(at, most_terms); ++count) {
    add_reading(terms.subspan(at - count, count), lefts);
    if (terms[at - count].link != Term::Link::doubtful) break;
  }
  // The 2 of "10:2 = 2" is no side.
  if (lefts.size() > 1 && lefts.front().is_lone()) lefts.erase(lefts.begin());
  std::vector<WorkedSide> rights;
  const std::size_t reach = reach_from(terms, at);
  for (std::size_t count = 1; count <= reach; ++count)
    add_reading(terms.subspan(at, count), rights);
  if (lefts.empty() || rights.empty()) return std::nullopt;

  Equation best = {place_in(text, text_from(lefts.back().text, rights.front().text)), Truth::wrong};
  for (const WorkedSide& left : lefts) {
    for (const WorkedSide& right : rights) {
      const Truth truth = truth_of(left, right, terms[at].link);
      if (truth < best.truth) best = {place_in(text, text_from(left.text, right.text)), truth};
    }
  }
  if (best.truth != Truth::wrong) return best;

  const WorkedSide& left = lefts.back();
  const WorkedSide& right = rights.front();
  // "Round 2 = 24" and "3, 3, 8, 8 = 24" say nothing of the number before the sign.
  if (left.is_lone() && right.is_lone() && terms[at - 1].after_prose) return std::nullopt;
  // In the run-on "6+6 = 12+6 = 18", the first sign speaks only of the 12.
  const Node& head = right.parsed.nodes.front();
  const bool goes_on = at + reach < terms.size() && terms[at + reach].link != Term::Link::none;
  if (goes_on && head.whole.offset == 0 && left.whole().has_value &&
      left.whole().value == head.value) {
    return Equation{place_in(text, text_from(left.text, right.text.substr(0, head.whole.end())))};
  }
  return best;
}

/// Without the braces that are left of \boxed{...}.
std::string_view unbraced(std::string_view text) {
  if (!text.starts_with('{') || !text.ends_with('}')) return text;
  const std::string_view inside = text.substr(1, text.size() - 2);
  return parse(inside, ordinary_notation()).refusal ? text : inside;
}

}  // namespace

std::optional<Place> first_correct(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                                   const Reading& reading) {
  // A lone number is a mention of the target, even where that is a card.
  const std::size_t cards = puzzle.numbers.size();
  const bool one_each = rules.use == Use::all && !rules.extras.join && !rules.extras.point;
  const std::size_t fewest = one_each ? cards : std::min<std::size_t>(cards, 2);
  const Notation notation(rules, puzzle.numbers);
  const auto is_answer = [&](std::string_view side) {
    // Few sides make the target, and finding that out is much less work than a verdict.
    const Parsed parsed = parse(side, notation);
    if (parsed.refusal || (!parsed.has_choices && parsed.nodes.back().value != puzzle.target))
      return false;
    return check(side, puzzle, rules, {.allow_negation = reading.allow_negation}).correct();
  };
  for (TermFinder finder(text, puzzle, fewest); finder.has_more();) {
    const Terms terms = finder.terms_of_next_line();
    for (std::size_t first = 0; first < terms.size(); ++first) {
      std::size_t numerals = 0;
      for (const Term& last : terms.subspan(first, reach_from(terms, first))) {
        numerals += last.numerals;
        const std::string_view side = text_from(terms[first].text, last.text);
        if (numerals >= fewest && is_answer(side)) return place_in(text, unbraced(side));
      }
    }
  }
  return std::nullopt;
}

}  // namespace detail

std::string_view to_string(Truth truth) { return name_for(truth, {"true", "rounded", "false"}); }

Scan scan(std::string_view text, const Puzzle& puzzle, const Rules& rules, const Reading& reading) {
  validate(puzzle, rules);
  Scan found = {.first_correct = detail::first_correct(text, puzzle, rules, reading)};
  for (detail::TermFinder finder(text, puzzle, 1); finder.has_more();) {
    const detail::Terms terms = finder.terms_of_next_line();
    for (std::size_t at = 1; at < terms.size(); ++at) {
      if (terms[at].link < detail::Term::Link::equals) continue;
      if (const auto equation = detail::equation_at(terms, at, text))
        found.equations.push_back(*equation);
    }
  }
  return found;
}

}  // namespace twentyfour
