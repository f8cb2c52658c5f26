# A task for lm-evaluation-harness:
#   lm_eval --include_path examples/lm_eval_task --tasks twentyfour --model hf ...
# docs/training.md shows how to run it against an OpenAI-compatible endpoint.
task: twentyfour
custom_dataset: !function puzzles.load
test_split: test
output_type: generate_until
doc_to_text: >-
  Using each of the numbers {{numbers}} exactly once, with + - * / and brackets, make {{target}}.
  End with the expression alone inside <answer> </answer> tags.
doc_to_target: "<answer>{{solution}}</answer>"
generation_kwargs:
  until: []
  do_sample: false
  max_gen_toks: 2048
process_results: !function puzzles.grade
metric_list:
  - metric: acc
    aggregation: mean
    higher_is_better: true
metadata:
  version: 1
  # Each can be overridden, as in --metadata '{"count": 100}'.
  count: 1000
  seed: 0
