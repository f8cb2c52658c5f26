// Some trainers hand over the prompt and the response as one text, and others the response alone. A
// model can write any marker, so only the first ones are believed.

#include <cstdint>

#include "check/response/markers.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour {
namespace {

namespace extract = detail::extract;
using extract::Text;

enum class Turn : std::uint8_t { prompt, response, prose };

constexpr auto turns = std::to_array<extract::Marker<Turn>>({
    {"User:", Turn::prompt},
    {"Human:", Turn::prompt},
    {"Assistant:", Turn::response},
    {"<|im_start|>system", Turn::prompt},
    {"<|im_start|>user", Turn::prompt},
    {"<|im_start|>assistant", Turn::response},
    {"<|system|>", Turn::prompt},
    {"<|user|>", Turn::prompt},
    {"<|assistant|>", Turn::response},
    {"<｜begin▁of▁sentence｜>", Turn::prompt},
    {"<｜User｜>", Turn::prompt},
    {"<｜Assistant｜>", Turn::response},
    {"<|start_header_id|>assistant<|end_header_id|>", Turn::response},
    {"<|start_header_id|>", Turn::prompt},
    {"<|header_start|>assistant<|header_end|>", Turn::response},
    {"<|header_start|>", Turn::prompt},
    {"[SYSTEM_PROMPT]", Turn::prompt},
    {"[INST]", Turn::prompt},
    {"[/INST]", Turn::response},
    {"<start_of_turn>model", Turn::response},
    {"<start_of_turn>", Turn::prompt},
    {"<|turn>model", Turn::response},
    {"<|turn>", Turn::prompt},
    {"<|start|>system", Turn::prompt},
    {"<|start|>developer", Turn::prompt},
    {"<|start|>user", Turn::prompt},
    {"<|start|>assistant", Turn::response},
    // What is left of the templates when their special tokens are skipped.
    {"\nuser\n", Turn::prompt},
    {"\nassistant\n", Turn::response},
    {" assistant\n\n", Turn::prose},
    {"assistant\n\n", Turn::response},
    {"\nmodel\n", Turn::response},
});

/// A text that starts with one of these is a prompt, whatever examples follow.
constexpr auto openings = std::to_array<Text>(
    {"system\n", "user\n", "System:", "A conversation between", "A chat between"});

/// Whether what stands before a user's turn may be instructions, and so is no response yet.
bool is_preamble(Text text) {
  if (text.empty()) return true;
  return !extract::reply_in(text, false).cut_off && extract_answer(text, {}).empty();
}

/// TinyZero's prompts go on into the turn, and its scorer does not ask that this tag be closed.
Text without_prefill(Text response) {
  Text rest = response;
  extract::skip_all(rest, " \n");
  return extract::skip(rest, "Let me solve this step by step.\n<think>") ? rest : response;
}

}  // namespace

std::string_view without_prompt(std::string_view text) {
  bool in_prompt =
      std::ranges::any_of(openings, [text](Text each) { return extract::opens_with(text, each); });
  extract::MarkerSearch<turns> search(text);
  while (const auto hit = search.next()) {
    if (in_prompt && hit->role == Turn::response) return without_prefill(hit->after);
    if (in_prompt || hit->role == Turn::prose) continue;
    if (hit->role == Turn::response || !is_preamble(hit->ahead)) break;
    in_prompt = true;
  }
  return text;
}

}  // namespace twentyfour
