#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "io/child.hpp"

namespace twentyfour::cli {

/// Someone else's program, which may crash, hang or print without end.
class Program {
 public:
  /// `words` are its name, which is looked for on PATH unless it has a slash, and its arguments.
  /// A run keeps the last `errors_kept` bytes of its standard error.
  Program(std::vector<std::string> words, std::chrono::duration<double> time_limit,
          std::size_t errors_kept = 2048);

  /// Runs it once, with no shell, on an input of up to 4 KiB, and ends all that it started. Any
  /// thread may call this. Throws InvalidInput if it cannot be started, and Interrupted.
  contest::Run run(const std::string& input) const;

 private:
  std::unique_ptr<Child> start(const std::string& input) const;

  std::vector<std::string> words_;
  std::chrono::duration<double> time_limit_;
  std::size_t errors_kept_;
  Nursery nursery_;
  mutable std::mutex starting_;
};

}  // namespace twentyfour::cli
