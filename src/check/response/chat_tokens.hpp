#pragma once

#include <array>
#include <utility>

#include "base/integer.hpp"
#include "check/response/parts.hpp"

namespace twentyfour::detail::extract {

/// A stretch of text that is not the assistant's reply.
enum class Block : std::uint8_t {
  none,
  /// The turn of the system, the user or a tool, which the assistant's turn closes.
  turn,
  /// The same, where the opening could also be prose.
  plain_turn,
  /// A call of a tool, or its output.
  tool,
  // The rest are reasoning. Only a token of the same kind closes it, unless the prompt opened it.
  from_prompt,
  think,
  mistral,
  gemma,
  channel,
};

constexpr bool is_turn(Block block) { return block == Block::turn || block == Block::plain_turn; }

/// A string that a chat template or a model writes. With no block, it ends a message.
struct ChatToken {
  Text text = {};
  Block block = Block::none;
  bool closes = false;
  /// Where the first of the `anchors` is, but for an equals sign where the text has another.
  std::size_t anchor = 0;
};

/// The tokens of each family of models. A small letter matches either case.
struct BlockRow {
  Block block;
  Text opening;
  Text closing = {};
};

constexpr auto block_rows = std::to_array<BlockRow>({
    {Block::think, "<think>", "</think>"},
    {Block::think, "<thinking>", "</thinking>"},
    {Block::think, "<thought>", "</thought>"},
    {Block::think, "<seed:think>", "</seed:think>"},
    {Block::think, "<|begin_of_thought|>", "<|end_of_thought|>"},
    {Block::think, "◁think▷", "◁/think▷"},
    {Block::mistral, "[THINK]", "[/THINK]"},
    {Block::gemma, "<|channel>thought", "<channel|>"},
    {Block::channel, "<|channel|>analysis", "<|channel|>final"},
    // Without its special tokens, gpt-oss runs the names of the role and the channel together.
    {Block::channel, "<|channel|>commentary", "assistantfinal"},
    {Block::channel, "to=self", "to=user"},
    {Block::channel, "<|content_thinking|>", "<|content_text|>"},
    {Block::tool, "<tool_call>", "</tool_call>"},
    {Block::tool, "<|tool_call>", "<tool_call|>"},
    {Block::tool, "<tool_response>", "</tool_response>"},
    {Block::tool, "<|tool_response>", "<tool_response|>"},
    {Block::tool, "<tool_result>", "</tool_result>"},
    {Block::tool, "<tool_output", "</tool_output>"},
    {Block::tool, "[TOOL_RESULTS]", "[/TOOL_RESULTS]"},
    {Block::tool, "<｜tool▁output▁begin｜>", "<｜tool▁output▁end｜>"},
    {Block::turn, "<|im_start|>", "<|im_start|>assistant"},
    {Block::turn, "<|user|>", "<|assistant|>"},
    {Block::turn, "<|system|>"},
    {Block::turn, "<|observation|>"},
    {Block::turn, "<｜User｜>", "<｜Assistant｜>"},
    {Block::turn, "<|start_header_id|>", "<|start_header_id|>assistant<|end_header_id|>"},
    {Block::turn, "<|header_start|>", "<|header_start|>assistant<|header_end|>"},
    {Block::turn, "[INST]", "[/INST]"},
    {Block::turn, "[SYSTEM_PROMPT]"},
    {Block::turn, "<start_of_turn>", "<start_of_turn>model"},
    {Block::turn, "<|turn>", "<|turn>model"},
    {Block::turn, "<|start|>", "<|start|>assistant"},
    {Block::turn, "<|message_", "<|message_model|>"},
    {Block::turn, "<|START_OF_TURN_TOKEN|>", "<|START_OF_TURN_TOKEN|><|CHATBOT_TOKEN|>"},
    {Block::plain_turn, "<｜begin▁of▁sentence｜>"},
    {Block::plain_turn, "User:", "Assistant:"},
    {Block::plain_turn, "Human:"},
    {Block::plain_turn, "<user>", "<assistant>"},
    {Block::plain_turn, "<system>"},
    // What is left of the templates when their special tokens are skipped.
    {Block::plain_turn, "user\n", "\nmodel\n"},
    {Block::plain_turn, "\ntool\n", "\nassistant\n"},
    {Block::plain_turn, "ipython\n\n", "assistant\n\n"},
});

constexpr Text end_tokens[] = {"<｜end▁of▁sentence｜>",
                               "<|im_end|>",
                               "<|endoftext|>",
                               "</assistant>",
                               "<|eot_id|>",
                               "<|eom_id|>",
                               "<|eot|>",
                               "<|end_of_text|>",
                               "</s>",
                               "<end_of_turn>",
                               "<turn|>",
                               "<eos>",
                               "<pad>",
                               "<|message|>",
                               "<|return|>",
                               "<|end|>",
                               "<|end_message|>"};

/// Bytes that are rare in prose, one of which is in every token. The first is common in working, so
/// it is sought only once Muse has begun to reason. The last is the last byte of ◁.
constexpr Text anchors = "=<[:\nf\x81";

/// A closing comes before its opening, which may be the start of it.
constexpr auto chat_tokens = [] {
  std::array<ChatToken, 2 * block_rows.size() + std::size(end_tokens)> all = {};
  std::size_t size = 0;
  for (const auto& [block, opening, closing] : block_rows) {
    all[size++] = {closing, block, true};
    all[size++] = {opening, block};
  }
  for (const Text end : end_tokens) all[size++] = {end};
  for (ChatToken& token : all) {
    token.anchor = token.text.find_first_of(anchors.substr(1));
    if (token.anchor == nowhere) token.anchor = token.text.find('=');
  }
  return all;
}();

constexpr std::size_t byte_of(char letter) { return static_cast<unsigned char>(letter); }

/// A bit for each token.
using TokenSet = Int128;
static_assert(chat_tokens.size() < 128);

/// For the four bytes from the one before an anchor, the tokens in which each value may stand
/// there.
constexpr auto tokens_with_byte = [] {
  std::array<std::array<TokenSet, 256>, 4> sets = {};
  for (std::size_t offset = 0; offset < sets.size(); ++offset) {
    TokenSet too_short = 0;
    for (std::size_t row = 0; row < chat_tokens.size(); ++row) {
      const Text text = chat_tokens[row].text;
      const std::size_t at = chat_tokens[row].anchor + offset - 1;
      if (text.empty()) continue;
      TokenSet& set = at < text.size() ? sets[offset][byte_of(lower_case(text[at]))] : too_short;
      set |= TokenSet{1} << row;
    }
    for (std::size_t byte = 0; byte < 256; ++byte)
      sets[offset][byte] = sets[offset][byte_of(lower_case(static_cast<char>(byte)))] | too_short;
  }
  return sets;
}();

/// Finds the tokens in a text from left to right. A reward call has a microsecond for this, so it
/// leaps between the anchors.
class ChatTokenSearch {
 public:
  explicit ChatTokenSearch(Text text) : text_(text) {
    for (std::size_t each = 1; each < anchors.size(); ++each)
      places_[each] = find_candidate(text, anchors[each], 0);
  }

  /// The next token, spelled as it is in the text and pointing into it.
  std::optional<ChatToken> next() {
    while (true) {
      std::size_t& nearest = *std::min_element(places_.begin(), places_.end());
      const std::size_t at = nearest;
      if (at == nowhere) return std::nullopt;
      nearest = find_candidate(text_, text_[at], at + 1);
      for (TokenSet rows = candidates_at(text_, at); rows != 0; rows &= rows - 1) {
        const int row = bits_of(rows & -rows) - 1;
        const auto& [text, block, closes, anchor] = chat_tokens[static_cast<std::size_t>(row)];
        const std::size_t start = at - anchor;
        if (at < matched_ + anchor || !opens_with(text_.substr(start), text)) continue;
        // "The user" at the end of a line is prose.
        if (is_turn(block) && text[0] >= 'a' && is_letter(text[0]) &&
            text_.substr(0, start).ends_with(' '))
          continue;
        matched_ = start + text.size();
        if (text == "to=self" && !std::exchange(seeks_equals_, true))
          places_[0] = find_candidate(text_, '=', matched_);
        return ChatToken{text_.substr(start, text.size()), block, closes};
      }
    }
  }

 private:
  /// The tokens that may have their anchor here.
  static TokenSet candidates_at(Text text, std::size_t anchor) {
    const auto with = [&](std::size_t offset) {
      const std::size_t at = anchor + offset - 1;
      return tokens_with_byte[offset][at < text.size() ? byte_of(text[at]) : 0];
    };
    const TokenSet nearest = with(0) & with(1) & with(2);
    return nearest == 0 ? 0 : nearest & with(3);
  }

  static std::size_t find_candidate(Text text, char anchor, std::size_t from) {
    std::size_t at = text.find(anchor, from);
    while (at != nowhere && candidates_at(text, at) == 0) at = text.find(anchor, at + 1);
    return at;
  }

  Text text_;
  std::size_t matched_ = 0;
  /// Where each anchor next may be in a token.
  std::array<std::size_t, anchors.size()> places_ = {nowhere};
  bool seeks_equals_ = false;
};

}  // namespace twentyfour::detail::extract
