#include "io/disk.hpp"

#include <random>
#include <system_error>

#include "twentyfour/error.hpp"

namespace twentyfour::cli {

namespace fs = std::filesystem;

fs::path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string name_of(const fs::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::string read_file(const std::string& path, std::size_t enough) {
  File file(path, File::Mode::read, path);
  std::string bytes;
  while (const auto piece = file.read()) {
    if (piece->empty() || bytes.append(*piece).size() > enough) break;
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view text) {
  WholeFile file(path);
  file.output().write(text);
  file.commit();
}

WholeFile::WholeFile(const std::string& path, const std::string& input)
    : name_(path), path_(path_of(path)), output_(open(input)) {}

WholeFile::~WholeFile() {
  file_.reset();
  if (std::error_code ignored; !draft_.empty()) fs::remove(draft_, ignored);
}

File& WholeFile::open(const std::string& input) {
  std::error_code ignored;
  if (fs::equivalent(path_, path_of(input == "-" ? "/dev/stdin" : input), ignored)) {
    throw InvalidInput(name_ + " is the file that is being read: choose another name");
  }
  std::optional<fs::perms> earlier;
  try {
    file_.emplace(name_, File::Mode::overwrite, name_);
    if (!file_->size()) return *file_;
    // A symbolic link stays, and the file that it names is replaced.
    if (fs::is_symlink(path_)) path_ = fs::canonical(path_);
    earlier = fs::status(path_).permissions();
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
  }
  draft_ = path_;
  draft_ += ".part-" + std::to_string(std::random_device()());
  file_.emplace(name_of(draft_), File::Mode::create, name_);
  if (earlier) fs::permissions(draft_, *earlier & fs::perms::all, ignored);
  return *file_;
}

void WholeFile::commit() {
  output_.flush();
  if (draft_.empty() || !file_) return;
  file_->sync();
  file_.reset();  // Windows renames no open file.
  std::error_code error;
  fs::rename(draft_, path_, error);
  if (error) throw std::system_error(error, cannot_write + name_);
  draft_.clear();
}

}  // namespace twentyfour::cli
