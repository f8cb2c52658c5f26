// Recognises an answer that says that the puzzle has none. A true claim earns marks, so a denial
// counts only if the words that lead up to it and the word after it are all known. That leaves out
// "Nothing is impossible", "The model does not exist" and "I cannot assist".

#include <array>
#include <string>

#include "check/response/parts.hpp"

namespace twentyfour {
namespace detail::extract {
namespace {

// Words are in lower case, with a space on both sides and no apostrophes. A stop ends a clause.
constexpr Text things =
    " solution solutions way ways answer answers expression expressions equation equations "
    "combination combinations arrangement ";
constexpr Text qualities = " possible solvable reachable achievable feasible doable exist ";
constexpr Text actions =
    " make made reach reached get obtain obtained achieve achieved form formed combined solved "
    "done equal ";
constexpr Text more_actions =
    " do solve find use combine create produce construct write build arrive this the ";
constexpr Text fillers = " a an any be such valid possible exact correct arithmetic ";
constexpr Text lead_words =
    " it its this that thats there theres these those the is are has have does do and so thus "
    "therefore hence sorry unfortunately we you one conclude puzzle problem task "
    "hand target number numbers card cards given with using from to of making reaching getting "
    "just simply definitely mathematically j q k text boxed ";
constexpr Text next_words =
    " . exists exist possible is are can will to with using uses for from of that which under "
    "within in by given here because since as it the a an exactly makes gives equals reaches "
    "evaluates yields results works ";

struct Denial {
  std::array<Text, 5> openings;
  /// One of these comes next, or after some fillers.
  Text endings;
};

constexpr Denial denials[] = {
    {{" "}, " impossible unsolvable insoluble unreachable unachievable unattainable infeasible "},
    {{" no ", " not have ", " doesnt have ", " there isnt ", " there is not "}, things},
    {{" there is "}, " none "},
    {{" none "}, " exist exists possible "},
    {{" not ", " isnt "}, qualities},
    {{" doesnt "}, " exist "},
    {{" cannot ", " can not ", " cant "}, actions},
};
constexpr Text chinese_denials[] = {"无解",     "無解",     "不可能",   "没有解",   "没有答案",
                                    "不存在解", "解不存在", "无法得",   "无法算出", "无法凑",
                                    "无法组成", "不能得",   "不能算出", "不能凑",   "不能组成"};

/// These make it a guess.
constexpr Text doubts[] = {" maybe ", " perhaps ", " might ", " may ",    " sure ", " whether ",
                           " if ",    " or not ",  " yet ",   " so far ", " wait "};
/// These make it an error, a report of what the writer could not do, or the opposite of a claim.
constexpr Text other_meanings[] = {
    " this way ", " no way . ", " me ",      " found ",           " known ",         " provided ",
    " given . ",  " error ",    " request ", " impossible that ", " is a solution ", " is a way "};
constexpr Text chinese_doubts[] = {"？",     "吗",   "是否", "也许", "可能无", "不是", "并非",
                                   "没有不", "我无", "我不", "我没", "解决",   "错误"};
/// After one of these, arithmetic explains the claim and is no second answer.
constexpr Text explanations[] = {"closest", "nearest", "largest", "maximum"};

std::string as_words(Text text) {
  std::string words = " ";
  while (!text.empty()) {
    if (skip(text, "'") || skip(text, "’")) continue;
    const char letter = text[0];
    if (is_letter(letter) || is_digit(letter)) {
      words += letter;
    } else if (words.back() != ' ') {
      words += ' ';
    }
    if (is_one_of(".,;:!\n", letter)) words += ". ";
    text.remove_prefix(1);
  }
  return words + (words.back() == ' ' ? ". " : " . ");
}

Text first_word(Text words) { return words.substr(0, words.find(' ', 1) + 1); }

/// Moves past the first word if the list has it.
bool skip_listed(Text& words, Text list) {
  const Text word = first_word(words);
  if (word.empty() || list.find(word) == nowhere) return false;
  words.remove_prefix(word.size() - 1);
  return true;
}

bool starts_with_number(Text words) { return words.size() > 1 && is_digit(words[1]); }

bool starts_with_denial(Text words, const Denial& denial) {
  const auto is_here = [words](Text each) { return !each.empty() && words.starts_with(each); };
  const auto opening = std::ranges::find_if(denial.openings, is_here);
  if (opening == denial.openings.end()) return false;
  words.remove_prefix(opening->size() - 1);
  while (!skip_listed(words, denial.endings)) {
    if (!skip_listed(words, fillers)) return false;
  }
  if (skip_listed(words, " to ") && !starts_with_number(words))
    return skip_listed(words, actions) || skip_listed(words, more_actions);
  return starts_with_number(words) || skip_listed(words, next_words);
}

bool has_denial(Text words) {
  bool lead_is_known = true;
  while (words.size() > 1) {
    const auto is_here = [words](const Denial& each) { return starts_with_denial(words, each); };
    if (lead_is_known && std::ranges::any_of(denials, is_here)) return true;
    // What follows any other "I" is about the writer.
    if (Text rest = words; skip_any(rest, {" i think ", " i believe ", " i conclude "})) {
      words.remove_prefix(words.find(' ', 3));
    } else if (skip_listed(words, " . ")) {
      lead_is_known = true;
    } else if (!skip_listed(words, lead_words) && !skip_listed(words, things) &&
               !skip_listed(words, fillers)) {
      lead_is_known = lead_is_known && starts_with_number(words);
      words.remove_prefix(first_word(words).size() - 1);
    }
  }
  return false;
}

}  // namespace

bool is_claim(Text answer) {
  if (answer.size() > max_answer_bytes || !has_word(answer) || answer.find('?') != nowhere)
    return false;
  std::string lower(answer);
  std::ranges::transform(lower, lower.begin(), lower_case);
  Text statement = answer;
  for (const Text word : explanations) statement = statement.substr(0, lower.find(word));
  if (has_arithmetic(statement) || holds_any(answer, chinese_doubts)) return false;
  const std::string words = as_words(lower);
  if (holds_any(words, doubts) || holds_any(words, other_meanings)) return false;
  return trim(words, '.') == "none" || has_denial(words) || holds_any(answer, chinese_denials);
}

}  // namespace detail::extract

bool claims_impossible(std::string_view text, const Reading& reading) {
  return detail::extract::is_claim(reading.extract ? extract_answer(text, reading) : text);
}

}  // namespace twentyfour
