// Recognises an answer that says that the puzzle has none.

#include <array>
#include <string>

#include "check/response/parts.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour {
namespace detail::extract {
namespace {

// Each is looked for in lower-case words with a space on both sides and no apostrophes.
constexpr auto denials = std::to_array<Text>({" impossible ",
                                              " not possible ",
                                              " isnt possible ",
                                              " unsolvable ",
                                              " not solvable ",
                                              " isnt solvable ",
                                              " insoluble ",
                                              " unreachable ",
                                              " not reachable ",
                                              " unachievable ",
                                              " not achievable ",
                                              " infeasible ",
                                              " not feasible ",
                                              " cannot ",
                                              " can not ",
                                              " cant ",
                                              " could not ",
                                              " couldnt ",
                                              " unable to ",
                                              " not able to ",
                                              " not exist ",
                                              " doesnt exist ",
                                              " not found ",
                                              " none of ",
                                              " none found ",
                                              " none exist",
                                              " there is none ",
                                              " there isnt ",
                                              " not have a solution ",
                                              " doesnt have a solution ",
                                              "无解",
                                              "無解",
                                              "不可能",
                                              "无法",
                                              "不能",
                                              "不存在",
                                              "没有解",
                                              "没有答案"});
/// What there is "no" of, with a few words such as "such valid" between.
constexpr auto things = std::to_array<Text>(
    {" solution", " way ", " answer", " expression", " equation", " combination", " arrangement"});
constexpr auto whole_answers = std::to_array<Text>({" none ", " no ", " n a ", " null "});
constexpr auto hedges =
    std::to_array<Text>({" not impossible ", " isnt impossible ", " not unsolvable ", " maybe ",
                         " perhaps ", " might ", " may ", " sure ", " whether ", " or not ",
                         " or possible ", " no other ", " help ", " tell ", " decide ", "？"});
/// After one of these, arithmetic explains the claim and is no second answer.
constexpr auto explanations =
    std::to_array<Text>({"closest", "nearest", "largest", "maximum", "because", "since"});

std::string as_words(Text text) {
  std::string words = " ";
  while (!text.empty()) {
    if (skip(text, "'") || skip(text, "’")) continue;
    const char letter = text[0];
    if (is_letter(letter) || is_digit(letter) || static_cast<unsigned char>(letter) >= 0x80) {
      words += lower_case(letter);
    } else if (words.back() != ' ') {
      words += ' ';
    }
    text.remove_prefix(1);
  }
  return words.back() == ' ' ? words : words + ' ';
}

bool says_no_such_thing(Text words) {
  constexpr std::size_t reach = Text(" no such valid arithmetic combination ").size();
  for (auto at = words.find(" no "); at != nowhere; at = words.find(" no ", at + 1)) {
    if (holds_any(words.substr(at, reach), things)) return true;
  }
  return false;
}

}  // namespace

bool is_claim(Text answer) {
  if (answer.size() > max_answer_bytes || answer.find('?') != nowhere) return false;
  Text statement = answer;
  for (const Text word : explanations) statement = statement.substr(0, statement.find(word));
  if (has_arithmetic(statement)) return false;
  const std::string words = as_words(answer);
  if (holds_any(words, hedges)) return false;
  return holds_any(words, denials) || says_no_such_thing(words) || among(whole_answers, words);
}

}  // namespace detail::extract

bool claims_impossible(std::string_view text, const Reading& reading) {
  return detail::extract::is_claim(reading.extract ? extract_answer(text, reading) : text);
}

}  // namespace twentyfour
