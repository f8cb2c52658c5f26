#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twentyfour/error.hpp"
#include "twentyfour/hand.hpp"
#include "twentyfour/json.hpp"
#include "twentyfour/puzzle.hpp"

// Where the rows of a file keep the puzzle and the answer. A front finds cells by their names, and
// this says which cells to ask for and what they mean.
namespace twentyfour {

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
  Names prompt = {};
  /// Columns to hand on as they are.
  Names kept = {};
  bool kept_may_be_missing = false;
  Answers answers = Answers::none;
  bool target_last = false;
  const Preset* game = &preset("classic");
  /// For a row that has none.
  std::optional<Number> usual_target = {};
  /// The user gave `usual_target`, so a prompt need not state one.
  bool target_is_given = false;
  /// The column of logged scores, if they are wanted.
  std::string score = {};
};

/// One of a row's answers or responses.
struct Sample {
  /// Empty if the row has none.
  std::string text = {};
  /// The log says that it ran out of tokens.
  bool cut_off = false;
  /// Where 1 is full marks.
  std::optional<double> score = {};
  /// One for each of ColumnSetup::kept: the sample's own, or else the row's.
  std::vector<Cell> kept = {};
};

/// Where a row's puzzle was found. The names last as long as the Columns.
struct Origin {
  std::string_view numbers = {};
  std::string_view target = {};
  bool is_prompt = false;
};

/// What a row says, before the rules have been applied to it.
struct Entry {
  WrittenPuzzle hand = {};
  /// At least one, unless no answers were asked for.
  std::vector<Sample> samples = {};
  /// Empty if the row has none.
  std::string prompt = {};
  Origin origin = {};
};

/// A row that was inside a JSON object.
struct InnerRow {
  /// Where it starts in the object, in bytes.
  std::size_t offset = 0;
  std::string json = {};
};

/// A refusal that the user can mend by naming the columns.
class UnclearColumns : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

struct Chat {
  /// What the system and the user said, all together.
  std::string instructions = {};
  std::string last_question = {};
  /// The assistant's last message, unless the user spoke after it.
  std::string reply = {};
};

/// The messages are in OpenAI's, Anthropic's or ShareGPT's format.
Chat read_chat(std::span<const Record> messages);

class Columns {
 public:
  explicit Columns(ColumnSetup setup);

  /// Whether a line with these names could be the header of a table of puzzles.
  bool has_numbers(const Record& header) const {
    return numbers_.best(header) || (setup_.numbers.empty() && question_.best(header));
  }
  bool has_target(const Record& header) const { return target_.best(header).has_value(); }

  /// Chooses from a header, or from one of a file's first records. Unless `may_change`, as before
  /// any row is read, it makes only the choices that are still open.
  void choose(const Record& record, bool may_change);
  /// False while a further record could make a choice, or show a column that the user named.
  bool is_chosen() const;
  /// The first column that the user named and no record has shown.
  std::optional<std::string> missing() const;
  /// "the numbers from 'cards', the answers from 'answer'", for the first row that was read. Empty
  /// for plain text.
  std::string summary(const Origin& origin, const Puzzle& puzzle) const;

  /// The column of answers, or empty if none is chosen.
  std::string_view answer_name() const { return answer_.name(); }
  /// The puzzle that a heading such as "Q1: Make 24 from 4 1 8 7" sets, if answers are wanted. It
  /// has no numbers if the heading can be read in two ways.
  std::optional<WrittenPuzzle> question_in(std::string_view heading) const;

  /// The rows of an object that is no row itself, but has a list of them. Each gains the object's
  /// target and kept columns. Empty for any other text. Throws InvalidInput if it has two lists.
  std::vector<InnerRow> rows_inside(std::string_view json) const;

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

    std::string_view name() const { return chosen ? names[*chosen] : std::string_view(); }
    std::optional<std::size_t> best(const Record& record) const;
    /// The name and the cell of the chosen column or, if the record lacks that, of the best it has.
    std::pair<std::string_view, Cell> find(const Record& record) const;
  };

  std::pair<std::string_view, Cell> find_target(const Record& record,
                                                std::string_view numbers) const;
  Entry read_puzzle(const Record& record, char separator) const;
  /// False if no prompt has a list of numbers.
  bool read_prompt(const Record& record, bool has_target, Entry& entry) const;
  /// For a row that has a hand but no target, whose prompt may not ask for the usual one.
  void read_target_from_prompt(const Record& record, Entry& entry) const;
  std::vector<Sample> read_samples(const Record& record) const;

  ColumnSetup setup_;
  Role numbers_, target_, answer_, question_, prompt_;
  Names unseen_;
};

}  // namespace twentyfour
