#include "twentyfour/contest/problems.hpp"

#include <algorithm>

#include "base/integer.hpp"
#include "twentyfour/names.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::contest {
namespace {

// Within these, every step of an answer fits the 64 bits that a validator has.
constexpr std::size_t most_cards = 6;
constexpr int largest_card = 1000;

void validate_cards(Range cards) {
  require(cards.first >= 0 && cards.first <= cards.last && cards.last <= largest_card,
          "a problem's cards must be within 0 to " + with_commas(largest_card));
}

}  // namespace

std::span<const Problem> problems() {
  static const std::vector<Problem> all = {
      {.name = "ccc08s4", .rules = preset("ccc").rules, .framing = Framing::counted},
      {.name = "uva10344",
       .rules = {.arithmetic = Arithmetic::integers,
                 .operators = {.divide = false},
                 .shape = Shape::left_to_right},
       .target = 23,
       .hand_size = 5,
       .highest_card = 50,
       .framing = Framing::until_zeros,
       .prints = Prints::word,
       .yes = "Possible",
       .no = "Impossible"},
      {.name = "luogu1236",
       .rules = {.arithmetic = Arithmetic::positive},
       .highest_card = 9,
       .prints = Prints::steps,
       .no = "No answer!"},
      {.name = "hj67", .highest_card = 10, .prints = Prints::word, .yes = "true", .no = "false"},
      {.name = "hj89",
       .rules = {.arithmetic = Arithmetic::truncating, .shape = Shape::left_to_right},
       .has_faces = true,
       .has_jokers = true,
       .prints = Prints::chain},
      {.name = "hdu1427",
       .rules = {.arithmetic = Arithmetic::integers},
       .has_faces = true,
       .framing = Framing::until_end,
       .prints = Prints::word,
       .yes = "Yes",
       .no = "No"},
      {.name = "leetcode679",
       .highest_card = 9,
       .prints = Prints::word,
       .yes = "true",
       .no = "false"},
  };
  return all;
}

const Problem& problem_named(std::string_view name) {
  return problems()[index_of_name(name, problems(), "problem", &Problem::name)];
}

void Problem::set_target(const Number& value) {
  require(value.is_whole() && detail::fits_64_bits(value.numerator()),
          "a problem's target is a whole number");
  target = static_cast<std::int64_t>(value.numerator());
}

void Problem::set_cards(Range cards) {
  validate_cards(cards);
  lowest_card = static_cast<int>(cards.first);
  highest_card = static_cast<int>(cards.last);
  if (lowest_card == 0 || highest_card > std::ssize(faces)) has_faces = has_jokers = false;
}

void Problem::set_framing(std::string_view word) {
  framing = parse_name<Framing>(word, framing_names, "framing");
}

void Problem::set_prints(std::string_view words) {
  if (const bool is_value = equal_ignoring_case(words, "value");
      is_value || equal_ignoring_case(words, "expression")) {
    prints = is_value ? Prints::value : Prints::expression;
    yes.clear();
    no = Problem{}.no;
    return;
  }
  const std::size_t comma = words.find(',');
  yes = trim(words.substr(0, comma));
  no = trim(words.substr(comma + 1));
  require(std::ranges::count(words, ',') == 1 && !yes.empty() && !no.empty() && yes != no &&
              printable(words) == words,
          in_quotes(words) + " is not value, expression, or two different words such as YES,NO");
  prints = Prints::word;
  rules.goal = Goal::exact;
}

std::size_t Problem::hands_per_file() const {
  // In the order of Framing, these are the limits of the judges that use each.
  constexpr std::array<std::size_t, framing_names.size()> limits = {1, 5, 25, 24};
  return limits.at(static_cast<std::size_t>(framing));
}

void validate(const Problem& problem) {
  require(problem.hand_size >= 2 && problem.hand_size <= most_cards,
          "a problem's hand has 2 to " + counted(most_cards, "card"));
  validate_cards({problem.lowest_card, problem.highest_card});
  const Rules& rules = problem.rules;
  for (const int card : {problem.lowest_card, problem.highest_card}) {
    twentyfour::validate({std::vector<Number>(problem.hand_size, card), problem.target}, rules);
  }
  require(problem.framing != Framing::until_zeros || problem.lowest_card > 0,
          "a line of zeros cannot end the input where 0 is a card");
  require(
      !problem.has_faces || (problem.lowest_card > 0 && problem.highest_card <= std::ssize(faces)),
      "only the cards from 1 to 13 have faces");
  require(problem.prints != Prints::word || rules.goal == Goal::exact,
          "an answer of " + problem.yes + " or " + problem.no +
              " needs the exact goal: print the value instead");

  const bool is_plain = rules.extras == Extras{} && !rules.brackets;
  const bool suits_chain = is_plain && rules.shape == Shape::left_to_right;
  const bool suits_steps = is_plain && rules.arithmetic != Arithmetic::fractions &&
                           rules.use == Use::all && rules.order == Order::any &&
                           rules.shape == Shape::any;
  require((problem.prints != Prints::chain || suits_chain) &&
              (problem.prints != Prints::steps || suits_steps),
          "the output of " + std::string(problem.name) +
              " cannot show an answer under these rules: print an expression instead");
}

}  // namespace twentyfour::contest
