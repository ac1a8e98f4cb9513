import csv
import io
from xml.etree import ElementTree

import pytest

from codesign.reports.losses import loss_label
from codesign.store.judgement import RequirementResult
from support import codesign, codesign_json
from support.records import record, write_run


def solving(count, of=12, **options):
    return [record(f"t{index}", ["pass", "pass" if index < count else "fail"], **options) for index in range(of)]


def test_a_real_difference_is_found_and_a_small_one_is_not(tmp_path):
    run = write_run(
        tmp_path, [*solving(2, harness="weak"), *solving(3, harness="alike"), *solving(12, harness="strong")]
    )
    found = {(each["a"], each["b"]): each for each in codesign_json("compare", run)["differences"]}
    real, small = found["strong + m", "weak + m"], found["alike + m", "weak + m"]
    assert (real["distinguishable"], real["difference"]) == (True, pytest.approx(-10 / 12))
    assert real["corrected_p_value"] == pytest.approx(3 * real["p_value"])
    assert not small["distinguishable"] and small["tasks_needed"] > 100
    assert small["differing"] == [{"task": "app/t2", "a": 1, "b": 0, "requirements": [{"id": "r1", "a": 1, "b": 0}]}]
    table = codesign("compare", run).stdout
    assert "strong + m is better" in table and "not distinguishable; about" in table


def test_only_the_tasks_and_variants_of_both_are_paired_and_other_conditions_are_named(tmp_path):
    other = solving(12, harness="other", suite="another")
    other[4:] = [each.model_copy(update={"variant": 2, "seen_digest": "another"}) for each in other[4:]]
    compared = codesign_json("compare", write_run(tmp_path, [*solving(0), *other]))
    assert compared["differences"][0]["tasks"] == 4
    assert {
        "The pairs did not all run on the same suite.",
        "The pairs did not all run the same tasks and variants.",
    } <= set(compared["notes"])


@pytest.mark.parametrize(
    ("before", "after", "of", "status"), [(12, 3, 12, 1), (12, 11, 12, 0), (3, 12, 12, 0), (3, 0, 3, 1)]
)
def test_the_gate_holds_a_later_run_against_the_first(tmp_path, before, after, of, status):
    old, new = write_run(tmp_path / "z-old", solving(before, of)), write_run(tmp_path / "a-new", solving(after, of))
    said = codesign("compare", old, new, "--fail-on-regression", status=status).stderr
    assert ("Regression: h + m (in a-new)" in said) == bool(status)


def test_the_gate_is_not_passed_by_having_nothing_to_compare(tmp_path):
    old = write_run(tmp_path / "old", solving(3))
    unscored = write_run(tmp_path / "new", [record("t0", ["error"], harness_version="2")])
    assert "could not be seen" in codesign("compare", old, unscored, "--fail-on-regression", status=2).stderr
    assert "only one pair" in codesign("compare", old, "--fail-on-regression", status=2).stderr


def test_the_report_gives_intervals_repeats_and_breakdowns(tmp_path):
    records = [
        record(task, [verdict], attempt=n)
        for task in "ab"
        for n, verdict in enumerate(["pass", "pass" if task == "a" else "fail"], 1)
    ]
    records[:2] = [each.model_copy(update={"modalities": ("audio",)}) for each in records[:2]]
    [pair] = codesign_json("report", run := write_run(tmp_path, records))["pairs"]
    assert (pair["pass_at_k"], pair["pass_all_k"]) == ({"1": 0.75, "2": 1}, {"1": 0.75, "2": 0.5})
    assert pair["intervals"]["full_pass"]["low"] < 0.4 and pair["losses"] == {"wrong value": 1}
    assert (pair["breakdowns"]["modality"]["audio"]["full_pass"], pair["breakdowns"]["app"]["app"]["tasks"]) == (1, 2)
    assert "audio" in codesign("report", run, "--breakdowns").stdout


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"symptom": "did_not_build", "kind": "keep"}, "did not build"),
        (
            {"symptom": "did_not_start", "explanation": "KeyError: x\nModuleNotFoundError: y"},
            "did not start (ModuleNotFoundError)",
        ),
        ({"symptom": "page_error"}, "page error"),
        ({"symptom": "control_missing"}, "control missing"),
        ({"symptom": "wrong_value", "reason": "facade"}, "fake"),
        ({"symptom": "wrong_value", "kind": "keep"}, "regression"),
        ({"reason": "no_change", "kind": "keep"}, None),
    ],
)
def test_a_loss_is_labelled_from_its_evidence(fields, label):
    plain = {"id": "r", "kind": "change", "text": "t", "first_verdict": "fail", "verdict": "fail"}
    assert loss_label(RequirementResult(**plain | fields)) == label


def test_exports_keep_text_as_text_and_say_what_is_unscored(tmp_path):
    hostile = "=HYPERLINK(1)|<b>\x1b\n![x](y)"
    records = [record("a", ["pass", "fail"], harness=hostile), record("b", ["pass"], harness=hostile)]
    records[0].requirements[1].explanation, records[1] = hostile, records[1].model_copy(update={"grade": None})
    run = write_run(tmp_path / "run", records)

    def export(name):
        assert "1 of 2 scored" in codesign("export", run, "--format", name, "--out", tmp_path / name, status=1).stderr
        return (tmp_path / name).read_bytes().decode()

    rows = list(csv.DictReader(io.StringIO(export("csv"))))
    assert [(each["status"], each["verdict"]) for each in rows] == [
        ("scored", "pass"),
        ("scored", "fail"),
        ("error", ""),
    ]
    assert rows[1]["harness"] == rows[1]["explanation"] == f"'{hostile}"
    [row] = [line for line in export("markdown").splitlines() if "1 of 2" in line]
    assert r"\|\<b\>" in row and r"\!\[x\]" in row
    root = ElementTree.fromstring(export("junit").encode())
    assert [root.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert root.find(".//failure").get("message").startswith("=HYPERLINK(1)|<b>")
