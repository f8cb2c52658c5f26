#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// What the program takes from the system. posix/ and windows/ each define all of it.
namespace twentyfour::cli {

/// Catches signals, and suits the allocator to millions of short searches. Call it before any
/// thread starts.
void prepare_process();
/// `wanted` (0 for one on each core), or fewer if their stacks would crowd out the work under
/// `ulimit -v`.
unsigned threads_that_fit(unsigned wanted);

/// Ctrl-C or a request to terminate only sets this, so that the program can stop between records.
inline std::atomic<int> received_signal = 0;
inline bool interrupted() { return received_signal != 0; }
/// Unwinds a command that was interrupted and has nothing more to print.
struct Interrupted {};
/// Ends the process by the signal that came, so that the shell or script above it stops too.
void end_if_interrupted();

inline constexpr const char* cannot_read = "cannot read ";
inline constexpr const char* cannot_write = "cannot write to ";

/// In the order of their descriptors.
enum class Stream : std::uint8_t { input, output, errors };

/// An open file, pipe or terminal, as bytes of UTF-8. Failures throw std::system_error.
class File {
 public:
  /// `overwrite` needs the file to be there, and `create` needs it not to be.
  enum class Mode : std::uint8_t { read, overwrite, create };

  /// `name` is for messages.
  File(Stream stream, std::string name)
      : name_(std::move(name)), descriptor_(static_cast<int>(stream)), owned_(false) {}
  File(const std::string& path, Mode mode, std::string name);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// Empty for a pipe or a device.
  std::optional<std::uint64_t> size() const;
  /// A terminal for output obeys escape codes from then on.
  bool is_terminal() const;

  /// Whether there is something to read, or the end has come, within `patience`.
  bool ready(std::chrono::milliseconds patience);
  /// The next piece, which has no bytes at the end. Empty if nothing has come after all.
  std::optional<std::string> read();
  /// Drops a half-typed line.
  void discard_typing();

  /// Waits for room, and returns how many bytes were taken. A closed pipe ends the process.
  std::size_t write(std::string_view text);
  /// The same, but takes nothing where it would have to wait for the reader.
  std::size_t offer(std::string_view text);
  /// Waits until what was written is on the disk.
  void sync();

 private:
  class PendingRead;

  std::string name_;
  int descriptor_ = -1;
  bool owned_ = true;
  /// Only Windows needs one.
  std::shared_ptr<PendingRead> coming_;
};

inline bool is_terminal(Stream stream) { return File(stream, "").is_terminal(); }

}  // namespace twentyfour::cli
