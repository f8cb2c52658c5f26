#include "help.hpp"

#include <algorithm>

namespace twentyfour::cli {
namespace {

constexpr std::size_t page_width = 80;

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
  text += "\nCommands:\n";
  for (const Command& command : commands()) {
    text += paragraph(command.summary, "  " + std::string(command.name), 12);
  }
  text += "\nExamples:\n";
  for (const Command& command : commands()) {
    if (!command.examples.empty()) text += "  " + std::string(command.examples.front()) + '\n';
  }
  return text + '\n' + paragraph(exit_statuses, "Exit status:") +
         "\n'twentyfour COMMAND --help' lists a command's flags; --version prints the version.\n";
}

std::string command_help(const Command& command) {
  std::string text = "Usage: " + usage(command) + "\n\n" + paragraph(command.description);
  std::vector<std::string_view> sections = {Flag{}.section};
  for (const Flag& flag : command.flags) {
    if (std::ranges::count(sections, flag.section) == 0) sections.push_back(flag.section);
  }
  for (const std::string_view section : sections) {
    text.append("\n").append(section).append(":\n");
    for (const Flag& flag : command.flags) {
      if (flag.section != section) continue;
      text += paragraph(describe(flag), "  " + flag.name + ' ' + std::string(flag.value), 25);
    }
  }
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples) {
    text += "  " + std::string(example) + '\n';
  }
  return text;
}

}  // namespace twentyfour::cli
