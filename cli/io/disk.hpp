#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/output.hpp"

// Files by their names. Failures throw std::system_error.
namespace twentyfour::cli {

// Names are UTF-8 everywhere, which MinGW's std::filesystem assumes only of char8_t.
std::filesystem::path path_of(std::string_view name);
std::string name_of(const std::filesystem::path& path);

/// The file's bytes, which need not be UTF-8. It stops once it has more than `enough`.
std::string read_file(const std::string& path, std::size_t enough);
/// Whole or not at all.
void write_file(const std::string& path, std::string_view text);

/// A file that is written whole or not at all: the text goes to a draft beside it, which takes its
/// place on `commit`. A device or a pipe is written directly.
class WholeFile {
 public:
  /// Throws InvalidInput if it is the same file as `input`, where "-" is standard input.
  explicit WholeFile(const std::string& path, const std::string& input = {});
  WholeFile(const WholeFile&) = delete;
  WholeFile& operator=(const WholeFile&) = delete;
  /// Without a commit, removes the draft and leaves any earlier file as it was.
  ~WholeFile();

  Output& output() { return output_; }
  void commit();

 private:
  File& open(const std::string& input);

  std::string name_;
  std::filesystem::path path_;
  /// Empty when there is none.
  std::filesystem::path draft_;
  std::optional<File> file_;
  Output output_;
};

}  // namespace twentyfour::cli
