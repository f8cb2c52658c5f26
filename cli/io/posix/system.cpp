#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "io/system.hpp"

namespace twentyfour::cli {
namespace {

void catch_signal(int number, int flags) {
  struct sigaction action = {};
  sigaction(number, nullptr, &action);
  if (action.sa_handler == SIG_IGN) return;  // As nohup and a shell's background jobs ask.
  action.sa_handler = [](int signal) { received_signal = signal; };
  action.sa_flags = flags;
  sigaction(number, &action, nullptr);
}

rlim_t address_limit() {
  rlimit addresses = {};
  return getrlimit(RLIMIT_AS, &addresses) == 0 ? addresses.rlim_cur : RLIM_INFINITY;
}

[[noreturn]] void fail(const char* action, const std::string& name) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), action + name);
}

bool wait_for(int descriptor, short event, int milliseconds) {
  pollfd request = {.fd = descriptor, .events = event, .revents = 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace

void prepare_process() {
  catch_signal(SIGINT, 0);
  // A second request ends the process even if it is stuck on a pipe that nobody reads.
  catch_signal(SIGTERM, static_cast<int>(SA_RESETHAND));
  catch_signal(SIGHUP, static_cast<int>(SA_RESETHAND));
  // A file past its size limit is then an ordinary failure to write.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // By default, a search's few hundred kilobytes may go back to the system after every row. Large
  // blocks still must, or the process would outgrow --memory-limit.
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // A heap for each thread reserves 128 MiB of addresses, which `ulimit -v` counts as memory.
  if (address_limit() != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

unsigned threads_that_fit(unsigned wanted) {
  // Four times the usual stack.
  constexpr rlim_t room_for_each = rlim_t{32} << 20U;
  const rlim_t limit = address_limit();
  if (limit == RLIM_INFINITY) return wanted;
  if (wanted == 0) wanted = std::thread::hardware_concurrency();
  return static_cast<unsigned>(
      std::max<rlim_t>(1, std::min<rlim_t>(wanted, limit / room_for_each)));
}

void end_if_interrupted() {
  if (!interrupted()) return;
  std::signal(received_signal, SIG_DFL);
  std::raise(received_signal);
}

File::File(const std::string& path, Mode mode, std::string name) : name_(std::move(name)) {
  const int writing = mode == Mode::create ? O_WRONLY | O_CREAT | O_EXCL : O_WRONLY;
  descriptor_ = open(path.c_str(), mode == Mode::read ? O_RDONLY : writing, 0666);
  if (descriptor_ < 0) fail(mode == Mode::read ? cannot_read : cannot_write, name_);
}

File::~File() {
  if (owned_) close(descriptor_);
}

std::optional<std::uint64_t> File::size() const {
  struct stat status = {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

bool File::is_terminal() const { return isatty(descriptor_) != 0; }

bool File::ready(std::chrono::milliseconds patience) {
  return wait_for(descriptor_, POLLIN, static_cast<int>(patience.count()));
}

std::optional<std::string> File::read() {
  std::array<char, 1U << 16U> piece;
  const ssize_t size = ::read(descriptor_, piece.data(), piece.size());
  if (size >= 0) return std::string(piece.data(), static_cast<std::size_t>(size));
  if (errno != EINTR && errno != EAGAIN) fail(cannot_read, name_);
  return std::nullopt;
}

void File::discard_typing() { tcflush(descriptor_, TCIFLUSH); }

std::size_t File::write(std::string_view text) {
  const ssize_t sent = ::write(descriptor_, text.data(), text.size());
  if (sent >= 0) return static_cast<std::size_t>(sent);
  if (errno == EAGAIN) {
    wait_for(descriptor_, POLLOUT, -1);
  } else if (errno != EINTR) {
    fail(cannot_write, name_);
  }
  return 0;
}

std::size_t File::offer(std::string_view text) {
  return wait_for(descriptor_, POLLOUT, 0) ? write(text.substr(0, PIPE_BUF)) : 0;
}

void File::sync() {
  if (fsync(descriptor_) != 0) fail(cannot_write, name_);
}

}  // namespace twentyfour::cli
