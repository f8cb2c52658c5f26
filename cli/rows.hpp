#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "command.hpp"
#include "settings.hpp"

// Runs a command over the rows of a file: on all threads, in order, in constant memory.
namespace twentyfour::cli {

struct Row {
  /// From 1.
  std::uint64_t line = 0;
  /// Already validated.
  Puzzle puzzle = {};
  /// Empty if the row has none.
  std::string answer = {};
};

/// Appends the row's record, with its newline, to `out`. It runs on any thread, and passes
/// `options` on to the library. InvalidInput makes the row an error record.
using RowHandler = std::function<Exit(const Row& row, const Options& options, std::string& out)>;

Flag input_flag();

/// Answers each row of --input. A row that is Exit::negative does not change the exit status.
/// Throws InvalidInput if there are operands too, and Interrupted after the last whole record.
Exit answer_rows(const Arguments& arguments, const Settings& settings, Output& output,
                 const RowHandler& handler);

}  // namespace twentyfour::cli
