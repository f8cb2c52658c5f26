#include <string>

#include "invariants.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour::fuzz {

void run(std::string_view text) {
  const Puzzle puzzle = {{3, 3, 8, 8}, 24};
  const std::string_view answer = extract_answer(text);
  require(answer.empty() || (answer.data() >= text.data() &&
                             answer.data() + answer.size() <= text.data() + text.size()),
          "the answer is a part of the response");
  const Verdict verdict = check(text, puzzle, {}, {.extract = true});
  require_sound(verdict, text, puzzle.target);
  require(verdict.reason == check(answer, puzzle, {}, {.allow_negation = true}).reason,
          "only what is extracted is graded");

  const std::string response(text);
  const std::string prompt = "User: Say <answer>1+2</answer>. Assistant:";
  const std::string transcript = prompt + response;
  const std::string_view own = extract_answer(transcript);
  require(own.empty() || own.data() >= transcript.data() + prompt.size(),
          "a prompt's example is never the answer");
  if (text.find('/') == std::string_view::npos && text.find('|') == std::string_view::npos) {
    require(extract_answer("<think>." + response).empty(), "thinking is ignored");
  }
  require(!claims_impossible(text) || !check(text, puzzle).correct(), "a claim is no answer");

  const Scan found = scan(text, puzzle);
  for (const auto& [place, truth] : found.equations) {
    require(place.length > 0 && place.offset + place.length <= text.size(),
            "an equation is in the text");
  }
  if (const auto& place = found.first_correct) {
    require(check(text.substr(place->offset, place->length), puzzle).correct(),
            "what scan finds is correct");
  }
}

}  // namespace twentyfour::fuzz
