#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twentyfour/error.hpp"
#include "twentyfour/hand.hpp"

// Where the rows of a file keep the puzzle and the answer. A front finds cells by their names, and
// this says which cells to ask for and what they mean.
namespace twentyfour {

struct Cell {
  /// Empty for JSON's null too.
  std::string text = {};
  /// Whether `text` is JSON of another type than a string.
  bool is_json = false;
  bool present = false;
};

/// One row: gives the cell under a name in any letter case, or under a path such as "doc.nums.0".
/// The empty name stands for a column that has no heading.
using Record = std::function<Cell(std::string_view name)>;
using Names = std::vector<std::string>;

/// What is read beside the puzzle.
enum class Answers : std::uint8_t {
  none,
  written,    ///< `answer` and its kin come first.
  responses,  ///< `response` and its kin come first, since `answer` is often the reference.
};

struct ColumnSetup {
  /// The columns that the user named. Where one is empty, the usual names apply.
  Names numbers = {};
  Names target = {};
  Names answer = {};
  /// Columns to hand on as they are.
  Names kept = {};
  bool kept_may_be_missing = false;
  Answers answers = Answers::none;
  bool target_last = false;
  const Preset* game = &preset("classic");
  /// For a row that has none.
  std::optional<Number> usual_target = {};
};

/// What a row says, before the rules have been applied to it.
struct Entry {
  WrittenPuzzle hand = {};
  /// Each is empty if the row has none.
  std::string answer = {};
  std::string prompt = {};
};

/// A refusal that the user can mend by naming the columns.
class UnclearColumns : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

class Columns {
 public:
  explicit Columns(ColumnSetup setup);

  /// Whether a line with these names could be the header of a table of puzzles.
  bool has_numbers(const Record& header) const { return best(numbers_, header).has_value(); }
  bool has_target(const Record& header) const { return best(target_, header).has_value(); }

  /// Chooses from a header, or from one of a file's first records. Unless `may_change`, as before
  /// any row is read, it makes only the choices that are still open.
  void choose(const Record& record, bool may_change);
  /// False while a further record could make a choice, or show a column that the user named.
  bool is_chosen() const;
  /// The first column that the user named and no record has shown.
  std::optional<std::string> missing() const;
  /// "the numbers from 'cards', the answers from 'answer'". Empty if nothing was chosen.
  std::string summary() const;

  /// Any thread may call these. The `separator` of a table's cells tells whether a comma may be a
  /// decimal mark. The first two throw InvalidInput.
  Entry read(const Record& record, char separator = ',') const;
  Entry read_line(std::string_view plain_text) const;
  std::vector<Cell> kept(const Record& record) const;

  const ColumnSetup& setup() const { return setup_; }

 private:
  struct Role {
    /// The best first.
    Names names = {};
    std::optional<std::size_t> chosen = {};
  };

  Role role(const Names& named, std::initializer_list<std::string_view> usual) const;
  static std::optional<std::size_t> best(const Role& role, const Record& record);
  /// The name and the cell of the chosen column or, if the record lacks that, of the best it has.
  static std::pair<std::string_view, Cell> find(const Role& role, const Record& record);
  WrittenPuzzle read_hand(const Record& record, char separator,
                          const std::optional<Number>& target) const;
  std::string read_answer(const Record& record) const;

  ColumnSetup setup_;
  Role numbers_, target_, answer_;
  Names unseen_;
};

}  // namespace twentyfour
