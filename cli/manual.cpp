// Run by the build: writes the man page and the bash and zsh completions into the current folder.
#include <exception>

#include "formats/text.hpp"
#include "help.hpp"
#include "io/disk.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

// Puts a backslash before each of the `special` letters.
std::string escape(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string roff(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : escape(text, "-\\")) {
    line += letter == '\'' ? "\\(aq" : std::string(1, letter);
  }
  return line + '\n';
}

std::string man_flag(const Flag& flag) {
  return ".TP\n\\fB" + escape(flag.name, "-") + "\\fR \\fI" + std::string(flag.value) + "\\fR\n" +
         roff(describe(flag));
}

std::string man_page() {
  std::string page = ".TH TWENTYFOUR 1 \"\" \"twentyfour " TWENTYFOUR_VERSION "\"\n.ad l\n.nh\n";
  page += ".SH NAME\ntwentyfour \\- solve, grade and deal arithmetic puzzles such as 24\n";
  page += ".SH SYNOPSIS\n.nf\n";
  for (const Command& command : commands()) page += roff(usage(command));
  page += ".fi\n.SH DESCRIPTION\n" + roff(program_description) + ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    page += ".SS " + std::string(command.name) + '\n' + roff(command.description);
    for (const Flag& flag : command.flags) {
      if (flag.section != single_rules) page += man_flag(flag);
    }
    page += ".PP\nExamples:\n.RS\n";
    for (const std::string_view example : command.examples) page += roff(example) + ".br\n";
    page += ".RE\n";
  }
  page += ".SH RULES\n" + roff(rules_description) + joined(rule_flags(), "", man_flag);
  return page + ".SH EXIT STATUS\n" + roff(exit_statuses);
}

std::string bash_completion() {
  std::string cases;
  for (const Command& command : commands()) {
    // A pattern is matched against the word before the cursor, a colon, and the word at it.
    const auto add_case = [&](const std::string& pattern, const std::string& action) {
      cases.append("    ").append(command.name).append(":").append(pattern);
      cases.append(") ").append(action).append(" ;;\n");
    };
    for (const Flag& flag : command.flags) {
      if (flag.value.empty()) continue;
      add_case(flag.name + ":*",
               flag.takes_path() ? "files=1" : "choices='" + joined(flag.choices) + "'");
    }
    add_case("*:-*", "choices='" + joined(command.flags, " ", &Flag::name) + " --help'");
    add_case("*", command.takes_path() ? "files=1" : "");
  }
  return R"sh(_twentyfour() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}
  local commands=')sh" +
         joined(commands(), " ", &Command::name) + R"sh(' command= choices= files= word
  # Bash splits --flag=value into three words.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ -z $command && " $commands " == *" $word "* ]] && command=$word
  done
  case $command:$previous:$current in
)sh" + cases +
         R"sh(    *) choices="$commands --help --version" ;;
  esac
  local offered=(-W "$choices")
  [[ $files ]] && offered=(-f)
  # macOS has bash 3.2, which lacks compopt and mapfile.
  [[ $files ]] && compopt -o filenames 2>/dev/null
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen "${offered[@]}" -- "$current")
}
complete -F _twentyfour twentyfour
)sh";
}

std::string zsh_word(std::string_view text) { return '"' + escape(text, "\"$`") + '"'; }

std::string zsh_flag(const Flag& flag) {
  std::string spec = flag.name + (flag.value.empty() ? "[" : "=[") + escape(flag.help, "[]:") + ']';
  if (!flag.value.empty()) spec += ':' + std::string(flag.value) + ':';
  if (flag.takes_path()) spec += "_files";
  if (!flag.choices.empty()) spec += '(' + joined(flag.choices) + ')';
  return zsh_word(spec);
}

std::string zsh_completion() {
  std::string script = "#compdef twentyfour\n\nlocal -a subcommands=(\n";
  for (const Command& command : commands()) {
    script +=
        "  " + zsh_word(std::string(command.name) + ':' + std::string(command.summary)) + '\n';
  }
  script += R"sh()
if (( CURRENT == 2 )); then
  _describe command subcommands
  return
fi
shift words
(( CURRENT-- ))
case $words[1] in
)sh";
  for (const Command& command : commands()) {
    script += "  " + std::string(command.name) + ") _arguments '--help[Show the flags]' \\\n";
    for (const Flag& flag : command.flags) script += "    " + zsh_flag(flag) + " \\\n";
    script += command.takes_path() ? "    '*:file:_files' ;;\n" : "    '*: :' ;;\n";
  }
  return script + "esac\n";
}

}  // namespace
}  // namespace twentyfour::cli

int main() {
  namespace cli = twentyfour::cli;
  try {
    cli::write_file("twentyfour.1", cli::man_page());
    cli::write_file("twentyfour.bash", cli::bash_completion());
    cli::write_file("twentyfour.zsh", cli::zsh_completion());
  } catch (const std::exception& error) {
    cli::report(error.what());
    return 1;
  }
}
