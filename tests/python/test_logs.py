"""Logs by their paths and as frames."""

import json
import runpy
import sys
from pathlib import Path

import pandas
import pytest

import twentyfour as tf
from twentyfour import _progress

SHAPES = runpy.run_path(str(Path(__file__).parents[1] / "cli/log_shapes.py"))["SHAPES"]
LOG = [
    {"step": 0, "nums": [4, 6], "target": 24, "response": "Answer: 4/6", "reward": 1.0},
    {"step": 0, "nums": [3, 8], "target": 11, "response": None, "reward": None},
    {"step": 5, "nums": [4, 6], "target": 24, "response": "Answer: 4*6", "reward": 1.0},
]


@pytest.mark.parametrize("shape", SHAPES)
def test_python_reads_what_the_command_does(tmp_path, shape):
    rows, counts = SHAPES[shape]
    (tmp_path / "log").write_text("".join(json.dumps(row) + "\n" for row in rows))
    for log in (rows, tmp_path / "log", pandas.DataFrame(rows)):
        (group,) = tf.evaluate(log)
        assert (group.responses, group.correct, group.cut_off) == counts
        graded = tf.grade_log(log)
        assert (
            len(graded),
            *(sum(row[n] for row in graded) for n in ("correct", "cut_off")),
        ) == counts


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("log.parquet", lambda frame, path: frame.to_parquet(path)),
        ("log", lambda frame, path: frame.to_csv(path, sep=";")),
        ("log", lambda frame, path: frame.to_json(path, orient="records", indent=2)),
        ("log", lambda frame, path: frame.to_json(path, orient="table")),
    ],
)
def test_every_format_gives_the_same_comparison(tmp_path, name, save):
    save(pandas.DataFrame(LOG), tmp_path / name)
    first, second = tf.evaluate(str(tmp_path / name), by="step", baseline=0, score="reward")
    assert (first.versus, first.responses, first.lines["overcredited"]) == (None, 2, (0,))
    assert (second.versus.puzzles, second.versus.difference, second.versus.gained) == (1, 1, 1)


def test_results_go_to_parquet_and_back(tmp_path):
    graded = tf.grade_log([*LOG, {"nums": [1, 2], "target": "1/2", "response": "1/2"}], keep="step")
    assert [row["value"] for row in json.loads(json.dumps(graded))] == ["2/3", None, "24", "1/2"]
    tables = [
        tf.as_rows(tf.evaluate(LOG)),
        tf.as_rows(tf.evaluate(LOG, by="step", baseline=0)),
        tf.as_rows(tf.check_many(["4/6", "4*6", "4*"], [[4, 6]] * 3)),
        graded,
    ]
    for rows in tables:
        pandas.DataFrame(rows).to_parquet(tmp_path / "rows.parquet")
        assert len(pandas.read_parquet(tmp_path / "rows.parquet")) == len(rows)
    assert tf.evaluate(tmp_path / "rows.parquet")[0].correct == 2
    assert tables[1][1]["versus.gained"] == 1


def test_several_paths_and_named_columns(tmp_path):
    paths = [tmp_path / "a", tmp_path / "b"]
    for path, text in zip(paths, ("4+6", "4*6"), strict=True):
        path.write_text(json.dumps({"a": 4, "b": 6, "said": [text]}))
    named = {"numbers": ["a", "b"], "answer": "said.-1"}
    groups = tf.evaluate(paths, by="file", baseline=paths[0], column=named, target=10)
    assert [each.correct for each in groups] == [1, 0] and groups[1].versus.lost == 1
    with pytest.raises(ValueError, match="being read"):
        tf.evaluate(paths, report=paths[1])


@pytest.mark.parametrize(
    ("log", "keywords", "cause"),
    [
        ([*LOG, {"prompt": "A poem.", "response": "No."}], {}, "row 3: .*column="),
        (LOG, {"by": "model"}, "no row has a column named 'model'"),
        (LOG, {"score": "mark"}, "no row has a number under 'mark'"),
        (LOG, {"column": {"answer": "said"}}, "no row has a column named 'said'"),
        ([{"nums": [4, 6]}], {}, "no responses"),
        ([], {}, "no rows"),
    ],
)
def test_nothing_is_passed_over(log, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        tf.evaluate(log, **keywords)


@pytest.mark.parametrize("in_notebook", [False, True])
def test_progress_shows_only_where_somebody_looks(monkeypatch, capsys, in_notebook):
    monkeypatch.setattr(_progress, "_SECONDS_BEFORE_FIRST", 0)
    if in_notebook:
        monkeypatch.setitem(sys.modules, "ipykernel", sys)
    tf.grade_log(LOG)
    assert ("3 responses" in capsys.readouterr().err) == in_notebook
    tf.solve([10**9 - n * n for n in range(12)], 123456789012345, time_limit=0.8)
    assert ("%" in capsys.readouterr().err) == in_notebook
