#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "twentyfour/contest/problems.hpp"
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

/// The contest format is written whole, by `contest::input_for`, from these.
contest::Cards contest_cards(const Puzzle& puzzle);

/// The line above the puzzles, if the format has one.
std::string set_header(SetFormat format);
void append_puzzle(std::string& out, const DealtPuzzle& dealt, SetFormat format,
                   const Rules& rules);

}  // namespace twentyfour::cli
