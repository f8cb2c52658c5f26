#include "commands/marked_sheet.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

/// Without it, Excel does not take the file for UTF-8.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

const CsvHeader& header_of(const RowFile& input) {
  if (const auto& header = input.header()) return *header;
  throw InvalidInput(
      "--output hands back a CSV or TSV sheet with a header; for other files, save what --json "
      "prints");
}

/// A sheet that came with semicolons goes back to a spreadsheet that expects them.
char separator_for(const std::string& path, const CsvHeader& header) {
  const std::string extension = std::filesystem::path(path).extension().string();
  if (equal_ignoring_case(extension, ".tsv")) return '\t';
  if (equal_ignoring_case(extension, ".csv")) return header.separator == ';' ? ';' : ',';
  throw InvalidInput("--output takes a name that ends in .csv or .tsv");
}

/// A spreadsheet would run =4*6 and -3+27, and open 8/3, 12-3-1 and 48:2 as dates and times.
std::string as_text(std::string cell) {
  const bool is_number = cell.find_first_not_of("0123456789.", 1) == std::string::npos &&
                         cell.find_first_of("-0123456789") == 0;
  if (is_number || cell.empty()) return cell;
  if (is_like_formula(cell)) return '\'' + cell;
  return cell.find_first_not_of("0123456789-/:") == std::string::npos ? ' ' + cell : cell;
}

std::string in_csv(const std::string& cell) {
  if (cell.find_first_of("\",;\t\r\n") == std::string::npos) return cell;
  std::string text(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(text.data(), text.size(), cell.data(), cell.size());
  return text;
}

}  // namespace

MarkedSheet::MarkedSheet(const std::string& path, const std::string& input_path,
                         const RowFile& input)
    : header_(header_of(input)), separator_(separator_for(path, header_)), file_(path, input_path) {
  for (const Question& question : header_.questions) answer_columns_.push_back(question.column);
  if (answer_columns_.empty()) {
    // Where no heading is the answers', the marks come last.
    const auto column =
        std::find_if(header_.names.begin(), header_.names.end() - 1, [&input](auto& name) {
          return !name.empty() && equal_ignoring_case(name, input.columns().answer_name());
        });
    answer_columns_.push_back(static_cast<std::size_t>(column - header_.names.begin()));
  }
  Names headings;
  while (headings.size() < 2 * answer_columns_.size())
    headings.insert(headings.end(), {"reason", "message"});
  file_.output().write(byte_order_mark);
  write_row(header_.names, headings);
}

void MarkedSheet::add(const RawRow& raw, const Row& row) {
  std::string reasons;
  std::string messages;
  for (const Mark& mark : row.marks) {
    const char* between = reasons.empty() ? "" : "\n";
    reasons.append(between).append(mark.reason ? to_string(*mark.reason) : "error");
    messages.append(between).append(mark.message);
  }
  marks_.insert(marks_.end(), {reasons, messages});
  if (marks_.size() < 2 * answer_columns_.size()) return;
  Names cells;
  try {
    header_.read_row(raw.text, cells);
  } catch (const InvalidInput&) {
    // Its cells cannot be told apart, so it goes back whole, in the first.
    cells = {raw.text};
  }
  write_row(std::move(cells), std::exchange(marks_, {}));
}

void MarkedSheet::write_row(Names cells, const Names& marks) {
  const Names& names = header_.names;
  cells.resize(names.size());
  for (std::size_t answer = answer_columns_.size(); answer-- > 0;) {
    const std::size_t after = answer_columns_[answer] + 1;
    const auto place = cells.begin() + static_cast<std::ptrdiff_t>(after);
    const bool was_marked =
        after + 1 < names.size() && names[after] == "reason" && names[after + 1] == "message";
    cells.insert(cells.erase(place, place + (was_marked ? 2 : 0)),
                 {marks[2 * answer], marks[2 * answer + 1]});
  }
  std::string line;
  for (std::string& cell : cells) line += in_csv(as_text(std::move(cell))) + separator_;
  line.back() = '\r';
  file_.output().write(line + '\n');
}

}  // namespace twentyfour::cli
