#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "twentyfour/internal/tester.hpp"

namespace twentyfour::cli {

/// Someone else's program. Every call to the system that running it takes is in process.cpp.
class Program {
 public:
  /// `words` are its name, which is looked for on PATH unless it has a slash, and its arguments.
  Program(std::vector<std::string> words, std::chrono::duration<double> time_limit);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  /// On Linux, also ends whatever the runs detached from themselves.
  ~Program();

  /// Runs it once, with no shell, on an input of up to 4 KiB, and ends all that it started. Any
  /// thread may call this. Throws InvalidInput if it cannot be started, and Interrupted.
  detail::contest::Run run(const std::string& input) const;

 private:
  std::vector<std::string> words_;
  std::chrono::duration<double> time_limit_;
  /// Children that this process was born with, which are not its to end.
  std::vector<int> inherited_;
};

}  // namespace twentyfour::cli
