#include "settings.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "io/heap.hpp"
#include "io/input.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::uint64_t mebibyte = 1U << 20U;
// What the program itself keeps in memory: its code, its stacks and a block of rows.
constexpr std::uint64_t own_footprint = 8 * mebibyte;

std::chrono::duration<double> parse_seconds(std::string_view text) {
  const double seconds = read_real(text).value_or(0);
  if (!(seconds > 0)) {
    throw InvalidInput(in_quotes(text) +
                       " is not a number of seconds above 0, or inf for no limit");
  }
  return std::chrono::duration<double>(seconds);
}

Options read_options(const Arguments& arguments) {
  Options options = {.cancelled = interrupted,
                     .progress = [](double share) { show_progress(share); }};
  options.time_limit = arguments.get("--time-limit", parse_seconds).value_or(options.time_limit);
  options.threads = threads_that_fit(
      static_cast<unsigned>(arguments.get_whole("--threads", 0, 1024).value_or(0)));
  const auto mebibytes = arguments.get_whole("--memory-limit", 1, 1'000'000'000);
  const std::uint64_t bytes = mebibytes ? *mebibytes * mebibyte : options.memory_limit;
  options.memory_limit = bytes - std::min(own_footprint, bytes / 4 * 3);
  return options;
}

std::string flag_for(const Rule& row) { return "--" + std::string(row.name); }

Flags under(std::string_view heading, Flags flags) {
  for (Flag& flag : flags) flag.section = heading;
  return flags;
}

}  // namespace

Flags rule_flags() {
  std::vector<std::string_view> preset_names;
  for (const Preset& game : presets()) preset_names.push_back(game.name);
  Flags flags = under("Rules", {{"--rules", "PRESET", "The game", preset_names},
                                {"--target", "VALUE", "Such as 24, -5, 8/3 or 0.25"}});
  for (const Rule& row : rule_table()) {
    flags.push_back({.name = flag_for(row),
                     .value = row.placeholder,
                     .help = row.help,
                     .choices = {row.choices.begin(), row.choices.end()},
                     .section = single_rules,
                     .adds_up = row.is_list});
  }
  return flags;
}

Flags limit_flags(std::string_view time_limit_help) {
  return under("Limits",
               {
                   {"--time-limit", "SECONDS", time_limit_help},
                   {"--memory-limit", "MIB", "For the whole program (default 2048)"},
                   {"--threads", "N", "How many threads to use (default one for each core)"},
               });
}

Flag json_flag() { return {"--json", "", "Print one JSON object a line"}; }

Flags reading_flags() {
  return {{.name = "--no-lenient",
           .help = "Take no bare expression on a reply's last line as its answer",
           .needs = "--extract"},
          {.name = "--lenient", .help = "Take one (the default)", .needs = "--extract"},
          {.name = "--thinking-opened",
           .help = "The prompt opened a reasoning block, which must be closed",
           .needs = "--extract"},
          {"--allow-negation", "", "Admit a sign before a number, as in -3+27"}};
}

WrittenPuzzle Settings::hand(std::span<const std::string> operands) const {
  if (operands.empty()) throw InvalidInput("give the numbers, such as 3 3 8 8");
  WrittenPuzzle written = parse_hand(join_words(operands), preset, target);
  if (target_last) written.take_last_as_target();
  return written;
}

void Settings::complete(WrittenPuzzle written, Row& row) const {
  row.puzzle = {std::move(written.numbers),
                written.target ? *written.target : target_for(preset, target)};
  validate(row.puzzle, rules);
  row.open_ended = written.open_ended;
  row.spellings = std::move(written.spellings);
  row.spellings.insert(row.spellings.end(), target_spellings.begin(), target_spellings.end());
}

Row Settings::row(std::span<const std::string> operands) const {
  Row made;
  complete(hand(operands), made);
  return made;
}

Settings read_settings(const Arguments& arguments, std::string_view default_preset) {
  Settings settings = {.preset = arguments.get("--rules", preset).value_or(preset(default_preset)),
                       .target = arguments.get("--target", parse_number),
                       .options = read_options(arguments),
                       .json = arguments.has("--json"),
                       .target_last = arguments.has("--target-last"),
                       .target_spellings = spellings_in(arguments.get("--target").value_or(""))};
  settings.rules = settings.preset.rules;
  for (const Rule& row : rule_table()) {
    arguments.get(flag_for(row), [&](std::string_view text) {
      row.read(settings.rules, text);
      return true;
    });
  }
  validate(settings.rules);
  settings.preset.rules = settings.rules;
  if (!settings.target) settings.target = settings.preset.target;
  return settings;
}

Reading read_reading(const Arguments& arguments) {
  arguments.refuse_both("--lenient", "--no-lenient");
  return {.extract = arguments.has("--extract"),
          .allow_negation = arguments.has("--allow-negation"),
          .lenient = !arguments.has("--no-lenient"),
          .thinking_opened = arguments.has("--thinking-opened"),
          .allow_rounding = arguments.has("--allow-rounding")};
}

std::optional<Range> read_targets(const Arguments& arguments) {
  if (const auto range = arguments.get("--targets", parse_range)) return range;
  return arguments.get("--target", [](std::string_view text) {
    const Number target = parse_number(text);
    if (!target.is_whole()) throw InvalidInput("this command takes only whole targets");
    const auto whole = static_cast<std::int64_t>(target.numerator());
    return Range{whole, whole};
  });
}

std::string text_or_standard_input(std::string_view argument) {
  if (argument != "-") return std::string(argument);
  Input input("-");
  while (input.extend()) {
    if (input.window().size() > 16 * mebibyte) throw InvalidInput("standard input is past 16 MiB");
  }
  return std::string(input.window());
}

Exit exit_for(Status status) {
  if (status == Status::unknown) return Exit::limit_reached;
  return status == Status::impossible ? Exit::negative : Exit::answered;
}

std::string join_words(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

}  // namespace twentyfour::cli
