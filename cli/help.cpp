#include "help.hpp"

#include <algorithm>
#include <utility>

#include "formats/text.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

std::string heading(std::string_view title) { return '\n' + std::string(title) + ":\n"; }

std::string flag_help(const Flag& flag) {
  return paragraph(describe(flag), "  " + flag.name + ' ' + std::string(flag.value), 25);
}

// Its target, and where it differs from the usual rules.
std::string as_flags(const Preset& game) {
  std::vector<std::string> flags;
  for (const Rule& row : rule_table()) {
    const std::string value = row.write(game.rules);
    if (value != row.write({})) flags.push_back("--" + std::string(row.name) + '=' + value);
  }
  if (game.target) flags.push_back("--target=" + std::to_string(*game.target));
  return joined(flags);
}

}  // namespace

std::string usage(const Command& command) {
  const std::string start = "twentyfour " + std::string(command.name) + ' ';
  const std::string operands(command.operands);
  if (operands.starts_with("--")) return start + "[FLAGS] " + operands;
  return start + operands + (operands.empty() ? "[FLAGS]" : " [FLAGS]");
}

std::string describe(const Flag& flag) {
  return std::string(flag.help) + (flag.choices.empty() ? "" : ": ") + joined(flag.choices, ", ");
}

std::string program_help() {
  std::string text = "Usage: twentyfour COMMAND [FLAGS]\n\n" + paragraph(program_description);
  std::string_view group;
  for (const Command& command : commands()) {
    if (std::exchange(group, command.group) != command.group) text += heading(group);
    text += paragraph(command.summary, "  " + std::string(command.name), 12);
  }
  return text + heading("Examples") +
         "  twentyfour judge hands.txt\n"
         "  twentyfour solve 3 3 8 8\n" +
         heading("More") +
         "  twentyfour help COMMAND   its flags, with examples\n"
         "  twentyfour help rules     the games, and the flags that change their rules\n"
         "  twentyfour --version\n\n" +
         paragraph(exit_statuses, "Exit status:");
}

std::string command_help(const Command& command) {
  std::string text = "Usage: " + usage(command) + "\n\n" + paragraph(command.description);
  const std::vector<std::string_view> common = words_of(command.common_flags, " ");
  text += heading("Common flags");
  for (const std::string_view name : common)
    text += flag_help(*std::ranges::find(command.flags, name, &Flag::name));
  std::string_view section;
  for (const Flag& flag : command.flags) {
    if (flag.section == single_rules || std::ranges::count(common, flag.name) > 0) continue;
    if (std::exchange(section, flag.section) != flag.section) text += heading(section);
    text += flag_help(flag);
  }
  return text + "\nTo change one rule of the game, see 'twentyfour help rules'.\n" +
         heading("Examples") + "  " + joined(command.examples, "\n  ") + '\n';
}

std::string rules_help() {
  std::string text = paragraph(rules_description) + heading("Games");
  for (const Preset& game : presets()) {
    text += paragraph(as_flags(game), "  " + std::string(game.name), 14);
  }
  text += heading(single_rules);
  for (const Flag& flag : rule_flags()) text += flag.section == single_rules ? flag_help(flag) : "";
  return text + heading("Examples") +
         "  twentyfour solve 3 3 8 8 --arithmetic integers --goal closest\n"
         "  twentyfour solve 1 1 1 1 --with factorial\n";
}

}  // namespace twentyfour::cli
