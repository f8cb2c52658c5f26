#include "rows.hpp"

#include <exception>
#include <utility>

#include "formats/json_record.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/json.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

std::string error_record(std::uint64_t line, const std::string& message, bool json) {
  if (!json) return "error on line " + std::to_string(line) + ": " + message + '\n';
  std::string record;
  JsonRecord(record).text("status", "error").exact("line", line).text("message", message).end();
  return record;
}

// Puts the kept cells in front of the record. A name that the record has already gains "input_".
void prefix_kept(std::string& record, const Names& names, const std::vector<Cell>& cells,
                 bool json) {
  std::string prefix;
  if (!json) {
    for (const Cell& cell : cells) {
      prefix.append(printable(cell.text)).append(&cell == &cells.back() ? ": " : ", ");
    }
    record.insert(0, prefix);
    return;
  }
  JsonMembers own;
  read_members(record, own);
  JsonRecord fields(prefix);
  for (std::size_t at = 0; at < names.size(); ++at) {
    const bool is_taken = std::ranges::count(own, names[at], &JsonMember::name) > 0;
    fields.cell((is_taken ? "input_" : "") + names[at], cells[at]);
  }
  record.replace(0, 1, prefix + ',');
}

}  // namespace

Batch::Batch(const std::string& path, const Settings& settings, ColumnSetup columns,
             bool hands_only)
    : settings_(settings),
      hands_only_(hands_only),
      input_(path),
      file_(input_, std::move(columns)) {}

Exit Batch::answer_once(const RowHandler& handler, Row& row, const Options& share, Exit status,
                        std::string& text) const {
  try {
    if (status != Exit::bad_input) status = handler(row, share, text);
  } catch (const InvalidInput& error) {
    status = Exit::bad_input;
    text = error.what();
  }
  if (status == Exit::bad_input) {
    row.marks.push_back({.message = text});
    text = error_record(row.line, text, settings_.json);
  }
  if (settings_.json && !row.question.empty())
    prefix_kept(text, {"question"}, {{std::string(row.question), false, true}}, true);
  if (!row.kept.empty()) prefix_kept(text, file_.columns().setup().kept, row.kept, settings_.json);
  return status;
}

void Batch::answer(Output& output, const RowHandler& handler, const RowWatcher& watch) {
  const auto work = [&](Slot& slot, const Options& share) {
    Row& row = slot.row;
    if (row.samples.empty() || slot.status == Exit::bad_input) {
      slot.status = answer_once(handler, row, share, slot.status, slot.text);
      return;
    }
    for (std::size_t at = 0; at < row.samples.size(); ++at) {
      row.answer = std::move(row.samples[at].text);
      row.kept = std::move(row.samples[at].kept);
      std::string text;
      const Exit status = answer_once(handler, row, share, Exit::answered, text);
      if (status != Exit::negative && status != Exit::answered && slot.status != Exit::bad_input)
        slot.status = status;
      if (settings_.json && row.samples.size() > 1)
        prefix_kept(text, {"sample"}, {{std::to_string(at), true, true}}, true);
      slot.text += text;
    }
  };
  const auto collect = [&](Slot& slot) {
    output.hold(slot.text);
    if (watch) watch(block_[collected_], slot.row);
  };
  run({.work = work,
       .collect = collect,
       // To wait for a slow reader in the middle of a search would use up that row's time.
       .keep_up = [&] { output.offer(); },
       .after_block = [&] { output.flush(); }});
}

void Batch::gather(const std::function<bool(std::vector<Row>&)>& take) {
  constexpr std::size_t most_errors_shown = 20;
  std::vector<Row> good;
  const auto collect = [&](Slot& slot) {
    if (slot.status != Exit::bad_input) return good.push_back(std::move(slot.row));
    if (bad_rows_ > 1) bad_lines_.push_back(slot.row.line);
    if (bad_rows_ > most_errors_shown) return;
    report(name() + ", line " + std::to_string(slot.row.line) + ": " + slot.text);
  };
  const auto hand_over = [&] {
    if (!take(good)) throw Interrupted{};
    good.clear();
    show(1);
  };
  run({.fills_blocks = true, .collect = collect, .after_block = hand_over});
}

void Batch::run(const Steps& steps) {
  std::exception_ptr write_failure;
  Options options = settings_.options;
  options.progress = {};
  options.cancelled = [&] {
    try {
      collect_filled(steps);
      steps.keep_up();
    } catch (...) {
      write_failure = std::current_exception();
    }
    if (!steps.fills_blocks)
      show(static_cast<double>(collected_) / static_cast<double>(block_.size()));
    return write_failure || interrupted();
  };
  const auto work = [&](std::size_t index, const Options& share) {
    parse(block_[index], slots_[index]);
    steps.work(slots_[index], share);
    // A search that Ctrl-C cut short has no record worth printing.
    slots_[index].filled.store(!interrupted(), std::memory_order_release);
  };
  while (!(block_ = file_.next_block(steps.fills_blocks)).empty()) {
    // What a slow pipe has sent so far says little of the rest.
    if (rows_ == 0 && (steps.fills_blocks || input_.is_file())) file_.require_some_row(block_);
    if (slots_.size() < block_.size()) slots_ = std::vector<Slot>(block_.size());
    collected_ = 0;
    for_each_index(block_.size(), options, work);
    if (write_failure) std::rethrow_exception(write_failure);
    collect_filled(steps);
    steps.after_block();
    if (interrupted()) throw Interrupted{};
    share_before_block_ = input_.share_consumed().value_or(0);
  }
  clear_progress();
}

void Batch::parse(const RawRow& raw, Slot& slot) const {
  Row& row = slot.row = {.line = raw.line};
  if (const auto& header = file_.header(); header && file_.is_form())
    row.question = header->names[header->questions[raw.question].column];
  try {
    Entry entry = file_.parse(raw, row.kept);
    row.samples = std::move(entry.samples);
    slot.origin = entry.origin;
    row.prompt = std::move(entry.prompt);
    slot.assumed_target = !entry.hand.target && !hands_only_;
    if (hands_only_) {
      validate(entry.hand.numbers, {});
      const auto target = entry.hand.target ? entry.hand.target : settings_.target;
      row.puzzle = {std::move(entry.hand.numbers), target.value_or(0)};
      row.has_target = target.has_value();
    } else {
      settings_.complete(std::move(entry.hand), row);
    }
    slot.status = Exit::answered;
  } catch (const InvalidInput& error) {
    slot.status = Exit::bad_input;
    slot.text = error.what();
  }
}

void Batch::collect_filled(const Steps& steps) {
  constexpr std::size_t most_kept_for_reuse = 256;
  for (; collected_ < block_.size(); ++collected_, ++rows_) {
    Slot& slot = slots_[collected_];
    if (!slot.filled.load(std::memory_order_acquire)) return;
    slot.filled.store(false, std::memory_order_relaxed);
    limit_reached_ = limit_reached_ || slot.status == Exit::limit_reached;
    if (slot.status != Exit::bad_input) {
      if (!summary_) summary_ = file_.columns().summary(slot.origin, slot.row.puzzle);
      assumed_targets_ += slot.assumed_target ? 1 : 0;
    } else if (bad_rows_++ == 0) {
      bad_lines_.push_back(block_[collected_].line);
    }
    steps.collect(slot);
    slot.row = {};
    slot.text.clear();
    if (slot.text.capacity() > most_kept_for_reuse) slot.text.shrink_to_fit();
  }
}

void Batch::show(double share_of_block) const {
  std::optional<double> share = input_.share_consumed();
  if (share) share = share_before_block_ + (*share - share_before_block_) * share_of_block;
  show_progress(share, counted(rows_, "row"));
}

Exit Batch::finish(std::string* said) const {
  // A record of `solve` or `rate` shows its own puzzle.
  if (rows_ > bad_rows_ && file_.columns().setup().answers != Answers::none) {
    std::string summary = summary_.value_or("");
    if (!summary.empty()) summary.insert(0, "read ");
    if (const auto target = settings_.target; target && assumed_targets_ > 0) {
      summary += std::string(summary.empty() ? "" : "; ") + "assumed the target " +
                 target->to_string() + " in " + counted(assumed_targets_, "row");
    }
    if (!summary.empty() && (said == nullptr || std::exchange(*said, summary) != summary))
      report(summary);
  }
  if (rows_ == 0) report(name() + " has no rows");
  if (bad_rows_ == 0) return limit_reached_ ? Exit::limit_reached : Exit::answered;
  report(name() + " has " + counted(bad_rows_, "bad row") + " of " + with_commas(rows_) +
         (bad_rows_ == 1 ? ", on line " : ", the first on line ") + std::to_string(bad_lines_[0]));
  return Exit::bad_input;
}

std::optional<std::string> input_path(const Arguments& arguments) {
  auto path = arguments.get("--input");
  if (path && !arguments.operands.empty()) {
    throw InvalidInput("--input takes the place of " + in_quotes(join_words(arguments.operands)) +
                       ": give one or the other");
  }
  return path;
}

Exit answer_rows(const Arguments& arguments, const Settings& settings, Output& output,
                 const RowHandler& handler, Answers answers) {
  if (const auto path = input_path(arguments)) {
    Batch batch(*path, settings, read_columns(arguments, settings, answers));
    batch.answer(output, handler);
    return batch.finish();
  }
  const std::span operands(arguments.operands);
  const bool has_text = answers != Answers::none;
  if (has_text && operands.size() < 2) {
    throw InvalidInput("give the text in quotes and then the numbers, such as \"4*6\" 4 6");
  }
  Row row = settings.row(operands.subspan(has_text ? 1 : 0));
  if (has_text) row.answer = text_or_standard_input(operands[0]);
  std::string text;
  const Exit status = handler(row, settings.options, text);
  output.write(text);
  return status;
}

}  // namespace twentyfour::cli
