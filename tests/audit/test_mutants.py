"""Making, choosing and counting mutants. test_audit.py judges some."""

import ast
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codesign.audit.experiments import Experiments, Outcome
from codesign.audit.mutants import sampling
from codesign.audit.mutants.changes import ChangedFile, changed_files
from codesign.audit.mutants.judging import UNMUTATED, conclude, judge_mutants
from codesign.audit.mutants.making import mutants_of
from codesign.audit.mutants.report import Mutant
from codesign.audit.mutants.syntax import breaks_syntax
from codesign.store.grade import Grade
from codesign.store.judgement import RequirementResult
from support import SUITE, codesign
from support.repositories import write

EVERY_LINE = range(1, 1000)


@pytest.mark.parametrize(
    ("file", "source", "expected"),
    [
        ("a.py", "x = a <= b", ["x = a < b", "x = a > b"]),
        ("a.py", "x = a and not b", ["x = a or not b", "x = a and b"]),
        ("a.py", "x -= min(-a, True)", ["x += min(-a, True)", "x -= max(-a, True)", "x -= min(-a, False)"]),
        ("a.py", "x = 1_0, 0.5", ["x = 11, 0.5", "x = 9, 0.5", "x = 1_0, 1.5"]),
        ("a.py", "x = f'1 + {a + b!r:02d}'", ["x = f'1 + {a - b!r:02d}'"]),
        ("a.py", "if é('é'):\r\n    é = 'é'; save(é)\r\n", ["if True:", "if False:", "é = 'é'; pass"]),
        ("a.js", "x = !a || b !== c;", ["x = a || b !== c;", "x = !a && b !== c;", "x = !a || b === c;"]),
        (
            "a.js",
            "if (f(a)) this.b?.c(d);",
            ["if (true) this.b?.c(d);", "if (false) this.b?.c(d);", "if (f(a)) void 0;"],
        ),
        ("a.js", "x = y\nawait save(x)\nload()\n  .then(f)", ["void 0"]),
        ("a.js", "x = `1 + ${f({ a }) + b} 2`", ["x = `1 + ${f({ a }) - b} 2`"]),
        ("a.ts", "x = { a: Math.min(b!, c) }", ["x = { a: Math.max(b!, c) }"]),
        ("a.ts", "type A = { b: 1 }\nlet c: Set<A> = d > e", ["let c: Set<A> = d >= e", "let c: Set<A> = d <= e"]),
        ("a.tsx", "f = () => <p id='1'>It's 2 + 3\n{a && <b>it's 4</b>}</p>", ["{a || <b>it's 4</b>}</p>"]),
        ("a.jsx", "x = <A b={{ c: true }} />", ["x = <A b={{ c: false }} />"]),
        ("a.vue", '<p v-if="a" id="1">2</p>', ['<p v-if="true" id="1">2</p>', '<p v-if="false" id="1">2</p>']),
        ("a.vue", '<p @click.stop="a++">\n{{ !b }}</p>', ['<p @click.stop="a--">', "{{ b }}</p>"]),
        ("a.vue", '<script setup lang="ts">\nconst a = ref<B>(true)\n</script>', ["const a = ref<B>(false)"]),
        ("a.html", "{%- if a -%} 1 {% endif %}", ["{%- if True -%} 1 {% endif %}", "{%- if False -%} 1 {% endif %}"]),
        ("a.html", "{{ 19 }}\n{{ a|min }}", ["{{ 20 }}", "{{ 18 }}", "{{ a|max }}"]),
        ("a.html", "<script>a = {{ b }} + c // 1</script>", ["<script>a = {{ b }} - c // 1</script>"]),
    ],
)
def test_the_mutants_of_a_line(file, source, expected):
    assert sorted(each.after.strip() for each in mutants_of(file, source, EVERY_LINE)) == sorted(expected)


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("a.py", 'from a import min\ndef max() -> B:\n    """1 + 2\n    not True"""\n    return "1 < 2" + c  # 3 + 4'),
        ("a.js", "import a from './1';\nrequire('b');\n/* 1 + 2\nf(); */ c = /1+/ // true\nd = '+', e = f"),
        ("a.ts", "interface A {\n  b: true;\n  c();\n}\ntype D =\n  | 1\n  | 2;"),
        ("a.tsx", "x = <>\n  if (a) call(b);\n  1 + 2 is not true!\n</>"),
        ("a.vue", "<!-- {{ 1 }} -->\n<p title=\":a='1'\">1 + 2</p>\n<style>p + p { top: 0 }</style>"),
        ("a.html", "{# {{ 1 }} #}<!-- {{ 2 }} -->{% raw %}{{ 3 }}{% endraw %}{{ '4 + 5' }} 6 < 7 and true"),
        ("a.html", '<script type="application/json">{"a": 1}</script>{% include "a" with b=1 %}'),
    ],
)
def test_comments_strings_imports_and_types_have_no_mutants(file, source):
    assert mutants_of(file, source, EVERY_LINE) == []


OPERATORS = st.sampled_from(
    ["+", "-", "*", "<", "<=", ">", ">=", "==", "!=", "<<", " and ", " or ", " is not ", " not in "]
)
FORMS = st.sampled_from(["(not {})", "(-{})", "min({}, a)", "a[{}:]", "(a if {} else b)", "(lambda: {})", "[\n{}]"])
EXPRESSIONS = st.recursive(
    st.sampled_from(
        ["a", "é", "True", "(0)", "(10)", "(1.5)", "(1e3)", "(0x1F)", "(2j)", "'é 1 + 2'", "f'1 < {a + 1:>3}'"]
    ),
    lambda inner: st.builds("({}{}{})".format, inner, OPERATORS, inner) | st.builds(str.format, FORMS, inner),
    max_leaves=5,
)
STATEMENTS = st.builds(
    str.format,
    st.sampled_from(
        ["x = {}  # 1 + 2", "x += {}", "f({})", "if {}:\n    f(1)", "def f() -> int:\n    '1 + 2'\n    return {}"]
    ),
    EXPRESSIONS,
)


@given(st.lists(STATEMENTS, min_size=1, max_size=4), st.sets(st.integers(1, 8)), st.sampled_from(["\n", "\r\n"]))
def test_a_python_mutant_parses_and_differs_in_the_code_of_one_changed_line(statements, changed, ending):
    source = "\n".join(["x = 1", *statements]).replace("\n", ending)
    mutants = mutants_of("a.py", source, changed)
    assert mutants or 1 not in changed
    for mutant in mutants:
        mutated = mutant.applied_to(source)
        pairs = enumerate(zip(source.split(ending), mutated.split(ending), strict=True), start=1)
        assert [(number, *pair) for number, pair in pairs if pair[0] != pair[1]] == [
            (mutant.line, mutant.before, mutant.after)
        ]
        assert mutant.line in changed
        assert ast.dump(ast.parse(mutated)) != ast.dump(ast.parse(source))
        assert strings(mutated) <= strings(source)


def strings(source):
    return {each.value for each in ast.walk(ast.parse(source)) if isinstance(getattr(each, "value", None), str)}


def test_only_the_changed_lines_of_the_apps_own_code_count(tmp_path):
    seed = write(tmp_path / "seed", {"a.py": "a\nb\nc\n", "same.js": "a\n", "old.py": "d\ne\nf\n"})
    others = ["README.md", "docs/conf.py", "tests/a.py", "src/a.test.ts", "package-lock.json", "data/a.js", "a.min.js"]
    code = {"a.py": "a\nB\nc\nd\n", "same.js": "a\n", "moved.py": "d\ne\nF\n", "new.vue": "g\nh\n"}
    solved = write(tmp_path / "solved", code | dict.fromkeys(others, "x = 1\n"))
    found = {each.name: each.lines for each in changed_files(seed, solved, ["data/*"])}
    assert found == {"a.py": {2, 4}, "moved.py": {3}, "new.vue": {1, 2}}


def test_a_draw_is_repeatable_and_spread_over_files_and_lines():
    files = [
        ChangedFile("big.py", "x = 1 + 2 < 3\n" * 20, frozenset(EVERY_LINE)),
        ChangedFile("small.py", "x = True", frozenset({1})),
    ]
    eight, _ = sampling.sample(files, 8, "a")
    assert {each.file for each in eight[:2]} == {"big.py", "small.py"}
    assert len({(each.file, each.line) for each in eight}) == 8
    assert sampling.sample(files, 5, "a") == (eight[:5], 0)
    assert sampling.sample(files, 8, "b")[0] != eight


def test_a_mutant_that_does_not_parse_is_counted_and_replaced():
    source = "x = a if[b]else c\ny = True\n"
    chosen, did_not_parse = sampling.sample([ChangedFile("a.py", source, frozenset({1, 2}))], 9, "")
    assert ([each.after for each in chosen], did_not_parse) == (["y = False"], 2)


@pytest.mark.parametrize(
    ("file", "source", "broken"),
    [
        ("a.html", "{{ a + b }}", "{{ a + }}"),
        ("a.js", "import a from 'a'; a ?? b;", "import a from 'a'; a ?? b || c;"),
        ("a.html", "{% load a %}<script>a + b</script>", "{% load a %}<script>a +</script>"),
    ],
)
def test_broken_syntax_is_known_beforehand(file, source, broken):
    if "{{" not in source and not shutil.which("node"):
        pytest.skip("node is not installed")
    assert breaks_syntax(file, source, broken)
    assert not breaks_syntax(file, source, source.replace("b", "c"))


def result(verdict, symptom=None):
    return RequirementResult(id="a", kind="change", text="", first_verdict=verdict, verdict=verdict, symptom=symptom)


@pytest.mark.parametrize(
    ("results", "status"),
    [
        ([result("pass"), result("pass")], "survived"),
        ([result("pass"), result("partial")], "caught"),
        ([result("error"), result("fail", "wrong_value")], "caught"),
        ([result("pass"), result("error")], "error"),
        ([result("fail", "did_not_build")], "did_not_run"),
        ([result("pass"), result("fail", "did_not_start")], "did_not_run"),
    ],
)
def test_only_a_lost_requirement_catches_a_mutant(results, status):
    assert conclude(Mutant(file="a.py", line=1, before="1", after="2"), results).status == status


@pytest.mark.parametrize("verdicts", [[], ["fail"], ["error"]])
def test_no_mutant_is_judged_unless_the_reference_passes(verdicts, tmp_path):
    outcomes = [Outcome(UNMUTATED, Grade.model_construct(requirements=[result(each)]), tmp_path) for each in verdicts]
    report = judge_mutants(Experiments(None, None, False), outcomes, 5, "", None)
    assert not report.judged and "reference passes" in report.skipped


def test_check_refuses_mutants():
    assert "--check judges nothing" in codesign("audit", "--suite", SUITE, "--check", "--mutants", 1, status=2).stderr
