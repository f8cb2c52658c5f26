#include <algorithm>
#include <cmath>

#include "commands/problem_flags.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "help.hpp"
#include "io/process.hpp"
#include "io/signals.hpp"
#include "io/solution.hpp"
#include "io/terminal.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

using contest::FailedRun;
using contest::Problem;
using contest::TestReport;

constexpr std::chrono::seconds usual_time_limit(2);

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
  std::string text;
  for (const contest::Cards& hand : failure.hands) {
    text.append(text.empty() ? "" : ", then ").append(hand_text(problem, hand));
  }
  return text;
}

std::string as_text(const TestReport& report, const Problem& problem) {
  if (!report.failure) {
    const auto milliseconds = static_cast<std::uint64_t>(std::ceil(report.slowest.count() * 1000));
    return "Passed all " + counted(report.cases, "case") + ".\nThe slowest run took " +
           with_commas(milliseconds) + " ms.\n";
  }
  const FailedRun& failure = *report.failure;
  std::string text =
      report.stopped_early
          ? "Failed, and stopped after " + counted(report.cases, "case")
          : "Failed " + with_commas(report.failed) + " of " + counted(report.cases, "case");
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
  std::string text;
  JsonRecord record(text);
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
  text_or_null("message", join_words(lessons(problem, report)));
  record.end();
  return text;
}

Exit test_solution(const Arguments& arguments, Output& output) {
  const Problem problem = read_problem(arguments);
  const Settings settings = read_settings(arguments);
  if (arguments.operands.empty()) {
    throw InvalidInput("name the program to test, as in 'twentyfour test solution.cpp'");
  }
  const Solution solution(arguments.operands);
  if (!solution.errors().empty()) {
    File stream(Stream::errors, "standard error");
    Output errors(stream);
    errors.write(excerpt(solution.errors(), "") + '\n');
    errors.flush();
    throw InvalidInput(arguments.operands.front() + " does not compile");
  }
  const Program program(solution.words(), arguments.has("--time-limit")
                                              ? settings.options.time_limit
                                              : usual_time_limit);
  const auto runner = [&program](const std::string& input) { return program.run(input); };
  const std::optional<TestReport> report = test_program(problem, runner, settings.options);
  if (!report) throw Interrupted{};
  output.write(settings.json ? as_json(*report, problem) : as_text(*report, problem));
  return report->failure ? Exit::negative : Exit::answered;
}

Exit run_test(const Arguments& arguments, Output& output) {
  try {
    return arguments.has("--write") ? write_test_data(arguments, output)
                                    : test_solution(arguments, output);
  } catch (const contest::Unanswered& error) {
    report(error.what());
    return Exit::limit_reached;
  }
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
          .flags = join({{{"--write", "FOLDER",
                           "Run nothing, but write test files that catch the usual mistakes"},
                          {"--time-limit", "SECONDS", "For each run of the program (default 2)"},
                          {"--threads", "N", "How many runs at once (default one for each core)"},
                          json_flag()},
                         problem_flags()}),
          .examples = {"twentyfour test solution.cpp",
                       "twentyfour test --problem uva10344 -- ./solution",
                       "twentyfour test --write data"},
          .run = run_test};
}

}  // namespace twentyfour::cli
