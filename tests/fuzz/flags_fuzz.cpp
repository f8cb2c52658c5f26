#include <string>
#include <vector>

#include "command.hpp"
#include "invariants.hpp"
#include "settings.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::fuzz {
namespace {

void require_round_trip(const Rules& rules) {
  Rules again;
  for (const Rule& row : rule_table()) row.read(again, row.write(rules));
  require(again == rules, "writing then reading the rules is the identity");
}

}  // namespace

// The text is a command line, which is read as far as the puzzle but not carried out.
void run(std::string_view text) {
  const std::vector<std::string_view> typed = words_of(text, " ");
  std::vector<std::string> words(typed.begin(), typed.end());
  try {
    const cli::Command* command = cli::take_command(words);
    if (command == nullptr) return;
    const cli::Arguments arguments = cli::parse_arguments(*command, std::move(words));
    const cli::Settings settings = cli::read_settings(arguments, command->game);
    require(settings.options.time_limit.count() > 0, "there is some time to work in");
    require_round_trip(settings.rules);
    cli::read_columns(settings);
    arguments.get("--targets", parse_range);
    parse_hand(joined(arguments.operands), settings.preset);
  } catch (const InvalidInput& error) {
    require(*error.what() != '\0', "a refusal has a message");
  }
}

}  // namespace twentyfour::fuzz
