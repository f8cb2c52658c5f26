#include "io/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <system_error>

#include "io/terminal.hpp"

namespace twentyfour::cli {
namespace {

bool has_room(int descriptor, int milliseconds) {
  pollfd request = {.fd = descriptor, .events = POLLOUT, .revents = 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace

Output::Output() : Output(STDOUT_FILENO, "standard output") {}

Output::Output(int descriptor, std::string name)
    : descriptor_(descriptor), name_(std::move(name)), on_terminal_(isatty(descriptor) != 0) {}

void Output::flush() {
  for (std::string_view rest = pending_; !rest.empty();) rest.remove_prefix(send(rest));
  pending_.clear();
}

void Output::offer() {
  std::size_t sent = 0;
  while (sent < pending_.size() && has_room(descriptor_, 0)) {
    sent += send(std::string_view(pending_).substr(sent, PIPE_BUF));
  }
  pending_.erase(0, sent);
}

std::size_t Output::send(std::string_view text) {
  if (on_terminal_) clear_progress();
  const ssize_t sent = ::write(descriptor_, text.data(), text.size());
  if (sent >= 0) return static_cast<std::size_t>(sent);
  if (errno == EAGAIN) {
    has_room(descriptor_, -1);
  } else if (errno != EINTR) {
    throw std::system_error(errno, std::generic_category(), "cannot write to " + name_);
  }
  return 0;
}

}  // namespace twentyfour::cli
