#include "io/signals.hpp"

#include <windows.h>

#include <atomic>

namespace twentyfour::cli {
namespace {

std::atomic<bool> received = false;

// Runs on a thread of its own.
BOOL WINAPI on_event(DWORD event) {
  const bool again = received.exchange(true);
  if (event == CTRL_C_EVENT) return TRUE;
  // A second Ctrl-Break ends the process even if it is stuck on a pipe that nobody reads.
  if (event == CTRL_BREAK_EVENT) return !again;
  // The window is closing. Returning would end the process before it removes its drafts.
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catch_signals() { SetConsoleCtrlHandler(on_event, TRUE); }

bool interrupted() { return received.load(std::memory_order_relaxed); }

void end_if_interrupted() {
  if (interrupted()) ExitProcess(CONTROL_C_EXIT);
}

}  // namespace twentyfour::cli
