#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Names are UTF-8 everywhere, which MinGW's std::filesystem assumes only of char8_t.
namespace twentyfour::cli {

inline std::filesystem::path path_of(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

inline std::string name_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

}  // namespace twentyfour::cli
