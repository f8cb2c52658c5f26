// The slowest fuzzer: it reads each input twice, and most of what it makes up is bad rows, each of
// which throws a few exceptions. Under the sanitizers a bad row costs several good ones.
#include <string>
#include <vector>

#include "formats/json_record.hpp"
#include "formats/row_file.hpp"
#include "formats/text.hpp"
#include "invariants.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::fuzz {
namespace {

void describe(const cli::RowFile& file, const cli::RawRow& row, cli::JsonRecord& record) {
  cli::ParsedRow entry;
  try {
    file.parse(row, entry);
    const Puzzle puzzle = {entry.hand.numbers, entry.hand.target.value_or(24)};
    record.text("puzzle", cli::to_text(puzzle));
    for (const Sample& sample : entry.samples) record.text("answer", sample.text);
    if (puzzle.numbers.size() > max_hand_size) return;
    const WrittenPuzzle again = parse_hand(cli::to_text(puzzle));
    require(again.numbers == puzzle.numbers && again.target == puzzle.target,
            "printing then reading is the identity");
  } catch (const InvalidInput& error) {
    record.text("message", error.what());
  }
  for (const Cell& cell : entry.kept) record.cell("kept", cell);
}

// A JSON record for each row of the file, or why there are none.
std::string read(std::string_view text, std::size_t piece) {
  std::string records;
  try {
    cli::Input input(text, piece);
    cli::RowFile file(
        input,
        {.kept = {"a", "a.0", "a.b.c"}, .kept_may_be_missing = true, .answers = Answers::written});
    std::uint64_t last_line = 0;
    for (std::vector<cli::RawRow> rows; !(rows = file.next_block(false)).empty();) {
      for (const cli::RawRow& row : rows) {
        // A row of a form comes again for each further question.
        const bool is_next = row.question > 0 ? row.line == last_line : row.line > last_line;
        require(is_next && row.line <= text.size() + 1, "line numbers ascend");
        last_line = row.line;
        cli::JsonRecord record;
        describe(file, row, record.exact("line", row.line));
        const std::string line = record.end();
        require(utf8_length(line) == line.size(), "a record is UTF-8");
        records += line;
      }
    }
  } catch (const InvalidInput& error) {
    require(records.empty() || utf8_length(text) < text.size(),
            "only the start of a text can refuse all of it");
    return records + error.what();
  }
  return records;
}

}  // namespace

void run(std::string_view text) {
  require(read(text, text.size() + 1) == read(text, text.size() % 7 + 1),
          "a file reads the same however it arrives");
}

}  // namespace twentyfour::fuzz
