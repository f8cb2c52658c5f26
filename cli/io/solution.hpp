#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace twentyfour::cli {

/// What the user named for testing. A source file is built once, in a scratch folder that goes with
/// this object. Anything else is taken for a program.
class Solution {
 public:
  /// `words` are the file or the program, and its arguments. Throws std::system_error if the file
  /// cannot be read, InvalidInput if its compiler cannot be started, and Interrupted.
  explicit Solution(std::vector<std::string> words);

  /// What starts it.
  const std::vector<std::string>& words() const { return words_; }
  /// What the compiler said, if it failed.
  const std::string& errors() const { return errors_; }

 private:
  struct ScratchFolder {
    std::filesystem::path path;

    void create();
    ~ScratchFolder();
  };

  /// These return the words that start what they built.
  std::vector<std::string> build(const std::string& file, const std::string& extension);
  std::vector<std::string> build_java(std::string file);
  void compile(std::vector<std::string> command);

  std::vector<std::string> words_;
  std::string errors_;
  ScratchFolder scratch_;
};

}  // namespace twentyfour::cli
