// The manifest makes UTF-8 the process's code page, which settles arguments and paths. A console
// has a code page of its own that outlives the process, so it is read and written as UTF-16.
#include "io/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <future>
#include <system_error>
#include <thread>

#include "io/disk.hpp"

namespace twentyfour::cli {
namespace {

// Runs on a thread of its own.
BOOL WINAPI on_event(DWORD event) {
  const bool again = received_signal.exchange(1) != 0;
  if (event == CTRL_C_EVENT) return TRUE;
  // A second Ctrl-Break ends the process even if it is stuck on a pipe that nobody reads.
  if (event == CTRL_BREAK_EVENT) return !again;
  // The window is closing. Returning would end the process before it removes its drafts.
  Sleep(INFINITE);
  return TRUE;
}

[[noreturn]] void fail(const char* action, const std::string& name, DWORD error = GetLastError()) {
  throw std::system_error(static_cast<int>(error), std::system_category(), action + name);
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

struct Piece {
  std::string bytes = {};
  DWORD error = ERROR_SUCCESS;
};

Piece read_bytes(HANDLE file) {
  std::array<char, 1U << 16U> bytes;
  DWORD size = 0;
  if (ReadFile(file, bytes.data(), bytes.size(), &size, nullptr)) return {{bytes.data(), size}};
  return {.error = GetLastError() == ERROR_BROKEN_PIPE ? ERROR_SUCCESS : GetLastError()};
}

Piece read_typed_line(HANDLE console) {
  constexpr wchar_t ctrl_z = 26;
  std::array<wchar_t, 1U << 13U> typed;
  DWORD count = 0;
  if (!ReadConsoleW(console, typed.data(), typed.size(), &count, nullptr)) {
    return {.error = GetLastError()};
  }
  if (count == 0) return {.error = ERROR_OPERATION_ABORTED};  // By Ctrl-C.
  if (typed.front() == ctrl_z) return {};
  std::array<char, 3 * typed.size()> bytes;
  const int size = WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count),
                                       bytes.data(), bytes.size(), nullptr, nullptr);
  return {{bytes.data(), std::remove(bytes.data(), bytes.data() + size, '\r')}};
}

bool write_to_console(HANDLE console, std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  DWORD written = 0;
  return WriteConsoleW(console, wide.data(), static_cast<DWORD>(count), &written, nullptr) != 0;
}

}  // namespace

/// Windows cannot wait for a pipe or a typed line with a time limit, so a thread waits instead.
class File::PendingRead {
 public:
  explicit PendingRead(HANDLE file) : file_(file) {
    std::packaged_task<Piece(HANDLE)> task(is_console(file) ? read_typed_line : read_bytes);
    piece_ = task.get_future().share();
    thread_ = std::thread(std::move(task), file);
  }

  // A thread that is ending holds locks that the process needs to exit. One that is stuck has none.
  ~PendingRead() {
    if (!done({})) cut_short();
    done(std::chrono::milliseconds(500)) ? thread_.join() : thread_.detach();
  }

  bool done(std::chrono::milliseconds patience) const {
    return piece_.wait_for(patience) == std::future_status::ready;
  }
  const Piece& piece() const { return piece_.get(); }

 private:
  // A cancelled line would stay in the console's editor, so it is entered instead.
  void cut_short() const {
    INPUT_RECORD enter = {KEY_EVENT, {{TRUE, 1, VK_RETURN, 0, {L'\r'}, 0}}};
    DWORD written = 0;
    if (!WriteConsoleInputW(file_, &enter, 1, &written)) CancelIoEx(file_, nullptr);
  }

  HANDLE file_;
  std::shared_future<Piece> piece_;
  std::thread thread_;
};

// Windows has no allocator settings worth changing, and no limit on addresses alone.
void prepare_process() { SetConsoleCtrlHandler(on_event, TRUE); }

unsigned threads_that_fit(unsigned wanted) { return wanted; }

void end_if_interrupted() {
  if (interrupted()) ExitProcess(CONTROL_C_EXIT);
}

File::File(const std::string& path, Mode mode, std::string name) : name_(std::move(name)) {
  const int writing = mode == Mode::create ? O_WRONLY | O_CREAT | O_EXCL : O_WRONLY;
  const int flags = (mode == Mode::read ? O_RDONLY : writing) | O_BINARY;
  descriptor_ = _open(path.c_str(), flags, S_IREAD | S_IWRITE);
  if (descriptor_ >= 0) return;
  std::error_code error(errno, std::generic_category());
  // Windows says only that access is denied.
  if (std::error_code unused; std::filesystem::is_directory(path_of(path), unused)) {
    error = std::make_error_code(std::errc::is_a_directory);
  }
  throw std::system_error(error, (mode == Mode::read ? cannot_read : cannot_write) + name_);
}

File::~File() {
  coming_.reset();
  if (owned_) _close(descriptor_);
}

std::optional<std::uint64_t> File::size() const {
  const HANDLE file = handle_of(descriptor_);
  LARGE_INTEGER size = {};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileSizeEx(file, &size)) return std::nullopt;
  return size.QuadPart;
}

bool File::is_terminal() const {
  const HANDLE file = handle_of(descriptor_);
  DWORD mode = 0;
  if (!GetConsoleMode(file, &mode)) return false;
  if (descriptor_ != 0 && !owned_) SetConsoleMode(file, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  return true;
}

bool File::ready(std::chrono::milliseconds patience) {
  if (!coming_) coming_ = std::make_shared<PendingRead>(handle_of(descriptor_));
  return coming_->done(patience);
}

std::optional<std::string> File::read() {
  const Piece piece = coming_ ? coming_->piece() : read_bytes(handle_of(descriptor_));
  coming_.reset();
  if (piece.error == ERROR_OPERATION_ABORTED) return std::nullopt;
  if (piece.error != ERROR_SUCCESS) fail(cannot_read, name_, piece.error);
  return piece.bytes;
}

void File::discard_typing() {
  coming_.reset();
  FlushConsoleInputBuffer(handle_of(descriptor_));
}

std::size_t File::write(std::string_view text) {
  constexpr UINT as_if_by_sigpipe = 141;
  const HANDLE file = handle_of(descriptor_);
  auto sent = static_cast<DWORD>(std::min<std::size_t>(text.size(), MAXLONG));
  if (is_console(file) ? write_to_console(file, text.substr(0, sent))
                       : WriteFile(file, text.data(), sent, &sent, nullptr) != 0) {
    return sent;
  }
  const DWORD error = GetLastError();
  if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED) {
    ExitProcess(as_if_by_sigpipe);
  }
  fail(cannot_write, name_, error);
}

std::size_t File::offer(std::string_view text) {
  // A pipe that may not wait takes all or nothing, and most hold only 4 KiB.
  constexpr std::size_t small_enough = 1024;
  const HANDLE pipe = handle_of(descriptor_);
  const auto set_mode = [pipe](DWORD mode) {
    return SetNamedPipeHandleState(pipe, &mode, nullptr, nullptr) != 0;
  };
  if (GetFileType(pipe) != FILE_TYPE_PIPE || !set_mode(PIPE_NOWAIT)) return write(text);
  const std::size_t sent = write(text.substr(0, small_enough));
  set_mode(PIPE_WAIT);
  return sent;
}

void File::sync() {
  if (!FlushFileBuffers(handle_of(descriptor_))) fail(cannot_write, name_);
}

}  // namespace twentyfour::cli
