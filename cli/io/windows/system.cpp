// The manifest makes UTF-8 the process's code page, which settles arguments and paths. A console
// has a code page of its own that outlives the process, so it is read and written as UTF-16.
#include "io/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <utility>

#include "io/disk.hpp"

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

/// Windows cannot wait for a pipe or a typed line with a time limit, so a thread waits instead.
class PendingRead {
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

}  // namespace

// Windows has no allocator settings worth changing, and no limit on addresses alone.
void prepare_process() { SetConsoleCtrlHandler(on_event, TRUE); }

unsigned threads_that_fit(unsigned wanted) { return wanted; }

bool interrupted() { return received.load(std::memory_order_relaxed); }

void end_if_interrupted() {
  if (interrupted()) ExitProcess(CONTROL_C_EXIT);
}

struct File::Handle {
  int descriptor = -1;
  bool owned = false;
  HANDLE native = handle_of(descriptor);
  bool console = is_console(native);
  std::optional<PendingRead> coming = {};
  std::string unread = {};
};

bool is_terminal(Stream stream) {
  const HANDLE handle = handle_of(static_cast<int>(stream));
  DWORD mode = 0;
  if (!GetConsoleMode(handle, &mode)) return false;
  if (stream != Stream::input) SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  return true;
}

File::File(Stream stream, std::string name)
    : name_(std::move(name)), handle_(new Handle{static_cast<int>(stream)}) {}

File::File(const std::string& path, Mode mode, std::string name) : name_(std::move(name)) {
  const int writing = mode == Mode::create ? O_WRONLY | O_CREAT | O_EXCL : O_WRONLY;
  const int descriptor =
      _open(path.c_str(), (mode == Mode::read ? O_RDONLY : writing) | O_BINARY, S_IREAD | S_IWRITE);
  if (descriptor < 0) {
    std::error_code error(errno, std::generic_category());
    // Windows says only that access is denied.
    if (std::error_code unused; std::filesystem::is_directory(path_of(path), unused)) {
      error = std::make_error_code(std::errc::is_a_directory);
    }
    throw std::system_error(error, (mode == Mode::read ? cannot_read : cannot_write) + name_);
  }
  handle_.reset(new Handle{descriptor, true});
}

File::~File() {
  handle_->coming.reset();
  if (handle_->owned) _close(handle_->descriptor);
}

std::optional<std::uint64_t> File::size() const {
  LARGE_INTEGER size = {};
  if (GetFileType(handle_->native) != FILE_TYPE_DISK || !GetFileSizeEx(handle_->native, &size)) {
    return std::nullopt;
  }
  return size.QuadPart;
}

bool File::is_terminal() const { return handle_->console; }

bool File::ready(std::chrono::milliseconds patience) {
  if (!handle_->unread.empty()) return true;
  if (!handle_->coming) handle_->coming.emplace(handle_->native);
  return handle_->coming->done(patience);
}

std::optional<std::size_t> File::read(std::span<char> into) {
  if (handle_->unread.empty()) {
    Piece piece = handle_->coming ? handle_->coming->piece() : read_bytes(handle_->native);
    handle_->coming.reset();
    if (piece.error == ERROR_OPERATION_ABORTED) return std::nullopt;
    if (piece.error != ERROR_SUCCESS) fail(cannot_read, name_, piece.error);
    handle_->unread = std::move(piece.bytes);
  }
  const std::size_t size = handle_->unread.copy(into.data(), into.size());
  handle_->unread.erase(0, size);
  return size;
}

void File::discard_typing() {
  handle_->coming.reset();
  FlushConsoleInputBuffer(handle_->native);
}

std::size_t File::write(std::string_view text) {
  constexpr UINT as_if_by_sigpipe = 141;
  auto sent = static_cast<DWORD>(std::min<std::size_t>(text.size(), MAXLONG));
  if (handle_->console ? write_to_console(handle_->native, text.substr(0, sent))
                       : WriteFile(handle_->native, text.data(), sent, &sent, nullptr) != 0) {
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
  const auto set_mode = [this](DWORD mode) {
    return SetNamedPipeHandleState(handle_->native, &mode, nullptr, nullptr) != 0;
  };
  if (GetFileType(handle_->native) != FILE_TYPE_PIPE || !set_mode(PIPE_NOWAIT)) return write(text);
  const std::size_t sent = write(text.substr(0, small_enough));
  set_mode(PIPE_WAIT);
  return sent;
}

void File::sync() {
  if (!FlushFileBuffers(handle_->native)) fail(cannot_write, name_);
}

}  // namespace twentyfour::cli
