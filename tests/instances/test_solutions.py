import pytest

from codesign.errors import UsageError
from codesign.instances.solutions import find_solution
from codesign.suite.suite import load_suite

PATCH = "--- a/a\n+++ b/a\n@@ -1 +1 @@\n-1\n+2\n"


def read_solution(suite, text):
    (suite / "apps/jar/tasks/goal/solutions/mine.patch").write_text(text)
    return find_solution(load_suite(suite).task("jar/goal"), "mine")


@pytest.mark.parametrize("line", ["--- Why ---", "diff --git made this"])
def test_a_line_of_the_preamble_may_begin_as_a_diff_does(suite, line):
    solution = read_solution(suite, f'about = """\n{line}\n"""\nvariant = 3\n\n{PATCH}')
    assert (solution.preamble.about, solution.preamble.variant, solution.patch) == (f"{line}\n", 3, PATCH)


def test_a_string_that_is_never_closed_is_a_mistake_in_the_preamble(suite):
    with pytest.raises(UsageError, match=r"mine\.patch: not valid TOML: Unterminated string"):
        read_solution(suite, f'about = """Never closed\n\n{PATCH}')
