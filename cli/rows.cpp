#include "rows.hpp"

#include <atomic>
#include <exception>

#include "formats/json.hpp"
#include "formats/text.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::cli {
namespace {

// One row's record, on its way from the thread that made it to the main thread.
struct Slot {
  std::string record;
  Exit status = Exit::answered;
  std::atomic<bool> filled = false;
};

// Puts the kept cells in front of the record. A name that the record has already gains "input_".
void prefix_kept(std::string& record, Names names, const Cells& cells, bool json) {
  std::string prefix;
  if (json) {
    for (std::string& name : names) {
      if (has_key(record, name)) name.insert(0, "input_");
    }
    JsonRecord fields(prefix);
    add_kept(fields, names, cells);
    record.replace(0, 1, prefix + ',');
    return;
  }
  for (const Cell& cell : cells) {
    prefix.append(printable(cell.text)).append(&cell == &cells.back() ? ": " : ", ");
  }
  record.insert(0, prefix);
}

class Batch {
 public:
  Batch(const std::string& path, const Settings& settings, Layout layout, Output& output,
        const RowHandler& handler)
      : settings_(settings),
        output_(output),
        handler_(handler),
        source_(path, settings, std::move(layout)) {}

  Exit run() {
    Options options = settings_.options;
    options.progress = {};
    options.cancelled = [this] { return !keep_up(); };
    while (source_.refill()) {
      if (slots_.size() < source_.size()) slots_ = std::vector<Slot>(source_.size());
      collected_ = 0;
      for_each_index(source_.size(), options,
                     [this](std::size_t index, const Options& share) { answer(index, share); });
      if (write_failure_) std::rethrow_exception(write_failure_);
      collect();
      output_.flush();
      if (interrupted()) throw Interrupted{};
      source_.report_remark();
    }
    if (rows_ == 0) report(source_.name() + " has no rows");
    if (bad_rows_ == 0) return limit_reached_ ? Exit::limit_reached : Exit::answered;
    report(source_.name() + " has " + counted(bad_rows_, "bad row") + " of " + with_commas(rows_) +
           (bad_rows_ == 1 ? ", on line " : ", the first on line ") +
           std::to_string(first_bad_line_));
    return Exit::bad_input;
  }

 private:
  void answer(std::size_t index, const Options& share) {
    Slot& slot = slots_[index];
    Row row;
    try {
      source_.parse(index, row);
      slot.status = handler_(row, share, slot.record);
    } catch (const InvalidInput& error) {
      slot.status = Exit::bad_input;
      slot.record = error_record(row.line, error.what());
    }
    if (!row.kept.empty() && !slot.record.empty()) {
      prefix_kept(slot.record, source_.layout().kept, row.kept, settings_.json);
    }
    // A search that Ctrl-C cut short has no record worth printing.
    slot.filled.store(!interrupted(), std::memory_order_release);
  }

  std::string error_record(std::uint64_t line, const std::string& message) const {
    if (!settings_.json) return "error on line " + std::to_string(line) + ": " + message + '\n';
    std::string record;
    JsonRecord(record).text("status", "error").exact("line", line).text("message", message).end();
    return record;
  }

  // Takes the records that are next in order.
  void collect() {
    constexpr std::size_t most_kept_for_reuse = 256;
    for (; collected_ < source_.size(); ++collected_, ++rows_) {
      Slot& slot = slots_[collected_];
      if (!slot.filled.load(std::memory_order_acquire)) return;
      slot.filled.store(false, std::memory_order_relaxed);
      output_.hold(slot.record);
      slot.record.clear();
      if (slot.record.capacity() > most_kept_for_reuse) slot.record.shrink_to_fit();
      limit_reached_ = limit_reached_ || slot.status == Exit::limit_reached;
      if (slot.status == Exit::bad_input && bad_rows_++ == 0) {
        first_bad_line_ = source_.line(collected_);
      }
    }
  }

  // Runs on the main thread every few milliseconds, perhaps in the middle of a search. So it must
  // not wait for a slow reader, which would use up that row's time. False to stop the work.
  bool keep_up() {
    try {
      collect();
      output_.offer();
    } catch (...) {
      write_failure_ = std::current_exception();
    }
    source_.show(static_cast<double>(collected_) / static_cast<double>(source_.size()),
                 counted(rows_, "row"));
    return !write_failure_ && !interrupted();
  }

  const Settings& settings_;
  Output& output_;
  const RowHandler& handler_;
  RowSource source_;

  std::vector<Slot> slots_;
  std::size_t collected_ = 0;
  std::exception_ptr write_failure_;

  std::uint64_t rows_ = 0;
  std::uint64_t bad_rows_ = 0;
  std::uint64_t first_bad_line_ = 0;
  bool limit_reached_ = false;
};

}  // namespace

void add_kept(JsonRecord& record, std::span<const std::string> names, std::span<const Cell> cells) {
  for (std::size_t index = 0; index < std::min(names.size(), cells.size()); ++index) {
    const auto& [text, is_json, present] = cells[index];
    const bool is_null = !present || (is_json && text.empty());
    record.json(names[index], is_null ? "null" : is_json ? text : to_json_string(text));
  }
}

Exit answer_rows(const Arguments& arguments, const Settings& settings, Output& output,
                 const RowHandler& handler) {
  return answer_rows(arguments, settings, read_layout(arguments, settings), output, handler);
}

Exit answer_rows(const Arguments& arguments, const Settings& settings, const Layout& layout,
                 Output& output, const RowHandler& handler) {
  if (!arguments.operands.empty()) {
    throw InvalidInput("--input takes the place of " + in_quotes(join_words(arguments.operands)) +
                       ": give one or the other");
  }
  const Exit status = Batch(arguments.flags.at("--input"), settings, layout, output, handler).run();
  clear_progress();
  return status;
}

}  // namespace twentyfour::cli
