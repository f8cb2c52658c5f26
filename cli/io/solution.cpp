#include "io/solution.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "io/file.hpp"
#include "io/path.hpp"
#include "io/process.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view source_extensions = ".c .cc .cpp .cxx .java .py";
constexpr std::size_t most_text = 16U << 20U;

/// Any bytes, since a source file need not be UTF-8.
std::string start_of_file(const std::string& name) {
  File file(name, File::Mode::read, name);
  std::string bytes;
  std::array<char, 4096> piece;
  while (const std::size_t size = file.read(piece).value_or(0)) {
    if (bytes.append(piece.data(), size).size() >= most_text) break;
  }
  return bytes;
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
  using namespace std::string_view_literals;
  std::string found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    // A class file has each name after its length, in two bytes.
    const std::string bytes = start_of_file(name_of(entry.path()));
    if (bytes.find("\0\4main"sv) == std::string::npos) continue;
    if (found.empty() || name_of(entry.path().stem()) == preferred) {
      found = name_of(entry.path().lexically_relative(folder).replace_extension());
    }
  }
  std::ranges::replace(found, static_cast<char>(fs::path::preferred_separator), '.');
  return found;
}

}  // namespace

Solution::Solution(std::vector<std::string> words) : words_(std::move(words)) {
  const fs::path source = path_of(words_.front());
  std::string extension = name_of(source.extension());
  std::ranges::transform(extension, extension.begin(), lower_case);
  if (std::ranges::count(words_of(source_extensions, " "), extension) == 0) return;
  // A script that can be started as it is has chosen its own interpreter.
  if (start_of_file(words_.front()).starts_with("#!") && source.has_parent_path() && runs_scripts &&
      (fs::status(source).permissions() & fs::perms::owner_exec) != fs::perms::none) {
    return;
  }
  scratch_.create();
  // With a folder before it, no name is taken for a flag.
  const std::vector<std::string> start =
      build(name_of(source.has_parent_path() ? source : "." / source), extension);
  words_.erase(words_.begin());
  words_.insert(words_.begin(), start.begin(), start.end());
}

std::vector<std::string> Solution::build(const std::string& file, const std::string& extension) {
  if (extension == ".java") return build_java(file);
  if (extension == ".py") {
    const std::string cache = "pycache_prefix=" + name_of(scratch_.path);
    compile({python_name, "-X", cache, "-m", "py_compile", file});
    return {python_name, "-B", file};
  }
  const std::string program = name_of(scratch_.path / "solution.exe");
  if (extension == ".c") {
    compile({"gcc", "-O2", "-o", program, file, "-lm"});
  } else {
    compile({"g++", "-O2", "-std=gnu++20", "-o", program, "-x", "c++", file});
  }
  return {program};
}

std::vector<std::string> Solution::build_java(std::string file) {
  const std::string folder = name_of(scratch_.path);
  const std::string name = public_class_in(start_of_file(file));
  if (!name.empty() && name + ".java" != name_of(path_of(file).filename())) {
    const fs::path copy = scratch_.path / path_of(name + ".java").filename();
    fs::copy_file(path_of(file), copy);
    file = name_of(copy);
  }
  compile({"javac", "-encoding", "UTF-8", "-d", folder, file});
  const std::string main_class = main_class_in(scratch_.path, name);
  if (errors_.empty() && main_class.empty()) errors_ = "No class has a main method.";
  return {"java", "-cp", folder, main_class};
}

void Solution::compile(std::vector<std::string> command) {
  const contest::Run run = Program(std::move(command), std::chrono::minutes(5), most_text).run("");
  if (run.ending == contest::Ending::finished) return;
  errors_ = run.errors.empty() ? "The compiler did not finish its work." : run.errors;
}

void Solution::ScratchFolder::create() {
  std::random_device random;
  fs::path fresh;
  do {
    fresh = fs::temp_directory_path() / ("twentyfour-" + std::to_string(random()));
  } while (!fs::create_directory(fresh));
  path = fresh;
  fs::permissions(path, fs::perms::owner_all);
}

Solution::ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  if (!path.empty()) fs::remove_all(path, ignored);
}

}  // namespace twentyfour::cli
