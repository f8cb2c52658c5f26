#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "io/file.hpp"

namespace twentyfour::cli {

/// Buffered writing that throws std::system_error for a full disk. What was not flushed is dropped.
class Output {
 public:
  explicit Output(File& file) : file_(file), on_terminal_(file.is_terminal()) {}

  /// Give it whole records: it sends them on once enough have gathered.
  void write(std::string_view text) {
    hold(text);
    if (pending_.size() >= capacity) flush();
  }
  /// Only gathers.
  void hold(std::string_view text) { pending_ += text; }
  void flush();
  /// Sends as much as the reader will take without making the caller wait.
  void offer();

 private:
  static constexpr std::size_t capacity = 1U << 16U;

  File& file_;
  bool on_terminal_;
  std::string pending_;
};

}  // namespace twentyfour::cli
