#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <system_error>

#include "formats/text.hpp"
#include "io/solution.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

using contest::Ending;
using contest::Run;

struct Closer {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Owned = std::unique_ptr<void, Closer>;

void require(bool succeeded) {
  if (succeeded) return;
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

struct Pipe {
  Owned reading;
  Owned writing;

  Pipe() {
    HANDLE from = nullptr;
    HANDLE into = nullptr;
    require(CreatePipe(&from, &into, nullptr, 1U << 16U));
    reading.reset(from);
    writing.reset(into);
  }

  /// Takes what has come, without waiting.
  bool read_into(std::string& text) const {
    DWORD size = 0;
    if (!PeekNamedPipe(reading.get(), nullptr, 0, nullptr, &size, nullptr) || size == 0)
      return false;
    std::string piece(size, '\0');
    if (!ReadFile(reading.get(), piece.data(), size, &size, nullptr)) return false;
    text.append(piece, 0, size);
    return true;
  }
};

HANDLE inheritable(const Owned& handle) {
  require(SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  return handle.get();
}

// A program gets one line, and splits it itself. Backslashes are literal, except before a quote.
std::string quote(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) return word;
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

// Windows would hand it to cmd.exe, which reads the arguments as commands. It ignores dots and
// spaces at the end of a name.
void refuse_batch_file(std::string_view name) {
  const std::string_view bare = name.substr(0, name.find_last_not_of(". ") + 1);
  const std::string_view ending = bare.substr(std::min(bare.rfind('.'), bare.size()));
  if (equal_ignoring_case(ending, ".bat") || equal_ignoring_case(ending, ".cmd")) {
    throw InvalidInput("cannot run " + std::string(name) +
                       ": a batch file needs a shell, and none is used. Name the program that it "
                       "starts, or put cmd /c before it");
  }
}

std::string describe_exit(DWORD status) {
  if (status < ERROR_SEVERITY_ERROR) return "exit status " + std::to_string(status);
  std::array<char, 32> code;
  std::snprintf(code.data(), code.size(), "exception 0x%lX", status);
  const std::string text = code.data();
  if (status == STATUS_ACCESS_VIOLATION) return text + " (an access violation)";
  if (status == STATUS_STACK_OVERFLOW) return text + " (a stack overflow)";
  return status == STATUS_INTEGER_DIVIDE_BY_ZERO ? text + " (an arithmetic fault)" : text;
}

}  // namespace

const char* const python_name = "python";
const bool runs_scripts = false;

struct Child::Handles {
  Pipe out;
  Pipe errors;
  /// Holds the process and whatever it starts, and ends them when it is closed.
  Owned job;
  Owned process;
};

Child::Child(std::span<const std::string> words, const std::string& input)
    : handles_(std::make_unique<Handles>()) {
  refuse_batch_file(words.front());
  auto& [out, errors, job, process] = *handles_;
  job.reset(CreateJobObjectA(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(job && SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                         sizeof limits));

  Pipe in;
  DWORD written = 0;
  require(WriteFile(in.writing.get(), input.data(), static_cast<DWORD>(input.size()), &written,
                    nullptr));
  in.writing.reset();
  STARTUPINFOA streams = {};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = inheritable(in.reading);
  streams.hStdOutput = inheritable(out.writing);
  streams.hStdError = inheritable(errors.writing);

  std::string line = joined(words, " ", quote);
  // It waits until it is in the job. In a group of its own, Ctrl-C does not look like its crash.
  PROCESS_INFORMATION started = {};
  require(CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &streams,
                         &started));
  process.reset(started.hProcess);
  const Owned thread(started.hThread);
  AssignProcessToJobObject(job.get(), process.get());
  ResumeThread(thread.get());
  out.writing.reset();
  errors.writing.reset();
}

Child::~Child() {
  end_all();
  WaitForSingleObject(handles_->process.get(), INFINITE);
}

bool Child::gather(Run& run, std::chrono::milliseconds patience) {
  const bool printed = handles_->out.read_into(run.output);
  if (handles_->errors.read_into(run.errors) || printed) return true;
  // A pipe cannot be waited for, but it has room for all that a sound program prints.
  WaitForSingleObject(handles_->process.get(), static_cast<DWORD>(patience.count()));
  return false;
}

bool Child::has_ended(Run& run) const {
  if (WaitForSingleObject(handles_->process.get(), 0) != WAIT_OBJECT_0) return false;
  DWORD status = 0;
  GetExitCodeProcess(handles_->process.get(), &status);
  if (status == 0) return true;
  run.ending = Ending::crashed;
  run.cause = describe_exit(status);
  run.arithmetic_fault = status == STATUS_INTEGER_DIVIDE_BY_ZERO;
  return true;
}

void Child::end_all() const {
  TerminateJobObject(handles_->job.get(), 1);
  TerminateProcess(handles_->process.get(), 1);
}

std::vector<int> prepare_for_children() {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // They inherit it.
  return {};
}

// None outlives its job.
void end_strays(const std::vector<int>& /*inherited*/) {}

}  // namespace twentyfour::cli
