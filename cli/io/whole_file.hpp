#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/output.hpp"

namespace twentyfour::cli {

/// A file that is written whole or not at all: the text goes to a draft beside it, which takes its
/// place on `commit`. A device or a pipe is written directly. Failures throw std::system_error.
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
