#include "row_source.hpp"

#include <algorithm>
#include <utility>

#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::cli {

RowSource::RowSource(const std::string& path, const Settings& settings, Layout layout)
    : settings_(settings), input_(path), file_(input_, std::move(layout)) {}

bool RowSource::refill() {
  constexpr std::size_t most_rows = 8192;
  constexpr std::size_t most_bytes = 1U << 20U;
  share_before_block_ = input_.share_consumed().value_or(0);
  text_.clear();
  places_.clear();
  while (places_.size() < most_rows && text_.size() < most_bytes) {
    const auto row = file_.next(places_.empty());
    if (!row) break;
    places_.push_back({row->line, text_.size(), row->text.size(), row->fault});
    text_ += row->text;
  }
  return !places_.empty();
}

RawRow RowSource::raw(std::size_t index) const {
  const Place& place = places_[index];
  return {place.line, std::string_view(text_).substr(place.start, place.size), place.fault};
}

void RowSource::parse(std::size_t index, Row& row) {
  row.line = line(index);
  auto [hand, answer] = file_.parse(raw(index), &row.kept);
  places_[index].has_remark = !hand.remark.empty();
  row.answer = std::move(answer);
  row.spellings = settings_.spellings(hand);
  if (layout().needs_target) {
    row.puzzle = settings_.puzzle(std::move(hand.numbers), hand.target);
  } else {
    validate(hand.numbers, {});
    row.puzzle.numbers = std::move(hand.numbers);
  }
}

void RowSource::report_remark() {
  const auto first = std::ranges::find_if(places_, &Place::has_remark);
  if (first == places_.end() || std::exchange(remarked_, true)) return;
  const auto index = static_cast<std::size_t>(first - places_.begin());
  report_on(index, file_.parse(raw(index)).hand.remark);
}

void RowSource::report_on(std::size_t index, const std::string& message) const {
  report(name() + ", line " + std::to_string(line(index)) + ": " + message);
}

void RowSource::show(double share_of_block, std::string_view detail) const {
  std::optional<double> share = input_.share_consumed();
  if (share) share = share_before_block_ + (*share - share_before_block_) * share_of_block;
  show_progress(share, detail);
}

bool RowReader::read(std::vector<Row>& rows) {
  constexpr std::size_t most_errors_shown = 20;
  if (!source_.refill()) return false;
  rows.assign(source_.size(), {});
  std::vector<std::string> errors(rows.size());
  const auto parse = [&](std::size_t index, const Options& /*share*/) {
    try {
      source_.parse(index, rows[index]);
    } catch (const InvalidInput& error) {
      errors[index] = error.what();
      rows[index].line = 0;
    }
  };
  if (!for_each_index(rows.size(), {.threads = threads_, .cancelled = interrupted}, parse)) {
    throw Interrupted{};
  }
  source_.report_remark();
  for (std::size_t index = 0; index < errors.size(); ++index) {
    if (errors[index].empty()) continue;
    bad_lines_.push_back(source_.line(index));
    if (bad_lines_.size() <= most_errors_shown) source_.report_on(index, errors[index]);
    if (bad_lines_.size() == most_errors_shown + 1) report(name() + " has more bad rows");
  }
  std::erase_if(rows, [](const Row& row) { return row.line == 0; });
  return true;
}

}  // namespace twentyfour::cli
