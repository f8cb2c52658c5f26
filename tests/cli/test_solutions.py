"""solve --all and rate."""

from program import ENDLESS, output, records

ROWS = "3 3 8 8\n1 1 1 1\n1 1 2 12\n"


def test_a_file_gives_a_line_for_each_puzzle():
    assert output("solve --all --input -", ROWS).splitlines() == [
        "3 3 8 8 = 24: 8/(3-8/3)",
        "1 1 1 1 = 24: impossible",
        "1 1 2 12 = 24: 12*2+1-1 12/(1-1/2)",
    ]
    hard, impossible, _ = output("rate --input -", ROWS).splitlines()
    assert hard.startswith("3 3 8 8 = 24: expert (0.9")
    assert impossible == "1 1 1 1 = 24: impossible: it cannot be done"


def test_both_mean_the_target_itself_whatever_the_goal():
    (listed,) = records("solve --all 3 3 8 8 --rules ccc", status=1)
    assert (listed["status"], listed["solutions"], listed["complete"]) == ("impossible", [], True)
    assert records("rate 3 3 8 8 --rules ccc", status=1)[0]["status"] == "impossible"


def test_a_limit_keeps_what_was_found_and_never_says_impossible():
    (some,) = records("solve --all 1 2 3 4 5 6 7 8 9 10 --memory-limit 16", status=3)
    assert some["status"] == "exact" and not some["complete"]
    assert some["stopped_by"] == "memory"
    assert some["solutions"][0] == some["expression"]
    for command in ("solve --all", "rate"):
        assert records(f"{command} {ENDLESS} --time-limit 0.1", status=3)[0]["status"] == "unknown"


def test_threads_change_nothing():
    rows = "".join(f"{card} 2 3 4 6 = {card * 3}\n" for card in range(100))
    for command in ("solve --all", "rate"):
        alone = output(f"{command} --input - --threads 1", rows)
        assert alone == output(f"{command} --input - --threads 3", rows)


def test_a_list_shows_cards_as_typed_and_keeps_to_the_shape():
    assert output("solve --all 0.5 12").splitlines()[0] == "12/0.5 = 24"
    assert records("solve --all 1 3 4 6")[0]["solutions"] == ["6/(1-3/4)"]
    assert records("solve --all 1 3 4 6 --shape left-to-right", status=1)[0]["complete"]
