#include "io/input.hpp"

#include <cstring>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {

Input::Input(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  const File& file = path == "-" ? file_.emplace(Stream::input, name_)
                                 : file_.emplace(path, File::Mode::read, name_);
  file_size_ = file.size().value_or(0);
}

Input::Input(std::string_view text, std::size_t piece)
    : name_("the text"), text_(text), piece_(piece) {}

bool Input::extend() {
  if (start_ > 0) std::memmove(buffer_.data(), buffer_.data() + start_, filled_ - start_);
  end_ -= start_;
  filled_ -= start_;
  start_ = 0;
  const std::size_t size_before = end_;
  while (window().size() == size_before && !ended_ && !is_broken()) {
    if (buffer_.size() < filled_ + piece_) buffer_.resize(filled_ + piece_);
    const bool at_start = bytes_read_ == filled_ - end_;
    const std::size_t added = read_piece(buffer_.data() + filled_);
    filled_ += added;
    bytes_read_ += added;
    ended_ = added == 0;
    end_ += utf8_length({buffer_.data() + end_, filled_ - end_});
    if (at_start && window().starts_with(byte_order_mark)) consume(byte_order_mark.size());
  }
  // A pipe is read up to the fault, so that how its bytes arrive changes nothing.
  if (is_broken() && (is_file() || window().size() == size_before)) {
    throw InvalidInput(name_ + " is not UTF-8 text, at byte " +
                       with_commas(bytes_read_ - (filled_ - end_) + 1) +
                       ": save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\"");
  }
  return window().size() > size_before;
}

// Up to three bytes may be the start of a character that is still to come.
bool Input::is_broken() const { return filled_ - end_ > (ended_ ? 0 : 3); }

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
  return ended_ || is_broken() || !file_ || is_file() || file_->ready(patience);
}

void Input::discard_typing() {
  if (file_) file_->discard_typing();
}

bool Input::is_terminal() const { return file_ && file_->is_terminal(); }

std::optional<double> Input::share_consumed() const {
  if (!is_file()) return std::nullopt;
  return static_cast<double>(bytes_read_ - window().size()) / static_cast<double>(file_size_);
}

}  // namespace twentyfour::cli
