#pragma once

#include <string>
#include <vector>

#include "twentyfour/json.hpp"

// Chat messages, as OpenAI's, Anthropic's and ShareGPT's formats have them.
namespace twentyfour::detail {

struct Chat {
  /// What the system and the user said, all together.
  std::string instructions = {};
  std::string last_question = {};
  /// The assistant's last message, unless the user spoke after it.
  std::string reply = {};
};

/// None unless the cell is a list.
std::vector<Cell> items_of(const Cell& list);

/// Empty unless the cell is a message.
std::string role_of(const Cell& message);

/// What a message says, without its reasoning or its calls of tools.
std::string text_of_message(const Cell& message);

Chat chat_in(const Cell& messages);

}  // namespace twentyfour::detail
