#include "twentyfour/generate.hpp"

#include <algorithm>
#include <array>

#include "commands/commands.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/disk.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour::cli {
namespace {

// The formats that --input and `judge` read back.
enum class SetFormat : std::uint8_t { text, jsonl, csv, tsv, contest };
constexpr auto format_names =
    std::to_array<std::string_view>({"text", "jsonl", "csv", "tsv", "contest"});

// Plain text under one of these names would be a broken file.
constexpr std::string_view foreign_extensions =
    "7z arrow avro bz2 db doc docx duckdb epub feather gif gz h5 hdf5 htm html ipynb jpeg jpg lz4 "
    "mat msgpack npy npz numbers odp ods odt orc pages parquet pdf pickle pkl png ppt pptx pq ps "
    "pt rar rds rtf safetensors sql sqlite sqlite3 svg tar tex tfrecord tgz toml webp xhtml xls "
    "xlsm xlsx xml xz yaml yml zip zst";

SetFormat parse_set_format(std::string_view name) {
  return parse_name<SetFormat>(name, format_names, "format");
}

SetFormat format_for_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : path.substr(dot + 1);
  const auto is = [extension](std::string_view known) {
    return equal_ignoring_case(extension, known);
  };
  if (std::ranges::any_of(words_of(foreign_extensions, " "), is)) {
    const bool to_print = std::ranges::any_of(words_of("doc docx htm html odt pages pdf", " "), is);
    throw InvalidInput("cannot write a ." + std::string(extension) +
                       " file: use .txt, .jsonl, .csv or .tsv" +
                       (to_print ? "; for a sheet to print, open Worksheet in the web page" : ""));
  }
  if (is("json") || is("ndjson")) return SetFormat::jsonl;
  return std::ranges::any_of(format_names, is) ? parse_set_format(extension) : SetFormat::text;
}

// A spreadsheet would open 8/3 or 12-3-1 as a date, and -3+27 as a formula. In brackets they stay
// text and mean the same. Where the rules count brackets, a space in front has to serve.
std::string as_cell(const std::string& text, bool brackets_count) {
  const bool is_number = text.find_first_not_of("0123456789", 1) == std::string::npos;
  const bool is_like_date = text.find_first_not_of("0123456789-/") == std::string::npos;
  if (is_number || !(is_like_date || text.starts_with('-'))) return text;
  return brackets_count ? ' ' + text : '(' + text + ')';
}

std::string line_for(const DealtPuzzle& dealt, SetFormat format, const Rules& rules) {
  const auto& [puzzle, way] = dealt;
  if (format == SetFormat::jsonl)
    return JsonRecord().puzzle(puzzle).printed("expression", way).end();
  if (format == SetFormat::text) return to_text(puzzle) + '\n';
  const std::string numbers = '[' + to_text(puzzle.numbers, {}, ", ") + ']';
  const std::string target = as_cell(puzzle.target.to_string(), false);
  const std::string answer = way ? as_cell(way->to_string(), rules.brackets.has_value()) : "";
  if (format == SetFormat::tsv) return numbers + '\t' + target + '\t' + answer + '\n';
  return '"' + numbers + "\"," + target + ',' + answer + '\n';
}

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

std::shared_ptr<const HandSet> read_excluded(const Settings& settings) {
  const auto paths = settings.get("--exclude");
  if (!paths) return nullptr;
  const auto files = words_of(*paths, ",");
  if (files.empty()) throw InvalidInput("--exclude needs the name of a file");
  const auto hands = std::make_shared<HandSet>();
  const auto add = [&hands](const Row& row) { hands->add(row.hand.numbers); };
  for (const std::string_view path : files) {
    const Exit status = for_each_hand(std::string(path), settings, read_columns(settings), add);
    require(status != Exit::bad_input,
            "nothing was dealt, since the hand of a bad row cannot be excluded");
  }
  return hands;
}

Recipe read_recipe(const Settings& settings) {
  settings.refuse_both("--deck", "--numbers");
  settings.refuse_both("--target", "--targets");
  Recipe recipe = {.game = settings.preset,
                   .count = settings.get_whole("--count").value_or(Recipe{}.count),
                   .seed = settings.get_whole("--seed").value_or(0),
                   .numbers = settings.get("--numbers", parse_range),
                   .hand_sizes = settings.get("--hand-size", parse_range),
                   .target = settings.target,
                   .split = settings.get("--split", parse_split),
                   .level = settings.get("--level", parse_level),
                   .needs_fractions = settings.has("--needs-fractions"),
                   .needs_operators = settings.get("--needs-ops", parse_operators),
                   .unsolvable_share = settings.get("--unsolvable", parse_share).value_or(0),
                   .shard = settings.get("--shard", parse_shard).value_or(Shard{}),
                   .percentile = settings.get("--percentile", parse_range),
                   .large = settings.get_whole("--large", 0, max_hand_size),
                   .exclude = read_excluded(settings),
                   .needs_card = settings.get("--needs-card", parse_needed_card),
                   .rising = settings.has("--rising")};
  recipe.game.deck = settings.get("--deck", parse_cards).value_or(settings.preset.deck);
  const std::string targets = settings.get("--targets").value_or("");
  if (words_of(targets, ",").size() > 1 && targets.find("..") == std::string::npos) {
    recipe.target_list = settings.get("--targets", parse_cards).value();
  } else {
    recipe.targets = settings.get("--targets", parse_range);
  }
  return recipe;
}

SetFormat read_format(const Settings& settings) {
  const auto named = settings.get("--format", parse_set_format);
  if (named && named != SetFormat::jsonl) settings.refuse_both("--json", "--format");
  for (const Flag& flag : layout_flags()) {
    if (!settings.has(flag.name)) continue;
    if (settings.json || (named && named != SetFormat::contest)) {
      throw InvalidInput(flag.name + " is only for the contest format");
    }
    return SetFormat::contest;
  }
  if (settings.json) return SetFormat::jsonl;
  return named ? *named : settings.get("--output", format_for_path).value_or(SetFormat::text);
}

/// The problem whose input is to be written. One that is named sets what the recipe deals.
contest::Problem fit_to_problem(const Settings& settings, Recipe& recipe) {
  contest::Problem problem = read_problem(settings);
  if (settings.has("--problem")) {
    recipe.game.rules = problem.rules;
    recipe.game.hand_size = problem.hand_size;
    recipe.target = problem.target;
    if (!settings.has("--deck")) recipe.numbers = {problem.lowest_card, problem.highest_card};
  }
  if (!recipe.target_list.empty() ||
      (recipe.targets ? recipe.targets != Range{problem.target, problem.target} : !recipe.target)) {
    throw InvalidInput("a contest file has one target for all its hands: give it with --target");
  }
  if (problem.framing == contest::Framing::one && !settings.has("--count")) recipe.count = 1;
  return problem;
}

Exit run_generate(const Settings& settings, Output& output) {
  const SetFormat format = read_format(settings);
  Recipe recipe = read_recipe(settings);
  std::optional<contest::Problem> problem;
  if (format == SetFormat::contest) problem = fit_to_problem(settings, recipe);
  std::optional<WholeFile> file;
  if (const auto path = settings.get("--output"); path && path != "-") file.emplace(*path);
  Generator generator(recipe, settings.options);
  Output& out = file ? file->output() : output;
  // A contest file may open with its count of hands, so none of it is sent before that is known.
  std::vector<contest::Cards> hands;
  if (format == SetFormat::csv) out.write("numbers,target,expression\n");
  if (format == SetFormat::tsv) out.write("numbers\ttarget\texpression\n");
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
    for (const DealtPuzzle& dealt : batch) {
      if (problem) {
        hands.emplace_back();
        for (const Number& card : dealt.puzzle.numbers)
          hands.back().push_back(static_cast<int>(card.numerator()));
      } else {
        out.write(line_for(dealt, format, settings.rules));
      }
    }
    out.flush();
  }
  if (problem) out.write(input_for(*problem, hands));
  const std::optional<Limit> limit = generator.stopped_by();
  if (file && !limit) file->commit();
  if (limit && !interrupted()) {
    const std::string result = file ? "the file was not written" : "the set is incomplete";
    report("no next puzzle was found, so " + result + ": " + why_stopped_with_advice(*limit));
  }
  return limit ? Exit::limit_reached : Exit::answered;
}

}  // namespace

Command generate_command() {
  const Flags dealing = {
      {"--count", "N", "How many puzzles, over all shards (default 10)"},
      {"--seed", "S", "The same seed deals the same puzzles (default 0)"},
      {"--hand-size", "A..B", "How many numbers a puzzle has"},
      {"--numbers", "A..B", "Draw from this range, with repeats, in place of the deck"},
      {"--deck", "CARDS", "The cards with their repeats, such as 1,1,2,2,3"},
      {"--large", "N", "Only hands with this many of 25, 50, 75 and 100"},
      {"--targets", "A..B", "Draw the target from this range, or from a list such as 14,21,28"},
      {"--rising", "", "Put the puzzles in order of effort, the easiest first"},
      {"--shard", "I/N", "Only part I of N, counting from 0"}};
  const Flags choosing = {
      {"--level", "LEVEL", "Only this difficulty", {"easy", "medium", "hard", "expert"}},
      {"--percentile", "A..B", "Only this band of effort, such as 80..100 for the hardest fifth"},
      {"--needs-card", "CARD",
       "Only hands with this card, or with a 'fraction' or a 'negative' one"},
      {"--needs-fractions", "", "Only puzzles that whole numbers cannot solve"},
      {"--needs-ops", "SYMBOLS", "Only puzzles that need each of these operators"},
      {"--unsolvable", "SHARE", "Make this share, such as 0.1 or 10%, provably impossible"},
      {"--split", "SPLIT", "Only the hands of one split", {"train", "validation", "test"}},
      repeatable({"--exclude", "FILE", "Deal no hand that is in this file, or in several"})};
  const Flags writing = {{"--output", "FILE", "Write this file, whole or not at all"},
                         {"--format",
                          "FORMAT",
                          "In place of what the file's name suggests",
                          {format_names.begin(), format_names.end()}}};
  return {.name = "generate",
          .summary = "Deal a set of puzzles, with no repeats",
          .description =
              "Deals solvable puzzles from a preset's deck or from ranges. No puzzle repeats, each "
              "hand belongs to one split for good, and the same flags give the same puzzles on "
              "every machine. JSON Lines and CSV have an answer for each.",
          .flags = under("Dealing", dealing) + under("Which puzzles", choosing) +
                   under("Writing", writing + layout_flags()) +
                   under("Reading --exclude", needing("--exclude", column_flags())) +
                   usual_flags("The longest wait for the next puzzle (default 10; inf for none)"),
          .common_flags = "--count --seed --level --rules --target --output --json",
          .examples = {"twentyfour generate --count 20 --level easy --seed 7",
                       "twentyfour generate --count 1000 --rules countdown --output games.csv",
                       "twentyfour generate --count 100000 --hand-size 3..4 --numbers 1..100 "
                       "--targets 10..100 --split train --json"},
          .run = run_generate};
}

}  // namespace twentyfour::cli
