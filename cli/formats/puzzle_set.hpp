#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "io/output.hpp"
#include "twentyfour/generate.hpp"

// Writing puzzles in the formats that RowFile and `judge` read back.
namespace twentyfour::cli {

enum class SetFormat : std::uint8_t { text, jsonl, csv, tsv, contest };

/// In the order of SetFormat.
inline constexpr auto set_format_names =
    std::to_array<std::string_view>({"text", "jsonl", "csv", "tsv", "contest"});

/// Throws InvalidInput.
SetFormat parse_set_format(std::string_view name);
/// The format that a file's extension suggests, else text. Throws InvalidInput if it promises a
/// format that is not written.
SetFormat format_for_path(std::string_view path);

/// Throws InvalidInput if the recipe may deal a puzzle that the format cannot hold.
void require_fit(const Recipe& recipe, SetFormat format);

class SetWriter {
 public:
  SetWriter(SetFormat format, const Rules& rules, Output& output);

  void write(std::span<const DealtPuzzle> batch);
  /// A contest file opens with its count of hands, so none of it is written before this.
  void finish();

 private:
  void append(const DealtPuzzle& dealt);
  void append_cells(const DealtPuzzle& dealt, char between);

  SetFormat format_;
  bool brackets_count_;
  Output& output_;
  std::string text_;
  std::uint64_t rows_ = 0;
};

}  // namespace twentyfour::cli
