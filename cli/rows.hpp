#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "formats/row_file.hpp"
#include "settings.hpp"

// Runs a command over the rows of a file: on all threads, in order, in constant memory.
namespace twentyfour::cli {

/// --column, --target-last and --keep, for a command whose operand is the file.
Flags row_flags();
/// --input and those.
Flags input_flags();
/// Without --keep, for a command that prints no record for a row.
Flags column_flags();

/// "pupil,class", without repeats. Both throw InvalidInput.
Names parse_names(std::string_view text);
ColumnSetup read_columns(const Arguments& arguments, const Settings& settings,
                         Answers answers = Answers::none);

/// Appends the row's record, with its newline, to `out`. It runs on any thread, and passes
/// `options` on to the library. InvalidInput makes a row of a file an error record.
using RowHandler = std::function<Exit(Row& row, const Options& options, std::string& out)>;
/// Sees each row once it is answered, in order and on the main thread.
using RowWatcher = std::function<void(const RawRow& raw, const Row& row)>;

/// The value of --input. Throws InvalidInput if there are operands too.
std::optional<std::string> input_path(const Arguments& arguments);

/// Answers each row of --input, or else the one that the operands give.
Exit answer_rows(const Arguments& arguments, const Settings& settings, Output& output,
                 const RowHandler& handler, Answers answers = Answers::none);

/// One pass through a file. Ctrl-C throws Interrupted, after the last whole record.
class Batch {
 public:
  /// With `hands_only`, a row needs no target.
  Batch(const std::string& path, const Settings& settings, ColumnSetup columns,
        bool hands_only = false);

  /// Writes a record for each answer of each row, with the kept cells in front.
  void answer(Output& output, const RowHandler& handler, const RowWatcher& watch = {});
  /// Hands over the good rows a block at a time, and reports the others. `take` returns false if
  /// it was cancelled.
  void gather(const std::function<bool(std::vector<Row>&)>& take);
  /// Reports how the file was read. A row that is Exit::negative does not change the status.
  /// `said` keeps what was reported of the file before, which is not repeated.
  Exit finish(std::string* said = nullptr) const;

  void show(double share_of_block) const;
  const RowFile& file() const { return file_; }
  const std::string& name() const { return input_.name(); }
  /// After `answer`, only the first.
  const std::vector<std::uint64_t>& bad_lines() const { return bad_lines_; }

 private:
  /// One row's result, on its way from the thread that made it to the main thread.
  struct Slot {
    Row row;
    std::string text;
    Exit status = Exit::answered;
    bool assumed_target = false;
    Origin origin;
    std::atomic<bool> filled = false;
  };

  /// The loop that both run. `work` gets each row on any thread, and the message of a bad one is
  /// in its slot. The others run on the main thread: `collect` for each row in order, `keep_up`
  /// every few milliseconds, and `after_block` once a block is collected.
  struct Steps {
    bool fills_blocks = false;
    std::function<void(Slot&, const Options&)> work = [](Slot&, const Options&) {};
    std::function<void(Slot&)> collect = {};
    std::function<void()> keep_up = [] {};
    std::function<void()> after_block = {};
  };

  /// If `status` is bad already, `text` has the message. It is left with the record.
  Exit answer_once(const RowHandler& handler, Row& row, const Options& share, Exit status,
                   std::string& text) const;
  void run(const Steps& steps);
  void parse(const RawRow& raw, Slot& slot) const;
  void collect_filled(const Steps& steps);

  const Settings& settings_;
  bool hands_only_;
  Input input_;
  RowFile file_;

  std::vector<RawRow> block_;
  std::vector<Slot> slots_;
  std::size_t collected_ = 0;
  double share_before_block_ = 0;

  /// How the first good row was read.
  std::optional<std::string> summary_;
  std::uint64_t rows_ = 0;
  std::uint64_t assumed_targets_ = 0;
  std::uint64_t bad_rows_ = 0;
  std::vector<std::uint64_t> bad_lines_;
  bool limit_reached_ = false;
};

}  // namespace twentyfour::cli
