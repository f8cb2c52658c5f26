#include "commands/play_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "formats/text.hpp"
#include "io/system.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/contest/problems.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t most_other_ways = 5;

constexpr std::string_view bold = "1";
constexpr std::string_view green = "1;32";
constexpr std::string_view red_card = "31;107";
constexpr std::string_view black_card = "30;107";

std::string paint(std::string_view style, const std::string& text) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  const bool wanted = is_terminal(Stream::output) && (no_colour == nullptr || *no_colour == '\0') &&
                      (terminal == nullptr || std::string_view(terminal) != "dumb");
  return wanted ? "\x1b[" + std::string(style) + 'm' + text + "\x1b[0m" : text;
}

using CardFace = std::array<std::string, 5>;

CardFace framed(const std::string& top, const std::string& middle, const std::string& bottom) {
  std::string edge;
  for (std::size_t column = 0; column < bottom.size(); ++column) edge += "─";
  return {"┌" + edge + "┐", "│" + top + "│", "│" + middle + "│", "│" + bottom + "│",
          "└" + edge + "┘"};
}

CardFace playing_card(const Card& card) {
  constexpr std::array suits = {"   ♠   ", "   ♥   ", "   ♣   ", "   ♦   "};
  const std::string_view rank =
      contest::faces[static_cast<std::size_t>(card.value.numerator() - 1)];
  return framed(fmt::format("{:<7}", rank), suits.at(static_cast<std::size_t>(card.suit)),
                fmt::format("{:>7}", card.value.to_string()));
}

CardFace number_card(const std::string& number) {
  const std::string blank(std::max<std::size_t>(number.size(), 7), ' ');
  return framed(blank, fmt::format("{:^{}}", number, blank.size()), blank);
}

/// The lines for the rules that only some games have.
std::string further_rules(const Rules& rules) {
  std::string text;
  if (rules.extras.power) text += "  2^3";
  if (rules.extras.sqrt) text += "  sqrt(9)";
  if (rules.extras.factorial) text += "  4!";
  if (rules.extras.double_factorial) text += "  5!!";
  if (rules.extras.join) text += "  44";
  if (rules.extras.point) text += "  .4";
  if (rules.extras.recurring) text += "  .(4)";
  if (rules.extras.negate) text += "  -4";
  if (!text.empty()) text = "You may also write things like:" + text.substr(1) + '\n';
  if (rules.shape == Shape::left_to_right)
    text += "Each step takes your total and one more card.\n";
  if (rules.brackets == 0U) text += "No brackets.\n";
  if (rules.brackets > 0U)
    text += "At most " + counted(*rules.brackets, "pair") + " of brackets.\n";
  if (rules.max_value)
    text += "No step may go past " + Number::ratio(*rules.max_value).to_string() + ".\n";
  return text;
}

std::string rules_in_words(const Rules& rules) {
  // In the order of Arithmetic, and of Goal.
  constexpr std::array steps = {"Fractions are allowed.", "Every division must be exact.",
                                "No fractions, and nothing below 0.",
                                "Every step must make a whole number above 0.",
                                "A division drops its remainder."};
  constexpr std::array goals = {"Every hand that is dealt can be done.",
                                "If the target is out of reach, the best value below it wins.",
                                "If the target is out of reach, the closest value wins."};
  return std::string(rules.use == Use::all ? "Use every card once" : "Use each card at most once") +
         (rules.order == Order::given ? ", in order," : "") + " with " +
         to_string(rules.operators) + (rules.brackets ? ". " : " and brackets. ") +
         steps.at(static_cast<std::size_t>(rules.arithmetic)) + '\n' + further_rules(rules) +
         goals.at(static_cast<std::size_t>(rules.goal)) + '\n';
}

std::string name(std::size_t player) {
  return player == 0 ? "You" : "Computer " + std::to_string(player);
}

bool is_practice(const Game& game) { return game.players().size() == 1; }

std::string piles(const Game& game) {
  std::string text = "Cards:";
  for (std::size_t player = 0; player < game.players().size(); ++player) {
    text += fmt::format("{} {} ({})", player == 0 ? "" : ",", name(player),
                        game.players()[player].pile.size());
  }
  if (!game.round().over) text += fmt::format(", face up ({})", game.round().cards.size());
  return text + '\n';
}

std::string other_ways(const Game& game, const Spellings& spellings) {
  const Round& round = game.round();
  const Rules& rules = *game.setup().rules;
  if (rules.extras != Extras{} || rules.arithmetic == Arithmetic::truncating) return "";
  const Expression given = round.winning_answer.value_or(round.best);
  auto ways = solutions({round.puzzle.numbers, given.value()}, rules).expressions;
  std::erase_if(ways, [&given](const Expression& way) { return same_solution(way, given); });
  if (ways.empty()) return "";
  const auto shown = std::span(ways).first(std::min(ways.size(), most_other_ways));
  return counted(ways.size(), "other way") + (shown.size() < ways.size() ? ", such as" : "") +
         ":\n  " +
         joined(shown, "\n  ", [&](const auto& way) { return as_typed(way, spellings); }) + '\n';
}

}  // namespace

std::string PlayScreen::introduction() const {
  const GameSetup& setup = game.setup();
  const bool changed = setup.rules != preset(setup.preset).rules;
  std::string text = fmt::format("Playing by {} rules {}, seed {}.\n{}", setup.preset,
                                 changed ? "with your changes" : "(--rules has others)", setup.seed,
                                 rules_in_words(*setup.rules));
  if (!is_practice(game)) text += "The first to answer takes the cards. You get one try a round.\n";
  return text.append(help);
}

std::string PlayScreen::table() const {
  const Round& round = game.round();
  const GameSetup& setup = game.setup();
  const std::string heading = fmt::format("Round {} of {}: make {} from {}", round.number,
                                          setup.rounds, as_typed(round.puzzle.target, spellings),
                                          to_text(round.puzzle.numbers, spellings));
  const bool standard_deck = game.has_playing_cards();
  CardFace rows;
  for (const Card& card : std::span(round.cards).first(round.puzzle.numbers.size())) {
    const CardFace face =
        standard_deck ? playing_card(card) : number_card(as_typed(card.value, spellings));
    const bool red = standard_deck && (card.suit == Suit::hearts || card.suit == Suit::diamonds);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] += ' ' + paint(red ? red_card : black_card, face[row]);
    }
  }
  return '\n' + paint(bold, heading) + '\n' + joined(rows, "\n") + '\n';
}

std::string PlayScreen::left(const std::vector<Number>& values) const {
  return "You have: " + to_text(values, spellings) + '\n';
}

std::string PlayScreen::hint(const Hint& hint) const {
  const Round& round = game.round();
  const bool exact = round.best.value() == round.puzzle.target;
  const Answer answer = {exact ? Status::exact : Status::best, round.best};
  return (spellings.empty()
              ? hint.text
              : text_of(hint, answer, round.puzzle.target, *game.setup().rules, spellings)) +
         '\n';
}

std::string PlayScreen::refusal(const Claim& claim, std::string_view answer) const {
  const Verdict& verdict = claim.verdict;
  if (claim.outcome == Outcome::not_best) {
    return "That makes " + verdict.value->to_string() + ", but these cards can do better.\n";
  }
  return sentence_for(verdict, spellings) + '\n' +
         (verdict.place ? underline(answer, *verdict.place) + '\n' : "");
}

std::string PlayScreen::result() const {
  const Round& round = game.round();
  std::string text = equation(round.winner == 0U ? *round.winning_answer : round.best, spellings);
  if (!round.winner) {
    text.insert(0, is_practice(game) ? "One way: " : "Nobody got it. One way: ");
  } else if (*round.winner == 0) {
    text = paint(green, "You win the round: " + text);
  } else {
    text = paint(bold, name(*round.winner) + " wins the round: " + text);
  }
  if (round.best.value() != round.puzzle.target) {
    text += "\nThat is the best, since " + as_typed(round.puzzle.target, spellings) +
            " cannot be made.";
  } else if (round.rating.status == Status::exact) {
    text +=
        fmt::format("\nRated {}: {}.", to_string(round.rating.level), round.rating.explanation());
  }
  return text + '\n' + other_ways(game, spellings) + (is_practice(game) ? "" : piles(game));
}

std::string PlayScreen::ending() const {
  const Round& round = game.round();
  std::string text = game.over() ? "\nGame over. " : "\nStopped. ";
  if (is_practice(game)) {
    const std::size_t played = round.number - (round.over ? 0 : 1);
    return text + "You solved " + std::to_string(game.players()[0].rounds_won) + " of " +
           counted(played, "hand") + ".\n";
  }
  if (!game.over()) return text + piles(game);
  const std::vector<std::size_t> leaders = game.leaders();
  if (leaders.size() == 1) {
    return text + paint(bold, name(leaders[0]) + (leaders[0] == 0 ? " win!" : " wins.")) + '\n';
  }
  return text + "A tie: " + joined(leaders, ", ", name) + ".\n";
}

}  // namespace twentyfour::cli
