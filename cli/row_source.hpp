#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/row_file.hpp"
#include "settings.hpp"

namespace twentyfour::cli {

struct Row {
  /// From 1.
  std::uint64_t line = 0;
  /// Already validated.
  Puzzle puzzle = {};
  /// Empty if the row has none.
  std::string answer = {};
  /// One for each of Layout::kept.
  Cells kept = {};
  Spellings spellings = {};
};

/// A file's rows, a block at a time: enough to repay starting threads, in little memory.
class RowSource {
 public:
  RowSource(const std::string& path, const Settings& settings, Layout layout);

  /// Moves on to the next block. It waits for the first row only, so that rows that come slowly
  /// are answered as they come. False at the end of the file.
  bool refill();
  std::size_t size() const { return places_.size(); }
  std::uint64_t line(std::size_t index) const { return places_[index].line; }

  /// Any thread may call this, once for each index. If it throws InvalidInput, `row` still has its
  /// line and what there is of the kept cells.
  void parse(std::size_t index, Row& row);
  /// Passes on the first remark of the file, once the block that has it is parsed.
  void report_remark();
  void report_on(std::size_t index, const std::string& message) const;
  void show(double share_of_block, std::string_view detail = {}) const;

  const std::string& name() const { return input_.name(); }
  const Layout& layout() const { return file_.layout(); }

 private:
  struct Place {
    std::uint64_t line;
    std::size_t start;
    std::size_t size;
    std::string_view fault;
    bool has_remark = false;
  };

  RawRow raw(std::size_t index) const;

  const Settings& settings_;
  Input input_;
  RowFile file_;
  std::string text_;
  std::vector<Place> places_;
  double share_before_block_ = 0;
  bool remarked_ = false;
};

/// For a command that gathers rows. Those that cannot be read are reported and left out.
class RowReader {
 public:
  RowReader(const std::string& path, const Settings& settings, Layout layout)
      : threads_(settings.options.threads), source_(path, settings, std::move(layout)) {}

  /// Replaces `rows` with the next block, parsed on all threads. False at the end of the file.
  bool read(std::vector<Row>& rows);
  void show(double share_of_block) const { source_.show(share_of_block); }

  const std::string& name() const { return source_.name(); }
  const std::vector<std::uint64_t>& bad_lines() const { return bad_lines_; }

 private:
  unsigned threads_;
  RowSource source_;
  std::vector<std::uint64_t> bad_lines_;
};

}  // namespace twentyfour::cli
