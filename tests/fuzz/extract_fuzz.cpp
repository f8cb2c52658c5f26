#include <string>

#include "invariants.hpp"

namespace twentyfour::fuzz {
namespace {

void run(std::string_view text) {
  const Puzzle puzzle = {{3, 3, 8, 8}, 24};
  const std::string_view answer = extract_answer(text);
  require(answer.empty() || (answer.data() >= text.data() &&
                             answer.data() + answer.size() <= text.data() + text.size()),
          "the answer is a part of the response");
  const Verdict verdict = check(text, puzzle, {}, {.extract = true});
  require_sound(verdict, text, puzzle.target);
  require(verdict.reason == check(answer, puzzle).reason, "only what is extracted is graded");

  const std::string response(text);
  require(extract_answer(response + "</think><answer>8*3</answer>") == "8*3",
          "nothing earlier outranks the last tag");
  if (text.find("</") == std::string_view::npos) {
    require(extract_answer("<think>" + response + "</think>").empty(), "thinking is ignored");
  }
}

}  // namespace
}  // namespace twentyfour::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  twentyfour::fuzz::run(twentyfour::fuzz::as_text(data, size));
  return 0;
}
