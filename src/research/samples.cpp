// Reads a row's responses. A text is one, and so is a chat. Any other list has one or more in each
// item, and an object has them under one of the usual names, however deep.

#include <algorithm>
#include <cmath>
#include <utility>

#include "research/rows.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

/// None unless the cell is a list.
std::vector<Cell> items_of(const Cell& list) {
  JsonMembers members;
  if (list.is_list()) read_members(list.text, members);
  std::vector<Cell> items(members.size());
  std::ranges::transform(members, items.begin(), cell_of, &JsonMember::json);
  return items;
}

/// It has no fields unless the cell is an object, which must outlive it.
Record fields_of(const Cell& object) {
  JsonMembers members;
  if (object.is_nested()) read_members(object.text, members);
  return [members](std::string_view name) { return record_of(members)(name); };
}

/// Empty unless the record is a message.
std::string role_of(const Record& field) {
  std::string role = field("role").text;
  if (role.empty()) role = field("from").text;
  if (detail::is_among(role, "gpt,model,")) return "assistant";
  return role == "human" ? "user" : role;
}

/// What a message says, without its reasoning or its calls of tools.
std::string text_of_message(const Record& field) {
  // Where a server has parsed the reasoning out, it took the closing tag with it.
  std::string text;
  for (const char* name : {"reasoning_content", "reasoning", "thinking"}) {
    if (!field(name).text.empty()) text = "<think></think>";
  }
  Cell content = field("content");
  if (!content.present) content = field("value");
  if (!content.is_list()) return text + content.text;
  for (const Cell& part : items_of(content))
    text += part.is_json ? find_inside(part.text, "text").text : part.text;
  return text;
}

std::optional<double> score_in(const Cell& cell) {
  std::string text(trim(cell.text));
  if (equal_ignoring_case(text, "true")) return 1;
  if (equal_ignoring_case(text, "false")) return 0;
  // A spreadsheet may have saved it with a decimal comma.
  std::ranges::replace(text, ',', '.');
  const auto score = read_real(text);
  return score && std::isnan(*score) ? std::nullopt : score;
}

bool ran_out_of_tokens(const Cell& reason) {
  return detail::is_among(reason.text, "length,max_tokens,max_output_tokens,");
}

/// Takes from a row, or from an object in it, what holds for all the samples inside.
Sample with_fields(Sample sample, const Record& field, const ColumnSetup& setup) {
  for (const char* name : {"finish_reason", "stop_reason", "incomplete_details.reason"})
    sample.cut_off = sample.cut_off || ran_out_of_tokens(field(name));
  if (const auto score = setup.score.empty() ? std::nullopt : score_in(field(setup.score)))
    sample.score = score;
  sample.kept.resize(setup.kept.size());
  for (std::size_t at = 0; at < sample.kept.size(); ++at) {
    if (!sample.kept[at].present) sample.kept[at] = on_one_line(field(setup.kept[at]));
  }
  return sample;
}

/// Shares out the row's lists that have an item for each sample.
void share_out_lists(const Record& row, const ColumnSetup& setup, std::span<Sample> samples) {
  const auto share_out = [&](std::string_view name, auto give) {
    const std::vector<Cell> items = items_of(row(name));
    if (items.size() != samples.size()) return;
    for (std::size_t at = 0; at < items.size(); ++at) give(samples[at], items[at]);
  };
  if (!setup.score.empty())
    share_out(setup.score, [](Sample& each, const Cell& own) { each.score = score_in(own); });
  for (const char* name : {"finish_reason", "finish_reasons"})
    share_out(name, [](Sample& each, const Cell& own) { each.cut_off = ran_out_of_tokens(own); });
  for (std::size_t at = 0; at < setup.kept.size(); ++at) {
    if (setup.kept[at].find('*') == std::string::npos) continue;
    share_out(setup.kept[at], [at](auto& each, auto& own) { each.kept[at] = on_one_line(own); });
  }
}

struct SampleReader {
  const ColumnSetup& setup;
  std::string_view column;
  std::vector<Sample> samples = {};

  void add(std::string_view name, Cell cell, Sample shared) {
    if (cell.is_list()) return add_list(name, cell, std::move(shared));
    if (cell.is_nested()) return add_object(cell, shared);
    shared.text = std::move(cell.text);
    samples.push_back(std::move(shared));
  }

  void add_list(std::string_view name, const Cell& list, Sample shared) {
    std::vector<Cell> items = items_of(list);
    // Names such as `responses` and `choices.*.message` promise several samples.
    const bool several = name.find('*') != std::string_view::npos ||
                         (name.ends_with('s') && !detail::is_among(name, detail::chat_names));
    const auto shows_chat = [several](const Cell& item) {
      const std::string role = role_of(fields_of(item));
      return !role.empty() && !(several && role == "assistant");
    };
    if (items.empty() || std::ranges::any_of(items, shows_chat))
      return add({}, {detail::chat_in(list).reply}, std::move(shared));
    for (Cell& item : items) {
      // A list of numbers may be tokens, or the cards, but is no list of responses.
      if (item.is_json && !item.text.empty() && !item.is_nested()) refuse();
      add({}, std::move(item), shared);
    }
  }

  void add_object(const Cell& object, const Sample& outer) {
    const Record field = fields_of(object);
    const Sample shared = with_fields(outer, field, setup);
    if (field("role").present) return add({}, {text_of_message(field)}, shared);
    // A reply may have run out of tokens while it was reasoning.
    if (field("type").text == "reasoning") return add({}, {}, shared);
    bool has_null = false;
    for (const auto names : {detail::response_names, detail::sample_names, detail::answer_names}) {
      // The reference answer never stands in for a response that is null.
      if (has_null && names == detail::answer_names) break;
      for (const std::string_view name : words_of(names, ",")) {
        Cell cell = field(name);
        if (!cell.text.empty()) return add(name, std::move(cell), shared);
        has_null = has_null || cell.present;
      }
    }
    if (!has_null && !field("error").present) refuse();
    add({}, {}, shared);
  }

  [[noreturn]] void refuse() const {
    throw UnclearColumns(in_quotes(column) + " should hold texts, samples or chat messages");
  }
};

}  // namespace

Chat read_chat(std::span<const Record> messages) {
  Chat chat;
  // In a chat that the assistant opens, the user's turns are an environment's feedback.
  const bool is_completion = !messages.empty() && role_of(messages.front()) == "assistant";
  for (const Record& message : messages) {
    const std::string role = role_of(message);
    if (role == "assistant") chat.reply = text_of_message(message);
    if (!detail::is_among(role, "user,system,developer,")) continue;
    const std::string text = text_of_message(message);
    chat.instructions.append(text).append(".\n");
    if (role != "user") continue;
    chat.last_question = text;
    if (!is_completion) chat.reply.clear();
  }
  return chat;
}

Chat detail::chat_in(const Cell& messages) {
  const std::vector<Cell> items = items_of(messages);
  std::vector<Record> records(items.size());
  std::ranges::transform(items, records.begin(), fields_of);
  return read_chat(records);
}

std::vector<Sample> Columns::read_samples(const Record& record) const {
  std::string_view name;
  Cell cell;
  for (std::size_t rank = 0; rank < answer_.names.size() && !cell.present; ++rank) {
    if (answer_.chosen && rank > answer_.chosen) break;
    name = answer_.names[rank];
    cell = record(name);
    if (cell.present && answer_.chosen && rank < answer_.chosen) {
      throw UnclearColumns("the row has " + in_quotes(name) +
                           ", but the answers above it were in " + in_quotes(answer_name()));
    }
  }
  // A table keeps a list as its JSON. As one response, all but one of its samples would be lost.
  const auto opens = [&cell](std::string_view start) { return cell.text.starts_with(start); };
  cell.is_json =
      cell.is_json || opens("[{\"role\"") ||
      (name.ends_with('s') && (opens("[\"") || opens("['") || opens("[[") || opens("[{")));
  Sample shared = with_fields({}, record, setup_);
  // One score for several samples may be the first's, the best or the mean, so it is nobody's.
  const std::optional<double> score = std::exchange(shared.score, std::nullopt);
  SampleReader reader = {setup_, name};
  reader.add(name, std::move(cell), std::move(shared));
  share_out_lists(record, setup_, reader.samples);
  if (reader.samples.size() == 1 && !reader.samples[0].score) reader.samples[0].score = score;
  return std::move(reader.samples);
}

}  // namespace twentyfour
