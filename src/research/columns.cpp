#include "twentyfour/columns.hpp"

#include <algorithm>

#include "twentyfour/puzzle.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

// A name that ends in 1 stands for a run of columns with a card in each.
constexpr std::string_view hand_names = "numbers,nums,cards,card 1,card1,card_1,";
// These may as well hold the number of the row.
constexpr std::string_view loose_hand_names = "puzzle,puzzles,input,question,";
constexpr std::string_view target_names = "target,targets,goal,";
constexpr std::string_view answer_names = "answer,expression,solution,solutions,";
constexpr std::string_view response_names =
    "response,completion,model_answer,model_response,model_output,prediction,generation,"
    "generated_text,output,resps.0.0,";

bool is_nested(const Cell& cell) {
  return cell.is_json && (cell.text.starts_with('[') || cell.text.starts_with('{'));
}

void require_flat_list(std::string_view name, const Cell& cell) {
  const auto has = [&cell](std::string_view part) {
    return cell.text.find(part) != std::string::npos;
  };
  if (is_nested(cell) && (cell.text.rfind('[') != 0 || has("{") || has("\"\""))) {
    throw InvalidInput(in_quotes(name) + " should be a flat list of cards or a text");
  }
}

// Where cells are not set apart by commas, the decimal mark may be one: 74,75 is 74.75. Then 1,250
// and 1.250 could be either a decimal or a thousand and more.
std::string with_decimal_point(std::string_view cell, char separator) {
  std::string number(trim(cell));
  const std::size_t mark = number.find_first_not_of("-0123456789");
  if (separator == ',' || mark == std::string::npos ||
      (number[mark] != '.' && number[mark] != ',') || !is_digits(number.substr(mark + 1))) {
    return number;
  }
  const std::size_t first = number.find_first_not_of('-');
  const bool fits_thousands =
      number.size() - mark == 4 && mark > first && mark - first <= 3 && number[first] != '0';
  // Programs that write tabs also write 1.125, but never with a needless 0.
  const bool plain_decimal = separator == '\t' && number[mark] == '.' && number.back() != '0';
  if (fits_thousands && !plain_decimal) {
    throw InvalidInput(in_quotes(number) +
                       " may have a thousands separator: write it with digits alone, or if it is "
                       "a decimal, with one more 0 at the end");
  }
  number[mark] = '.';
  return number;
}

// "card 0" to "card 17" for "card 1". The last is one too many, so that it is refused and not lost.
Names card_columns(std::string_view first) {
  Names names;
  for (std::size_t card = 0; card <= max_hand_size + 1; ++card) {
    names.push_back(std::string(first.substr(0, first.size() - 1)) + std::to_string(card));
  }
  return names;
}

// A worksheet's line may start with "1. " or "1) ". In "3. 3. 8. 8." the points are NumPy's.
std::string_view without_line_number(std::string_view line) {
  const std::size_t mark = line.find_first_not_of("0123456789");
  if (mark == 0 || mark == std::string_view::npos || mark + 2 >= line.size()) return line;
  const std::string_view rest = line.substr(mark + 1);
  const bool is_point = line[mark] == '.' && rest.find(". ") == std::string_view::npos;
  return (is_point || line[mark] == ')') && is_space(rest[0]) && !rest.ends_with('.') ? rest : line;
}

}  // namespace

Columns::Columns(ColumnSetup setup)
    : setup_(std::move(setup)),
      numbers_(role(setup_.numbers, {hand_names, loose_hand_names})),
      target_(role(setup_.target, {target_names})) {
  if (setup_.answers == Answers::written) {
    answer_ = role(setup_.answer, {answer_names, response_names});
  } else if (setup_.answers == Answers::responses) {
    answer_ = role(setup_.answer, {response_names, answer_names});
  }
  for (const Names* named : {&setup_.numbers, &setup_.target, &setup_.answer, &setup_.kept}) {
    if (named == &setup_.kept && setup_.kept_may_be_missing) continue;
    unseen_.insert(unseen_.end(), named->begin(), named->end());
  }
}

Columns::Role Columns::role(const Names& named,
                            std::initializer_list<std::string_view> usual) const {
  if (!named.empty()) return {named};
  std::string all;
  for (const std::string_view names : usual) all += names;
  Role made;
  for (const std::string_view name : words_of(all, ",")) {
    // A usual name gives way where the user has put it to another use: target=answer.
    const auto has_it = [name](const Names& given) {
      return std::ranges::any_of(given, [&](auto& own) { return equal_ignoring_case(own, name); });
    };
    if (!has_it(setup_.numbers) && !has_it(setup_.target) && !has_it(setup_.answer)) {
      made.names.emplace_back(name);
    }
  }
  return made;
}

std::optional<std::size_t> Columns::best(const Role& role, const Record& record) {
  for (std::size_t rank = 0; rank < role.names.size(); ++rank) {
    if (record(role.names[rank]).present) return rank;
  }
  return std::nullopt;
}

void Columns::choose(const Record& record, bool may_change) {
  for (Role* each : {&numbers_, &target_, &answer_}) {
    if (each->chosen && !may_change) continue;
    const auto rank = best(*each, record);
    if (rank && (!each->chosen || rank < each->chosen)) each->chosen = rank;
  }
  // Each card's column is asked for too, so that a header which has one of them twice can say so.
  if (may_change && numbers_.chosen && numbers_.names[*numbers_.chosen].ends_with('1')) {
    for (const std::string& name : card_columns(numbers_.names[*numbers_.chosen])) record(name);
  }
  std::erase_if(unseen_, [&record](const std::string& name) { return record(name).present; });
}

bool Columns::is_chosen() const {
  return numbers_.chosen && (answer_.chosen || answer_.names.empty()) && unseen_.empty();
}

std::optional<std::string> Columns::missing() const {
  return unseen_.empty() ? std::nullopt : std::optional(unseen_.front());
}

std::string Columns::summary() const {
  if (!numbers_.chosen) return "";
  const std::string& first = numbers_.names[*numbers_.chosen];
  const bool several = setup_.numbers.empty() ? first.ends_with('1') : setup_.numbers.size() > 1;
  std::string text = "the numbers from " + in_quotes(first) + (several ? " and the rest" : "");
  if (target_.chosen) text += ", the targets from " + in_quotes(target_.names[*target_.chosen]);
  if (answer_.chosen)
    return text + ", the answers from " + in_quotes(answer_.names[*answer_.chosen]);
  return answer_.names.empty() ? text : text + ", no column of answers";
}

std::pair<std::string_view, Cell> Columns::find(const Role& role, const Record& record) {
  std::pair<std::string_view, Cell> found;
  const auto is_under = [&](const std::string& name) {
    found = {name, record(name)};
    return found.second.present && !(found.second.is_json && found.second.text.empty());
  };
  if (role.chosen && is_under(role.names[*role.chosen])) return found;
  return std::ranges::any_of(role.names, is_under) ? found : decltype(found){};
}

WrittenPuzzle Columns::read_hand(const Record& record, char separator,
                                 const std::optional<Number>& target) const {
  const auto [name, cell] = find(numbers_, record);
  const bool is_named = !setup_.numbers.empty();
  WrittenPuzzle hand;
  if (is_named ? setup_.numbers.size() > 1 : name.ends_with('1')) {
    for (const std::string& column : is_named ? setup_.numbers : card_columns(name)) {
      const Cell card = record(column);
      require_flat_list(column, card);
      hand.read_column(with_decimal_point(card.text, separator));
    }
    return hand;
  }
  if (trim(cell.text).empty()) {
    const std::string where = is_named ? in_quotes(setup_.numbers[0]) : "numbers, nums or cards";
    throw UnclearColumns("the row has nothing under " + where);
  }
  require_flat_list(name, cell);
  hand = parse_hand(trim(cell.text), *setup_.game, target, HandSource::stored);
  if (hand.numbers.size() > 1 || is_named || hand.target || cell.text.starts_with('[')) return hand;
  if (hand_names.find(name) == std::string::npos || !trim(record("").text).empty()) {
    throw UnclearColumns(in_quotes(name) + " holds only " + in_quotes(cell.text) +
                         ", so the cards seem to be in other columns");
  }
  return hand;
}

std::string Columns::read_answer(const Record& record) const {
  const auto rank = best(answer_, record);
  if (!rank || (answer_.chosen && rank > answer_.chosen)) return "";
  const std::string& name = answer_.names[*rank];
  if (answer_.chosen && rank < answer_.chosen) {
    throw UnclearColumns("the row has " + in_quotes(name) + ", but the answers above it were in " +
                         in_quotes(answer_.names[*answer_.chosen]));
  }
  Cell cell = record(name);
  if (name == "solutions" && is_nested(cell)) cell = record("solutions.0");
  if (is_nested(cell)) throw UnclearColumns(in_quotes(name) + " should be a text or a number");
  return std::move(cell.text);
}

Entry Columns::read(const Record& record, char separator) const {
  for (const Names* named : {&setup_.numbers, &setup_.target}) {
    for (const std::string& name : *named) {
      if (!record(name).present)
        throw InvalidInput("the row has no field named " + in_quotes(name));
    }
  }
  const std::string target = with_decimal_point(find(target_, record).second.text, separator);
  WrittenPuzzle apart;
  if (!target.empty()) apart.read_target(target);
  Entry entry = {read_hand(record, separator, apart.target ? apart.target : setup_.usual_target),
                 read_answer(record)};
  if (setup_.target_last) entry.hand.take_last_as_target();
  if (!target.empty()) entry.hand.read_target(target);
  if (setup_.answers == Answers::responses) {
    if (Cell prompt = record("prompt"); !prompt.is_json) entry.prompt = std::move(prompt.text);
  }
  return entry;
}

Entry Columns::read_line(std::string_view plain_text) const {
  Entry entry = {parse_hand(without_line_number(trim(plain_text)), *setup_.game,
                            setup_.usual_target, HandSource::stored)};
  if (setup_.target_last) entry.hand.take_last_as_target();
  return entry;
}

std::vector<Cell> Columns::kept(const Record& record) const {
  std::vector<Cell> cells;
  cells.reserve(setup_.kept.size());
  for (const std::string& name : setup_.kept) cells.push_back(record(name));
  return cells;
}

}  // namespace twentyfour
