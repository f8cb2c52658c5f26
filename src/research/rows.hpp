#pragma once

#include <string_view>
#include <vector>

#include "twentyfour/columns.hpp"

// What the readers of a row share. First come the usual names of columns, the best first. Each ends
// with a comma, so that lists can be joined.
namespace twentyfour::detail {

/// A name that ends in 1 stands for a run of columns with a card in each.
inline constexpr std::string_view hand_names = "numbers,nums,cards,card 1,card1,card_1,";
/// The objects in which trainers and harnesses keep the puzzle.
inline constexpr std::string_view holder_names =
    "gts,ground_truth,reward_model.ground_truth,doc,metadata,doc.metadata,label,extra_info,";
/// These may as well hold the number of the row, or a prompt.
inline constexpr std::string_view loose_hand_names =
    "puzzle,puzzles,input,question,doc.puzzle,doc.puzzles,doc.input,doc.question,custom_id,";
inline constexpr std::string_view target_names = "target,targets,goal,";

inline constexpr std::string_view answer_names = "answer,expression,solution,solutions,";
/// A row that has all its samples may have the best of them too, so the lists come first.
inline constexpr std::string_view response_names =
    "responses,completions,generations,resps,response,completion,full_model_response,model_answer,"
    "model_response,model_output,prediction,generation,generated_text,output,outputs,predictions,"
    "choices,samples,messages,conversations,result.message,";
/// Where else one sample, or a server's reply, keeps its text.
inline constexpr std::string_view sample_names = "body,message,content,text,";

/// These state the puzzle with no examples before it, so they are read before a prompt.
inline constexpr std::string_view question_names =
    "question,problem,puzzle,doc.question,doc.problem,doc.prompt,doc.input,";
/// All that the model was given.
inline constexpr std::string_view prompt_names =
    "prompt,input,query,arguments.gen_args_0.arg_0,arguments.0.0,";
inline constexpr std::string_view chat_names =
    "messages,conversations,body.messages,arguments.gen_args_0.arg_0.0.*,";

constexpr bool is_among(std::string_view name, std::string_view names) {
  for (std::size_t end = 0; !names.empty(); names.remove_prefix(end + 1)) {
    end = names.find(',');
    if (names.substr(0, end) == name) return true;
  }
  return false;
}

/// "card 0" to "card 17" for "card 1". The last is one too many, so that it is refused, not lost.
Names card_columns(std::string_view first);

/// Empty unless the cell is a list.
Chat chat_in(const Cell& messages);

/// The different hands and targets that a prompt states. It stops at two of each.
struct Statement {
  std::vector<std::vector<Number>> hands = {};
  std::vector<Number> targets = {};
};

/// Throws InvalidInput for a list that is no hand.
Statement statement_in(std::string_view prompt, const ColumnSetup& setup);

/// Whether it has two words or more, which a hand with a slip in it has not.
bool is_prose(std::string_view text);

}  // namespace twentyfour::detail
