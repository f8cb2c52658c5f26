// Chooses a file's columns. `read_puzzle.cpp` and `samples.cpp` read what a row has in them.

#include "twentyfour/columns.hpp"

#include <algorithm>

#include "research/rows.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

std::string in_each_holder(std::string_view names) {
  std::string paths;
  for (const std::string_view holder : words_of(detail::holder_names, ",")) {
    for (const std::string_view name : words_of(names, ","))
      paths.append(holder).append(".").append(name).append(",");
  }
  return paths;
}

bool has_name(const Names& names, std::string_view name) {
  return std::ranges::any_of(names, [name](auto& own) { return equal_ignoring_case(own, name); });
}

JsonMembers members_if_object(std::string_view json) {
  JsonMembers members;
  try {
    if (trim(json).starts_with('{')) read_members(json, members);
  } catch (const InvalidInput&) {
    members.clear();
  }
  return members;
}

/// The columns that the user `named`, or else those of the lists.
Names names_for(const ColumnSetup& setup, const Names& named, const auto&... lists) {
  if (!named.empty()) return named;
  const std::string usual = (std::string(lists) + ...);
  Names names;
  for (const std::string_view name : words_of(usual, ",")) {
    // A usual name gives way where the user has put it to another use: target=answer. But a chat
    // that holds the response still holds the prompt.
    const bool is_answer =
        has_name(setup.answer, name) && !detail::is_among(name, detail::chat_names);
    if (!has_name(setup.numbers, name) && !has_name(setup.target, name) && !is_answer)
      names.emplace_back(name);
  }
  return names;
}

}  // namespace

Columns::Columns(ColumnSetup setup) : setup_(std::move(setup)) {
  using namespace detail;
  numbers_.names = names_for(setup_, setup_.numbers, hand_names,
                             in_each_holder("numbers,nums,cards"), loose_hand_names);
  target_.names = names_for(setup_, setup_.target, target_names, in_each_holder("target"));
  question_.names = names_for(setup_, setup_.prompt, question_names, prompt_names, chat_names);
  if (setup_.answers == Answers::written) {
    answer_.names = names_for(setup_, setup_.answer, answer_names, response_names);
  } else if (setup_.answers == Answers::responses) {
    answer_.names = names_for(setup_, setup_.answer, response_names, answer_names);
    prompt_.names = names_for(setup_, setup_.prompt, prompt_names);
  }
  const Names required = setup_.kept_may_be_missing ? Names() : setup_.kept;
  for (const Names& named : {setup_.numbers, setup_.target, setup_.answer, setup_.prompt, required})
    unseen_.insert(unseen_.end(), named.begin(), named.end());
}

Names detail::card_columns(std::string_view first) {
  Names names;
  for (std::size_t card = 0; card <= max_hand_size + 1; ++card) {
    names.push_back(std::string(first.substr(0, first.size() - 1)) + std::to_string(card));
  }
  return names;
}

std::optional<std::size_t> Columns::Role::best(const Record& record) const {
  for (std::size_t rank = 0; rank < names.size(); ++rank) {
    if (record(names[rank]).present) return rank;
  }
  return std::nullopt;
}

std::pair<std::string_view, Cell> Columns::Role::find(const Record& record) const {
  std::pair<std::string_view, Cell> found;
  const auto is_under = [&](std::string_view column) {
    found = {column, record(column)};
    return found.second.present && !(found.second.is_json && found.second.text.empty());
  };
  if (chosen && is_under(name())) return found;
  return std::ranges::any_of(names, is_under) ? found : decltype(found){};
}

void Columns::choose(const Record& record, bool may_change) {
  for (Role* each : {&numbers_, &target_, &answer_, &question_}) {
    if (each->chosen && !may_change) continue;
    const auto rank = each->best(record);
    if (rank && (!each->chosen || rank < each->chosen)) each->chosen = rank;
  }
  // Each card's column is asked for too, so that a header which has one of them twice can say so.
  if (may_change && numbers_.name().ends_with('1'))
    std::ranges::for_each(detail::card_columns(numbers_.name()), record);
  std::erase_if(unseen_, [&record](const std::string& name) { return record(name).present; });
}

bool Columns::is_chosen() const {
  return (numbers_.chosen || question_.chosen) && (answer_.chosen || answer_.names.empty()) &&
         unseen_.empty();
}

std::optional<std::string> Columns::missing() const {
  return unseen_.empty() ? std::nullopt : std::optional(unseen_.front());
}

std::string Columns::summary(const Origin& origin, const Puzzle& puzzle) const {
  if (origin.numbers.empty()) return "";
  std::string text = "the numbers from " + in_quotes(origin.numbers);
  if (origin.is_prompt) {
    text = "the puzzles from the prompts in " + in_quotes(origin.numbers) + " (the first as";
    for (const Number& number : puzzle.numbers) text += ' ' + number.to_string();
    text += " = " + puzzle.target.to_string() + ')';
  } else if (setup_.numbers.empty() ? origin.numbers.ends_with('1') : setup_.numbers.size() > 1) {
    text += " and the rest";
  }
  if (!origin.target.empty()) text += ", the targets from " + in_quotes(origin.target);
  if (answer_.chosen) return text + ", the answers from " + in_quotes(answer_name());
  return answer_.names.empty() ? text : text + ", no column of answers";
}

std::optional<WrittenPuzzle> Columns::question_in(std::string_view heading) const {
  // Bare cards are more likely a row of a table that has no header.
  const bool has_label = heading.find(':') != std::string_view::npos && is_letter(heading[0]);
  if (setup_.answers == Answers::none || !(has_label || detail::is_prose(heading)))
    return std::nullopt;
  try {
    const auto [hands, targets] = detail::statement_in(heading, setup_);
    if (hands.empty()) return std::nullopt;
    if (hands.size() > 1 || targets.size() > 1) return WrittenPuzzle();
    return WrittenPuzzle{hands[0], targets.empty() ? std::nullopt : std::optional(targets[0])};
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

std::vector<InnerRow> Columns::rows_inside(std::string_view json) const {
  const JsonMembers members = members_if_object(json);
  std::optional<Origin> own;
  try {
    own = read_puzzle(record_of(members), ',').origin;
  } catch (const InvalidInput&) {
    own.reset();
  }
  // An object with a puzzle of its own is a row, and its list holds samples. But a prompt may be
  // only the template for rows that have their own cards.
  if (own && !own->is_prompt) return {};
  const JsonMember* list = nullptr;
  std::string shared = "{";
  for (const JsonMember& member : members) {
    if (!member.json.starts_with('[')) {
      if (!has_name(target_.names, member.name) && !has_name(setup_.kept, member.name)) continue;
      append_json_string(shared, member.name);
      shared.append(":").append(member.json).append(",");
      continue;
    }
    const Cell first = find_inside(member.json, "0");
    const JsonMembers fields = first.is_json ? members_if_object(first.text) : JsonMembers();
    const Record row = record_of(fields);
    if (own ? !numbers_.find(row).second.is_list() : !has_numbers(row)) continue;
    if (list != nullptr) {
      throw InvalidInput("the rows may be under " + in_quotes(list->name) + " or " +
                         in_quotes(member.name) + ": save each list as a file of its own");
    }
    list = &member;
  }
  if (list == nullptr) return {};
  JsonMembers items;
  read_members(list->json, items);
  std::vector<InnerRow> rows;
  for (const auto& [index, item] : items) {
    const bool has_members = item.starts_with('{') && trim(item.substr(1)) != "}";
    rows.push_back({static_cast<std::size_t>(item.data() - json.data()),
                    has_members ? shared + std::string(item.substr(1)) : std::string(item)});
  }
  return rows;
}

Entry Columns::read(const Record& record, char separator) const {
  const auto require = [&record](const std::string& name) {
    if (!record(name).present) throw InvalidInput("the row has no field named " + in_quotes(name));
  };
  std::ranges::for_each(setup_.numbers, require);
  std::ranges::for_each(setup_.target, require);
  Entry entry = read_puzzle(record, separator);
  if (setup_.answers != Answers::none) entry.samples = read_samples(record);
  auto [name, prompt] = prompt_.find(record);
  if (entry.origin.is_prompt || name != entry.origin.numbers) {
    // Of a chat, only the start that it gives the assistant's turn can open reasoning.
    entry.prompt = prompt.is_json ? detail::chat_in(prompt).reply : std::move(prompt.text);
  }
  return entry;
}

std::vector<Cell> Columns::kept(const Record& record) const {
  std::vector<Cell> cells;
  cells.reserve(setup_.kept.size());
  for (const std::string& name : setup_.kept) cells.push_back(on_one_line(record(name)));
  return cells;
}

}  // namespace twentyfour
