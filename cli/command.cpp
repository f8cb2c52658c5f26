#include "command.hpp"

#include "commands/commands.hpp"
#include "formats/text.hpp"

namespace twentyfour::cli {

Flags operator+(Flags first, Flags second) {
  for (Flag& flag : second) first.push_back(std::move(flag));
  return first;
}

Flags under(std::string_view section, Flags flags) {
  for (Flag& flag : flags) flag.section = section;
  return flags;
}

Flags needing(std::string_view other, Flags flags) {
  for (Flag& flag : flags) flag.needs = other;
  return flags;
}

Flag repeatable(Flag flag) {
  flag.adds_up = true;
  return flag;
}

void Arguments::read(std::string_view flag,
                     const std::function<void(std::string_view)>& use) const {
  try {
    if (const auto found = flags.find(flag); found != flags.end()) use(found->second);
  } catch (const InvalidInput& error) {
    throw InvalidInput(std::string(flag) + ": " + error.what());
  }
}

void Arguments::refuse_both(const std::string& one, const std::string& other) const {
  if (has(one) && has(other)) throw InvalidInput("give " + one + " or " + other + ", not both");
}

std::optional<std::string> Arguments::get(std::string_view flag) const {
  return get(flag, [](std::string_view text) { return std::string(text); });
}

std::optional<std::uint64_t> Arguments::get_whole(std::string_view flag, std::uint64_t least,
                                                  std::uint64_t most) const {
  return get(flag, [=](std::string_view text) {
    const auto value = read_all<std::uint64_t>(text);
    if (!value || value < least || value > most) {
      throw InvalidInput(in_quotes(text) + " is not a whole number from " + with_commas(least) +
                         " to " + with_commas(most));
    }
    return *value;
  });
}

std::span<const Command> commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list;
    const auto add = [&list](std::string_view group, auto... members) {
      ((list.emplace_back(std::move(members)).group = group), ...);
    };
    add("Contests", judge_command(), test_command());
    add("Solving", solve_command(), targets_command(), census_command());
    add("Playing and teaching", play_command(), hint_command(), check_command(), rate_command());
    add("Data sets and language models", generate_command(), audit_command(), scan_command(),
        evaluate_command());
    return list;
  }();
  return all;
}

}  // namespace twentyfour::cli
