"""The first judge for a requirement that a team's own Playwright Test spec decides."""

import base64
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from pydantic import BaseModel

from codesign.browser.evidence import Evidence, Step, shorten, store_screenshot
from codesign.browser.executable import find_chromium
from codesign.browser.failures import BrowserError
from codesign.builds.server import AppServer
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree
from codesign.grades.case import Case
from codesign.sandbox.box import Command, Relay
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement

from .spec_runner import install_spec_runner

CONFIG = Path(__file__).with_name("spec.config.ts")
LIMIT_SEC = 900
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_BROWSER_FAULT = re.compile(r"browserType\.launch|Browser has been closed|Browser closed")


class Problem(BaseModel):
    message: str = ""

    def __str__(self) -> str:
        return shorten(" ".join(_COLOURS.sub("", self.message).partition("Call log:")[0].split()))


class Attachment(BaseModel):
    contentType: str
    path: str | None = None
    body: str | None = None


class Attempt(BaseModel):
    errors: list[Problem] = []
    attachments: list[Attachment] = []


class Test(BaseModel):
    status: str  # expected, unexpected, flaky or skipped
    results: list[Attempt]


class Spec(BaseModel):
    title: str
    tests: list[Test]


class Group(BaseModel):
    """Playwright's JSON report, or a file or a `describe` in it."""

    specs: list[Spec] = []
    suites: list["Group"] = []
    errors: list[Problem] = []

    def tests(self) -> Iterator[tuple[str, Test]]:
        yield from ((spec.title, test) for spec in self.specs for test in spec.tests if test.status != "skipped")
        for group in self.suites:
            yield from group.tests()


def judge(case: Case, requirement: Requirement) -> Judgement:
    with scratch_folder() as scratch, case.serve() as server:
        if (report := _run(case, requirement, server, scratch)) is None:
            message = f"The spec took more than {LIMIT_SEC} s, or passed a limit of the sandbox."
            return Judgement(judge="spec", verdict="fail", symptom="page_error", explanation=message)
        if report.errors or not (tests := list(report.tests())):
            why = report.errors[0] if report.errors else "every test was skipped"
            return Judgement(judge="spec", verdict="error", explanation=f"{requirement.spec} did not run: {why}")
        steps = [_step(title, test, case.evidence, scratch) for title, test in tests]
    if not (failed := [each for each in steps if not each.ok]):
        return Judgement(judge="spec", verdict="pass", evidence=Evidence(steps=steps))
    if all(_BROWSER_FAULT.search(each.seen or "") for each in failed):
        raise BrowserError(f"The spec's browser failed: {failed[0].seen}")
    return Judgement(
        judge="spec",
        verdict="fail",
        symptom="wrong_value",
        explanation=f'{len(failed)} of {len(steps)} tests failed. "{failed[-1].caption}": {failed[-1].seen}',
        evidence=Evidence(steps=sorted(steps, key=lambda each: not each.ok)),  # the last picture stands for it
    )


def _run(case: Case, requirement: Requirement, server: AppServer, scratch: Path) -> Group | None:
    """In a sandbox of its own, which the app can only answer."""
    source, specs, sandbox = case.instance.task.specs, scratch / "specs", case.build.recipe.sandbox
    runner, chromium = install_spec_runner(source, sandbox, lambda _: None), find_chromium()
    copy_tree(source, specs)
    runner.link_into(specs)
    theirs = next((f'import theirs from "./{each.name}";' for each in sorted(specs.glob("playwright.config.*"))), None)
    (specs / CONFIG.name).write_text(f"{theirs or 'const theirs = {};'}\n{CONFIG.read_text(encoding='utf-8')}")
    is_isolated, seen = sandbox.kind != "none", sandbox.workspace_seen_as(specs)
    url = f"http://localhost:{case.build.recipe.spec.main_port if is_isolated else server.port}"
    settings = {
        "url": url,
        "chromium": str(chromium),
        "out": str(scratch / "out"),
        "file": f"{seen}/{requirement.spec}",
    }
    (scratch / "out").mkdir()
    command = Command(
        [
            *("node", "node_modules/@playwright/test/cli.js", "test", "--config", CONFIG.name),
            *(("--grep", re.escape(requirement.test)) if requirement.test else ()),
        ],
        specs,
        scratch,
        env={**case.build.recipe.spec.env, "CODESIGN_SPEC": json.dumps(settings), "BASE_URL": url},
        read_only=[chromium.parent, *runner.folders],
        writable=[scratch / "out"],
        outlets=[Relay(port, path) for port, path in server.sockets.items()] if is_isolated else [],
    )
    with sandbox.start(command) as process:
        if process.wait_fairly(LIMIT_SEC) is None or process.exceeded:
            return None
    if not (written := scratch / "out" / "report.json").exists():
        return Group(errors=[Problem(message=process.output)])
    return Group.model_validate_json(written.read_bytes())


def _step(title: str, test: Test, evidence: Path, scratch: Path) -> Step:
    last, ok = test.results[-1], test.status == "expected"
    problem = " ".join(map(str, last.errors)) or "It passed, and is marked as bound to fail."
    step = Step(caption=shorten(title), url="", ok=ok, seen=None if ok else shorten(problem))
    for each in (each for each in last.attachments if each.contentType == "image/png"):
        if each.body or (each.path and Path(each.path).resolve().is_relative_to(scratch / "out")):
            jpeg = io.BytesIO()
            Image.open(each.path or io.BytesIO(base64.b64decode(each.body or ""))).convert("RGB").save(jpeg, "JPEG")
            step.screenshot = store_screenshot(evidence, jpeg.getvalue())
    return step
