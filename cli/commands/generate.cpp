#include "twentyfour/generate.hpp"

#include "commands/problem_flags.hpp"
#include "formats/puzzle_set.hpp"
#include "formats/text.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "io/whole_file.hpp"
#include "rows.hpp"

namespace twentyfour::cli {
namespace {

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = read_all<std::uint32_t>(text.substr(0, slash));
  const auto count = read_all<std::uint32_t>(text.substr(slash + 1));
  if (slash == std::string_view::npos || !index || !count) {
    throw InvalidInput(in_quotes(text) + " is not I/N, such as 0/4 for the first of four");
  }
  return {*index, *count};
}

double parse_share(std::string_view text) {
  const bool percent = text.ends_with('%');
  const auto share = read_real(text.substr(0, text.size() - (percent ? 1 : 0)));
  if (!share) throw InvalidInput(in_quotes(text) + " is not a share such as 0.1 or 10%");
  return percent ? *share / 100 : *share;
}

std::shared_ptr<const HandSet> read_excluded(const Arguments& arguments, const Settings& settings) {
  const auto paths = arguments.get("--exclude");
  if (!paths) return nullptr;
  const auto files = words_of(*paths, ",");
  if (files.empty()) throw InvalidInput("--exclude needs the name of a file");
  const auto hands = std::make_shared<HandSet>();
  for (const std::string_view path : files) {
    Batch file(std::string(path), settings, read_columns(arguments, settings), true);
    file.gather([&hands](std::vector<Row>& rows) {
      for (const Row& row : rows) hands->add(row.puzzle.numbers);
      return true;
    });
    if (file.finish() == Exit::bad_input) {
      throw InvalidInput("nothing was dealt, since the hand of a bad row cannot be excluded");
    }
  }
  return hands;
}

Recipe read_recipe(const Arguments& arguments, const Settings& settings) {
  arguments.refuse_both("--deck", "--numbers");
  arguments.refuse_both("--target", "--targets");
  Recipe recipe = {.game = settings.preset,
                   .count = arguments.get_whole("--count").value_or(Recipe{}.count),
                   .seed = arguments.get_whole("--seed").value_or(0),
                   .numbers = arguments.get("--numbers", parse_range),
                   .hand_sizes = arguments.get("--hand-size", parse_range),
                   .target = settings.target,
                   .split = arguments.get("--split", parse_split),
                   .level = arguments.get("--level", parse_level),
                   .needs_fractions = arguments.has("--needs-fractions"),
                   .needs_operators = arguments.get("--needs-ops", parse_operators),
                   .unsolvable_share = arguments.get("--unsolvable", parse_share).value_or(0),
                   .shard = arguments.get("--shard", parse_shard).value_or(Shard{}),
                   .percentile = arguments.get("--percentile", parse_range),
                   .large = arguments.get_whole("--large", 0, max_hand_size),
                   .exclude = read_excluded(arguments, settings),
                   .needs_card = arguments.get("--needs-card", parse_needed_card),
                   .rising = arguments.has("--rising")};
  recipe.game.rules = settings.rules;
  recipe.game.deck = arguments.get("--deck", parse_cards).value_or(settings.preset.deck);
  const std::string targets = arguments.get("--targets").value_or("");
  if (words_of(targets, ",").size() > 1 && targets.find("..") == std::string::npos) {
    recipe.target_list = arguments.get("--targets", parse_cards).value();
  } else {
    recipe.targets = arguments.get("--targets", parse_range);
  }
  return recipe;
}

SetFormat read_format(const Arguments& arguments) {
  const auto named = arguments.get("--format", parse_set_format);
  if (named && named != SetFormat::jsonl) arguments.refuse_both("--json", "--format");
  for (const Flag& flag : layout_flags()) {
    if (!arguments.has(flag.name)) continue;
    if (arguments.has("--json") || (named && named != SetFormat::contest)) {
      throw InvalidInput(flag.name + " is only for the contest format");
    }
    return SetFormat::contest;
  }
  if (arguments.has("--json")) return SetFormat::jsonl;
  return named ? *named : arguments.get("--output", format_for_path).value_or(SetFormat::text);
}

Exit run_generate(const Arguments& arguments, Output& output) {
  const Settings settings = read_settings(arguments);
  const SetFormat format = read_format(arguments);
  Recipe recipe = read_recipe(arguments, settings);
  std::optional<contest::Problem> problem;
  if (format == SetFormat::contest) problem = fit_to_problem(arguments, recipe);
  std::optional<WholeFile> file;
  if (const auto path = arguments.get("--output"); path && path != "-") file.emplace(*path);
  Generator generator(recipe, settings.options);
  Output& out = file ? file->output() : output;
  // A contest file may open with its count of hands, so none of it is sent before that is known.
  std::vector<contest::Cards> hands;
  std::string text = set_header(format);
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
    for (const DealtPuzzle& dealt : batch) {
      if (problem) {
        hands.push_back(contest_cards(dealt.puzzle));
      } else {
        append_puzzle(text, dealt, format, settings.rules);
      }
    }
    out.write(text);
    out.flush();
    text.clear();
  }
  out.write(problem ? input_for(*problem, hands) : text);
  const std::optional<Limit> limit = generator.stopped_by();
  if (!limit) {
    if (file) file->commit();
    return Exit::answered;
  }
  if (!interrupted()) {
    report(std::string("no next puzzle was found, so ") +
           (file ? "the file was not written: " : "the set is incomplete: ") +
           why_stopped_with_advice(*limit));
  }
  return Exit::limit_reached;
}

Flags own_flags() {
  return {
      {"--count", "N", "How many puzzles, over all shards (default 10)"},
      {"--seed", "S", "The same seed deals the same puzzles (default 0)"},
      {"--hand-size", "A..B", "How many numbers a puzzle has"},
      {"--numbers", "A..B", "Draw from this range, with repeats, in place of the deck"},
      {"--deck", "CARDS", "The cards with their repeats, such as 1,1,2,2,3"},
      {"--large", "N", "Only hands with this many of 25, 50, 75 and 100"},
      {"--targets", "A..B", "Draw the target from this range, or from a list such as 14,21,28"},
      {"--level", "LEVEL", "Only this difficulty", {"easy", "medium", "hard", "expert"}},
      {"--percentile", "A..B", "Only this band of effort, such as 80..100 for the hardest fifth"},
      {"--rising", "", "Put the puzzles in order of effort, the easiest first"},
      {"--needs-card", "CARD",
       "Only hands with this card, or with a 'fraction' or a 'negative' one"},
      {"--needs-fractions", "", "Only puzzles that whole numbers cannot solve"},
      {"--needs-ops", "SYMBOLS", "Only puzzles that need each of these operators"},
      {"--unsolvable", "SHARE", "Make this share, such as 0.1 or 10%, provably impossible"},
      {"--split", "SPLIT", "Only the hands of one split", {"train", "validation", "test"}},
      {.name = "--exclude",
       .value = "FILE",
       .help = "Deal no hand that is in this file, or in several",
       .adds_up = true},
      {"--shard", "I/N", "Only part I of N, counting from 0"},
      {"--output", "FILE", "Write this file, whole or not at all"},
      {"--format",
       "FORMAT",
       "In place of what the file's name suggests",
       {set_format_names.begin(), set_format_names.end()}},
      json_flag(),
  };
}

}  // namespace

Command generate_command() {
  Flags file_flags = column_flags();
  for (Flag& flag : file_flags) flag.needs = "--exclude";
  return {.name = "generate",
          .summary = "Deal a set of puzzles, with no repeats",
          .description =
              "Deals solvable puzzles from a preset's deck or from ranges. No puzzle repeats, each "
              "hand belongs to one split for good, and the same flags give the same puzzles on "
              "every machine. JSON Lines and CSV have an answer for each.",
          .flags = join(
              {own_flags(), layout_flags(), file_flags, rule_flags(),
               limit_flags("The longest wait for the next puzzle (default 10; inf for none)")}),
          .examples = {"twentyfour generate --count 20 --level easy --seed 7",
                       "twentyfour generate --count 1000 --rules countdown --output games.csv",
                       "twentyfour generate --count 100000 --hand-size 3..4 --numbers 1..100 "
                       "--targets 10..100 --split train --json"},
          .run = run_generate};
}

}  // namespace twentyfour::cli
