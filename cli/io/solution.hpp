#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "twentyfour/contest/tester.hpp"

namespace twentyfour::cli {

struct DoesNotCompile {
  /// What the compiler said.
  std::string errors;
};

/// What runs someone's solution, which may crash, hang or print without end. `words` are a source
/// file or a program, and its arguments. A source file is built here, in a scratch folder that goes
/// with the runner. A program is looked for on PATH unless its name has a slash.
///
/// Any thread may call the runner, on an input of up to 4 KiB. It uses no shell, and ends all that
/// it started. Both throw InvalidInput for what cannot be started, and Interrupted.
contest::Runner runner_for(std::vector<std::string> words,
                           std::chrono::duration<double> time_limit);

// The rest is what that takes from the system.

/// The usual name of Python 3.
extern const char* const python_name;
/// Whether the system starts a file that begins with #!.
extern const bool runs_scripts;

/// One process, with all that it starts.
class Child {
 public:
  /// `input` must fit a pipe. Throws std::system_error, or InvalidInput for what only a shell can
  /// run. Start one at a time, or a child may inherit another's pipes.
  Child(std::span<const std::string> words, const std::string& input);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Waits up to `patience` for either stream, and adds what has come to `run`. False if nothing.
  bool gather(contest::Run& run, std::chrono::milliseconds patience);
  /// If it has ended, notes how.
  bool has_ended(contest::Run& run) const;
  void end_all() const;

 private:
  struct Handles;

  std::unique_ptr<Handles> handles_;
};

/// From now on, children crash without a core file or a dialogue. Returns those that this process
/// was born with, which are not its to end.
std::vector<int> prepare_for_children();
/// Ends the processes that children detached from themselves, on a system that can find them.
void end_strays(const std::vector<int>& inherited);

}  // namespace twentyfour::cli
