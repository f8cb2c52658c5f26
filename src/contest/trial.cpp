#include "contest/trial.hpp"

#include <algorithm>

namespace twentyfour::contest {

Trial::Trial(const Problem& problem, const Runner& runner, std::span<const Cards> hands) {
  FailedRun failed = {{hands.begin(), hands.end()}, runner(input_for(problem, hands))};
  time = failed.run.time;
  const std::vector<std::string> answers = answers_in(problem, failed.run.output);
  if (answers.size() != hands.size()) failed.answers = answers.size();
  if (failed.run.ending == Ending::finished && !failed.answers) {
    for (const Cards& hand : hands) {
      const Claim said = read_answer(problem, hand, answers[cases.size()]);
      cases.push_back({hand, said, {Method(problem).value(hand), has_joker(hand)}});
      if (failed.flaw.empty()) failed.flaw = said.flaw;
      failed.malformed = failed.malformed || said.malformed;
    }
    if (failed.malformed) cases.clear();
  }
  if (cases.empty() || std::ranges::any_of(cases, &Case::failed)) failure = std::move(failed);
}

}  // namespace twentyfour::contest
