#pragma once

#include <array>
#include <cstdint>
#include <optional>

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
};

bool ends_by_opening_reasoning(Text prompt);

/// Finds the tokens in a text from left to right. A reward call has a microsecond for this, so it
/// leaps between the anchors: bytes that are rare in prose, one of which is in every token.
class ChatTokenSearch {
 public:
  /// The first is common in working, so it is sought only once Muse has begun to reason. The last
  /// is the last byte of ◁.
  static constexpr Text anchors = "=<[:\nf\x81";

  explicit ChatTokenSearch(Text text);

  /// The next token, spelled as it is in the text and pointing into it.
  std::optional<ChatToken> next();

 private:
  Text text_;
  std::size_t matched_ = 0;
  /// Where each anchor next may be in a token.
  std::array<std::size_t, anchors.size()> places_ = {nowhere};
  bool seeks_equals_ = false;
};

}  // namespace twentyfour::detail::extract
