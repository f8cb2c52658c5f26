// Tells a model's reply from its reasoning. A new family of models is a few rows of the table.

#include <cstdint>

#include "check/response/markers.hpp"

namespace twentyfour::detail::extract {
namespace {

/// A block is closed only by a marker of the family that opened it.
enum class Family : std::uint8_t { think, mistral, gemma, gpt_oss };

struct Role {
  enum class Kind : std::uint8_t { opens, closes, ends_turn };

  Kind kind;
  Family family = {};
};

constexpr Role opens(Family family) { return {Role::Kind::opens, family}; }
constexpr Role closes(Family family) { return {Role::Kind::closes, family}; }
constexpr Role ends_turn = {Role::Kind::ends_turn};

constexpr auto markers = std::to_array<Marker<Role>>({
    // DeepSeek and Qwen, and the models that follow them.
    {"<think>", opens(Family::think)},
    {"</think>", closes(Family::think)},
    {"<thinking>", opens(Family::think)},
    {"</thinking>", closes(Family::think)},
    {"<thought>", opens(Family::think)},
    {"</thought>", closes(Family::think)},
    {"<seed:think>", opens(Family::think)},
    {"</seed:think>", closes(Family::think)},
    {"<|begin_of_thought|>", opens(Family::think)},
    {"<|end_of_thought|>", closes(Family::think)},
    {"<｜end▁of▁sentence｜>", ends_turn},
    {"<|im_end|>", ends_turn},
    {"<|endoftext|>", ends_turn},
    // Llama.
    {"<|eot_id|>", ends_turn},
    {"<|eom_id|>", ends_turn},
    {"<|eot|>", ends_turn},
    {"<|end_of_text|>", ends_turn},
    // Mistral.
    {"[THINK]", opens(Family::mistral)},
    {"[/THINK]", closes(Family::mistral)},
    {"</s>", ends_turn},
    // Gemma.
    {"<|channel>thought", opens(Family::gemma)},
    {"<channel|>", closes(Family::gemma)},
    {"<end_of_turn>", ends_turn},
    {"<turn|>", ends_turn},
    {"<eos>", ends_turn},
    {"<pad>", ends_turn},
    // gpt-oss. Decoded without its special tokens, the names of the role and channel run together.
    {"<|channel|>analysis", opens(Family::gpt_oss)},
    {"<|channel|>commentary", opens(Family::gpt_oss)},
    {"<|channel|>final", closes(Family::gpt_oss)},
    {"assistantfinal", closes(Family::gpt_oss)},
    {"<|message|>", ends_turn},
    {"<|return|>", ends_turn},
    {"<|end|>", ends_turn},
});

/// Moves past a channel of gpt-oss that has lost its special tokens: "analysisWe need".
bool skip_channel(Text& text, Text name) {
  if (!text.starts_with(name) || text.size() == name.size()) return false;
  const char next = text[name.size()];
  const bool is_word = is_space(next) || Text(":,.;").find(next) != nowhere ||
                       (name == "final" && next >= 'a' && next <= 'z');
  if (!is_word) text.remove_prefix(name.size());
  return !is_word;
}

/// As in "I will not use <think> here", or the first half of "use <think></think> first".
bool is_inside_sentence(Text ahead, Text after) {
  if (!drop(ahead, " ") || ahead.empty() || !is_letter(ahead.back())) return false;
  const bool spaced = skip(after, " ");
  if (after.starts_with("</") || after.starts_with("[/")) return true;
  if (after.empty()) return false;
  return spaced ? after[0] >= 'a' && after[0] <= 'z' : Text(".,;)").find(after[0]) != nowhere;
}

/// The markers that are only spoken of. It is asked of each opener and closer in turn.
class Mentions {
 public:
  bool include(Text ahead, Text after, bool closing, bool in_block) {
    const bool ends_pair = closing && opener_ != nowhere &&
                           ahead.size() - opener_ <= Text("<thinking> ... ").size() &&
                           ahead.find('\n', opener_) == nowhere;
    // A closer is doubted less inside a block, where a mistake would lose the whole reply.
    const bool is_mention = ends_pair || is_named(ahead, after) ||
                            (!(closing && in_block) && is_inside_sentence(ahead, after));
    opener_ = is_mention && !closing ? ahead.size() : nowhere;
    return is_mention;
  }

 private:
  /// Where the last marker starts, if that was a mention of an opener.
  std::size_t opener_ = nowhere;
};

}  // namespace

Reply reply_in(Text response, bool thinking_opened) {
  // Empty in a block that the prompt opened, which any family may close.
  std::optional<Family> family;
  if (skip_channel(response, "analysis")) family = Family::gpt_oss;
  Reply reply = {.cut_off = family || (!skip_channel(response, "final") && thinking_opened)};
  bool seen_block = reply.cut_off;
  std::size_t part_start = 0;
  Mentions mentions;

  MarkerSearch<markers> search(response);
  while (const auto hit = search.next()) {
    const auto& [role, ahead, after] = *hit;
    const bool closing = role.kind == Role::Kind::closes;
    const bool is_end = role.kind == Role::Kind::ends_turn;
    if (!is_end && mentions.include(ahead, after, closing, reply.cut_off)) continue;
    if (!reply.cut_off && ahead.size() > part_start) {
      reply.parts.push_back(ahead.substr(part_start));
    }
    part_start = response.size() - after.size();
    if (is_end) continue;
    // A prompt often opens the first block itself, so all before a first closer is reasoning.
    if (closing && !seen_block) reply.parts.clear();
    seen_block = true;
    if (!closing && !reply.cut_off) family = role.family;
    if (!closing || family.value_or(role.family) == role.family) reply.cut_off = !closing;
  }
  if (!reply.cut_off) reply.parts.push_back(response.substr(part_start));
  return reply;
}

}  // namespace twentyfour::detail::extract
