#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace twentyfour::cli {

/// Buffered writing that throws std::system_error for a full disk or a closed pipe. What was not
/// flushed is dropped.
class Output {
 public:
  /// Standard output.
  Output();
  /// The caller keeps the descriptor. `name` is for error messages.
  Output(int descriptor, std::string name);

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

  std::size_t send(std::string_view text);

  int descriptor_;
  std::string name_;
  bool on_terminal_;
  std::string pending_;
};

}  // namespace twentyfour::cli
