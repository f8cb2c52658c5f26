#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace twentyfour::cli {

/// Takes the command's name out of `words`, wherever it stands among the flags. Cards in its
/// place mean `solve`. Returns null if there are only flags, and throws InvalidInput if the word in
/// its place names no command.
const Command* take_command(std::vector<std::string>& words);

/// Also reads --help and --version, which every command takes. Throws InvalidInput.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace twentyfour::cli
