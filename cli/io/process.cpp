#include "io/process.hpp"

#include <system_error>
#include <utility>

#include "io/path.hpp"
#include "io/signals.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

using namespace std::chrono_literals;
using contest::Ending;
using contest::Run;
using Clock = std::chrono::steady_clock;

constexpr std::size_t most_output = 1U << 20U;

std::string advice_on_starting(const std::string& name) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::status(path_of(name), error);
  if (error) {
    if (name.find(' ') == std::string::npos) return "";
    return ". No shell is used, so give the program and its arguments as separate words";
  }
  const bool can_run = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  if (can_run && !path_of(name).has_parent_path()) {
    return ". For the file in this folder, write ./" + name;
  }
  return ". Compile it first, or name its interpreter, as in -- ruby solution.rb";
}

}  // namespace

Program::Program(std::vector<std::string> words, std::chrono::duration<double> time_limit,
                 std::size_t errors_kept)
    : words_(std::move(words)), time_limit_(time_limit), errors_kept_(errors_kept) {}

std::unique_ptr<Child> Program::start(const std::string& input) const {
  const std::scoped_lock lock(starting_);
  try {
    return std::make_unique<Child>(words_, input);
  } catch (const std::system_error& error) {
    throw InvalidInput("cannot run " + words_[0] + ": " + error.code().message() +
                       advice_on_starting(words_[0]));
  }
}

Run Program::run(const std::string& input) const {
  const std::unique_ptr<Child> child = start(input);
  const Clock::time_point started = Clock::now();
  Run run;
  for (bool ended = false; run.output.size() <= most_output;) {
    if (interrupted()) throw Interrupted{};
    if (!ended) {
      ended = child->has_ended(run);
      run.time = Clock::now() - started;
      if (ended) child->end_all();
    }
    if (Clock::now() - started > time_limit_ + (ended ? 1s : 0s)) {
      if (!ended) run.ending = Ending::timed_out;
      return run;
    }
    if (!child->gather(run, ended ? 0ms : 10ms) && ended) return run;
    if (run.errors.size() > errors_kept_) run.errors.erase(0, run.errors.size() - errors_kept_);
  }
  run.ending = Ending::flooded;
  return run;
}

}  // namespace twentyfour::cli
