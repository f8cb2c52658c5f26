#include "io/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <system_error>
#include <utility>

namespace twentyfour::cli {
namespace {

[[noreturn]] void fail(const char* action, const std::string& name) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), action + name);
}

bool wait_for(int descriptor, short event, int milliseconds) {
  pollfd request = {.fd = descriptor, .events = event, .revents = 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace

struct File::Handle {
  int descriptor = -1;
  bool owned = false;
};

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

File::File(Stream stream, std::string name)
    : name_(std::move(name)), handle_(new Handle{static_cast<int>(stream)}) {}

File::File(const std::string& path, Mode mode, std::string name)
    : name_(std::move(name)), handle_(new Handle{.owned = true}) {
  const int writing = mode == Mode::create ? O_WRONLY | O_CREAT | O_EXCL : O_WRONLY;
  handle_->descriptor = open(path.c_str(), mode == Mode::read ? O_RDONLY : writing, 0666);
  if (handle_->descriptor < 0) fail(mode == Mode::read ? cannot_read : cannot_write, name_);
}

File::~File() {
  if (handle_->owned) close(handle_->descriptor);
}

std::optional<std::uint64_t> File::size() const {
  struct stat status = {};
  if (fstat(handle_->descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

bool File::is_terminal() const { return isatty(handle_->descriptor) != 0; }

bool File::ready(std::chrono::milliseconds patience) {
  return wait_for(handle_->descriptor, POLLIN, static_cast<int>(patience.count()));
}

std::optional<std::size_t> File::read(std::span<char> into) {
  const ssize_t added = ::read(handle_->descriptor, into.data(), into.size());
  if (added >= 0) return added;
  if (errno != EINTR && errno != EAGAIN) fail(cannot_read, name_);
  return std::nullopt;
}

void File::discard_typing() { tcflush(handle_->descriptor, TCIFLUSH); }

std::size_t File::write(std::string_view text) {
  const ssize_t sent = ::write(handle_->descriptor, text.data(), text.size());
  if (sent >= 0) return static_cast<std::size_t>(sent);
  if (errno == EAGAIN) {
    wait_for(handle_->descriptor, POLLOUT, -1);
  } else if (errno != EINTR) {
    fail(cannot_write, name_);
  }
  return 0;
}

std::size_t File::offer(std::string_view text) {
  return wait_for(handle_->descriptor, POLLOUT, 0) ? write(text.substr(0, PIPE_BUF)) : 0;
}

void File::sync() {
  if (fsync(handle_->descriptor) != 0) fail(cannot_write, name_);
}

}  // namespace twentyfour::cli
