#include "io/input.hpp"

#include <cstring>

#include "io/signals.hpp"

namespace twentyfour::cli {

Input::Input(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  const File& file = path == "-" ? file_.emplace(Stream::input, name_)
                                 : file_.emplace(path, File::Mode::read, name_);
  file_size_ = file.size().value_or(0);
}

Input::Input(std::string_view text, std::size_t piece)
    : name_("the text"), text_(text), piece_(piece) {}

bool Input::extend() {
  if (ended_) return false;
  if (start_ > 0) std::memmove(buffer_.data(), buffer_.data() + start_, end_ - start_);
  end_ -= start_;
  start_ = 0;
  if (buffer_.size() < end_ + piece_) buffer_.resize(end_ + piece_);
  const std::size_t added = read_piece(buffer_.data() + end_);
  end_ += added;
  bytes_read_ += added;
  ended_ = added == 0;
  return !ended_;
}

std::size_t Input::read_piece(char* into) {
  if (!file_) return text_.copy(into, piece_, bytes_read_);
  while (!interrupted()) {
    // Waiting in short spells, so that a signal that comes just before the wait is not missed.
    if (!ready(std::chrono::milliseconds(100))) continue;
    if (const auto added = file_->read({into, piece_})) return *added;
  }
  throw Interrupted{};
}

bool Input::ready(std::chrono::milliseconds patience) {
  return ended_ || !file_ || file_size_ > 0 || file_->ready(patience);
}

void Input::discard_typing() {
  if (file_) file_->discard_typing();
}

bool Input::is_terminal() const { return file_ && file_->is_terminal(); }

std::optional<double> Input::share_consumed() const {
  if (file_size_ == 0) return std::nullopt;
  return static_cast<double>(bytes_read_ - window().size()) / static_cast<double>(file_size_);
}

}  // namespace twentyfour::cli
