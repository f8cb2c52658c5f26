#include "formats/csv.hpp"

#include <algorithm>
#include <new>

#include "formats/text.hpp"

namespace twentyfour::cli {

CsvRow::CsvRow(char delimiter) {
  csv_init(&parser_, 0);
  csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
  csv_set_term_func(&parser_, [](unsigned char) { return 0; });
}

Quoting CsvRow::follow(std::string_view line) {
  // Nothing changes past the first letter after the last quote.
  const std::size_t last_quote = line.rfind('"');
  if (last_quote == std::string_view::npos)
    return parser_.quoted != 0 ? Quoting::open : Quoting::closed;
  line = line.substr(0, std::min(line.find_first_not_of(" \t", last_quote + 1), line.size()) + 1);
  csv_set_opts(&parser_, CSV_STRICT);
  csv_set_blk_size(&parser_, line.size() + parser_.entry_size + 1);
  // Strict reading stops at each stray quote. Outside a quoted cell, as in 5" wide, it is harmless.
  for (line = line.substr(0, line.find_last_not_of('\r') + 1);; line.remove_prefix(1)) {
    line.remove_prefix(csv_parse(&parser_, line.data(), line.size(), nullptr, nullptr, nullptr));
    if (line.empty()) break;
    if (parser_.quoted != 0) return Quoting::broken;
  }
  // Only an open cell swallows a delimiter.
  csv_parse(&parser_, &parser_.delim_char, 1, nullptr, nullptr, nullptr);
  return parser_.quoted != 0 ? Quoting::open : Quoting::closed;
}

bool CsvRow::split(std::string_view row, std::function<void(std::string_view)> visit) {
  const auto on_cell = [](void* text, std::size_t size, void* visitor) {
    (*static_cast<decltype(visit)*>(visitor))({static_cast<const char*>(text), size});
  };
  csv_set_opts(&parser_, CSV_STRICT_FINI);
  csv_set_blk_size(&parser_, row.size() + 1);
  if (csv_parse(&parser_, row.data(), row.size(), on_cell, nullptr, &visit) != row.size()) {
    throw std::bad_alloc();
  }
  const bool is_open = parser_.quoted != 0 && !trim(row).ends_with('"');
  return csv_fini(&parser_, on_cell, nullptr, &visit) == 0 && !is_open;
}

}  // namespace twentyfour::cli
