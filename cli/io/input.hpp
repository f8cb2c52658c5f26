#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/system.hpp"

namespace twentyfour::cli {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A window that slides over a file, a pipe or text in memory. It shows nothing but UTF-8, and no
/// byte-order mark.
class Input {
 public:
  /// "-" is standard input. Throws std::system_error if the file cannot be opened.
  explicit Input(const std::string& path);
  /// Hands out `text`, which must outlive it, `piece` bytes at a time, as a pipe might.
  Input(std::string_view text, std::size_t piece) : name_("the text"), text_(text), piece_(piece) {}

  /// What has been read and not yet consumed. It lasts until the next call of `extend`.
  std::string_view window() const { return {buffer_.data() + start_, end_ - start_}; }
  void consume(std::size_t bytes) { start_ += bytes; }
  /// Waits for more and adds it to the window. False at the end. Throws std::system_error,
  /// Interrupted, or InvalidInput where the text is not UTF-8.
  bool extend();
  /// Whether `extend` would return within `patience`.
  bool ready(std::chrono::milliseconds patience = {});
  void discard_typing() { file_.value().discard_typing(); }

  const std::string& name() const { return name_; }
  bool is_terminal() const { return file_ && file_->is_terminal(); }
  /// False where reading may have to wait.
  bool is_file() const { return file_size_ > 0; }
  /// How far into the file the window starts, from 0 to 1. Empty for a pipe.
  std::optional<double> share_consumed() const;

 private:
  std::string read_piece();
  /// Up to three bytes may be the start of a character that is still to come.
  bool is_broken() const { return buffer_.size() - end_ > (ended_ ? 0 : 3); }

  std::string name_;
  /// Empty for text in memory.
  std::optional<File> file_;
  std::string_view text_;
  std::size_t piece_ = 0;
  std::uint64_t file_size_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;
  std::string buffer_;
  std::size_t start_ = 0;
  /// Past it are bytes that are not whole characters.
  std::size_t end_ = 0;
};

}  // namespace twentyfour::cli
