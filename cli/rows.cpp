#include "rows.hpp"

#include <atomic>
#include <exception>

#include "formats/json_record.hpp"
#include "formats/row_block.hpp"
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

class Batch {
 public:
  Batch(const std::string& path, const Settings& settings, Output& output,
        const RowHandler& handler)
      : settings_(settings), output_(output), handler_(handler), input_(path), file_(input_) {}

  Exit run() {
    Options options = settings_.options;
    options.progress = {};
    options.cancelled = [this] { return !keep_up(); };
    while (block_.refill(file_)) {
      if (slots_.size() < block_.size()) slots_ = std::vector<Slot>(block_.size());
      collected_ = 0;
      for_each_index(block_.size(), options,
                     [this](std::size_t index, const Options& share) { answer(index, share); });
      if (write_failure_) std::rethrow_exception(write_failure_);
      collect();
      output_.flush();
      if (interrupted()) throw Interrupted{};
      share_before_block_ = input_.share_consumed().value_or(0);
    }
    if (rows_ == 0) report(input_.name() + " has no rows");
    if (bad_rows_ == 0) return limit_reached_ ? Exit::limit_reached : Exit::answered;
    report(input_.name() + " has " + counted(bad_rows_, "bad row") + " of " + with_commas(rows_) +
           (bad_rows_ == 1 ? ", on line " : ", the first on line ") +
           std::to_string(first_bad_line_));
    return Exit::bad_input;
  }

 private:
  void answer(std::size_t index, const Options& share) {
    const RawRow raw = block_[index];
    Slot& slot = slots_[index];
    try {
      Entry entry = file_.parse(raw);
      const Row row = {raw.line, settings_.puzzle(std::move(entry.hand.numbers), entry.hand.target),
                       std::move(entry.answer)};
      slot.status = handler_(row, share, slot.record);
    } catch (const InvalidInput& error) {
      slot.status = Exit::bad_input;
      slot.record = error_record(raw.line, error.what());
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
    for (; collected_ < block_.size(); ++collected_, ++rows_) {
      Slot& slot = slots_[collected_];
      if (!slot.filled.load(std::memory_order_acquire)) return;
      slot.filled.store(false, std::memory_order_relaxed);
      output_.hold(slot.record);
      slot.record.clear();
      if (slot.record.capacity() > most_kept_for_reuse) slot.record.shrink_to_fit();
      limit_reached_ = limit_reached_ || slot.status == Exit::limit_reached;
      if (slot.status == Exit::bad_input && bad_rows_++ == 0) {
        first_bad_line_ = block_[collected_].line;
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
    std::optional<double> share = input_.share_consumed();
    if (share) {
      const double in_block = static_cast<double>(collected_) / static_cast<double>(block_.size());
      share = share_before_block_ + (*share - share_before_block_) * in_block;
    }
    show_progress(share, counted(rows_, "row"));
    return !write_failure_ && !interrupted();
  }

  const Settings& settings_;
  Output& output_;
  const RowHandler& handler_;
  Input input_;
  RowFile file_;

  RowBlock block_;
  std::vector<Slot> slots_;
  std::size_t collected_ = 0;
  double share_before_block_ = 0;
  std::exception_ptr write_failure_;

  std::uint64_t rows_ = 0;
  std::uint64_t bad_rows_ = 0;
  std::uint64_t first_bad_line_ = 0;
  bool limit_reached_ = false;
};

}  // namespace

Flag input_flag() {
  return {"--input", "FILE", "Read a puzzle a row from text, CSV or JSON Lines (- for a pipe)"};
}

Exit answer_rows(const Arguments& arguments, const Settings& settings, Output& output,
                 const RowHandler& handler) {
  if (!arguments.operands.empty()) {
    throw InvalidInput("--input takes the place of " +
                       detail::quoted(join_words(arguments.operands)) + ": give one or the other");
  }
  const Exit status = Batch(arguments.flags.at("--input"), settings, output, handler).run();
  clear_progress();
  return status;
}

}  // namespace twentyfour::cli
