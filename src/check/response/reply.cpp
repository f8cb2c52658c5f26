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

class ReplyReader {
 public:
  /// `response` is the text without a prompt that is known.
  ReplyReader(Text text, Text response, bool prompt_opened)
      : text_(text), prompt_opened_(prompt_opened), search_(response) {
    start_reply(response, prompt_opened_);
    if (skip_any(response, prompt_openings) && assistant_speaks_later()) {
      aside_ = Block::turn;
      has_prompt_ = true;
    }
  }

  Reply read() && {
    while (const auto token = search_.next()) {
      if (token->text.data() >= unread_.data() && counts(*token)) follow(*token);
    }
    keep(unread_);
    // Reasoning that is cut off seldom stops just there, so a trainer has taken the reasoning out.
    if (reasoning_ == Block::from_prompt && closes_with(last_thought_, "</answer>"))
      return {.parts = {last_thought_}, .offset = reply_.offset};
    reply_.cut_off = reasoning_ != Block::none;
    return std::move(reply_);
  }

 private:
  Text after(Text part) const { return {part.data() + part.size(), text_.data() + text_.size()}; }

  /// A search that fails is not made again, so time stays linear.
  bool assistant_speaks_later() {
    if (!may_speak_again_) return false;
    for (ChatTokenSearch ahead = search_; const auto token = ahead.next();) {
      if (is_turn(token->block) && token->closes) return true;
    }
    may_speak_again_ = false;
    return false;
  }

  bool counts(const ChatToken& token) {
    if (aside_ == Block::turn) return is_turn(token.block) && token.closes;
    if (is_turn(token.block)) {
      const bool in_own_reasoning = reasoning_ != Block::none && reasoning_ != Block::from_prompt;
      return !token.closes && aside_ == Block::none && !in_own_reasoning &&
             (token.block == Block::turn || assistant_speaks_later());
    }
    if (aside_ == Block::tool) return token.block == Block::tool && token.closes;
    return token.block == Block::none || !is_only_mentioned(token);
  }

  bool is_only_mentioned(const ChatToken& token) {
    const Text ahead(text_.data(), token.text.data());
    const bool ends_pair = token.closes && mentioned_opener_ != nowhere &&
                           ahead.size() - mentioned_opener_ <= Text("<thinking> ... ").size() &&
                           ahead.find('\n', mentioned_opener_) == nowhere;
    // A closer is doubted less inside a block, where a mistake would lose the whole reply.
    const bool closes_block = token.closes && reasoning_ != Block::none;
    const bool is_mention = ends_pair || is_named(ahead, after(token.text)) ||
                            (!closes_block && is_inside_sentence(ahead, after(token.text)));
    mentioned_opener_ = is_mention && !token.closes ? ahead.size() : nowhere;
    return is_mention;
  }

  void follow(const ChatToken& token) {
    keep({unread_.data(), token.text.data()});
    unread_ = after(token.text);
    if (is_turn(token.block)) {
      aside_ = token.closes ? Block::none : Block::turn;
      // What stands before the first turn is instructions, unless it has an answer.
      if (!has_prompt_) has_prompt_ = answer_in(reply_, false).empty();
      if (token.closes) start_turn(token.text);
    } else if (token.block == Block::tool) {
      aside_ = token.closes ? Block::none : Block::tool;
    } else if (token.closes) {
      // A prompt that we were not shown may have opened the first block.
      if (reasoning_ == Block::none && !has_reasoned_) reply_ = {.offset = reply_.offset};
      if (reasoning_ == token.block || reasoning_ == Block::from_prompt) reasoning_ = Block::none;
      has_reasoned_ = true;
    } else if (reasoning_ == Block::none) {
      reasoning_ = token.block;
    }
  }

  void keep(Text part) {
    if (aside_ != Block::none || part.empty()) return;
    if (reasoning_ == Block::none) reply_.parts.push_back(part);
    if (reasoning_ == Block::from_prompt && !trim(part).empty()) last_thought_ = trim(part);
  }

  void start_turn(Text handover) {
    Text turn = unread_;
    skip_all(turn, " \n");
    // TinyZero's prompts go on into the turn.
    const bool prefilled = skip(turn, "Let me solve this step by step.\n<think>");
    if (prefilled) handover = {handover.data(), turn.data()};
    // The model has made up a turn that starts in another style than those of the prompt.
    if (has_prompt_ != true || !(prefilled || handover_.empty() || handover == handover_)) return;
    handover_ = handover;
    start_reply(turn, prompt_opened_ || prefilled);
  }

  void start_reply(Text turn, bool opened) {
    // That line is all that is left of Gemma's block when its special tokens are skipped.
    reply_ = {.holds_reasoning = turn.starts_with("thought\n"),
              .offset = text_.size() - turn.size()};
    reasoning_ = opened ? Block::from_prompt : Block::none;
    if (skip_channel(turn, "final") || skip_any(turn, {" to=user", "to=user"}))
      reasoning_ = Block::none;
    if (skip_channel(turn, "analysis")) reasoning_ = Block::channel;
    has_reasoned_ = false;
    last_thought_ = {};
    unread_ = turn;
  }

  Text text_;
  bool prompt_opened_;
  ChatTokenSearch search_;
  Text unread_;
  Reply reply_;
  /// Where the last token starts, if that was a mention of an opener.
  std::size_t mentioned_opener_ = nowhere;
  Block reasoning_ = Block::none;
  /// Another speaker's turn or a tool's text, which may interrupt reasoning.
  Block aside_ = Block::none;
  bool has_reasoned_ = false;
  Text last_thought_;
  /// Whether the text opens as a prompt does. It is unknown until somebody else speaks.
  std::optional<bool> has_prompt_;
  /// How the prompt starts the assistant's turns.
  Text handover_;
  bool may_speak_again_ = true;
};

}  // namespace

Reply reply_in(Text text, const Reading& reading) {
  const Text prompt = reading.prompt;
  const bool opened =
      reading.thinking_opened || (!prompt.empty() && ends_by_opening_reasoning(prompt));
  return ReplyReader(text, text.substr(text.starts_with(prompt) ? prompt.size() : 0), opened)
      .read();
}

}  // namespace twentyfour::detail::extract
