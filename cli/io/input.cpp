#include "io/input.hpp"

#include <utility>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {

Input::Input(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  const File& file = path == "-" ? file_.emplace(Stream::input, name_)
                                 : file_.emplace(path, File::Mode::read, name_);
  file_size_ = file.size().value_or(0);
}

bool Input::extend() {
  buffer_.erase(0, start_);
  end_ -= std::exchange(start_, 0);
  const std::size_t size_before = end_;
  while (window().size() == size_before && !ended_ && !is_broken()) {
    const bool at_start = bytes_read_ == buffer_.size() - end_;
    const std::string piece = read_piece();
    buffer_ += piece;
    bytes_read_ += piece.size();
    ended_ = piece.empty();
    end_ += utf8_length(std::string_view(buffer_).substr(end_));
    if (at_start && window().starts_with(byte_order_mark)) consume(byte_order_mark.size());
  }
  // A pipe is read up to the fault, so that how its bytes arrive changes nothing.
  if (is_broken() && (is_file() || window().size() == size_before)) {
    throw InvalidInput(name_ + " is not UTF-8 text, at byte " +
                       with_commas(bytes_read_ - (buffer_.size() - end_) + 1) +
                       ": save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\"");
  }
  return window().size() > size_before;
}

std::string Input::read_piece() {
  if (!file_) return std::string(text_.substr(bytes_read_, piece_));
  while (!interrupted()) {
    // Waiting in short spells, so that a signal that comes just before the wait is not missed.
    if (!ready(std::chrono::milliseconds(100))) continue;
    if (auto piece = file_->read()) return std::move(*piece);
  }
  throw Interrupted{};
}

bool Input::ready(std::chrono::milliseconds patience) {
  return ended_ || is_broken() || !file_ || is_file() || file_->ready(patience);
}

std::optional<double> Input::share_consumed() const {
  if (!is_file()) return std::nullopt;
  return static_cast<double>(bytes_read_ - window().size()) / static_cast<double>(file_size_);
}

}  // namespace twentyfour::cli
