#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/system.hpp"

namespace twentyfour::cli {

/// Buffered writing that throws std::system_error for a full disk. What was not flushed is dropped.
class Output {
 public:
  explicit Output(File& file) : file_(file) {}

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
  bool on_terminal_ = file_.is_terminal();
  std::string pending_;
};

// Only the main thread may use standard error.
void write_to_standard_error(std::string_view text);
/// Prints "twentyfour: " and the message as a line, with nothing in it that a terminal would obey.
void report(std::string_view message);

/// Draws a progress bar, if standard error is a terminal and the work has gone on for a while.
/// `share` runs from 0 to 1, and is empty where the end is not known.
void show_progress(std::optional<double> share, std::string_view detail = {});
void clear_progress();

}  // namespace twentyfour::cli
