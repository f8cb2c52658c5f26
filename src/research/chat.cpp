#include "research/chat.hpp"

#include "research/names.hpp"

namespace twentyfour::detail {

std::vector<Cell> items_of(const Cell& list) {
  JsonMembers members;
  if (list.is_list()) read_members(list.text, members);
  std::vector<Cell> items;
  items.reserve(members.size());
  for (const JsonMember& member : members) items.push_back(cell_of(member.json));
  return items;
}

std::string role_of(const Cell& message) {
  if (!message.is_json) return "";
  std::string role = find_inside(message.text, "role").text;
  if (role.empty()) role = find_inside(message.text, "from").text;
  if (is_among(role, "gpt,model,")) return "assistant";
  return role == "human" ? "user" : role;
}

std::string text_of_message(const Cell& message) {
  JsonMembers members;
  read_members(message.text, members);
  const Record field = record_of(members);
  // Where a server has parsed the reasoning out, it took the closing tag with it.
  std::string text;
  for (const char* name : {"reasoning_content", "reasoning", "thinking"}) {
    if (!field(name).text.empty()) text = "<think></think>";
  }
  Cell content = field("content");
  if (!content.present) content = field("value");
  if (!content.is_list()) return text + content.text;
  for (const Cell& part : items_of(content))
    text += part.is_json ? find_inside(part.text, "text").text : part.text;
  return text;
}

Chat chat_in(const Cell& messages) {
  Chat chat;
  const std::vector<Cell> items = items_of(messages);
  // In a chat that the assistant opens, the user's turns are an environment's feedback.
  const bool is_completion = !items.empty() && role_of(items.front()) == "assistant";
  for (const Cell& message : items) {
    const std::string role = role_of(message);
    if (role == "assistant") chat.reply = text_of_message(message);
    if (!is_among(role, "user,system,developer,")) continue;
    const std::string text = text_of_message(message);
    chat.instructions.append(text).append(".\n");
    if (role != "user") continue;
    chat.last_question = text;
    if (!is_completion) chat.reply.clear();
  }
  return chat;
}

}  // namespace twentyfour::detail
