#include "io/solution.hpp"

#include <algorithm>
#include <mutex>
#include <random>

#include "io/disk.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using Clock = std::chrono::steady_clock;

constexpr std::string_view source_extensions = ".c .cc .cpp .cxx .java .py";
constexpr std::size_t most_output = 1U << 20U;
constexpr std::size_t most_text = 16U << 20U;

bool is_executable(const fs::file_status& status) {
  return (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

std::string advice_on_starting(const std::string& name) {
  std::error_code error;
  const fs::file_status status = fs::status(path_of(name), error);
  if (error) {
    if (name.find(' ') == std::string::npos) return "";
    return ". No shell is used, so give the program and its arguments as separate words";
  }
  if (is_executable(status) && !path_of(name).has_parent_path()) {
    return ". For the file in this folder, write ./" + name;
  }
  return ". Compile it first, or name its interpreter, as in -- ruby solution.rb";
}

Child start_child(const std::vector<std::string>& words, const std::string& input) {
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  try {
    return {words, input};
  } catch (const std::system_error& error) {
    throw InvalidInput("cannot run " + words[0] + ": " + error.code().message() +
                       advice_on_starting(words[0]));
  }
}

/// Keeps the last `errors_kept` bytes of its standard error.
contest::Run run_to_end(Child child, std::chrono::duration<double> time_limit,
                        std::size_t errors_kept) {
  const Clock::time_point started = Clock::now();
  contest::Run run;
  for (bool ended = false; run.output.size() <= most_output;) {
    if (interrupted()) throw Interrupted{};
    if (!ended) {
      ended = child.has_ended(run);
      run.time = Clock::now() - started;
      if (ended) child.end_all();
    }
    if (Clock::now() - started > time_limit + (ended ? 1s : 0s)) {
      if (!ended) run.ending = contest::Ending::timed_out;
      return run;
    }
    if (!child.gather(run, ended ? 0ms : 10ms) && ended) return run;
    if (run.errors.size() > errors_kept) run.errors.erase(0, run.errors.size() - errors_kept);
  }
  run.ending = contest::Ending::flooded;
  return run;
}

/// Java wants a file to be named for this class, if there is one.
std::string public_class_in(std::string_view source) {
  for (const std::string_view line : words_of(source, "\r\n")) {
    std::vector<std::string_view> words = words_of(line, " \t{</");
    std::erase(words, "final");
    const bool is_comment = trim(line).starts_with('/');
    if (!is_comment && words.size() > 2 && words[0] == "public" && words[1] == "class") {
      return std::string(words[2]);
    }
  }
  return "";
}

/// The compiled class that has a main method, or else nothing. `preferred` wins among several.
std::string main_class_in(const fs::path& folder, const std::string& preferred) {
  std::string found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    // A class file has each name after its length, in two bytes.
    const std::string bytes = read_file(name_of(entry.path()), most_text);
    if (bytes.find("\0\4main"sv) == std::string::npos) continue;
    if (found.empty() || name_of(entry.path().stem()) == preferred) {
      found = name_of(entry.path().lexically_relative(folder).replace_extension());
    }
  }
  std::ranges::replace(found, static_cast<char>(fs::path::preferred_separator), '.');
  return found;
}

void compile(const std::vector<std::string>& command) {
  const contest::Run run = run_to_end(start_child(command, ""), 5min, most_text);
  if (run.ending == contest::Ending::finished) return;
  throw DoesNotCompile{run.errors.empty() ? "The compiler did not finish its work." : run.errors};
}

std::vector<std::string> build_java(std::string file, const fs::path& folder) {
  const std::string name = public_class_in(read_file(file, most_text));
  if (!name.empty() && name + ".java" != name_of(path_of(file).filename())) {
    const fs::path copy = folder / path_of(name + ".java").filename();
    fs::copy_file(path_of(file), copy);
    file = name_of(copy);
  }
  compile({"javac", "-encoding", "UTF-8", "-d", name_of(folder), file});
  const std::string main_class = main_class_in(folder, name);
  if (main_class.empty()) throw DoesNotCompile{"No class has a main method."};
  return {"java", "-cp", name_of(folder), main_class};
}

/// Returns the words that start what it built.
std::vector<std::string> build(const std::string& file, const std::string& extension,
                               const fs::path& folder) {
  if (extension == ".java") return build_java(file, folder);
  if (extension == ".py") {
    compile({python_name, "-X", "pycache_prefix=" + name_of(folder), "-m", "py_compile", file});
    return {python_name, "-B", file};
  }
  const std::string program = name_of(folder / "solution.exe");
  if (extension == ".c") {
    compile({"gcc", "-O2", "-o", program, file, "-lm"});
  } else {
    compile({"g++", "-O2", "-std=gnu++20", "-o", program, "-x", "c++", file});
  }
  return {program};
}

/// A script that can be started as it is has chosen its own interpreter.
bool starts_itself(const fs::path& source) {
  return read_file(name_of(source), 2).starts_with("#!") && source.has_parent_path() &&
         runs_scripts && is_executable(fs::status(source));
}

/// What lasts as long as a runner. The processes are ended before their folder is removed.
struct Workspace {
  std::vector<int> inherited = prepare_for_children();
  fs::path folder;

  ~Workspace() {
    end_strays(inherited);
    if (std::error_code ignored; !folder.empty()) fs::remove_all(folder, ignored);
  }

  const fs::path& make_folder() {
    while (folder.empty()) {
      const std::string name = "twentyfour-" + std::to_string(std::random_device()());
      if (const fs::path fresh = fs::temp_directory_path() / name; fs::create_directory(fresh))
        folder = fresh;
    }
    fs::permissions(folder, fs::perms::owner_all);
    return folder;
  }
};

}  // namespace

contest::Runner runner_for(std::vector<std::string> words,
                           std::chrono::duration<double> time_limit) {
  const auto workspace = std::make_shared<Workspace>();
  const fs::path source = path_of(words.front());
  std::string extension = name_of(source.extension());
  std::ranges::transform(extension, extension.begin(), lower_case);
  if (std::ranges::count(words_of(source_extensions, " "), extension) > 0 &&
      !starts_itself(source)) {
    // With a folder before it, no name is taken for a flag.
    const std::string file = name_of(source.has_parent_path() ? source : "." / source);
    const std::vector<std::string> start = build(file, extension, workspace->make_folder());
    words.insert(words.erase(words.begin()), start.begin(), start.end());
  }
  return [workspace, words, time_limit](const std::string& input) {
    return run_to_end(start_child(words, input), time_limit, 2048);
  };
}

}  // namespace twentyfour::cli
