#include "io/signals.hpp"

#include <atomic>
#include <csignal>

namespace twentyfour::cli {
namespace {

std::atomic<int> received = 0;

void catch_signal(int number, int flags) {
  struct sigaction action = {};
  sigaction(number, nullptr, &action);
  if (action.sa_handler == SIG_IGN) return;  // As nohup and a shell's background jobs ask.
  action.sa_handler = [](int signal) { received = signal; };
  action.sa_flags = flags;
  sigaction(number, &action, nullptr);
}

}  // namespace

void catch_signals() {
  catch_signal(SIGINT, 0);
  // A second request ends the process even if it is stuck on a pipe that nobody reads.
  catch_signal(SIGTERM, static_cast<int>(SA_RESETHAND));
  catch_signal(SIGHUP, static_cast<int>(SA_RESETHAND));
  // A file past its size limit is then an ordinary failure to write.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return received.load(std::memory_order_relaxed) != 0; }

void end_if_interrupted() {
  if (!interrupted()) return;
  std::signal(received, SIG_DFL);
  std::raise(received);
}

}  // namespace twentyfour::cli
