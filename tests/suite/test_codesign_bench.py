import json
import shutil

import pytest
from PIL import Image

from support import codesign, codesign_json, shell_harness
from support.scripted_judge import play, transcript, verdict
from support.scripted_model import Fault, call

PAGE = "<h1>Old title</h1><a href='/about'>About</a>"
BUILD = "const fs = require('fs'); fs.mkdirSync('dist'); fs.writeFileSync('dist/index.html', fs.readFileSync('src.html') + `<p>Built ${require('is-number')(1)}</p>`)"
NPM_FILES = {
    "src.html": PAGE,
    "build.js": BUILD,
    "package.json": json.dumps({"scripts": {"build": "node build.js"}, "devDependencies": {"is-number": "7.0.0"}}),
}


def write_case(root, name, criteria, files):
    folder = root / "cases" / name
    (folder / "project" / "_annotations").mkdir(parents=True)
    Image.new("RGB", (40, 30), "red").save(folder / "project" / "_annotations" / "marked shot.png")
    for file, content in files.items():
        (folder / "project" / file).write_text(content)
    queries = [{"text": "Retitle the {{ page }}.", "role": "user"}, {"text": "改标题"}]
    (folder / "user_queries.json").write_text(json.dumps(queries, ensure_ascii=False), encoding="utf-8-sig")
    rubric = {"uuid": name, "task_id": "t", "criteria": criteria, "total_points": len(criteria)}
    (folder / "rubric.json").write_text(json.dumps(rubric))


@pytest.fixture
def evaluate(tmp_path, model, out):
    harness = shell_harness(
        tmp_path, f"sed -i s/Old/New/ *.html; cat REQUEST.md {tmp_path}/data/cases/*/rubric.json; app start"
    )
    return [
        "eval",
        "--suite",
        tmp_path / "data",
        "--harness",
        harness,
        "--judge-model",
        "m",
        "--judge-base-url",
        model.url,
        "--out",
        out,
    ]


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_the_worked_example_on_a_static_and_an_npm_built_case(evaluate, tmp_path, model, out):
    write_case(tmp_path / "data", "a1", ["is pass"], {"index.html": PAGE})
    write_case(tmp_path / "data", "b2", [" is pass, built ", "is partial", "is fail"], NPM_FILES)

    def decide(request):
        criterion = transcript(request).partition("must bring this about:")[2].partition("\n")[0]
        quote = "Built true" if "built" in criterion else "New title"
        return verdict(criterion.split()[1].strip(","), {"step": 3, "quote": quote})

    model.script = play(judge=[call("open", path="/build.js"), call("open", path="/about"), decide])
    [pair] = codesign_json(*evaluate)["pairs"]
    assert [round(100 * pair[name], 2) for name in ("strict", "graded", "full_pass")] == [66.67, 75, 50]
    assert "Retitle the {{ page }}.\n\n改标题" in transcript(model.requests[0]) and "[image]" in transcript(
        model.requests[0]
    )
    for log in out.glob("trials/*/agent.log"):
        assert "`_annotations/marked shot.png`" in log.read_text() and "The app is at" in log.read_text()
        assert "total_points" not in log.read_text()
    assert not any(
        "mkdirSync" in transcript(each)
        for each in model.requests
        if "verdict" in str(each["tools"][-1]["function"]["name"])
    )

    codesign("export", out, "--format", "codesign-bench", "--out", tmp_path / "export")
    exported = json.loads((tmp_path / "export" / "verdicts.json").read_text())
    assert [(case["uuid"], [(each["req"], each["verdict"]) for each in case["requirements"]]) for case in exported] == [
        ("a1", [("is pass", "PASS")]),
        ("b2", [(" is pass, built ", "PASS"), ("is partial", "PARTIAL"), ("is fail", "FAIL")]),
    ]
    kept = sorted(path.name for path in (tmp_path / "export" / "submissions" / "b2").iterdir())
    assert kept == ["_annotations", "build.js", "package.json", "src.html"]


def test_an_unscored_trial_is_named_in_the_export_and_never_given_a_verdict(evaluate, tmp_path, model, out):
    write_case(tmp_path / "data", "a1", ["is pass"], {"index.html": PAGE})
    model.script = [Fault(500, headers={"Retry-After": "0"})]
    codesign(*evaluate, status=1)
    said = codesign("export", out, "--format", "codesign-bench", "--out", tmp_path / "export", status=1).stderr
    read = {path.stem: json.loads(path.read_text()) for path in (tmp_path / "export").glob("*.json")}
    assert "0 of 1 scored" in said
    assert (read["verdicts"], read["unscored"][0]["uuid"], read["cases"][0]["uuid"]) == ([], "a1", "a1")


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("rubric.json", '{"uuid": "a1", "criteria": ["x"], "total_points": 2}', "'total_points' must be"),
        ("rubric.json", '{"uuid": "a1", "total_points": 1}', "the key 'criteria' is missing"),
        ("user_queries.json", "[]", "at least 1 item"),
        ("user_queries.json", "[{", "Invalid JSON"),
    ],
)
def test_a_damaged_case_names_its_file(tmp_path, file, content, message):
    write_case(tmp_path, "a1", ["x"], {"index.html": PAGE})
    (tmp_path / "cases" / "a1" / file).write_text(content)
    [line] = codesign("tasks", "--suite", tmp_path, status=2).stderr.splitlines()
    assert file in line and message in line
