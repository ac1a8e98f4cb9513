"""The docs' examples, run as they are written."""

import re
import subprocess
import sys
from pathlib import Path

from codesign import bundled
from support import SOLVE_JAR, codesign, codesign_json, environment, shell_harness
from support.repositories import SHOP, make_shop, write
from support.scripted_model import call, say


def blocks(page, section):
    text = (bundled.ROOT / "docs" / page).read_text().partition(f"## {section}\n")[2].partition("\n## ")[0]
    return re.findall(r"```(\w+)\n(.*?)```", text, re.S)


def test_the_tutorial_and_then_the_apis_example(tmp_path, model):
    make_shop(tmp_path / "shop")
    model.script = [call("shell", command="echo '<p>Free delivery over $50!</p>' >> index.html"), say("Done.")]
    env = environment(OPENAI_BASE_URL=model.url)
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    said = ""
    for language, code in [*blocks("own-app.md", "In five minutes"), *blocks("api.md", "The Python API")]:
        if named := re.match(r"# (\S+)\n", code):
            write(tmp_path, {named[1]: code})
            continue
        argv = ["bash", "-ec", code] if language == "sh" else [sys.executable, "-c", code]
        result = subprocess.run(argv, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        said += result.stdout
    assert "Shown: the reference passes everything" in said and "Not shown: that other right solutions pass" in said
    assert codesign_json("report", tmp_path / "runs/shop")["pairs"][0]["full_pass"] == 1
    assert said.endswith("reward 0.0\nreference 1.0\nnoop 0.0\n")


def test_the_plug_ins_example(tmp_path, out):
    (_, points), (_, code) = blocks("api.md", "Plug-ins")
    points = re.sub(r"project\.entry-points\.|\"", "", points)
    metadata = "Name: my-package\nVersion: 1\n"
    installed = {"my_package-1.dist-info/entry_points.txt": points, "my_package-1.dist-info/METADATA": metadata}
    task = 'request = "Rename it."\n[[requirements]]\nid = "title"\ntext = "New Shop"\njudge = "has-title"\n'
    app = {"app.toml": "start = 'python3 $STATIC_SERVER'", "seed/index.html": SHOP, "tasks/title/task.toml": task}
    write(tmp_path / "suite/apps/shop", app)
    env = {"PYTHONPATH": str(write(tmp_path / "site", {"my_package.py": code, **installed}))}
    options = ["--suite", tmp_path / "suite", "--harness", "my-agent", "--harness", "noop", "--out", out]
    trials = codesign_json("eval", *options, env=env)["trials"]
    assert {each["harness"]: each["strict"] for each in trials} == {"my-agent": 1, "noop": 0}
    assert all(each["requirements"][0]["screenshot"] for each in trials)
    write(tmp_path / "site", {"my_package.py": code.replace("page.title()", "page.name()")})
    tried = codesign("try", "shop/title", "seed", "--suite", tmp_path / "suite", env=env, status=1)
    assert re.search(r"my_package.py, line \d+: AttributeError", tried.stdout)


def test_the_recheck_example(tmp_path, out, suite):
    (_, points), (_, code) = blocks("api.md", "Rechecks and default judges")
    points = re.sub(r"project\.entry-points\.|\"", "", points)
    installed = {"mine-1.dist-info/entry_points.txt": points, "mine-1.dist-info/METADATA": "Name: mine\nVersion: 1\n"}
    env = {"PYTHONPATH": str(write(tmp_path / "site", {"my_package.py": code, **installed}))}
    wide = shell_harness(tmp_path, f"{SOLVE_JAR}; sed -i 's|<ul>|<ul style=width:2000px>|' server.py", "wide")
    command = ["eval", "--suite", suite, "--harness", "reference", "--harness", wide, "--out", out]
    reference, lowered = codesign_json(*command, env=env)["trials"]
    assert (reference["strict"], lowered["first_strict"], lowered["strict"]) == (1, 1, 0)
    assert {each["decided_by"] for each in lowered["requirements"] if each["kind"] == "change"} == {"fits-a-phone"}
    assert "codesign rejudge" in codesign(*command, status=2).stderr  # without it, the judges are others


def test_every_link_between_pages_leads_somewhere():
    for page in [bundled.ROOT / "README.md", *(bundled.ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], page.name
