"""A solution's file is read as the preamble and the patch that it was written from."""

import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from codesign.folders.git import exact_patch
from codesign.instances.instance import Instance
from codesign.instances.solutions import Preamble, apply_solution, find_solution
from codesign.suite.suite import load_suite
from support import SUITE
from support.trees import read_tree, tree_pairs, write_tree

TASK = load_suite(SUITE).task("jar/goal")
IDS = st.lists(st.sampled_from([each.id for each in TASK.requirements]), unique=True).map(tuple)
PROSE = st.lists(
    st.sampled_from(["A total", "é😀", "\n", "--- ", "diff --git ", "# ", '"', "\\", "\u2028"]), max_size=6
)
PREAMBLES = st.fixed_dictionaries(
    {},
    optional={
        "about": PROSE.map("".join),
        "variant": st.integers(0, 99),
        "on_top_of": st.just("reference"),
        "loses": IDS,
        "fakes": IDS,
    },
)
HUNK = "--- a/a\n+++ b/a\n@@ -1,2 +1 @@\n--- a/a\n-diff --git a/a b/a\n+about = 1\n"


def as_toml(value, is_multiline):
    if is_multiline and isinstance(value, str):
        return '"""\n' + value.replace("\\", "\\\\").replace('"', '\\"') + '"""'
    return json.dumps(value, ensure_ascii=False)


def task_with(folder, **solutions):
    Path(folder, "solutions").mkdir()
    for name, text in solutions.items():
        Path(folder, "solutions", f"{name}.patch").write_bytes(text.encode())
    return replace(TASK, folder=Path(folder))


@given(
    keys=PREAMBLES,
    is_multiline=st.booleans(),
    gap=st.sampled_from(["", "\n", "# --- the patch\n"]),
    patch=st.sampled_from([HUNK, f"diff --git a/a b/a\n{HUNK}"]),
    byte_order_mark=st.sampled_from(["", "\ufeff"]),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_a_preamble_and_its_patch_are_read_back(keys, is_multiline, gap, patch, byte_order_mark, line_end):
    preamble = "".join(f"{key} = {as_toml(value, is_multiline)}\n" for key, value in keys.items())
    text = (byte_order_mark + preamble + gap + patch).replace("\n", line_end)
    with TemporaryDirectory() as folder:
        solution = find_solution(task_with(folder, mine=text), "mine")
    assert (solution.preamble, solution.patch) == (Preamble(**keys), patch)


@settings(max_examples=15)
@given(tree_pairs())
def test_a_saved_solution_on_top_of_another_gives_its_tree(trees):
    with TemporaryDirectory() as folder:
        stages = [{}, trees[0] | {b"first": ("file", b"1\n")}, trees[1]]
        seed, one, two = (write_tree(Path(folder, str(number)), tree) for number, tree in enumerate(stages))
        task = task_with(folder, one=exact_patch(seed, one), two=f'on_top_of = "one"\n\n{exact_patch(one, two)}')
        apply_solution(Instance(task, 0), "two", seed)
        assert read_tree(seed) == trees[1]
