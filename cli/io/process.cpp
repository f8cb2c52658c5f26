#include "io/process.hpp"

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

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "io/signals.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

using detail::contest::Ending;
using detail::contest::Run;
using Clock = std::chrono::steady_clock;

constexpr std::size_t most_output = 1U << 20U;
constexpr std::size_t errors_kept = 2048;

struct Pipe {
  std::array<int, 2> ends = {-1, -1};

  Pipe() {
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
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

[[noreturn]] void refuse_to_start(const std::string& name, int error) {
  std::string message = "cannot run " + name + ": " + std::generic_category().message(error);
  if (access(name.c_str(), F_OK) == 0) {
    const bool needs_path = name.find('/') == std::string::npos && access(name.c_str(), X_OK) == 0;
    message += needs_path
                   ? ". For the file in this folder, write ./" + name
                   : ". Compile it first, or name its interpreter, as in -- python3 solution.py";
  } else if (name.find(' ') != std::string::npos) {
    message += ". No shell is used, so give the program and its arguments as separate words";
  }
  throw InvalidInput(message);
}

// A process that leads a group of its own, so that whatever it starts can be ended with it.
class Child {
 public:
  Child(std::vector<std::string> words, const Pipe& in, const Pipe& out, const Pipe& errors) {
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
    const int error =
        posix_spawnp(&id_, arguments[0], &streams, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) refuse_to_start(words[0], error);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    end_all();
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
    while (waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
    }
  }

  void end_all() const {
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
  }

  // If it has ended, notes how. It stays unreaped, so that its number cannot pass to a stranger.
  bool has_ended(Run& run) const {
    siginfo_t end = {};
    waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0) return false;
    const bool exited = end.si_code == CLD_EXITED;
    if (exited && end.si_status == 0) return true;
    run.ending = Ending::crashed;
    run.cause = (exited ? "exit status " : "signal ") + std::to_string(end.si_status);
    if (!exited) run.cause += signal_name(end.si_status);
    run.arithmetic_fault = !exited && end.si_status == SIGFPE;
    return true;
  }

 private:
  static const char* signal_name(int signal) {
    if (signal == SIGSEGV) return " (a segmentation fault)";
    if (signal == SIGFPE) return " (an arithmetic fault)";
    return signal == SIGABRT ? " (it aborted)" : "";
  }

  pid_t id_ = 0;
};

// Waits a moment for either stream, and takes what has come. False if nothing did.
bool gather(Pipe& out, Pipe& errors, Run& run, int milliseconds) {
  std::array<pollfd, 2> streams = {{{out.ends[0], POLLIN, 0}, {errors.ends[0], POLLIN, 0}}};
  if (poll(streams.data(), streams.size(), milliseconds) <= 0) return false;
  if (streams[0].revents != 0) out.read_into(run.output);
  if (streams[1].revents != 0) errors.read_into(run.errors);
  if (run.errors.size() > errors_kept) run.errors.erase(0, run.errors.size() - errors_kept);
  return true;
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

Program::Program(std::vector<std::string> words, std::chrono::duration<double> time_limit)
    : words_(std::move(words)), time_limit_(time_limit), inherited_(own_children()) {
  std::signal(SIGCHLD, SIG_DFL);
  const rlimit no_core_files = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
#ifdef __linux__
  // Orphans then come to this process, which can find and end them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

Program::~Program() {
  for (bool found = true; std::exchange(found, false);) {
    for (const int id : own_children()) {
      if (std::ranges::count(inherited_, id) > 0 || kill(id, SIGKILL) != 0) continue;
      waitpid(id, nullptr, 0);
      found = true;
    }
  }
}

Run Program::run(const std::string& input) const {
  Pipe in;
  Pipe out;
  Pipe errors;
  // The input fits the pipe, so it is all there before the program starts.
  if (write(in.ends[1], input.data(), input.size()) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the input");
  }
  in.shut(1);
  const Clock::time_point start = Clock::now();
  const Child child(words_, in, out, errors);
  out.shut(1);
  errors.shut(1);

  Run run;
  for (bool ended = false; run.output.size() <= most_output;) {
    if (interrupted()) throw Interrupted{};
    if (!ended) {
      ended = child.has_ended(run);
      run.time = Clock::now() - start;
      if (ended) child.end_all();
    }
    if (Clock::now() - start > time_limit_ + std::chrono::seconds(ended ? 1 : 0)) {
      if (!ended) run.ending = Ending::timed_out;
      return run;
    }
    const bool silent = out.ends[0] < 0 && errors.ends[0] < 0;
    if (!gather(out, errors, run, ended || silent ? 0 : 10) && ended) return run;
    // The streams close a moment before the process ends.
    if (silent) std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  run.ending = Ending::flooded;
  return run;
}

}  // namespace twentyfour::cli
