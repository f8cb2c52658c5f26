"""`test` on source files, written as contestants write them."""

import os
import shutil

import pytest
from program import PORT, ROOT, output, records, run

pytestmark = pytest.mark.skipif(bool(PORT), reason="the compilers are the host's")

FIVE_SHAPES = """
#include <algorithm>
#include <cstdio>
bool ok;
int f(int a, int op, int b) {
  if (op == 3 && (b == 0 || a % b)) return ok = false;
  return op == 0 ? a + b : op == 1 ? a - b : op == 2 ? a * b : a / b;
}
int main() {
  int n, c[4];
  for (scanf("%d", &n); n--;) {
    for (int& card : c) scanf("%d", &card);
    std::sort(c, c + 4);
    int best = 0;
    auto see = [&](int value) { if (ok && value <= 24) best = std::max(best, value); ok = true; };
    do for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) for (int k = 0; k < 4; k++) {
      ok = true;
      see(f(f(c[0], i, c[1]), j, f(c[2], k, c[3])));
      see(f(c[0], i, f(c[1], j, f(c[2], k, c[3]))));
      see(f(c[0], i, f(f(c[1], j, c[2]), k, c[3])));
      see(f(f(f(c[0], i, c[1]), j, c[2]), k, c[3]));
      see(f(f(c[0], i, f(c[1], j, c[2])), k, c[3]));
    } while (std::next_permutation(c, c + 4));
    printf("%d\\n", best);
  }
}
"""

JAVA = """
import java.util.*;
class Helper {}
public class Main {
  static boolean go(List<Float> v) {
    if (v.size() == 1) return v.get(0) == 24;
    for (int i = 0; i < v.size(); i++) for (int j = 0; j < v.size(); j++) if (i != j) {
      float a = v.get(i), b = v.get(j);
      for (float made : new float[] {a + b, a - b, a * b, a / b}) {
        List<Float> rest = new ArrayList<>(List.of(made));
        for (int k = 0; k < v.size(); k++) if (k != i && k != j) rest.add(v.get(k));
        if (go(rest)) return true;
      }
    }
    return false;
  }
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    List<Float> v = new ArrayList<>();
    for (int i = 0; i < 4; i++) v.add((float) in.nextInt());
    System.out.println(go(v));
  }
}
"""


@pytest.fixture
def tested(tmp_path):
    """Tests a file, and sees that nothing is left beside it or in the scratch folder."""
    (tmp_path / "scratch").mkdir()
    environment = os.environ | {"TMPDIR": str(tmp_path / "scratch")}

    def test(name, source, flags="", status=1, read=records):
        (tmp_path / name).write_text(source)
        line = f"test --time-limit 60 {flags} '{name}'"
        result = read(line, status=status, cwd=tmp_path, env=environment)
        assert {path.name for path in tmp_path.rglob("*")} == {"scratch", name}
        return result

    return test


@pytest.mark.parametrize(
    ("right", "wrong", "diagnosis", "message"),
    [
        ("<= 24", "< 24", "below-target", "has < for <="),
        ("value); ok = true;", "value);", "stale-flag", "before each shape"),
        ("see(f(f(f(", "// (", "shapes", "It misses ((a∘b)∘c)∘d"),
        ("(best, value);", "(best, value == 17 ? 16 : value);", None, "No usual mistake"),
    ],
)
def test_a_slip_in_cpp(tested, right, wrong, diagnosis, message):
    (record,) = tested("my $(solution).cpp", FIVE_SHAPES.replace(right, wrong))
    assert record["diagnosis"] == diagnosis and message in record["message"]
    assert record["input"].split() == ["1", *record["hand"].split()]


def test_floating_point_in_python(tested):
    driver = (ROOT / "examples/leetcode_driver.py").read_text()
    source = driver.replace("isclose(cards[0], 24)", "cards[0] == 24")
    (record,) = tested("solution.py", source, "--problem leetcode679")
    assert (record["diagnosis"], record["hand"]) == ("floating-point", "3 3 8 8")


@pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
def test_java_whose_class_is_not_named_for_its_file(tested):
    (record,) = tested("solution.java", JAVA, "--problem hj67")
    assert record["diagnosis"] == "floating-point"


@pytest.mark.parametrize("name", ["bad.c", "bad.cpp", "bad.py"])
def test_the_compilers_errors_are_shown(tested, name):
    out, errors = tested(name, "int main() { \x1b[2J oops", status=2, read=run)
    assert out == "" and "oops" in errors and "\x1b" not in errors
    assert errors.endswith(f"{name} does not compile\n")


def test_a_script_keeps_its_own_interpreter(tmp_path):
    (tmp_path / "run.py").write_text("#!/bin/sh\necho from sh\n")
    (tmp_path / "run.py").chmod(0o755)
    assert records("test ./run.py", status=1, cwd=tmp_path)[0]["got"] == "from sh"


@pytest.mark.parametrize("name", ["leetcode_driver.cpp", "leetcode_driver.py"])
def test_the_leetcode_drivers_pass(name):
    line = f"test --problem leetcode679 --hands until-end --time-limit 60 {ROOT}/examples/{name}"
    assert output(line).startswith("Passed all")
