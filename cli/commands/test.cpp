#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "commands/commands.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/disk.hpp"
#include "io/solution.hpp"

namespace twentyfour::cli {
namespace {

using namespace std::chrono_literals;
using contest::FailedRun;
using contest::Problem;
using contest::TestReport;

// The first lines of what a program printed, fit to be shown, each after `indent`.
std::string excerpt(std::string_view text, std::string_view indent) {
  constexpr std::size_t most_lines = 30;
  constexpr std::size_t most_characters = 200;
  std::string shown;
  for (std::size_t lines = 0; !text.empty(); ++lines) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown.append(lines == 0 ? "" : "\n").append(indent);
    if (lines == most_lines) return shown + "...";
    shown += printable(line, most_characters);
  }
  return shown;
}

// How the failing hand makes its answer, if it is one hand and makes any.
std::optional<Expression> way_for(const FailedRun& failure, const Problem& problem) {
  if (failure.hands.size() > 1) return std::nullopt;
  return contest::way_for(problem, failure.hands.front());
}

std::string on_one_line(const FailedRun& failure, const Problem& problem) {
  return joined(failure.hands, ", then ",
                [&](const auto& hand) { return hand_text(problem, hand); });
}

std::string as_text(const TestReport& report, const Problem& problem) {
  if (!report.failure) {
    const auto milliseconds = static_cast<std::uint64_t>(std::ceil(report.slowest.count() * 1000));
    return "Passed all " + counted(report.cases, "case") + ".\nThe slowest run took " +
           with_commas(milliseconds) + " ms.\n";
  }
  const FailedRun& failure = *report.failure;
  const std::string cases = counted(report.cases, "case");
  std::string text = report.stopped_early ? "Failed, and stopped after " + cases
                                          : "Failed " + with_commas(report.failed) + " of " + cases;
  text += report.sampled ? ". The program is slow, so the rest were not tried.\nIt fails on "
                         : ".\nThe smallest input that fails is ";
  text += on_one_line(failure, problem) + ":\n" + excerpt(input_for(problem, failure.hands), "  ");
  const std::optional<Expression> way = way_for(failure, problem);
  text += way ? "\nExpected, as " + equation(*way) + ":\n" : "\nExpected:\n";
  text += excerpt(output_for(problem, failure.hands), "  ");
  text += failure.run.output.empty() ? "\nGot nothing.\n"
                                     : "\nGot:\n" + excerpt(failure.run.output, "  ") + '\n';
  if (!failure.run.errors.empty())
    text += "On standard error:\n" + excerpt(failure.run.errors, "  ") + '\n';
  for (const std::string& lesson : lessons(problem, report)) text += paragraph(lesson);
  return text;
}

std::string as_json(const TestReport& report, const Problem& problem) {
  JsonRecord record;
  const auto text_or_null = [&record](std::string_view key, std::string_view value) {
    value.empty() ? record.null(key) : record.text(key, value);
  };
  record.boolean("passed", !report.failure).exact("cases", report.cases);
  record.exact("failed", report.failed).real("slowest", report.slowest.count());
  if (const auto& failure = report.failure) {
    record.text("hand", on_one_line(*failure, problem));
    record.text("input", input_for(problem, failure->hands));
    record.text("expected", excerpt(output_for(problem, failure->hands), ""));
    record.text("got", excerpt(failure->run.output, ""));
    record.printed("expression", way_for(*failure, problem));
  } else {
    record.null("hand").null("input").null("expected").null("got").null("expression");
  }
  text_or_null("diagnosis", diagnosis(report));
  text_or_null("message", joined(lessons(problem, report)));
  return record.end();
}

void save(const std::string& folder, const Names& paths, const Names& texts) {
  std::error_code error;
  std::filesystem::create_directories(path_of(folder), error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder);
  for (std::size_t at = 0; at < paths.size(); ++at) {
    if (std::filesystem::exists(path_of(paths[at])) &&
        read_file(paths[at], texts[at].size()) != texts[at]) {
      throw InvalidInput(paths[at] +
                         " is there already, so nothing was written: choose another folder");
    }
  }
  for (std::size_t at = 0; at < paths.size(); ++at) write_file(paths[at], texts[at]);
}

std::string as_text(std::span<const contest::Damage> damage, const Problem& problem) {
  if (damage.empty()) return ".\n";
  std::string text =
      ", which catch each of these mistakes:\n  smallest hand  spoils  a search that\n";
  for (const contest::Damage& each : damage) {
    text += fmt::format("{:>15}{:>8}  {}\n", hand_text(problem, each.smallest),
                        with_commas(each.spoiled), what_it_does(each.mistake));
  }
  return text + "The counts are out of " + counted(damage.front().hands, "hand") + ".\n";
}

Exit write_test_data(const Problem& problem, const Settings& settings, Output& output) {
  if (!settings.operands.empty()) throw InvalidInput("give --write or a program to test, not both");
  const std::string validator = problem.has_many_answers() ? validator_for(problem) : "";
  const std::vector<contest::Damage> damage = survey(problem, settings.options);
  const auto data = test_data(problem, damage, settings.options);
  if (interrupted()) throw Interrupted{};

  const std::string folder = settings.flags.at("--write");
  Names paths;
  Names texts;
  for (const std::vector<contest::Cards>& hands : data) {
    const std::string stem = name_of(path_of(folder) / std::to_string(paths.size() / 2 + 1));
    paths.insert(paths.end(), {stem + ".in", stem + ".out"});
    texts.insert(texts.end(), {input_for(problem, hands), output_for(problem, hands)});
  }
  std::string text =
      "Wrote " + printable(paths.front() + " to " + paths.back()) + as_text(damage, problem);
  if (!validator.empty()) {
    paths.push_back(name_of(path_of(folder) / "validator.cpp"));
    texts.push_back(validator);
    text += "Many outputs are right, so judge them with " + printable(paths.back()) + ".\n";
  }
  save(folder, paths, texts);
  output.write(settings.json ? JsonRecord().texts("files", paths).end() : text);
  return Exit::answered;
}

contest::Runner build_solution(const Settings& settings) {
  const auto time_limit = settings.has("--time-limit") ? settings.options.time_limit : 2s;
  try {
    return runner_for(settings.operands, time_limit);
  } catch (const DoesNotCompile& failure) {
    write_to_standard_error(excerpt(failure.errors, "") + '\n');
    throw InvalidInput(settings.operands.front() + " does not compile");
  }
}

Exit run_test(const Settings& settings, Output& output) {
  const Problem problem = read_problem(settings);
  if (settings.has("--write")) return write_test_data(problem, settings, output);
  require(!settings.operands.empty(),
          "name the program to test, as in 'twentyfour test solution.cpp'");
  const auto report = test_program(problem, build_solution(settings), settings.options);
  if (!report) throw Interrupted{};
  output.write(settings.json ? as_json(*report, problem) : as_text(*report, problem));
  return report->failure ? Exit::negative : Exit::answered;
}

}  // namespace

Command test_command() {
  return {.name = "test",
          .operands = "FILE | -- PROGRAM [ARGUMENTS...]",
          .summary = "Find out why your solution of a contest problem is wrong",
          .description =
              "Builds a C, C++, Python or Java file, or takes any program after --. Runs it, with "
              "no shell, on thousands of hands in files that keep to the "
              "problem's limits. Shows the smallest input that fails and, if the answers match one "
              "of the usual mistakes, which it is. Exits with 1 if the program fails.",
          .flags = Flags{{"--write", "FOLDER",
                          "Run nothing, but write test files that catch the usual mistakes"},
                         {"--time-limit", "SECONDS", "For each run of the program (default 2)"},
                         {"--threads", "N", "How many runs at once (default one for each core)"},
                         json_flag()} +
                   problem_flags() + rule_flags(),
          .common_flags = "--problem --time-limit --write --json",
          .examples = {"twentyfour test solution.cpp",
                       "twentyfour test --problem uva10344 -- ./solution",
                       "twentyfour test --write data"},
          .run = run_test};
}

}  // namespace twentyfour::cli
