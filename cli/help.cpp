#include "help.hpp"

#include <algorithm>
#include <utility>

#include "settings.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t page_width = 80;

std::string heading(std::string_view title) { return '\n' + std::string(title) + ":\n"; }

std::string section_help(std::string_view section, const Flags& flags) {
  std::string text = heading(section);
  for (const Flag& flag : flags) {
    if (flag.section != section) continue;
    text += paragraph(describe(flag), "  " + flag.name + ' ' + std::string(flag.value), 25);
  }
  return text;
}

// Its target, and where it differs from the usual rules.
std::string as_flags(const Preset& game) {
  std::vector<std::string> flags;
  for (const Rule& row : rule_table()) {
    const std::string value = row.write(game.rules);
    if (value != row.write({})) flags.push_back("--" + std::string(row.name) + '=' + value);
  }
  if (game.target) flags.push_back("--target=" + std::to_string(*game.target));
  return join_words(flags);
}

}  // namespace

std::string paragraph(std::string_view text, std::string label, std::size_t indent) {
  std::string lines;
  std::string line = std::move(label);
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(' ', start), text.size());
    if (line.size() > indent && line.size() + 1 + end - start > page_width) {
      lines += line + '\n';
      line.clear();
    }
    line.resize(std::max(indent, line.empty() ? 0 : line.size() + 1), ' ');
    line += text.substr(start, end - start);
  }
  return lines + line + '\n';
}

std::string usage(const Command& command) {
  const std::string start = "twentyfour " + std::string(command.name) + ' ';
  const std::string operands(command.operands);
  if (operands.starts_with("--")) return start + "[FLAGS] " + operands;
  return start + operands + (operands.empty() ? "[FLAGS]" : " [FLAGS]");
}

std::string describe(const Flag& flag) {
  std::string text(flag.help);
  for (const std::string_view& choice : flag.choices) {
    text += &choice == &flag.choices.front() ? ": " : ", ";
    text += choice;
  }
  return text;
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
  std::vector<std::string_view> sections = {Flag{}.section};
  for (const Flag& flag : command.flags) {
    if (std::ranges::count(sections, flag.section) == 0) sections.push_back(flag.section);
  }
  for (const std::string_view section : sections) {
    text += section == single_rules
                ? "  To change one rule of the game, see 'twentyfour help rules'.\n"
                : section_help(section, command.flags);
  }
  text += heading("Examples");
  for (const std::string_view example : command.examples) {
    text += "  " + std::string(example) + '\n';
  }
  return text;
}

std::string rules_help() {
  std::string text = paragraph(rules_description) + heading("Games");
  for (const Preset& game : presets()) {
    text += paragraph(as_flags(game), "  " + std::string(game.name), 14);
  }
  return text + section_help(single_rules, rule_flags()) + heading("Examples") +
         "  twentyfour solve 3 3 8 8 --arithmetic integers --goal closest\n"
         "  twentyfour solve 1 1 1 1 --with factorial\n";
}

}  // namespace twentyfour::cli
