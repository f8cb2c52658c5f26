#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "twentyfour/generate.hpp"

// Writing puzzles in the formats that RowFile reads back.
namespace twentyfour::cli {

enum class SetFormat : std::uint8_t { text, jsonl, csv, tsv };

/// In the order of SetFormat.
inline constexpr auto set_format_names =
    std::to_array<std::string_view>({"text", "jsonl", "csv", "tsv"});

/// Throws InvalidInput.
SetFormat parse_set_format(std::string_view name);
/// The format that a file's extension suggests, else text. Throws InvalidInput if it promises
/// a format that is not written.
SetFormat format_for_path(std::string_view path);

/// What comes before the first row, if anything.
std::string_view set_header(SetFormat format);
void append_row(std::string& out, const DealtPuzzle& dealt, SetFormat format);

}  // namespace twentyfour::cli
