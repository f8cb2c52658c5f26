#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "formats/row_file.hpp"
#include "settings.hpp"
#include "twentyfour/check.hpp"

// Runs a command over the rows of a file: on all threads, in order, in constant memory.
namespace twentyfour::cli {

/// What `check` says of one answer.
struct Mark {
  Reason reason = Reason::unknown;
  std::string message = {};
};

/// A puzzle from a file or from the operands.
struct Row : ParsedRow {
  /// From 1, or 0 for the operands.
  std::uint64_t line = 0;
  /// The hand with its own target or else the usual one, already validated.
  Puzzle puzzle = {};
  /// How its cards and its target were typed.
  Spellings spellings = {};
  /// A handler gets the text of each sample here in turn.
  std::string answer = {};
  /// Why the row is bad, if it is.
  std::string fault = {};
  std::vector<Mark> marks = {};
  /// What is printed for it, with a newline.
  std::string record = {};
  bool limit_reached = false;
};

/// Throws InvalidInput.
Row row_of(std::span<const std::string> operands, const Settings& settings);

/// Sets the row's record, on any thread. InvalidInput makes a row of a file an error record.
using RowHandler = std::function<Exit(Row& row, const Settings& settings, const Options& share)>;

/// Answers each row of --input, or else the one that the operands give.
Exit answer_rows(const Settings& settings, Output& output, const RowHandler& handler,
                 Answers answers = Answers::none);

/// Visits each good row of a file that needs no targets. A row has its hand, but no puzzle.
Exit for_each_hand(const std::string& path, const Settings& settings, ColumnSetup columns,
                   const std::function<void(const Row&)>& visit);

/// One pass through a file. Ctrl-C throws Interrupted, after the last whole record.
class Batch {
 public:
  /// See `for_each_hand` for `hands_only`.
  Batch(const std::string& path, const Settings& settings, ColumnSetup columns,
        bool hands_only = false);

  /// Writes a record for each answer of each row, with the kept cells in front. `watch` sees each
  /// row once it is answered, in order and on the main thread.
  void answer(Output& output, const RowHandler& handler,
              const std::function<void(const Row&)>& watch = {});
  /// Hands over the good rows a block at a time, and reports the others.
  void gather(const std::function<void(std::vector<Row>&)>& take);
  /// Reports how the file was read. A row that is Exit::negative does not change the status.
  /// `said` keeps what was reported of the file before, which is not repeated.
  Exit finish(std::string* said = nullptr) const;

  void show(double share_of_block) const;
  const RowFile& file() const { return file_; }
  const std::string& name() const { return input_.name(); }
  /// After `answer`, only the first.
  const std::vector<std::uint64_t>& bad_lines() const { return bad_lines_; }

 private:
  /// False at the end of the file.
  bool read_block(bool fill);
  void parse(const RawRow& raw, Row& row) const;
  void answer_once(const RowHandler& handler, Row& row, const Options& share) const;
  void answer_row(const RowHandler& handler, Row& row, const Options& share) const;
  void count(const Row& row);

  const Settings& settings_;
  bool hands_only_;
  Input input_;
  RowFile file_;
  std::vector<RawRow> block_;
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
