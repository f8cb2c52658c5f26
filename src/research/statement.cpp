// Finds the puzzle in a prompt. The text is cut into runs of numbers that only commas, spaces or
// "and" part. A run of several is a hand, and a lone number is a target if a word such as "make"
// leads to it. A run that arithmetic touches is part of an example of the format, and is neither.

#include <algorithm>
#include <functional>
#include <string>

#include "research/rows.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::string_view list_marks = "、,，,;,&,and,anda,andan,andthe,和,与,";
constexpr std::string_view arithmetic_marks = "+,-,*,/,x,×,÷,^,−,**,\\times,\\div,\\cdot,";
constexpr std::string_view target_words =
    "equal,equals,equaling,equalling,make,makes,making,reach,reaches,reaching,target,goal,obtain,"
    "obtains,get,gets,result,results,total,totals,calculate,compute,evaluate,evaluates,yield,"
    "yields,produce,produces,achieve,create,form,give,gives,hit,arrive,";
/// A lone number after one of these is a part of the hand, as in "Large: 25. Small: 3, 4".
constexpr std::string_view card_words = "large,big,small,card,cards,";
constexpr std::string_view filler_words =
    "a,an,the,to,of,in,at,is,be,must,should,exactly,number,numbers,value,integer,final,";
constexpr std::string_view chinese_target_words = "算出,得到,得出,等于,凑出,凑成,目标,结果,计算";

/// Numbers that follow each other as in a list.
struct Run {
  /// The text between the run before and this one.
  std::string_view before;
  /// As `parse_hand` reads them.
  std::string cards;
  std::size_t count = 1;
};

bool is_in_word(std::string_view text, std::size_t at) {
  return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
}

/// The length of the number or the card's letter that starts there, or 0.
std::size_t card_at(std::string_view text, std::size_t start) {
  const auto digit_at = [text](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  if (start > 0 && (is_in_word(text, start - 1) || text[start - 1] == ')')) return 0;
  std::size_t end = start + 1;
  if (digit_at(start) || (text[start] == '-' && digit_at(end))) {
    while (digit_at(end) || (digit_at(end + 1) && (text[end] == '.' || text[end] == '/'))) ++end;
  } else if (std::string_view("AJQKT").find(text[start]) == std::string_view::npos) {
    return 0;
  }
  return is_in_word(text, end) ? 0 : end - start;
}

/// In small letters.
std::string without(std::string_view text, std::string_view letters) {
  constexpr std::size_t longest_mark = 24;
  std::string rest(text.substr(0, longest_mark));
  std::erase_if(rest, [&](char each) { return letters.find(each) != std::string_view::npos; });
  std::ranges::transform(rest, rest.begin(), lower_case);
  return text.size() > longest_mark ? "..." : rest;
}

bool continues_list(std::string_view gap) {
  const std::string mark = without(gap, " \t\n,'\"*$`");
  if (mark.empty() && gap.find(',') != std::string_view::npos) return true;
  return is_among(mark, list_marks) || (!gap.empty() && without(gap, " \t").empty());
}

std::vector<Run> runs_in(std::string_view text) {
  std::vector<Run> runs;
  for (std::size_t at = 0, last_end = 0; at < text.size(); ++at) {
    const std::size_t length = card_at(text, at);
    if (length == 0) continue;
    const std::string_view gap = text.substr(last_end, at - last_end);
    if (!runs.empty() && continues_list(gap)) {
      runs.back().cards.append(gap == "," ? "," : ", ").append(text.substr(at, length));
      ++runs.back().count;
    } else {
      runs.push_back({gap, std::string(text.substr(at, length))});
    }
    last_end = at + length;
    at = last_end - 1;
  }
  return runs;
}

/// The last word of the sentence that is not a filler, in small letters.
std::string leading_word(std::string_view before) {
  std::string sentence(before.substr(before.find_last_of(".!?") + 1));
  for (char& each : sentence) each = is_letter(each) ? lower_case(each) : ' ';
  std::vector<std::string_view> words = words_of(sentence, " ");
  while (!words.empty() && is_among(words.back(), filler_words)) words.pop_back();
  return std::string(words.empty() ? "" : words.back());
}

bool leads_to_target(std::string_view before) {
  constexpr std::size_t six_characters = 18;
  const auto end = before.substr(before.size() - std::min(before.size(), six_characters));
  return is_among(leading_word(before), target_words) ||
         std::ranges::any_of(words_of(chinese_target_words, ","), [end](std::string_view word) {
           return end.find(word) != std::string_view::npos;
         });
}

bool follows_operator(const std::vector<Run>& runs, std::size_t at) {
  return at > 0 && at < runs.size() && is_among(without(runs[at].before, " ()"), arithmetic_marks);
}

bool is_target(const std::vector<Run>& runs, std::size_t at) {
  const auto& [before, cards, count] = runs[at];
  const bool has_thousands =
      count == 2 && cards.size() - cards.find(',') == 4 && cards.find(' ') == std::string::npos;
  if (is_letter(cards[0]) || (count > 1 && !has_thousands)) return false;
  const bool after_hand = at > 0 && runs[at - 1].count > 1 && !follows_operator(runs, at - 1);
  return leads_to_target(before) || (after_hand && is_among(without(before, " ])"), "=,->,=>,→,"));
}

void add_if_new(auto& items, const auto& item, auto same) {
  if (items.empty() || (items.size() == 1 && !same(items[0], item))) items.push_back(item);
}

}  // namespace

bool is_prose(std::string_view text) {
  const auto is_word = [](auto word) { return std::ranges::count_if(word, is_letter) > 1; };
  const auto is_past_ascii = [](char byte) { return (byte & 0x80) != 0; };
  constexpr std::ptrdiff_t two_characters = 6;
  return std::ranges::count_if(words_of(text, white_space), is_word) > 1 ||
         std::ranges::count_if(text, is_past_ascii) >= two_characters;
}

Statement statement_in(std::string_view prompt, const ColumnSetup& setup) {
  const std::vector<Run> runs = runs_in(prompt);
  const std::string usual = setup.usual_target ? setup.usual_target->to_string() : "";
  Statement found;
  bool names_the_game = false;
  for (std::size_t at = 0; at < runs.size(); ++at) {
    if (follows_operator(runs, at) || follows_operator(runs, at + 1)) continue;
    const auto& [before, cards, count] = runs[at];
    if (count == 1 && is_letter(cards[0])) continue;
    if (is_target(runs, at)) {
      add_if_new(found.targets, parse_number(cards), std::equal_to{});
    } else if (count == 1 && !is_among(leading_word(before), card_words)) {
      names_the_game = names_the_game || cards == usual;
    } else if (leading_word(before) != "between") {
      add_if_new(found.hands, parse_hand(cards, *setup.game).numbers, std::ranges::is_permutation);
    }
  }
  // "Play the 24 game with 3, 3, 8, 8."
  if (found.targets.empty() && names_the_game) found.targets = {parse_number(usual)};
  return found;
}

}  // namespace twentyfour::detail
