#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <thread>
#include <utility>

#include "io/solution.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#else
extern char** environ;
#endif

namespace twentyfour::cli {
namespace {

using contest::Ending;
using contest::Run;

[[noreturn]] void fail(int error) { throw std::system_error(error, std::generic_category()); }

struct Pipe {
  std::array<int, 2> ends = {-1, -1};

  Pipe() {
    if (pipe(ends.data()) != 0) fail(errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    shut(0);
    shut(1);
  }

  void shut(std::size_t end) {
    if (ends[end] >= 0) close(std::exchange(ends[end], -1));
  }

  void read_into(std::string& text) {
    std::array<char, 1U << 14U> piece;
    const ssize_t size = read(ends[0], piece.data(), piece.size());
    if (size > 0) text.append(piece.data(), static_cast<std::size_t>(size));
    if (size == 0 || (size < 0 && errno != EINTR)) shut(0);
  }
};

// The process leads a group of its own, so that whatever it starts can be ended with it.
pid_t spawn(std::vector<std::string> words, const Pipe& in, const Pipe& out, const Pipe& errors) {
  std::vector<char*> arguments(words.size() + 1, nullptr);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, in.ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, out.ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, errors.ends[1], STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t id = 0;
  const int error =
      posix_spawnp(&id, arguments[0], &streams, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) fail(error);
  return id;
}

const char* signal_name(int signal) {
  if (signal == SIGSEGV) return " (a segmentation fault)";
  if (signal == SIGFPE) return " (an arithmetic fault)";
  return signal == SIGABRT ? " (it aborted)" : "";
}

// Empty where the system does not say.
std::vector<int> own_children() {
  std::vector<int> children;
  const std::string path = "/proc/self/task/" + std::to_string(getpid()) + "/children";
  if (std::FILE* file = std::fopen(path.c_str(), "r")) {
    for (int id = 0; std::fscanf(file, "%d", &id) == 1;) children.push_back(id);
    std::fclose(file);
  }
  return children;
}

}  // namespace

const char* const python_name = "python3";
const bool runs_scripts = true;

struct Child::Handles {
  Pipe out;
  Pipe errors;
  pid_t id = 0;
};

Child::Child(std::span<const std::string> words, const std::string& input)
    : handles_(std::make_unique<Handles>()) {
  Pipe in;
  if (write(in.ends[1], input.data(), input.size()) < 0) fail(errno);
  in.shut(1);
  handles_->id = spawn({words.begin(), words.end()}, in, handles_->out, handles_->errors);
  handles_->out.shut(1);
  handles_->errors.shut(1);
}

Child::~Child() {
  end_all();
  while (waitpid(handles_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
  while (waitpid(-handles_->id, nullptr, 0) > 0 || errno == EINTR) {
  }
}

bool Child::gather(Run& run, std::chrono::milliseconds patience) {
  auto& [out, errors, id] = *handles_;
  if (out.ends[0] < 0 && errors.ends[0] < 0) {
    // The streams close a moment before the process ends.
    std::this_thread::sleep_for(std::chrono::microseconds(patience) / 100);
    return false;
  }
  std::array<pollfd, 2> streams = {{{out.ends[0], POLLIN, 0}, {errors.ends[0], POLLIN, 0}}};
  if (poll(streams.data(), streams.size(), static_cast<int>(patience.count())) <= 0) return false;
  if (streams[0].revents != 0) out.read_into(run.output);
  if (streams[1].revents != 0) errors.read_into(run.errors);
  return true;
}

// It stays unreaped, so that its number cannot pass to a stranger.
bool Child::has_ended(Run& run) const {
  siginfo_t end = {};
  waitid(P_PID, static_cast<id_t>(handles_->id), &end, WEXITED | WNOHANG | WNOWAIT);
  if (end.si_pid == 0) return false;
  const bool exited = end.si_code == CLD_EXITED;
  if (exited && end.si_status == 0) return true;
  run.ending = Ending::crashed;
  run.cause = (exited ? "exit status " : "signal ") + std::to_string(end.si_status);
  if (!exited) run.cause += signal_name(end.si_status);
  run.arithmetic_fault = !exited && end.si_status == SIGFPE;
  return true;
}

void Child::end_all() const {
  kill(-handles_->id, SIGKILL);
  kill(handles_->id, SIGKILL);
}

std::vector<int> prepare_for_children() {
  std::signal(SIGCHLD, SIG_DFL);
  const rlimit no_core_files = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
#ifdef __linux__
  // Orphans then come to this process, which can find and end them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  return own_children();
}

void end_strays(const std::vector<int>& inherited) {
  for (bool found = true; std::exchange(found, false);) {
    for (const int id : own_children()) {
      if (std::ranges::count(inherited, id) > 0 || kill(id, SIGKILL) != 0) continue;
      waitpid(id, nullptr, 0);
      found = true;
    }
  }
}

}  // namespace twentyfour::cli
