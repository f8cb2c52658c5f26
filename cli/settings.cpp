#include "settings.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "io/input.hpp"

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

Names& columns_for(std::string_view role, ColumnSetup& setup) {
  if (equal_ignoring_case(role, "numbers")) return setup.numbers;
  if (equal_ignoring_case(role, "target")) return setup.target;
  if (equal_ignoring_case(role, "answer")) return setup.answer;
  if (equal_ignoring_case(role, "prompt")) return setup.prompt;
  throw InvalidInput(in_quotes(role) + " is not a role: use numbers, target, answer or prompt");
}

// "numbers=a,b,c,target=goal", as the flag reads when it is given twice.
ColumnSetup parse_columns(std::string_view text) {
  ColumnSetup setup;
  Names* columns = nullptr;
  for (std::string_view name : words_of(text, ",")) {
    if (const std::size_t equals = name.find('='); equals != std::string_view::npos) {
      columns = &columns_for(trim(name.substr(0, equals)), setup);
      columns->clear();
      name.remove_prefix(equals + 1);
    }
    if (columns == nullptr || trim(name).empty()) {
      throw InvalidInput(in_quotes(text) + " is not ROLE=NAME, such as numbers=nums");
    }
    columns->emplace_back(trim(name));
  }
  require(setup.target.size() <= 1 && setup.answer.size() <= 1 && setup.prompt.size() <= 1,
          "only the numbers may be in several columns");
  return setup;
}

}  // namespace

Flags rule_flags() {
  Flag game = {"--rules", "PRESET", "The game"};
  for (const Preset& each : presets()) game.choices.push_back(each.name);
  Flags flags = under("Rules", {game, {"--target", "VALUE", "Such as 24, -5, 8/3 or 0.25"}});
  for (const Rule& row : rule_table()) {
    const std::vector<std::string_view> choices(row.choices.begin(), row.choices.end());
    flags.push_back({flag_for(row), row.placeholder, row.help, choices, single_rules, row.is_list});
  }
  return flags;
}

Flag json_flag() { return {"--json", "", "Print one JSON object a line"}; }

Flags usual_flags(std::string_view time_limit_help) {
  const Flags limits = {{"--time-limit", "SECONDS", time_limit_help},
                        {"--memory-limit", "MIB", "For the whole program (default 2048)"},
                        {"--threads", "N", "How many threads to use (default one for each core)"}};
  return Flags{json_flag()} + rule_flags() + under("Limits", limits);
}

Flags reading_flags() {
  const Flags extracting = {
      {"--no-lenient", "", "Take no bare expression on a reply's last line as its answer"},
      {"--lenient", "", "Take one (the default)"},
      {"--thinking-opened", "", "The prompt opened a reasoning block, which must be closed"}};
  const Flag negation = {"--allow-negation", "", "Admit a sign before a number, as in -3+27"};
  return under("Reading answers", Flags{negation} + needing("--extract", extracting));
}

Flags column_flags() {
  const Flag column = {
      "--column", "ROLE=NAME",
      "Where numbers, target, answer or prompt is: a column, a path such as doc.nums, or for "
      "numbers several, as in numbers=a,b,c,d"};
  const Flag target_last = {"--target-last", "", "The last of the numbers is the target"};
  return under("Files", {repeatable(column), target_last});
}

Flags input_flags() {
  Flags flags = column_flags();
  flags.push_back(repeatable({"--keep", "A,B", "Copy these columns into each record"}));
  for (Flag& flag : flags) flag.needs = flag.value.empty() ? "" : "--input";
  flags.push_back({"--input", "FILE", "Read a puzzle a row from text, CSV or JSON (- for a pipe)"});
  return under("Files", flags);
}

WrittenPuzzle Settings::hand(std::span<const std::string> words) const {
  if (words.empty()) throw InvalidInput("give the numbers, such as 3 3 8 8");
  WrittenPuzzle written = parse_hand(joined(words), preset, target);
  if (has("--target-last")) written.take_last_as_target();
  return written;
}

Settings read_settings(const Arguments& arguments, std::string_view default_preset) {
  Settings settings = {arguments,
                       arguments.get("--rules", preset).value_or(preset(default_preset))};
  settings.target =
      arguments.has("--target") ? arguments.get("--target", parse_number) : settings.preset.target;
  settings.target_spellings = spellings_in(arguments.get("--target").value_or(""));
  settings.options = read_options(arguments);
  read_single_rules(arguments, settings.preset.rules);
  settings.rules = settings.preset.rules;
  validate(settings.rules);
  settings.json = arguments.has("--json");
  arguments.refuse_both("--lenient", "--no-lenient");
  settings.reading = {.extract = arguments.has("--extract"),
                      .allow_negation = arguments.has("--allow-negation"),
                      .lenient = !arguments.has("--no-lenient"),
                      .thinking_opened = arguments.has("--thinking-opened"),
                      .allow_rounding = arguments.has("--allow-rounding")};
  if (arguments.has("--input") && !arguments.operands.empty()) {
    throw InvalidInput("--input takes the place of " + in_quotes(joined(arguments.operands)) +
                       ": give one or the other");
  }
  return settings;
}

void read_single_rules(const Arguments& arguments, Rules& rules) {
  for (const Rule& row : rule_table())
    arguments.read(flag_for(row), [&](std::string_view text) { row.read(rules, text); });
}

ColumnSetup read_columns(const Settings& settings, Answers answers) {
  ColumnSetup setup = settings.get("--column", parse_columns).value_or(ColumnSetup{});
  setup.kept = settings.get("--keep", parse_names).value_or(Names{});
  setup.answers = answers;
  setup.target_last = settings.has("--target-last");
  setup.game = &preset(settings.preset.name);
  setup.usual_target = settings.target;
  setup.target_is_given = settings.has("--target");
  return setup;
}

Names parse_names(std::string_view text) {
  Names names;
  for (const std::string_view word : words_of(text, ",")) {
    const std::string_view name = trim(word);
    if (!name.empty() && std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  if (names.empty()) throw InvalidInput("name one or more columns, such as pupil,class");
  return names;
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

}  // namespace twentyfour::cli
