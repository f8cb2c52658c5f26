#include "io/whole_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace twentyfour::cli {
namespace {

mode_t mode_for_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

WholeFile::WholeFile(const std::string& path)
    : path_(path), descriptor_(open_draft()), output_(descriptor_, path) {
  if (descriptor_ < 0) fail();
}

WholeFile::~WholeFile() {
  close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

int WholeFile::open_draft() {
  struct stat earlier = {};
  const bool exists = stat(path_.c_str(), &earlier) == 0;
  if (exists && !S_ISREG(earlier.st_mode)) return open(path_.c_str(), O_WRONLY);
  if (exists && access(path_.c_str(), W_OK) != 0) fail();
  // A symbolic link stays, and the file that it names is replaced.
  const std::unique_ptr<char, void (*)(void*)> real(realpath(path_.c_str(), nullptr), std::free);
  if (real) path_ = real.get();
  draft_ = path_ + ".part-XXXXXX";
  const int descriptor = mkstemp(draft_.data());
  if (descriptor < 0) fail();
  fchmod(descriptor, exists ? earlier.st_mode & 0777 : mode_for_new_files());
  return descriptor;
}

void WholeFile::commit() {
  output_.flush();
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0 || std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
  draft_.clear();
}

void WholeFile::fail() const {
  throw std::system_error(errno, std::generic_category(), "cannot write to " + path_);
}

}  // namespace twentyfour::cli
