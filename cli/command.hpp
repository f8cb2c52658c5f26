#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "io/output.hpp"
#include "twentyfour/error.hpp"

// A command is data: the parser, --help, the man page and the completions all derive from it.
namespace twentyfour::cli {

enum class Exit : std::uint8_t { answered = 0, negative = 1, bad_input = 2, limit_reached = 3 };

struct Flag {
  /// With its dashes: "--target".
  std::string name = {};
  /// What stands for its value in the help, or empty for a switch. FILE and FOLDER complete as
  /// paths.
  std::string_view value = {};
  std::string_view help = {};
  /// Listed in the help and offered by completion. The command itself checks the value.
  std::vector<std::string_view> choices = {};
  /// The heading that the help lists it under, unless it is one of the command's common flags.
  std::string_view section = "More flags";
  /// Whether a second value joins the first, after a comma, where otherwise the last wins.
  bool adds_up = false;
  /// A flag without which this one would do nothing.
  std::string_view needs = {};

  bool takes_path() const { return value == "FILE" || value == "FOLDER"; }
};

using Flags = std::vector<Flag>;

Flags operator+(Flags first, Flags second);
// These set `section`, `needs` and `adds_up`.
Flags under(std::string_view section, Flags flags);
Flags needing(std::string_view other, Flags flags);
Flag repeatable(Flag flag);

/// What the user typed after the command's name.
struct Arguments {
  /// Everything that is not a flag, in order.
  std::vector<std::string> operands = {};
  /// The value of each flag that was given. A switch has an empty one.
  std::map<std::string_view, std::string> flags = {};

  bool has(std::string_view flag) const { return flags.contains(flag); }
  /// Throws InvalidInput if both were given.
  void refuse_both(const std::string& one, const std::string& other) const;

  /// Calls `use` with the flag's value, if it was given. InvalidInput gains the flag's name.
  void read(std::string_view flag, const std::function<void(std::string_view)>& use) const;

  /// The flag's value through `parse`, in the same way.
  template <typename Parse>
  auto get(std::string_view flag, Parse parse) const {
    std::optional<std::decay_t<decltype(parse(flag))>> value;
    read(flag, [&](std::string_view text) { value = parse(text); });
    return value;
  }
  std::optional<std::string> get(std::string_view flag) const;
  std::optional<std::uint64_t> get_whole(std::string_view flag, std::uint64_t least = 0,
                                         std::uint64_t most = UINT64_MAX) const;
};

/// The section of the flags that change one rule each. A command's help only points to it.
inline constexpr std::string_view single_rules = "Single rules";

struct Settings;

struct Command {
  std::string_view name = {};
  /// As the usage line shows them: "NUMBERS...". Empty if it takes none.
  std::string_view operands = {};
  /// One short line, with no full stop.
  std::string_view summary = {};
  /// One paragraph.
  std::string_view description = {};
  Flags flags = {};
  /// What a newcomer needs, which the help shows first: "--target --json".
  std::string_view common_flags = {};
  /// Whole shell commands.
  std::vector<std::string_view> examples = {};
  /// Throws InvalidInput for bad usage. The caller flushes the output.
  Exit (*run)(const Settings&, Output&) = nullptr;
  /// The preset that applies without --rules.
  std::string_view game = "classic";
  /// The heading that the help lists it under.
  std::string_view group = {};

  bool takes_path() const {
    return operands.find("FILE") != std::string_view::npos ||
           operands.find("PROGRAM") != std::string_view::npos;
  }
};

/// Every command, in the order in which the help lists them.
std::span<const Command> commands();

/// Takes the command's name out of `words`, wherever it stands among the flags. Cards in its
/// place mean `solve`. Returns null if there are only flags, and throws InvalidInput if the word in
/// its place names no command.
const Command* take_command(std::vector<std::string>& words);

/// Also reads --help and --version, which every command takes. Throws InvalidInput.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace twentyfour::cli
