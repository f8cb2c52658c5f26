"""Rows in the shapes that trainers, harnesses and servers save, for the command and for Python."""

RIGHT, WRONG = "<answer>7*5+2</answer>", "<answer>7+5+2</answer>"
PUZZLE = {"numbers": [7, 5, 2], "target": 37}
ASKED = (
    "Using the numbers [7, 5, 2], create an equation that equals 37. Use each number once. "
    "Put it in <answer> </answer> tags, for example <answer> (1 + 2) / 3 </answer>."
)


def said(role, content, **more):
    return {"role": role, "content": content, **more}


def choice(text, reason="stop"):
    return {"index": 0, "message": said("assistant", text), "finish_reason": reason}


def batch(body):
    return {"custom_id": "7 5 2 = 37", "response": body and {"status_code": 200, "body": body}}


def harness(doc, target):
    arguments = {"gen_args_0": {"arg_0": ASKED, "arg_1": {"until": []}}}
    row = {"doc_id": 0, "doc": doc, "target": target, "arguments": arguments}
    return row | {"resps": [[RIGHT, WRONG]], "filtered_resps": [RIGHT]}


# For each shape: its rows, and how many responses they have, are correct, and are cut off.
SHAPES = {
    "verl": (
        [
            {"input": ASKED + "\n<think>", "output": text, "gts": PUZZLE, "step": 1}
            for text in ("Hm.</think>" + RIGHT, "Answer: 7*5+2")
        ],
        (2, 1, 1),
    ),
    "verl without gts": ([{"input": f"user\n{ASKED}\nassistant\n", "output": RIGHT}], (1, 1, 0)),
    "verl's generations": (
        [
            {
                "prompt": [said("user", "Go.")],
                "responses": [WRONG, RIGHT, RIGHT],
                "reward_model": {"ground_truth": '{"nums": [7, 5, 2], "target": 37}'},
            }
        ],
        (3, 2, 0),
    ),
    "harness": ([harness({"nums": [7, 5, 2], "target": 37}, "0")], (2, 1, 0)),
    "harness with a reference": ([harness({"id": 4}, "7*5+2")], (2, 1, 0)),
    "harness with only a target": ([harness({"nums": [7, 5, 2]}, "37")], (2, 1, 0)),
    "OpenAI batch": (
        [
            batch({"choices": [choice(RIGHT), choice("7 times", "length")]}),
            batch(None) | {"error": {"code": "batch_expired"}},
            batch({"error": {"message": "Too long."}}),
        ],
        (4, 1, 1),
    ),
    "OpenAI batch of responses": (
        [
            batch(
                {
                    "text": {"format": {"type": "text"}},
                    "output": [
                        {"type": "reasoning", "summary": []},
                        said("assistant", [{"type": "output_text", "text": RIGHT}]),
                    ],
                }
            ),
            batch(
                {
                    "incomplete_details": {"reason": "max_output_tokens"},
                    "output": [{"type": "reasoning", "summary": []}],
                }
            ),
        ],
        (2, 1, 1),
    ),
    "OpenRLHF": (
        [{"input": "Go.", "output": RIGHT, "label": '{"numbers": [7, 5, 2], "target": 37}'}],
        (1, 1, 0),
    ),
    "TRL": (
        [{"prompt": [said("user", ASKED)], "completion": [said("assistant", RIGHT)]}],
        (1, 1, 0),
    ),
    "vLLM": (
        [{"prompt": ASKED, "outputs": [{"text": RIGHT}, {"text": "", "finish_reason": "length"}]}],
        (2, 1, 1),
    ),
    "a chat with examples and a tool": (
        [
            {
                "messages": [
                    said("user", "Make 24 from 4 and 6."),
                    said("assistant", "<answer>4*6</answer>"),
                    said("user", ASKED),
                    said("assistant", text),
                    said("tool", RIGHT),
                ]
            }
            for text in (RIGHT, WRONG)
        ],
        (2, 1, 0),
    ),
    "calls that are no rows": (
        [{"prompt": ASKED, "response": RIGHT, "calls": [{"input": "7*5"}, {"input": "35+2"}]}],
        (1, 1, 0),
    ),
    "ShareGPT": (
        [{"conversations": [{"from": "human", "value": ASKED}, {"from": "gpt", "value": RIGHT}]}],
        (1, 1, 0),
    ),
    "the best beside all": ([PUZZLE | {"response": RIGHT, "responses": [WRONG, RIGHT]}], (2, 1, 0)),
    "a wrapper with the target": (
        [
            {
                "target": 37,
                "output": "out.json",
                "rows": [{"nums": [7, 5, 2], "response": RIGHT}] * 2,
            }
        ],
        (2, 2, 0),
    ),
    "a wrapper of samples": (
        [
            {
                "name": "countdown",
                "results": [
                    {
                        "question": "Calculate 37 using all of these numbers: 7, 5, 2.\n\n"
                        "1. Give an expression (no '=' sign).\n2. Leave out the target number.",
                        "completions": [
                            {"model_answer": None, "full_model_response": text}
                            for text in (RIGHT, WRONG)
                        ],
                    }
                ],
            }
        ],
        (2, 1, 0),
    ),
}
