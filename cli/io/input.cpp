#include "io/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

#include "io/signals.hpp"

namespace twentyfour::cli {
namespace {

[[noreturn]] void fail_to_read(const std::string& name) {
  throw std::system_error(errno, std::generic_category(), "cannot read " + name);
}

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) fail_to_read(name_);
  struct stat status = {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    file_size_ = static_cast<std::uint64_t>(status.st_size);
  }
}

Input::Input(std::string_view text, std::size_t piece)
    : name_("the text"), text_(text), piece_(piece) {}

Input::~Input() {
  if (descriptor_ >= 0) close(descriptor_);
}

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
  if (descriptor_ < 0) return text_.copy(into, piece_, bytes_read_);
  while (!interrupted()) {
    // Waiting in short spells, so that a signal that comes just before the wait is not missed.
    if (!ready(std::chrono::milliseconds(100))) continue;
    const ssize_t added = read(descriptor_, into, piece_);
    if (added >= 0) return static_cast<std::size_t>(added);
    if (errno != EINTR && errno != EAGAIN) fail_to_read(name_);
  }
  throw Interrupted{};
}

bool Input::ready(std::chrono::milliseconds patience) const {
  if (ended_ || descriptor_ < 0 || file_size_ > 0) return true;
  pollfd request = {.fd = descriptor_, .events = POLLIN, .revents = 0};
  return poll(&request, 1, static_cast<int>(patience.count())) > 0;
}

bool Input::is_terminal() const { return isatty(descriptor_) != 0; }

std::optional<double> Input::share_consumed() const {
  if (file_size_ == 0) return std::nullopt;
  return static_cast<double>(bytes_read_ - window().size()) / static_cast<double>(file_size_);
}

}  // namespace twentyfour::cli
