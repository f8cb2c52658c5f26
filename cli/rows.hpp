#pragma once

#include <functional>
#include <span>
#include <string>

#include "command.hpp"
#include "formats/json_record.hpp"
#include "row_source.hpp"

// Runs a command over the rows of a file: on all threads, in order, in constant memory.
namespace twentyfour::cli {

/// --column, --target-last and --keep, for a command whose operand is the file.
Flags row_flags();
/// --input and those.
Flags input_flags();

/// "pupil,class", without repeats. Both throw InvalidInput.
Names parse_names(std::string_view text);
Layout read_layout(const Arguments& arguments, const Settings& settings);

/// Writes each cell as a field, under the name at its place.
void add_kept(JsonRecord& record, std::span<const std::string> names, std::span<const Cell> cells);

/// Appends the row's record, with its newline, to `out`. It runs on any thread, and passes
/// `options` on to the library. InvalidInput makes the row an error record.
using RowHandler = std::function<Exit(const Row& row, const Options& options, std::string& out)>;

/// Answers each row of --input, with the kept columns in front of each record. A row that is
/// Exit::negative does not change the exit status. Throws InvalidInput if there are operands too,
/// and Interrupted after the last whole record.
Exit answer_rows(const Arguments& arguments, const Settings& settings, Output& output,
                 const RowHandler& handler);
/// The same, with changes to what `read_layout` gave.
Exit answer_rows(const Arguments& arguments, const Settings& settings, const Layout& layout,
                 Output& output, const RowHandler& handler);

}  // namespace twentyfour::cli
