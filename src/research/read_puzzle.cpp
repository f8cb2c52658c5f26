// Reads a row's puzzle: from its own columns, from an object in it, or else from its prompt.

#include <algorithm>

#include "research/rows.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

void require_flat_list(std::string_view name, const Cell& cell) {
  const auto has = [&cell](const char* part) { return cell.text.find(part) != std::string::npos; };
  if (cell.is_nested() && (cell.text.rfind('[') != 0 || has("{") || has("\"\""))) {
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

// A worksheet's line may start with "1. " or "1) ". In "3. 3. 8. 8." the points are NumPy's.
std::string_view without_line_number(std::string_view line) {
  const std::size_t mark = line.find_first_not_of("0123456789");
  if (mark == 0 || mark == std::string_view::npos || mark + 2 >= line.size()) return line;
  const std::string_view rest = line.substr(mark + 1);
  const bool is_point = line[mark] == '.' && rest.find(". ") == std::string_view::npos;
  return (is_point || line[mark] == ')') && is_space(rest[0]) && !rest.ends_with('.') ? rest : line;
}

bool is_a_target(std::string_view text) {
  try {
    WrittenPuzzle().read_target(text);
    return true;
  } catch (const InvalidInput&) {
    return false;
  }
}

detail::Statement statement_of(const Cell& prompt, const ColumnSetup& setup) {
  if (!prompt.is_json) return detail::statement_in(prompt.text, setup);
  // The turns before the last question are examples, unless that leaves a part of the puzzle out.
  const Chat chat = detail::chat_in(prompt);
  const detail::Statement last = detail::statement_in(chat.last_question, setup);
  if (!last.hands.empty() && !last.targets.empty()) return last;
  detail::Statement whole = detail::statement_in(chat.instructions, setup);
  if (!last.hands.empty()) whole.hands = last.hands;
  return whole;
}

WrittenPuzzle read_hand(const ColumnSetup& setup, const Record& record, std::string_view name,
                        const Cell& cell, char separator, const std::optional<Number>& target) {
  const bool is_named = !setup.numbers.empty();
  WrittenPuzzle hand;
  if (is_named ? setup.numbers.size() > 1 : name.ends_with('1')) {
    for (const std::string& column : is_named ? setup.numbers : detail::card_columns(name)) {
      const Cell card = on_one_line(record(column));
      require_flat_list(column, card);
      hand.read_column(with_decimal_point(card.text, separator));
    }
    return hand;
  }
  if (trim(cell.text).empty()) {
    const std::string where = is_named ? in_quotes(setup.numbers[0]) : "numbers, nums or cards";
    throw UnclearColumns("the row has nothing under " + where +
                         (is_named ? "" : ", and no prompt that lists them"));
  }
  // A batch's output repeats nothing of its request but this name, which is often a serial number.
  if (!is_named && name == "custom_id" && cell.text.find_first_of(" ,") == std::string::npos)
    throw UnclearColumns("the row has no numbers, and its 'custom_id' is no hand");
  require_flat_list(name, cell);
  hand = parse_hand(trim(cell.text), *setup.game, target, HandSource::stored);
  if (hand.numbers.size() > 1 || is_named || hand.target || cell.text.starts_with('[')) return hand;
  if (detail::is_among(name, detail::loose_hand_names) || !trim(record("").text).empty()) {
    throw UnclearColumns(in_quotes(name) + " holds only " + in_quotes(cell.text) +
                         ", so the cards seem to be in other columns");
  }
  return hand;
}

}  // namespace

std::pair<std::string_view, Cell> Columns::find_target(const Record& record,
                                                       std::string_view numbers) const {
  if (!setup_.target.empty()) return target_.find(record);
  // The target beside the numbers comes first.
  if (const std::size_t dot = numbers.rfind('.'); dot != std::string_view::npos) {
    for (const std::string_view own : words_of(detail::target_names, ",")) {
      const std::string beside = std::string(numbers.substr(0, dot + 1)).append(own);
      const auto name = std::ranges::find(target_.names, beside);
      if (Cell cell = record(beside); !cell.text.empty())
        return {name == target_.names.end() ? own : *name, std::move(cell)};
    }
  }
  auto found = target_.find(record);
  // lm-evaluation-harness calls its reference answer the target.
  if (found.first != "target" || !record("doc_id").present) return found;
  if (Cell own = record("doc.target"); is_a_target(own.text)) return {"doc.target", std::move(own)};
  return is_a_target(found.second.text) ? found : decltype(found){};
}

Entry Columns::read_puzzle(const Record& record, char separator) const {
  const auto [name, cell] = numbers_.find(record);
  const auto [target_name, target_cell] = find_target(record, name);
  const std::string target = with_decimal_point(on_one_line(target_cell).text, separator);
  WrittenPuzzle apart;
  if (!target.empty()) apart.read_target(target);
  Entry entry = {.origin = {name, target_name}};
  try {
    entry.hand = read_hand(setup_, record, name, on_one_line(cell), separator,
                           apart.target ? apart.target : setup_.usual_target);
    if (setup_.target_last) entry.hand.take_last_as_target();
  } catch (const InvalidInput&) {
    // A fault in a column of cards is never passed over.
    const bool may_be_prompt = name.empty() || detail::is_among(name, detail::loose_hand_names);
    if (!setup_.numbers.empty() || !may_be_prompt) throw;
    if (!read_prompt(record, apart.target.has_value(), entry)) {
      if (name.empty() || !detail::is_prose(cell.text)) throw;
      throw UnclearColumns(in_quotes(name) + " states no list of numbers");
    }
  }
  if (!target.empty()) entry.hand.read_target(target);
  if (!entry.hand.target && !setup_.target_is_given && setup_.answers == Answers::responses) {
    read_target_from_prompt(record, entry);
  }
  return entry;
}

void Columns::read_target_from_prompt(const Record& record, Entry& entry) const {
  for (const std::string& name : question_.names) {
    const auto [hands, targets] = statement_of(record(name), setup_);
    if (targets.empty()) continue;
    if (std::ranges::count(targets, setup_.usual_target) > 0) return;
    const auto is_own = [&entry](const std::vector<Number>& hand) {
      return std::ranges::is_permutation(hand, entry.hand.numbers);
    };
    if (targets.size() > 1 || !std::ranges::all_of(hands, is_own)) {
      throw UnclearColumns("the row has no target, and the prompt in " + in_quotes(name) +
                           " states more than one puzzle");
    }
    entry.hand.target = targets.front();
    entry.origin.target = name;
    return;
  }
}

bool Columns::read_prompt(const Record& record, bool has_target, Entry& entry) const {
  for (const std::string& name : question_.names) {
    const Cell prompt = record(name);
    if (name == entry.origin.numbers && !prompt.is_json && !detail::is_prose(prompt.text))
      return false;
    const auto [hands, targets] = statement_of(prompt, setup_);
    if (hands.empty()) continue;
    const auto refuse = [&name](const char* what) {
      throw UnclearColumns("the prompt in " + in_quotes(name) + " states " + what);
    };
    if (hands.size() > 1) refuse("more than one list of numbers");
    if (targets.size() > 1 && !has_target) refuse("more than one target");
    if (targets.empty() && !has_target && !setup_.target_is_given) refuse("no target");
    entry.hand = {hands.front()};
    if (targets.size() == 1) entry.hand.target = targets.front();
    entry.origin = {name, entry.origin.target, true};
    return true;
  }
  return false;
}

Entry Columns::read_line(std::string_view plain_text) const {
  Entry entry = {parse_hand(without_line_number(trim(plain_text)), *setup_.game,
                            setup_.usual_target, HandSource::stored)};
  if (setup_.target_last) entry.hand.take_last_as_target();
  if (setup_.answers != Answers::none)
    entry.samples = {{.kept = std::vector<Cell>(setup_.kept.size())}};
  return entry;
}

}  // namespace twentyfour
