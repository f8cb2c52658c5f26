#include <array>

#include "twentyfour/internal/transcript.hpp"

namespace twentyfour::detail {

std::string_view without_prompt(std::string_view text) {
  constexpr auto turn_openers = std::to_array<std::string_view>(
      {"Assistant:", "ASSISTANT:", "\nassistant\n", "<|im_start|>assistant", "<|assistant|>",
       "<｜Assistant｜>", ">assistant<|end_header_id|>", "<start_of_turn>model", "[/INST]"});
  const std::size_t whole = text.size();
  for (const std::string_view opener : turn_openers) {
    for (auto at = text.find(opener); at != std::string_view::npos; at = text.find(opener)) {
      text.remove_prefix(at + opener.size());
    }
  }
  // TinyZero's prompts go on into the turn, and its scorer does not ask that this tag be closed.
  constexpr std::string_view prefill = "Let me solve this step by step.\n<think>";
  if (text.size() < whole && !text.empty() && text.substr(1).starts_with(prefill)) {
    text.remove_prefix(1 + prefill.size());
  }
  return text;
}

}  // namespace twentyfour::detail
