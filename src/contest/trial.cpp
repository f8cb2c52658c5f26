#include "contest/trial.hpp"

#include <algorithm>

namespace twentyfour::contest {
namespace {

/// The output for each hand, without spaces at the ends of lines or empty lines at the end.
std::vector<std::string> answers_in(std::string_view output, const Problem& problem) {
  const auto without_tail = [](std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  };
  output = without_tail(output);
  std::vector<std::string> answers;
  for (std::size_t start = 0, end = 0; start < output.size(); start = end + 1) {
    end = std::min(output.find('\n', start), output.size());
    if (answers.empty() || problem.hands_per_file > 1) {
      answers.emplace_back();
    } else {
      answers.back() += '\n';
    }
    answers.back() += without_tail(output.substr(start, end - start));
  }
  return answers;
}

}  // namespace

Trial::Trial(const Problem& problem, const Runner& runner, std::span<const Cards> hands) {
  FailedRun failed = {{hands.begin(), hands.end()}, runner(input_for(problem, hands))};
  time = failed.run.time;
  const std::vector<std::string> answers = answers_in(failed.run.output, problem);
  if (answers.size() != hands.size()) failed.answers = answers.size();
  if (failed.run.ending == Ending::finished && !failed.answers) {
    for (const Cards& hand : hands) {
      const std::string right = problem.write(hand, way_for(hand, problem.target, problem.rules));
      const Claim said = problem.read(hand, answers[cases.size()]);
      cases.push_back({hand, said, problem.read(hand, right)});
      if (failed.flaw == Flaw::none || said.flaw == Flaw::malformed) failed.flaw = said.flaw;
    }
    if (failed.flaw == Flaw::malformed) cases.clear();
  }
  if (cases.empty() || std::ranges::any_of(cases, &Case::failed)) failure = std::move(failed);
}

}  // namespace twentyfour::contest
