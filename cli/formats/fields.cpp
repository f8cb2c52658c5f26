#include "formats/fields.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_filled(const Cell& cell) { return !cell.text.empty() && !trim(cell.text).empty(); }

bool is_nested(const Cell& cell) {
  return cell.is_json && (cell.text.starts_with('[') || cell.text.starts_with('{'));
}

bool is_flat_list(std::string_view json) {
  return json.rfind('[') == 0 && json.find('{') == npos && json.find("\"\"") == npos;
}

}  // namespace

Fields::Fields(Layout layout)
    : layout_(std::move(layout)),
      numbers_(add(layout_.numbers, {"numbers", "nums", "cards", "puzzle", "puzzles"})),
      target_(add(layout_.target, {"target"})),
      answer_(add(layout_.answer, layout_.usual_answers)),
      kept_(add(layout_.kept, {})) {}

Fields::Role Fields::add(const Names& named, const Names& usual) {
  Role role = {{}, !named.empty()};
  for (std::string name : role.named ? named : usual) {
    std::ranges::transform(name, name.begin(), lower_case);
    // A usual name gives way where the user has put it to another use: target=answer.
    const auto takes_it = [&name](const Names& given) {
      return std::ranges::any_of(given, [&](auto& own) { return equal_ignoring_case(own, name); });
    };
    if (!role.named &&
        (takes_it(layout_.numbers) || takes_it(layout_.target) || takes_it(layout_.answer)))
      continue;
    if (!find(name)) names_.emplace_back(trim(name));
    role.fields.push_back(*find(name));
  }
  return role;
}

std::optional<std::size_t> Fields::find(std::string_view name) const {
  name = trim(name);
  for (std::size_t field = 0; field < names_.size(); ++field) {
    if (name.size() == names_[field].size() && equal_ignoring_case(name, names_[field]))
      return field;
  }
  return std::nullopt;
}

bool Fields::leads_to_field(std::string_view path) const {
  return std::ranges::any_of(names_, [path](std::string_view name) {
    return name.size() > path.size() && equal_ignoring_case(path, name.substr(0, path.size()));
  });
}

Names Fields::named() const {
  Names all;
  for (const Names* part : {&layout_.numbers, &layout_.target, &layout_.answer}) {
    all.insert(all.end(), part->begin(), part->end());
  }
  if (!layout_.kept_may_be_missing) all.insert(all.end(), layout_.kept.begin(), layout_.kept.end());
  return all;
}

bool Fields::holds_numbers(std::size_t field) const {
  return std::ranges::count(numbers_.fields, field) > 0;
}

bool Fields::holds_one_number(std::size_t field) const {
  return std::ranges::count(target_.fields, field) > 0 ||
         (layout_.numbers.size() > 1 && holds_numbers(field));
}

Cells Fields::kept(const Cells& cells) const {
  Cells copies;
  for (const std::size_t field : kept_.fields) copies.push_back(cells[field]);
  return copies;
}

Cell* Fields::first_filled(Cells& cells, const Role& role) const {
  const bool blank_counts = &role == &answer_ && layout_.blank_answer_counts;
  Cell* first = nullptr;
  for (const std::size_t field : role.fields) {
    Cell& cell = cells[field];
    if (role.named && !cell.present) {
      throw InvalidInput("the row has no field named " + in_quotes(names_[field]));
    }
    if (first != nullptr && !role.named) break;
    const bool may_be_list = &role == &numbers_;
    if (is_nested(cell) && !(may_be_list && is_flat_list(cell.text))) {
      throw InvalidInput(in_quotes(names_[field]) + " should be " +
                         (may_be_list ? "a flat list of cards or a text" : "a text or a number"));
    }
    if (first == nullptr && (blank_counts ? cell.present : is_filled(cell))) first = &cell;
  }
  return first;
}

WrittenPuzzle Fields::hand(Cells& cells) const {
  const Cell* first = first_filled(cells, numbers_);
  if (first == nullptr) {
    throw InvalidInput("the row has nothing under " + (numbers_.named
                                                           ? in_quotes(layout_.numbers.front())
                                                           : std::string(names_for_numbers)));
  }
  if (layout_.numbers.size() < 2) return parse_hand(first->text, *layout_.game);
  WrittenPuzzle hand;
  for (const std::size_t field : numbers_.fields) hand.read_column(cells[field].text);
  return hand;
}

Entry Fields::entry(Cells& cells) const {
  Entry entry = {hand(cells)};
  if (layout_.target_last) entry.hand.take_last_as_target();
  if (const Cell* target = first_filled(cells, target_)) entry.hand.read_target(target->text);
  if (Cell* answer = first_filled(cells, answer_)) entry.answer = std::move(answer->text);
  return entry;
}

Entry Fields::entry(std::string_view line) const {
  Entry entry = {parse_hand(line, *layout_.game)};
  if (layout_.target_last) entry.hand.take_last_as_target();
  return entry;
}

}  // namespace twentyfour::cli
