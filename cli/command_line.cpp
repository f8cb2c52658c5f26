// The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "command.hpp"
#include "formats/text.hpp"

namespace twentyfour::cli {
namespace {

bool takes_value(std::string_view word) {
  const auto is_it = [word](const Flag& flag) { return flag.name == word && !flag.value.empty(); };
  return std::ranges::any_of(commands(), [&](const Command& command) {
    return std::ranges::any_of(command.flags, is_it);
  });
}

// An answer may start with a minus sign too: "-3+27", "-(3-27)", "-A+5*5".
bool looks_like_flag(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  if (dashes == 0 || dashes == std::string_view::npos) return false;
  const std::string_view name = word.substr(dashes, word.find('=') - dashes);
  return !name.empty() && std::ranges::all_of(name, [](char letter) {
    return is_letter(letter) || letter == '-' || letter == '_';
  });
}

// "3", "-.5" and "A5JK", but not a misspelt command or a file's name.
bool looks_like_cards(std::string_view word) {
  return std::ranges::all_of(word, [](char letter) {
    return !is_letter(letter) ||
           std::string_view("atjqk").find(lower_case(letter)) != std::string_view::npos;
  });
}

void require_text(const std::string& word) {
  if (utf8_length(word) == word.size()) return;
  throw InvalidInput(in_quotes(word) + " is not UTF-8 text: set the terminal to UTF-8");
}

[[noreturn]] void refuse_word(const Command& command, const std::string& problem) {
  const std::string name(command.name);
  throw InvalidInput(name + ' ' + problem + "; see 'twentyfour " + name + " --help'");
}

}  // namespace

const Command* take_command(std::vector<std::string>& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (looks_like_flag(words[index]) || trim(words[index], '-').empty()) {
      if (takes_value(words[index])) ++index;
    } else if (words[index] == "help") {
      words[index] = "--help";
    } else if (looks_like_cards(words[index])) {
      return &*std::ranges::find(commands(), "solve", &Command::name);
    } else {
      const auto found = std::ranges::find(commands(), words[index], &Command::name);
      if (found == commands().end()) {
        throw InvalidInput(in_quotes(words[index]) + " is not a command: use one of " +
                           joined(commands(), ", ", &Command::name) +
                           ", as in 'twentyfour solve 3 3 8 8'");
      }
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
      return &*found;
    }
  }
  return nullptr;
}

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  Arguments arguments;
  CLI::App app;
  app.set_help_flag();
  // Operands are left as extras, because CLI11 would take some answers for short flags.
  app.allow_extras();
  app.add_flag_callback("-h,--help", [&arguments] { arguments.flags["--help"]; });
  app.add_flag_callback("--version", [&arguments] { arguments.flags["--version"]; });
  for (const Flag& flag : command.flags) {
    if (flag.value.empty()) {
      app.add_flag_callback(flag.name, [&] { arguments.flags[flag.name]; });
    } else {
      const auto keep = [&](const std::string& value) { arguments.flags[flag.name] = value; };
      CLI::Option* option =
          app.add_option_function<std::string>(flag.name, keep)->type_name("value")->take_last();
      if (flag.adds_up) option->join(',');
    }
  }
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    throw InvalidInput(error.what());
  }

  for (const Flag& flag : command.flags) {
    if (arguments.has(flag.name) && !flag.needs.empty() && !arguments.has(flag.needs)) {
      refuse_word(command, "takes " + flag.name + " only with " + std::string(flag.needs));
    }
    // A path is passed on to the system as it is, so it may be any bytes.
    if (!flag.takes_path()) require_text(arguments.get(flag.name).value_or(""));
  }

  bool flags_ended = false;
  for (std::string& word : app.remaining()) {
    if (!flags_ended && word == "--") {
      flags_ended = true;
    } else if (!flags_ended && looks_like_flag(word)) {
      refuse_word(command, "has no flag " + in_quotes(word));
    } else if (command.operands.empty()) {
      refuse_word(command, "takes only flags, not " + in_quotes(word));
    } else {
      arguments.operands.push_back(std::move(word));
    }
  }
  if (!command.takes_path()) std::ranges::for_each(arguments.operands, require_text);
  return arguments;
}

}  // namespace twentyfour::cli
