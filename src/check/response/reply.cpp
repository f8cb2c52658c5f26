// Finds what the assistant said to the user. Some trainers hand over the prompt and the response as
// one text, and others the response alone, with what a tool or the user said on the way. If the
// text opens as a prompt does, the assistant's turns before the last are examples. A model can
// write any token, so none starts a turn inside its reasoning.

#include "check/response/chat_tokens.hpp"

namespace twentyfour::detail::extract {
namespace {

/// A text that starts with one of these is a prompt, whatever examples follow.
constexpr Text prompt_openings[] = {"system\n", "System:", "A conversation between",
                                    "A chat between"};

/// Moves past a channel of gpt-oss that has lost its special tokens: "analysisWe need".
bool skip_channel(Text& text, Text name) {
  if (!text.starts_with(name) || text.size() == name.size()) return false;
  const char next = text[name.size()];
  const bool is_word =
      is_space(next) || is_one_of(":,.;", next) || (name == "final" && next >= 'a' && next <= 'z');
  if (!is_word) text.remove_prefix(name.size());
  return !is_word;
}

/// As in "I will not use <think> here", or the first half of "use <think></think> first".
bool is_inside_sentence(Text ahead, Text after) {
  if (!drop(ahead, " ") || ahead.empty() || !is_letter(ahead.back())) return false;
  const bool spaced = skip(after, " ");
  if (after.starts_with("</") || after.starts_with("[/")) return true;
  if (after.empty()) return false;
  return spaced ? after[0] >= 'a' && after[0] <= 'z' : is_one_of(".,;)", after[0]);
}

bool ends_by_opening_reasoning(Text prompt) {
  prompt = trim(prompt);
  drop(prompt, "<|message|>");
  return std::ranges::any_of(block_rows, [prompt](const BlockRow& row) {
    return row.block > Block::tool && closes_with(prompt, row.opening);
  });
}

struct ReplyReader {
  Text text;
  /// The text without a prompt that is known.
  Text response;
  bool prompt_opened;
  ChatTokenSearch search = ChatTokenSearch(response);
  Text unread = {};
  Reply reply = {};
  /// Where the last token starts, if that was a mention of an opener.
  std::size_t mentioned_opener = nowhere;
  Block reasoning = Block::none;
  /// Another speaker's turn or a tool's text, which may interrupt reasoning.
  Block aside = Block::none;
  bool has_reasoned = false;
  Text last_thought = {};
  /// Whether the text opens as a prompt does. It is unknown until somebody else speaks.
  std::optional<bool> has_prompt = {};
  /// How the prompt starts the assistant's turns.
  Text usual_handover = {};
  bool may_speak_again = true;

  Reply read() && {
    start_reply(response, prompt_opened);
    if (skip_any(response, prompt_openings) && assistant_speaks_later()) {
      aside = Block::turn;
      has_prompt = true;
    }
    while (const auto token = search.next()) {
      if (token->text.data() >= unread.data() && counts(*token)) follow(*token);
    }
    keep(unread);
    // Reasoning that is cut off seldom stops just there, so a trainer has taken the reasoning out.
    if (reasoning == Block::from_prompt && closes_with(last_thought, "</answer>"))
      return {.parts = {last_thought}, .offset = reply.offset};
    reply.cut_off = reasoning != Block::none;
    return std::move(reply);
  }

  Text after(Text part) const { return {part.data() + part.size(), text.data() + text.size()}; }

  /// A search that fails is not made again, so time stays linear.
  bool assistant_speaks_later() {
    if (!may_speak_again) return false;
    for (ChatTokenSearch ahead = search; const auto token = ahead.next();) {
      if (is_turn(token->block) && token->closes) return true;
    }
    may_speak_again = false;
    return false;
  }

  bool counts(const ChatToken& token) {
    if (aside == Block::turn) return is_turn(token.block) && token.closes;
    if (is_turn(token.block)) {
      const bool in_own_reasoning = reasoning != Block::none && reasoning != Block::from_prompt;
      return !token.closes && aside == Block::none && !in_own_reasoning &&
             (token.block == Block::turn || assistant_speaks_later());
    }
    if (aside == Block::tool) return token.block == Block::tool && token.closes;
    return token.block == Block::none || !is_only_mentioned(token);
  }

  bool is_only_mentioned(const ChatToken& token) {
    const Text ahead(text.data(), token.text.data());
    const bool ends_pair = token.closes && mentioned_opener != nowhere &&
                           ahead.size() - mentioned_opener <= Text("<thinking> ... ").size() &&
                           ahead.find('\n', mentioned_opener) == nowhere;
    // A closer is doubted less inside a block, where a mistake would lose the whole reply.
    const bool closes_block = token.closes && reasoning != Block::none;
    const bool is_mention = ends_pair || is_named(ahead, after(token.text)) ||
                            (!closes_block && is_inside_sentence(ahead, after(token.text)));
    mentioned_opener = is_mention && !token.closes ? ahead.size() : nowhere;
    return is_mention;
  }

  void follow(const ChatToken& token) {
    keep({unread.data(), token.text.data()});
    unread = after(token.text);
    if (is_turn(token.block)) {
      aside = token.closes ? Block::none : Block::turn;
      // What stands before the first turn is instructions, unless it has an answer.
      if (!has_prompt) has_prompt = answer_in(reply, false).empty();
      if (token.closes) start_turn(token.text);
    } else if (token.block == Block::tool) {
      aside = token.closes ? Block::none : Block::tool;
    } else if (token.closes) {
      // A prompt that we were not shown may have opened the first block.
      if (reasoning == Block::none && !has_reasoned) reply = {.offset = reply.offset};
      if (reasoning == token.block || reasoning == Block::from_prompt) reasoning = Block::none;
      has_reasoned = true;
    } else if (reasoning == Block::none) {
      reasoning = token.block;
    }
  }

  void keep(Text part) {
    if (aside != Block::none || part.empty()) return;
    if (reasoning == Block::none) reply.parts.push_back(part);
    if (reasoning == Block::from_prompt && !trim(part).empty()) last_thought = trim(part);
  }

  void start_turn(Text handover) {
    Text turn = unread;
    skip_all(turn, " \n");
    // TinyZero's prompts go on into the turn.
    const bool prefilled = skip(turn, "Let me solve this step by step.\n<think>");
    if (prefilled) handover = {handover.data(), turn.data()};
    // The model has made up a turn that starts in another style than those of the prompt.
    if (has_prompt != true || !(prefilled || usual_handover.empty() || handover == usual_handover))
      return;
    usual_handover = handover;
    start_reply(turn, prompt_opened || prefilled);
  }

  void start_reply(Text turn, bool opened) {
    // That line is all that is left of Gemma's block when its special tokens are skipped.
    reply = {.holds_reasoning = turn.starts_with("thought\n"), .offset = text.size() - turn.size()};
    reasoning = opened ? Block::from_prompt : Block::none;
    if (skip_channel(turn, "final") || skip_any(turn, {" to=user", "to=user"}))
      reasoning = Block::none;
    if (skip_channel(turn, "analysis")) reasoning = Block::channel;
    has_reasoned = false;
    last_thought = {};
    unread = turn;
  }
};

}  // namespace

Reply reply_in(Text text, const Reading& reading) {
  const Text prompt = reading.prompt;
  const bool opened =
      reading.thinking_opened || (!prompt.empty() && ends_by_opening_reasoning(prompt));
  const Text response = text.substr(text.starts_with(prompt) ? prompt.size() : 0);
  return ReplyReader{text, response, opened}.read();
}

}  // namespace twentyfour::detail::extract
