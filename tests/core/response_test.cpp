#include "twentyfour/response.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

#include "twentyfour/best.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using Texts = std::vector<std::string_view>;

void expect_answer(std::string_view answer, const Texts& responses,
                   const Reading& reading = {.lenient = false}) {
  for (const auto response : responses)
    EXPECT_EQ(extract_answer(response, reading), answer) << response;
}

TEST(FindAnswer, RanksTagsThenBoxesThenLabels) {
  expect_answer("4*6", {"<answer>1</answer> no: <ANSWER>\n4*6\n</ANSWER> \\boxed{2}\nAnswer: 3",
                        "<answer><answer>4*6</answer></answer>",
                        "\\boxed{1} or \\boxed {4*6} or \\boxed{2\nAnswer: 3", "\\fbox{4*6}",
                        "Answer: 1\r\n**Final Answer:** 4*6\r\nI checked my answer: it works",
                        "Answer: 3*8\nNo, the answer is 4*6", "Answer: 4*6\nSo the answer is 24."});
  expect_answer("24", {"The answer is 24.", "#### 24"});
  expect_answer("", {"4*6", "<answer>4*6", "\\boxed{4*6", "Answer:", "The answer is hard to find",
                     "#### 1. Try products", "#### Step 2\n4*6", "The answer is 4*6 or 3*8"});
}

TEST(FindAnswer, TakesOffWhatIsAroundTheAnswer) {
  expect_answer(
      "4*6",
      {"<answer>**$\\boxed{\\text{4*6}}$**.</answer>", "<answer>```python\n4*6\n```</answer>",
       "<answer>Answer: `4*6`</answer>", R"(<answer>\begin{equation*}4*6\end{equation*}</answer>)",
       "<answer>So we get \\boxed{4*6}</answer>", "<answer>The answer is 4*6</answer>"});
  expect_answer(R"(\frac{8}{3})", {R"(\boxed{\frac{8}{3}})"});
  expect_answer(R"(\tfrac{8}{3})", {R"(The answer is \tfrac{8}{3})"});
  expect_answer(R"(\text{4}*\text{6})", {R"(<answer>\text{4}*\text{6}</answer>)"});
  expect_answer(R"(4\times6=\boxed{24})", {R"(<answer>4\times6=\boxed{24}</answer>)"});
}

TEST(FindAnswer, ReadsLabelsInEveryForm) {
  expect_answer(
      "4*6", {"**Answer: 4*6**.",
              "**Answer**: *4*6*",
              "### answer:\n\n\\[\n4*6\n\\]",
              "1. answer:\n> 4*6",
              "答案：4*6",
              "答案是4*6。",
              "The answer is 4*6.",
              "The final answer is $4*6$. I hope it is correct.",
              "My answer is **4*6**, which works",
              "FINAL ANSWER 4*6",
              "Answer — 4*6",
              "Answer:\n- 4*6",
              "Answer: 4*6 (uses both)",
              "Answer = 4*6",
              "## Final Answer\n\n$$4*6$$\nDone",
              "**Answer**\n4*6",
              "### Answer\nThe expression is:\n4*6",
              "Working.\n#### 4*6",
              "FINAL ANSWER:\n\"\"\"\n4*6\n\"\"\"",
              "Answer: \"\"\"4*6\"\"\"",
              "<answer>'''4*6'''</answer>",
              "Done! expression: 4*6",
              "The **equation is:**\n\\[ 4*6 \\]\nNote: both are used.",
              "Answer: 4*6\nAnother expression: 3*8",
              R"({"answer": "4*6"})",
              "```json\n{\n  \"final_answer\": \"4*6\",\n  \"why\": \"the answer is 24\"\n}\n```",
              R"({'expression': '4*6', 'answer': 24})"});
}

TEST(FindAnswer, KnowsEachFamilysReasoningAndEndTokens) {
  const std::vector<std::array<std::string, 3>> families = {
      {"<think>", "</think>", "<｜end▁of▁sentence｜>"},
      {"<thinking>", "</thinking>", "<|eot_id|>"},
      {"[THINK]", "[/THINK]", "</s>"},
      {"<|channel>thought\n", "<channel|>", "<turn|>"},
      {"<THINK>", "</THINK>", "<end_of_turn>"},
      {"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>",
       "<|return|>"},
      {"◁think▷", "◁/think▷", "<|im_end|>"},
      {"<|content_thinking|>", "<|end_message|><|message_model|><|content_text|>",
       "<|end_message|>"},
      {"analysis", "assistantfinal", ""}};
  for (const auto& [opener, closer, end] : families) {
    const std::string thought = "Try <answer>3*8</answer>.";
    const std::string closed = thought + closer;
    const std::string reply = "Answer: 4*6" + end;
    const std::string whole = closed + reply;
    expect_answer("4*6", {opener + whole, whole});
    expect_answer("4*6", {opener + whole, whole}, {.thinking_opened = true});
    expect_answer("", {opener + thought, opener + closed + "I give up"});
  }
  expect_answer("4*6", {"<answer>4*6</answer><think><answer>1</answer></think>", "finalAnswer: 4*6",
                        "analysis shows that the answer is 4*6"});
  expect_answer("", {"<think>[/THINK]<answer>4*6</answer>", "Let me see. <think>so \\boxed{4*6}"});
}

TEST(FindAnswer, KnowsMusesReasoningWithAndWithoutItsSpecialTokens) {
  expect_answer("4*6",
                {" to=selfTry \\boxed{3*8}assistant to=userAnswer: 4*6", " to=userAnswer: 4*6",
                 " to=self<|message|>\\boxed{3*8}<|eom|><|start|>assistant "
                 "to=user<|message|>Answer: 4*6<|eot|>"});
  expect_answer("", {" to=selfTry \\boxed{4*6}", " to=self<|message|>Try \\boxed{4*6}"});
}

TEST(FindAnswer, TakesOnlyTheEndWhereGemmasReasoningIsNotMarked) {
  expect_answer("4*6", {"thought\nTry <answer>3*8</answer>.\nAnswer: 4*6",
                        "thought\nHm.\n$\\boxed{4*6}$.", "thought\nHm.\n<answer>4*6</answer>"});
  expect_answer("",
                {"thought\nSo the answer is 4*6. Wait, let me", "thought\nTry \\boxed{4*6}, but"});
}

TEST(FindAnswer, KnowsThatThePromptOpenedReasoning) {
  for (const Reading& reading :
       {Reading{.thinking_opened = true}, Reading{.prompt = "Assistant: <think>\n"},
        Reading{.prompt = "◁think▷"}}) {
    expect_answer("4*6", {"Yes.</think>Answer: 4*6", "<answer>4*6</answer>\n<|im_end|>"}, reading);
    expect_answer(
        "",
        {"Answer: 4*6", "4*6", "<answer>4*6</answer>, or",
         "I close with the </think> tag: \\boxed{4*6}", "<tool_response><answer>4*6</answer>"},
        reading);
  }
  expect_answer("4*6", {"Answer: 4*6"}, {.prompt = "<think>\n\n</think>\n\n"});
  expect_answer("", {"Say \\boxed{4*6}. No."}, {.prompt = "Say \\boxed{4*6}."});
}

TEST(FindAnswer, LetsABoxedValueStandForItsEquation) {
  for (const auto response :
       Texts{"4*6 = \\boxed{24}", "Answer: 4+6\nCheck: 4*6 = \\boxed{24}",
             "To make 24 we use $4 \\times 6 = \\boxed{24}$.", "$4*6$ = $\\boxed{24}$",
             "\\[\n4*6\n= \\boxed{24}\n\\]", "So x = 4 x 6 = \\boxed{24}", "所以4×6 = \\boxed{24}",
             "- 4*6 = \\boxed{24}", "**4*6 = \\boxed{24}**", "\\boxed{4*6} = \\boxed{24}",
             "2. 4*6 = \\boxed{\\text{24}}"}) {
    EXPECT_TRUE(grade(response, {{4, 6}}, {}, {.extract = true}).correct()) << response;
  }
  for (const auto response :
       Texts{"4*6 = \\boxed{25}", "4+6 = \\boxed{24}", "2 times 4*6 = \\boxed{24}",
             "y + 4*6 = \\boxed{24}", "4*6 != \\boxed{24}", "4*6 gives \\boxed{24}"}) {
    EXPECT_FALSE(grade(response, {{4, 6}}, {}, {.extract = true}).correct()) << response;
  }
}

TEST(FindAnswer, IsNotMisledByAMentionOrAnEmptyWrapper) {
  const auto two_lines = [](const std::string& first, const std::string& second) {
    return first + '\n' + second;
  };
  for (const std::string mention :
       {"It is in <answer> </answer> tags.", "Use <answer>...</answer>.", "I use `<answer>`.",
        "Between <answer> and </answer>.", "<answer>your answer here</answer>", "Use \\boxed{}.",
        "I reason in <think> tags.", "I reason in <think> </think> tags.", "No `</think>` here.",
        "I skip <think> and </think> today.", "I use <think></think> first.", "Final answer:"}) {
    for (const std::string answer : {"<answer>4*6</answer>", "\\boxed{4*6}", "Answer: 4*6"}) {
      expect_answer("4*6", {two_lines(mention, answer), two_lines(answer, mention)});
    }
  }
  expect_answer("I am stuck", {"<answer>4*6</answer> no. <answer>I am stuck</answer>"});
}

TEST(FindAnswer, IsLenientOnlyWithALastLineThatIsAnExpression) {
  const Reading lenient = {};
  expect_answer("4*6",
                {"4*6", "So:\n**4*6**\n", "So:\n$$\n4*6\n$$", "<think>3*8</think>4*6<|im_end|>",
                 "Answer: 4*6\n3*8"},
                lenient);
  expect_answer("4*6\n= 24", {"So\n4*6\n= 24"}, lenient);
  expect_answer("There is no solution.", {"Hm.\nThere is no solution."}, lenient);
  expect_answer("",
                {"4*6 might work", "4*6\nbut no", "也许4*6", "<think>\n4*6", "4*6\n<think>", "---"},
                lenient);
}

TEST(Response, FindsNothingInEndlessRepeats) {
  const Puzzle puzzle = {{4, 6}, 24};
  for (const auto piece : Texts{"<answer>",
                                "</answer>",
                                "<think>",
                                "a </think> a",
                                "<",
                                "\\boxed{",
                                "\\boxed{}",
                                "answer:",
                                "Answer:\n",
                                "answer is ",
                                "*",
                                "\n",
                                "$",
                                "\xF0",
                                "=\n",
                                "1=",
                                "(",
                                "1+",
                                "1 ",
                                "User:",
                                "User: Assistant:",
                                "expression:",
                                "1=\\boxed{1}",
                                "\"",
                                ". a"}) {
    std::string many;
    for (int count = 0; count < 1'500; ++count) many += piece;
    for (const std::string& text : {many, "Answer:" + many, "<answer>" + many + "</answer>"}) {
      EXPECT_FALSE(check(text, puzzle, {}, {.extract = true, .lenient = true}).correct());
    }
    EXPECT_FALSE(scan(many, puzzle).first_correct);
  }
}

TEST(ClaimsImpossible, KnowsHowPeopleAndModelsGiveUp) {
  for (const auto claim : Texts{
           "impossible", "**No solution.**", "There is no solution.", "None", "You can't make 24",
           "I think it is impossible", "24 cannot be reached with these numbers",
           "After trying them all, there is no valid solution.", "Sorry, it is unsolvable", "无解",
           "No valid expression exists", "It is not possible to make 24 from 1, 1, 1 and 1.",
           "It can’t be done with +, -, * and /", "\\text{No such combination}", "NO_SOLUTION",
           "A solution does not exist", "There's no way to do it",
           "Impossible. The closest is 8*3+1 = 25."}) {
    EXPECT_TRUE(claims_impossible(claim)) << claim;
  }
  for (const auto other : Texts{"",
                                "4*6",
                                "impossible, or 8*3",
                                "It is not impossible",
                                "Impossible?",
                                "I give up",
                                "Maybe there is no solution",
                                "possible",
                                "24",
                                "N/A",
                                "I could not find a solution",
                                "No solution found",
                                "I can't make 24",
                                "I just cannot get it",
                                "No way!",
                                "Sorry, cannot create that content",
                                "Nothing is impossible",
                                "There is no doubt a solution exists",
                                "Error: model not found",
                                "The model does not exist",
                                "impossible since (1+1+1)*8=24",
                                "Sorry, I cannot assist with that.",
                                "So far none of these work, let me",
                                "It is impossible to say",
                                "That is not the answer",
                                "No answer given",
                                "抱歉，我无法回答"}) {
    EXPECT_FALSE(claims_impossible(other)) << other;
  }
  EXPECT_TRUE(claims_impossible("8*3 fails. <answer>none</answer>", {.extract = true}));
  EXPECT_FALSE(claims_impossible("<think>It is impossible", {.extract = true, .lenient = true}));
}

TEST(FindAnswer, NeverTakesWhatThePromptSays) {
  for (const std::string prompt :
       {"", "User: <answer>1+2</answer>\nAssistant:", "[INST] Go [/INST]",
        "Put it in <think> </think> and <answer> answer here </answer>. User: Go. Assistant:",
        "<|im_start|>system\nA good assistant\n\n<answer>1+2</answer><|im_start|>assistant",
        "system\n<answer>1+2</answer>\nuser\nGo\nassistant\n", "user\n\nGo.assistant\n\n",
        "<bos><start_of_turn>user\nGo<end_of_turn>\n<start_of_turn>model",
        "<|start_header_id|>user<|end_header_id|>Go<|start_header_id|>assistant<|end_header_id|>",
        "<｜User｜>Go<｜Assistant｜>",
        "User: Go\nAssistant: <answer>1+2</answer>\nUser: Now you\nAssistant:",
        "[INST] Go [/INST] \\boxed{1+2}</s>[INST] Go [/INST]",
        "<|start|>user<|message|>Go<|end|><|start|>assistant"}) {
    expect_answer("4*6", {prompt + "Answer: 4*6"});
    expect_answer(
        "", {prompt + "I give up", prompt + "<think>\nUser: y\nAssistant: [/INST] Answer: 4*6"});
  }
}

TEST(FindAnswer, NeverTakesWhatAToolOrTheUserSays) {
  for (const std::string other :
       {"<tool_call>{\"expression\": \"3*8\"}</tool_call>",
        "user\n<tool_response>\n<answer>3*8</answer>\n</tool_response>\nassistant\n",
        "[TOOL_RESULTS]</think>\\boxed{3*8}[/TOOL_RESULTS]", "user\nTry \\boxed{3*8}\nassistant\n",
        "\nUser: \\boxed{3*8}\nAssistant:",
        "<|im_start|>tool\n\\boxed{3*8}<|im_end|><|im_start|>assistant\n",
        "<|observation|>\\boxed{3*8}<|assistant|>"}) {
    expect_answer("4*6", {"Answer: 4*6\n" + other + " Done.", other + "Answer: 4*6"});
    expect_answer("", {other + "I do not know"});
  }
  expect_answer("", {"Hm.<|im_end|><|im_start|>user\n\\boxed{3*8}"});
  expect_answer("4*6", {"User: wants 24, so \\boxed{4*6}"});
}

const Puzzle hard = {{3, 3, 8, 8}, 24};

/// Each equation and its truth.
std::string equations_in(std::string_view text) {
  std::string found;
  for (const auto& [place, truth] : scan(text, hard).equations) {
    found.append(text.substr(place.offset, place.length))
        .append(" ")
        .append(to_string(truth))
        .append("; ");
  }
  return found;
}

TEST(Scan, FindsEquationsInProse) {
  for (const auto text :
       Texts{"8*3 = 24", "- 8*3 = 24 - too easy", "1. 8*3 = 24!", "2) **8*3 = 24** (left: 3 8)",
             "Größe (8*3 = 24), then", "With 3 8*3 = 24 (3, 8 left)", "$8*3 = 24$.",
             "所以8*3 = 24。", "x = 8*3 = 24 — 3 and 8 remain", "* *8*3 = 24*", "\\boxed{8*3 = 24}",
             "8*3 = 24 -> 27", "(8*3 = 24!)"}) {
    EXPECT_EQ(equations_in(text), "8*3 = 24 true; ") << text;
  }
  for (const std::string text :
       {"8 x 3 = 24", "−5 × (−3) = 15", "1,000 / 8 = 125", "2**3 = 8", "5² - 1 = 24",
        "√9 + 4! = 27", R"(\frac{8}{3} \times \left(1+2\right) = \boxed{8})", "８×３＝２４",
        R"(\cfrac{8}{2} = 4)", "48 : 2 = 24", "48:2 = 24", "(1+3) (2+4) = 24", "2 (3+9) = 24",
        "25 — 1 = 24", "8/3 = 2 2/3", "10/9 = 1⅑", "4*6 = 4!"}) {
    EXPECT_EQ(equations_in(text), text + " true; ");
  }
  EXPECT_EQ(equations_in("8/(1/3) = 8*3 = 25"), "8/(1/3) = 8*3 true; 8*3 = 25 false; ");
  EXPECT_EQ(equations_in("6+6=12+6=18"), "6+6=12 true; 12+6=18 true; ");
}

TEST(Scan, LeavesOutWhatIsNotBetweenPlainNumbers) {
  for (const auto text : Texts{"x = 3",
                               "x + 3 = 11",
                               "2x = 6",
                               "3 + 8 = y",
                               "x - 3 = 5",
                               "x -3 = 5",
                               "6 = 2 * n",
                               "f(3) = 9",
                               "(x + 3) * 2 = 8",
                               "(x+3)(2+1) = 9",
                               "8 times 3 + 1 = 25",
                               "3+8 != 24",
                               "3+8 <= 24",
                               "3+8 ≠ 24",
                               "3/4 = 75%",
                               "half of 8+4 = 6",
                               "a + 3 = 11",
                               "8/3 = 2 remainder 2",
                               "Step 2 = 24",
                               "3, 3, 8, 8 = 24",
                               "8/(3-8/3 = 24",
                               "8*3 =\n25",
                               "result + 3 = 27",
                               "then *2 = 28",
                               "55.64... * 49 = 588",
                               "sqrt(2) + 1 = 2.41",
                               "9^9^9 = 1"}) {
    EXPECT_EQ(equations_in(text), "") << text;
  }
}

TEST(Scan, TellsRoundedFromFalse) {
  for (const std::string text :
       {"8/3 = 2.67", "8/3 = 2.66", "8/3 ≈ 3", "2.7 = 8/3", "8/0.33 = 24", "3 - 8/3 = 3 - 2.67",
        "-8/3 = -2.666", "√2 ≈ 1.41", "1836 / 38 = 48.3..."}) {
    EXPECT_EQ(equations_in(text), text + " rounded; ");
  }
  for (const std::string text :
       {"8/3 = 2.68", "8/3 = 3", "1/3 = 0.34", "3+8 ≈ 12", "8/0 = 0", "1/2 = 0.4", "2.5*3 = 7",
        "1.25*80 = 101", "22 = 24", "10:2 = 2", "(1+3) (2+4) = 6"}) {
    EXPECT_EQ(equations_in(text), text + " false; ");
  }
}

TEST(Scan, FindsTheFirstRightExpression) {
  const auto first = [](std::string_view text, const Rules& rules = {}) {
    const auto place = scan(text, hard, rules).first_correct;
    return place ? text.substr(place->offset, place->length) : "";
  };
  EXPECT_EQ(first("8*3 = 24, 8+8+8+0? 8/(3-8/3) = 25 no. 8 / (3-8/3)"), "8/(3-8/3)");
  EXPECT_EQ(first(R"(So \boxed{\frac{8}{3-8/3}})"), R"(\frac{8}{3-8/3})");
  EXPECT_EQ(first("8/(3-8/3)+1 or 8*3"), "");
  EXPECT_EQ(first("Make 24: 8*3", {.use = Use::any}), "8*3");
  EXPECT_EQ(first("8/(3-8/3)", {.arithmetic = Arithmetic::integers}), "");
  EXPECT_EQ(first("So (8/8+3)! it is", {.use = Use::any, .extras = {.factorial = true}}),
            "(8/8+3)!");
  EXPECT_THROW(scan("", {{}, 24}), InvalidInput);
}

}  // namespace
}  // namespace twentyfour
