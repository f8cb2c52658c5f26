// Stands in for libFuzzer: gives a fuzzer each file of a folder, and every beginning of each.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "invariants.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an exception is a finding, as it is for libFuzzer.
int main(int count, char** words) {
  if (count != 2 || std::filesystem::is_empty(words[1])) return 2;
  for (const auto& seed : std::filesystem::directory_iterator(words[1])) {
    std::fprintf(stderr, "%s\n", seed.path().c_str());
    std::ifstream file(seed.path(), std::ios::binary);
    for (std::vector<char> bytes(std::istreambuf_iterator<char>(file), {}); !bytes.empty();
         bytes.pop_back()) {
      // A copy has no spare room, so the sanitizer sees any reading past its end.
      twentyfour::fuzz::run({std::vector(bytes).data(), bytes.size()});
    }
  }
}
