"""The viewer, walked in a real browser, on a real run whose agent is hostile."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from random import Random

import httpx2
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from codesign.browser.executable import find_chromium
from codesign.harness.installation import Installation, Package
from codesign.media.speech import voice_note
from codesign.sandbox.box import Sandbox
from support import SOLVE_JAR, SUITE, argv, codesign, codesign_json, environment
from support.scripted_model import ScriptedModel, call, say
from support.signs import add_signs

MARKUP = "<img src=x onerror=window.hacked=1><script>window.hacked=1</script>"
SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>window.hacked=1</script></svg>'


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("viewer")
    suite = shutil.copytree(SUITE, folder / "suite")
    (attachments := suite / "apps/jar/tasks/goal/attachments").mkdir(exist_ok=True)
    Image.new("RGB", (80, 60), "teal").save(attachments / "jar.png")
    voice_note(attachments / "note.m4a", ["Thanks."], Random(0))
    (attachments / "logo.svg").write_text(SVG)
    with ScriptedModel() as model:
        model.script = [
            call("view_image", path="attachments/jar.png"),
            call("shell", command=f"{SOLVE_JAR}; echo '{MARKUP}' | tee page.html"),
            say(MARKUP),
        ]
        harnesses = [word for name in ("basic", "fake", "noop") for word in ("--harness", name)]
        codesign(
            "eval", "--suite", suite, *harnesses, "--model", MARKUP, "--base-url", model.url, "--out", folder / "run"
        )
        model.shutdown()
    return folder / "run"


@pytest.fixture
def run(recorded, tmp_path):
    return shutil.copytree(recorded, tmp_path / "run")


@contextmanager
def serving(*arguments):
    with subprocess.Popen(argv(*arguments), env=environment(), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@pytest.fixture
def viewer(run):
    with serving("view", run, "--reviewer", "tester") as address:
        yield address


@pytest.fixture
def page():
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find_chromium()) as browser:
        page, problems = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.on("pageerror", lambda error: problems.append(error.message))
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        expect.set_options(timeout=30_000)
        yield page
        assert problems == []


@pytest.fixture(scope="module")
def axe():
    package = Installation(Package(npm="axe-core"), "4.14.1")
    package.install(Sandbox(), print)
    return (package.folder / "node_modules/axe-core/axe.min.js").read_text()


def walk(page, start):
    """Opens every page that a link leads to."""
    waiting, known = [start], {start}
    while waiting:
        page.goto(waiting.pop())
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        yield page.url.rpartition("/")[2].rstrip("#")
        links = set(page.evaluate("[...document.links].map((each) => each.href.split('#')[0])"))
        assert all(each.startswith(start.rpartition("/")[0]) for each in links)
        waiting += (found := {each for each in links if each.endswith(".html")} - known)
        known |= found


def broken_pictures(page):
    return page.evaluate(
        "Promise.all([...document.images].map((each) => ((each.loading = 'eager'), each.decode().then(() => '', () => each.src))))"
        ".then((all) => all.filter(Boolean))"
    )


def test_every_page_is_whole_inert_and_accessible_in_light_and_dark(page, viewer, axe):
    kinds = set()
    for name in walk(page, f"{viewer}index.html"):
        assert page.locator("h1").count() == 1 and "did not work" not in page.inner_text("h1")
        assert (broken_pictures(page), page.evaluate("window.hacked")) == ([], None)
        assert page.evaluate("document.documentElement.scrollWidth") <= 1280
        kind = name.partition("-")[0].removesuffix(".html")
        if kind not in kinds or kind == "trial":
            page.evaluate(axe)
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                violations = page.evaluate("axe.run().then((found) => found.violations)")
                assert [(name, each["id"], each["nodes"][0]["html"]) for each in violations] == []
        kinds.add(kind)
    assert kinds == {"index", "grid", "pair", "compare", "trial", "versus", "review"}


def test_three_clicks_lead_from_a_score_to_the_marked_screenshot_that_explains_it(page, viewer):
    page.goto(viewer)
    page.get_by_role("row", name="fake").get_by_role("link", name="0.0%").click()
    page.get_by_role("link", name="total_follows_the_tips").click()
    lost = page.locator("details:target")
    expect(lost.locator("> summary")).to_contain_text("pass at first fail fake hardcoded")
    expect(lost.locator(".claim")).to_contain_text('the figure "Total" to show')
    expect(lost.get_by_role("img", name="The untouched seed")).to_be_visible()
    first, again = lost.locator(".inputs td").all_inner_texts()
    assert first == "10.00" != again
    lost.locator(".beside .missed").click()
    expect(page.get_by_role("dialog").locator("rect")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("dialog")).to_contain_text("1 of 2: The untouched seed")


def test_a_trial_shows_its_request_diff_and_trajectory_as_text(page, viewer):
    page.goto(f"{viewer}grid.html")
    page.get_by_role("link", name="100%").click()
    expect(page.locator(".request")).to_contain_text("from my note")
    page.wait_for_function("() => document.querySelector('audio').duration > 0.5")
    expect(page.locator(".diff .added").filter(has_text=MARKUP)).to_have_count(1)
    expect(page.locator(".step summary").filter(has_text="shell")).to_contain_text(" out · ")
    assert page.locator(".step img").count() == 1
    response = httpx2.get(viewer + page.get_by_role("link", name="logo.svg").get_attribute("href"))
    assert (response.text, response.headers["content-type"]) == (SVG, "application/octet-stream")
    assert response.headers["content-disposition"].startswith("attachment")


def test_the_grid_filters_and_follows_a_run_in_progress(page, viewer, run, tmp_path):
    [late] = run.glob("trials/*noop*")
    late.rename(tmp_path / "late")
    page.goto(f"{viewer}grid.html")
    page.get_by_label("Outcome").select_option("Solved by none")
    expect(page.get_by_role("status")).to_have_text("0 of 1 tasks")
    page.get_by_label("Outcome").select_option("Pairs differ")
    page.get_by_role("heading").click()
    expect(page.get_by_role("link", name="noop")).to_have_count(0)
    (tmp_path / "late").rename(late)
    expect(page.get_by_role("link", name="noop")).to_be_visible()
    expect(page.get_by_label("Outcome")).to_have_value("differ")


def test_a_review_by_keyboard_is_appended_reported_and_survives_a_rejudge(page, viewer, run):
    records = {path: path.read_bytes() for path in run.glob("trials/*/*.json")}
    page.goto(f"{viewer}review.html")
    page.keyboard.press("j")
    expect(page.locator(".lede")).to_contain_text("1 of 9 · refuted")
    page.wait_for_load_state()
    page.keyboard.press("c")
    expect(page.locator(".lede")).to_contain_text("2 of 9 · refuted")
    page.wait_for_load_state()
    page.keyboard.press("p")
    page.keyboard.type("It is kept: p, f and c are only letters here")
    page.keyboard.press("Enter")
    expect(page.locator(".lede")).to_contain_text("3 of 9 · lost")
    assert records == {path: path.read_bytes() for path in records}

    for command in ("report", "rejudge"):
        [fake] = [each for each in codesign_json(command, run)["pairs"] if each["harness"] == "fake"]
        assert (fake["strict"], fake["reviewed"]["strict"]) == pytest.approx((1 / 3, 2 / 3))
        assert (fake["reviewed"]["agreement"]["count"], fake["reviewed"]["agreement"]["n"]) == (1, 2)
    page.goto(viewer)
    expect(page.get_by_role("row", name="fake")).to_contain_text("66.7% 1 of 2 agree")
    last = json.loads((run / "reviews.jsonl").read_text().split("\n")[-2])
    assert (last["reviewer"], last["note"]) == ("tester", "It is kept: p, f and c are only letters here")


def test_another_site_cannot_read_or_post(page, viewer, run):
    page.goto(f"{viewer}review.html")
    page.get_by_role("link", name="Start").click()
    form = page.evaluate("Object.fromEntries(new FormData(document.forms.review))") | {"verdict": "fail"}
    assert httpx2.post(page.url, data=form | {"token": "guess"}).status_code == 403
    assert httpx2.post(page.url, data=form, headers={"Origin": "http://localhost:1"}).status_code == 403
    assert httpx2.post(page.url, data=form | {"judged": "pass"}).status_code == 409
    assert httpx2.post(page.url, data=form | {"verdict": "pass"}).status_code == 400
    refused = httpx2.get(page.url, headers={"Host": "rebound.example"})
    assert refused.status_code == 400 and form["token"] not in refused.text and "jar" not in refused.text
    assert not (run / "reviews.jsonl").exists()
    assert httpx2.post(page.url, data=form).status_code == 303


def test_no_path_or_link_leads_out_of_the_run(run, tmp_path):
    (tmp_path / "secret.txt").write_text("the-secret")
    Image.new("RGB", (9, 9)).save(tmp_path / "secret.jpg", comment=b"the-secret")
    [trial] = run.glob("trials/*basic*")
    for name in ("agent.log", "diff.patch"):
        (trial / name).unlink()
        (trial / name).symlink_to(tmp_path / "secret.txt")
    (next(run.glob("attachments/jar/goal/*")) / "more.jpg").symlink_to(tmp_path / "secret.jpg")
    record = json.loads((trial / "grade-1.json").read_text())
    record["grade"]["requirements"][0]["screenshot"] = "../../../secret.jpg"
    (trial / "grade-1.json").write_text(json.dumps(record))
    codesign("export", run, "--format", "html", "--out", tmp_path / "site")
    assert not [path for path in (tmp_path / "site").rglob("*.*") if b"the-secret" in path.read_bytes()]
    with serving("view", run) as viewer:
        for path in ("files/..%2f..%2fsecret.txt", "files/run.json", "static/..%2fserver.py"):
            assert httpx2.get(viewer + path).status_code == 404


def test_the_exported_site_opens_from_a_disk(page, run, tmp_path):
    codesign("export", run, "--format", "html", "--out", tmp_path / "site")
    shutil.rmtree(run)
    names = []
    for name in walk(page, (tmp_path / "site/index.html").as_uri()):
        assert (broken_pictures(page), page.evaluate("window.hacked")) == ([], None)
        assert str(tmp_path) not in page.content()
        names.append(name)
    assert sorted(names) == sorted(path.name for path in (tmp_path / "site").glob("*.html"))
    assert sum(name.startswith("trial") for name in names) == 3 and not list((tmp_path / "site/files").glob("*.svg"))


def test_open_serves_a_copy_of_the_submission_until_it_is_stopped(page, run):
    assert "3 trials match" in codesign("open", run, "jar/goal", status=2).stderr
    [tips] = run.glob("trials/*basic*/submission/tips.txt")
    before = tips.read_text()
    with serving("open", run, "basic") as address:
        page.goto(address)
        page.get_by_role("textbox").fill("77")
        page.get_by_role("button").click()
        expect(page.locator("body")).to_contain_text("77")
        expect(page.locator("body")).to_contain_text("Goal:")
    with pytest.raises(httpx2.ConnectError):
        httpx2.get(address)
    assert tips.read_text() == before


def test_a_dialogue_is_shown_beside_its_grid(page, axe, suite, out):
    add_signs(suite)
    options = ["--task", "signs", "--harness", "noop", "--user", "nitpicker", "--max-turns", 8, "--out", out]
    codesign("eval", "--suite", suite, *options)
    with serving("view", out) as viewer:
        page.goto(f"{viewer}grid.html")
        page.get_by_role("link", name="0%").click()
        expect(page.locator("#turn-3")).to_contain_text("Where is alpha?")
        cells = page.locator(".by-turn").get_by_role("row", name="alpha").get_by_role("img")
        assert [each.get_attribute("aria-label") for each in cells.all()] == ["fail", "fail, told", *["fail"] * 7]
        page.evaluate(axe)
        assert page.evaluate("axe.run().then((found) => found.violations.map((each) => each.id))") == []
        assert broken_pictures(page) == []
