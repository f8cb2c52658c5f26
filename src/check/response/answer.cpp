// Finds the final answer in a response. The choice never depends on the puzzle, so a response that
// offers several answers is graded on one. Every scan moves one way only. A wrapper that is never
// closed does not count, nor does one that is empty or only spoken of.

#include "check/response/parts.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour {
namespace detail::extract {
namespace {

Text last_boxed(Text rest) {
  Text last;
  Text inside;
  for (std::size_t depth = 0; !rest.empty();) {
    if (depth == 0) rest.remove_prefix(std::min(rest.find('\\'), rest.size() - 1));
    if (rest[0] == '\\' && (skip_command(rest, "\\boxed") || skip_command(rest, "\\fbox") ||
                            skip_command(rest, "\\framebox"))) {
      inside = rest;
      depth = 1;
      continue;
    }
    if (depth > 0 && rest[0] == '{') ++depth;
    if (depth > 0 && rest[0] == '}' && --depth == 0) {
      if (const Text answer = unwrapped(before(inside, rest)); !is_placeholder(answer))
        last = answer;
    }
    rest.remove_prefix(1);
  }
  return last;
}

/// Tags may hold a sentence, in which the answer is marked again.
Text within_prose(Text text) {
  if (!has_word(text)) return text;
  for (const auto find : {last_boxed, last_labelled}) {
    if (const Text answer = find(text); !answer.empty()) return answer;
  }
  return text;
}

Text last_tagged(Text text) {
  Text last;
  std::size_t start = nowhere;
  for (std::size_t at = text.find('<'); at != nowhere; at = text.find('<', at + 1)) {
    Text after = text.substr(at + 1);
    const bool closing = skip(after, "/");
    if (!skip(after, "answer>")) continue;
    const Text ahead = text.substr(0, at);
    if (closing && start != nowhere) {
      const Text answer = unwrapped(ahead.substr(start));
      const bool spoken_of = is_named(ahead, after) && !has_arithmetic(answer) && !is_claim(answer);
      if (!is_placeholder(answer) && !spoken_of) last = answer;
    }
    start = closing || is_named(ahead, after) ? nowhere : text.size() - after.size();
  }
  return within_prose(last);
}

/// The last line with content, if it is only an expression or says that there is none.
Text bare_ending(Text text) {
  std::size_t end = nowhere;
  while (!(text = trim(text)).empty()) {
    const std::size_t start = text.rfind('\n') + 1;
    const Text line = trim(text.substr(start));
    const bool only_closes = line.find_first_not_of("$\\])`*-") == nowhere;
    if (!only_closes && end == nowhere) end = text.size();
    if (only_closes || line.starts_with('=')) {
      text = text.substr(0, start);
      continue;
    }
    const Text answer = unwrapped({text.data() + start, end - start});
    if (has_word(answer)) return is_claim(answer) ? answer : Text{};
    return has_arithmetic(answer) || std::ranges::any_of(answer, is_digit) ? answer : Text{};
  }
  return {};
}

Text answer_in(const Reply& reply, bool lenient) {
  const auto last_by = [&reply](auto find) {
    for (std::size_t part = reply.parts.size(); part-- > 0;) {
      if (const Text answer = find(reply.parts[part]); !answer.empty()) return answer;
    }
    return Text{};
  };
  for (const auto find : {last_tagged, last_boxed, last_labelled}) {
    if (const Text answer = last_by(find); !answer.empty()) return answer;
  }
  if (lenient && !reply.cut_off) {
    const Text answer = bare_ending(last_by([](Text part) { return trim(part); }));
    if (!answer.empty()) return answer;
  }
  return last_by(last_labelled_number);
}

}  // namespace
}  // namespace detail::extract

std::string_view extract_answer(std::string_view response, const Reading& reading) {
  return detail::extract::answer_in(detail::extract::reply_in(response, reading.thinking_opened),
                                    reading.lenient);
}

}  // namespace twentyfour
