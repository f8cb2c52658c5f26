#include "rows.hpp"

#include <atomic>
#include <exception>
#include <utility>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::cli {
namespace {

void make_puzzle(Row& row, const Settings& settings) {
  WrittenPuzzle& hand = row.hand;
  row.puzzle = {std::move(hand.numbers),
                hand.target ? *hand.target : target_for(settings.preset, settings.target)};
  validate(row.puzzle, settings.rules);
  row.spellings = std::move(hand.spellings);
  for (const Spelling& spelling : settings.target_spellings) row.spellings.push_back(spelling);
}

std::string error_record(const Row& row, bool json) {
  if (!json) return "error on line " + std::to_string(row.line) + ": " + row.fault + '\n';
  JsonRecord record;
  return record.text("status", "error").exact("line", row.line).text("message", row.fault).end();
}

// Puts the cells in front of a JSON record. A name that the record has already gains "input_".
void prefix_fields(std::string& record, const Names& names, const std::vector<Cell>& cells) {
  JsonMembers own;
  read_members(record, own);
  JsonRecord fields;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const bool is_taken = std::ranges::count(own, names[at], &JsonMember::name) > 0;
    fields.cell((is_taken ? "input_" : "") + names[at], cells[at]);
  }
  record.replace(0, 1, fields.take() + ',');
}

}  // namespace

Row row_of(std::span<const std::string> operands, const Settings& settings) {
  Row row;
  row.hand = settings.hand(operands);
  make_puzzle(row, settings);
  return row;
}

Batch::Batch(const std::string& path, const Settings& settings, ColumnSetup columns,
             bool hands_only)
    : settings_(settings),
      hands_only_(hands_only),
      input_(path),
      file_(input_, std::move(columns)) {}

// Writes one record, for the answer that the row has now.
void Batch::answer_once(const RowHandler& handler, Row& row, const Options& share) const {
  try {
    if (row.fault.empty())
      row.limit_reached |= handler(row, settings_, share) == Exit::limit_reached;
  } catch (const InvalidInput& error) {
    row.fault = error.what();
  }
  if (!row.fault.empty()) row.record = error_record(row, settings_.json);
  if (settings_.json) {
    if (!row.question.empty())
      prefix_fields(row.record, {"question"}, {{std::string(row.question), false, true}});
    if (!row.kept.empty()) prefix_fields(row.record, file_.columns().setup().kept, row.kept);
  } else if (!row.kept.empty()) {
    row.record.insert(0, printable(joined(row.kept, ", ", &Cell::text)) + ": ");
  }
}

void Batch::answer_row(const RowHandler& handler, Row& row, const Options& share) const {
  if (row.samples.empty() || !row.fault.empty()) return answer_once(handler, row, share);
  std::string fault;
  std::string records;
  for (std::size_t at = 0; at < row.samples.size(); ++at) {
    row.answer = std::move(row.samples[at].text);
    row.kept = std::move(row.samples[at].kept);
    answer_once(handler, row, share);
    // One answer's fault does not spoil the others.
    if (!row.fault.empty()) fault = std::exchange(row.fault, {});
    if (settings_.json && row.samples.size() > 1)
      prefix_fields(row.record, {"sample"}, {{std::to_string(at), true, true}});
    records += row.record;
  }
  row.fault = std::move(fault);
  row.record = std::move(records);
}

void Batch::answer(Output& output, const RowHandler& handler,
                   const std::function<void(const Row&)>& watch) {
  std::vector<Row> rows;
  // Each flag hands its row from the thread that answered it to the main thread.
  std::vector<std::atomic<bool>> answered;
  std::size_t collected = 0;
  const auto work = [&](std::size_t index, const Options& share) {
    parse(block_[index], rows[index]);
    answer_row(handler, rows[index], share);
    // A search that Ctrl-C cut short has no record worth printing.
    answered[index] = !interrupted();
  };
  const auto collect = [&] {
    for (; collected < block_.size() && answered[collected]; ++collected) {
      const Row row = std::exchange(rows[collected], {});
      count(row);
      output.hold(row.record);
      if (watch) watch(row);
    }
  };
  std::exception_ptr write_failure;
  Options options = settings_.options;
  options.progress = {};
  options.cancelled = [&] {
    try {
      collect();
      // To wait for a slow reader in the middle of a search would use up that row's time.
      output.offer();
    } catch (...) {
      write_failure = std::current_exception();
    }
    show(static_cast<double>(collected) / static_cast<double>(block_.size()));
    return write_failure || interrupted();
  };
  for (; read_block(false); collected = 0) {
    rows.resize(block_.size());
    answered = std::vector<std::atomic<bool>>(block_.size());
    for_each_index(block_.size(), options, work);
    if (write_failure) std::rethrow_exception(write_failure);
    collect();
    output.flush();
  }
}

void Batch::gather(const std::function<void(std::vector<Row>&)>& take) {
  constexpr std::size_t most_errors_shown = 20;
  for (std::vector<Row> rows; read_block(true); rows.clear()) {
    rows.resize(block_.size());
    const auto work = [&](std::size_t index, const Options&) { parse(block_[index], rows[index]); };
    for_each_index(rows.size(), {.threads = settings_.options.threads}, work);
    for (const Row& row : rows) {
      count(row);
      if (row.fault.empty()) continue;
      if (bad_rows_ > 1) bad_lines_.push_back(row.line);
      if (bad_rows_ <= most_errors_shown)
        report(name() + ", line " + std::to_string(row.line) + ": " + row.fault);
    }
    std::erase_if(rows, [](const Row& row) { return !row.fault.empty(); });
    take(rows);
    show(1);
  }
}

bool Batch::read_block(bool fill) {
  if (interrupted()) throw Interrupted{};
  share_before_block_ = input_.share_consumed().value_or(0);
  block_ = file_.next_block(fill);
  if (block_.empty()) clear_progress();
  // What a slow pipe has sent so far says little of the rest.
  if (rows_ == 0 && (fill || input_.is_file())) file_.require_some_row(block_);
  return !block_.empty();
}

void Batch::parse(const RawRow& raw, Row& row) const {
  row.line = raw.line;
  try {
    file_.parse(raw, row);
    if (hands_only_) return validate(row.hand.numbers, {});
    make_puzzle(row, settings_);
  } catch (const InvalidInput& error) {
    row.fault = error.what();
  }
}

void Batch::count(const Row& row) {
  ++rows_;
  limit_reached_ |= row.limit_reached;
  if (row.fault.empty()) {
    if (!summary_) summary_ = file_.columns().summary(row.origin, row.puzzle);
    assumed_targets_ += row.hand.target ? 0U : 1U;
  } else if (bad_rows_++ == 0) {
    bad_lines_.push_back(row.line);
  }
}

void Batch::show(double share_of_block) const {
  std::optional<double> share = input_.share_consumed();
  if (share) share = share_before_block_ + (*share - share_before_block_) * share_of_block;
  show_progress(share, counted(rows_, "row"));
}

Exit Batch::finish(std::string* said) const {
  // A record of `solve` or `rate` shows its own puzzle.
  if (summary_ && file_.columns().setup().answers != Answers::none) {
    Names parts;
    if (!summary_->empty()) parts.push_back("read " + *summary_);
    if (const auto target = settings_.target; target && assumed_targets_ > 0) {
      parts.push_back("assumed the target " + target->to_string() + " in " +
                      counted(assumed_targets_, "row"));
    }
    const std::string summary = joined(parts, "; ");
    if (!summary.empty() && (said == nullptr || std::exchange(*said, summary) != summary))
      report(summary);
  }
  if (rows_ == 0) report(name() + " has no rows");
  if (bad_rows_ == 0) return limit_reached_ ? Exit::limit_reached : Exit::answered;
  report(name() + " has " + counted(bad_rows_, "bad row") + " of " + with_commas(rows_) +
         (bad_rows_ == 1 ? ", on line " : ", the first on line ") + std::to_string(bad_lines_[0]));
  return Exit::bad_input;
}

Exit for_each_hand(const std::string& path, const Settings& settings, ColumnSetup columns,
                   const std::function<void(const Row&)>& visit) {
  columns.answers = Answers::none;
  Batch batch(path, settings, std::move(columns), true);
  batch.gather([&visit](std::vector<Row>& rows) { std::ranges::for_each(rows, visit); });
  return batch.finish();
}

Exit answer_rows(const Settings& settings, Output& output, const RowHandler& handler,
                 Answers answers) {
  if (const auto path = settings.get("--input")) {
    Batch batch(*path, settings, read_columns(settings, answers));
    batch.answer(output, handler);
    return batch.finish();
  }
  const std::span operands(settings.operands);
  const bool has_text = answers != Answers::none;
  if (has_text && operands.size() < 2) {
    throw InvalidInput("give the text in quotes and then the numbers, such as \"4*6\" 4 6");
  }
  Row row = row_of(operands.subspan(has_text ? 1 : 0), settings);
  if (has_text) row.answer = text_or_standard_input(operands[0]);
  const Exit status = handler(row, settings, settings.options);
  output.write(row.record);
  return status;
}

}  // namespace twentyfour::cli
