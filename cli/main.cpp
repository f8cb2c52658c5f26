#include <algorithm>
#include <exception>
#include <new>

#include "help.hpp"
#include "settings.hpp"
#include "twentyfour/contest/problems.hpp"

namespace twentyfour::cli {
namespace {

bool asks_about_rules(const std::vector<std::string>& words) {
  const auto has = [&words](std::string_view word) { return std::ranges::count(words, word) > 0; };
  return words.size() == 2 && has("rules") && (has("help") || has("--help") || has("-h"));
}

Exit dispatch(std::vector<std::string> words, Output& output) {
  if (asks_about_rules(words)) {
    output.write(rules_help());
    return Exit::answered;
  }
  const Command* named = take_command(words);
  const bool nothing_to_do = named == nullptr && words.empty() && is_terminal(Stream::input);
  const Command& command =
      named != nullptr ? *named : *std::ranges::find(commands(), "judge", &Command::name);
  const Arguments arguments = parse_arguments(command, std::move(words));
  if (arguments.has("--help") || nothing_to_do) {
    output.write(named != nullptr ? command_help(command) : program_help());
  } else if (arguments.has("--version")) {
    output.write("twentyfour " TWENTYFOUR_VERSION "\n");
  } else {
    return command.run(read_settings(arguments, command.game), output);
  }
  return Exit::answered;
}

Exit run(std::span<char*> words) {
  try {
    File standard_output(Stream::output, "standard output");
    Output output(standard_output);
    const Exit status = dispatch({words.begin(), words.end()}, output);
    output.flush();
    return status;
  } catch (const contest::Unanswered& error) {
    if (!interrupted()) report(error.what());
    return Exit::limit_reached;
  } catch (const Interrupted&) {
    return Exit::limit_reached;
  } catch (const std::bad_alloc&) {
    report("the system has no more memory to give");
    return Exit::limit_reached;
  } catch (const std::exception& error) {
    report(error.what());
    return Exit::bad_input;
  }
}

}  // namespace
}  // namespace twentyfour::cli

int main(int count, char** words) {
  namespace cli = twentyfour::cli;
  cli::prepare_process();
  const cli::Exit status = cli::run({words + std::min(count, 1), words + count});
  cli::clear_progress();
  cli::end_if_interrupted();
  return static_cast<int>(status);
}
