#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/hand.hpp"

// What a row of CSV and a row of JSON have in common: named fields, and what each is for.
namespace twentyfour::cli {

using Names = std::vector<std::string>;

inline constexpr std::string_view names_for_numbers = "numbers, nums, cards, puzzle or puzzles";

/// Where a file keeps the parts of a puzzle. In JSON a name may be a path: "doc.numbers.0".
struct Layout {
  /// The columns that the user named, which must be there. Where empty, the usual names apply.
  Names numbers = {};
  Names target = {};
  Names answer = {};
  /// The first that is filled in wins.
  Names usual_answers = {"answer", "expression"};
  /// Or else the first that is there: an empty response must not give way to the reference.
  bool blank_answer_counts = false;
  /// Columns to hand on as they are.
  Names kept = {};
  bool kept_may_be_missing = false;
  bool target_last = false;
  /// False for a file of which only the hands count.
  bool needs_target = true;
  const Preset* game = &preset("classic");
};

struct Cell {
  /// Empty for JSON's null too.
  std::string text = {};
  /// Whether `text` is JSON of another type than a string.
  bool is_json = false;
  bool present = false;
};

using Cells = std::vector<Cell>;

/// What a row says, before the rules have been applied to it.
struct Entry {
  WrittenPuzzle hand = {};
  /// Empty if it has none.
  std::string answer = {};
};

/// The fields that a layout asks for. A format finds their cells, and this says what they mean.
class Fields {
 public:
  explicit Fields(Layout layout);

  const Layout& layout() const { return layout_; }
  /// In lower case. A row's Cells are in this order.
  const Names& names() const { return names_; }
  /// The place of a name, in any letter case.
  std::optional<std::size_t> find(std::string_view name) const;
  /// Whether some name starts with this path, which ends in a dot.
  bool leads_to_field(std::string_view path) const;
  /// The names that a header must have.
  Names named() const;

  bool holds_numbers(std::size_t field) const;
  /// Whether it holds a target, or one card of several that have a column each.
  bool holds_one_number(std::size_t field) const;

  Cells kept(const Cells& cells) const;
  /// Throws InvalidInput.
  Entry entry(Cells& cells) const;
  /// A line of plain text. Throws InvalidInput.
  Entry entry(std::string_view line) const;

 private:
  struct Role {
    std::vector<std::size_t> fields;
    /// Whether the user named them, so that a row without one is at fault.
    bool named = false;
  };

  Role add(const Names& named, const Names& usual);
  /// Null if the role has no cell that is filled in.
  Cell* first_filled(Cells& cells, const Role& role) const;
  WrittenPuzzle hand(Cells& cells) const;

  Layout layout_;
  Names names_;
  Role numbers_, target_, answer_, kept_;
};

}  // namespace twentyfour::cli
