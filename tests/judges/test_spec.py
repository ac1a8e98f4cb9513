"""A team's own Playwright Test suite, with the real runner."""

import json

from PIL import Image

from support import codesign, codesign_json, shell_harness
from support.repositories import SHOP, write

CONFIG = """import { defineConfig, devices } from "@playwright/test";
export default defineConfig({
  testDir: "e2e", retries: 2, expect: { timeout: 1000 }, use: { baseURL: "http://localhost:5173" },
  webServer: { command: "exit 1", port: 5173 },
  projects: [
    { name: "setup", testMatch: /setup.ts/ },
    { name: "firefox", use: devices["Desktop Firefox"], dependencies: ["setup"] },
    { name: "chromium", use: { ...devices["Desktop Chrome"], storageState: "user.json" }, dependencies: ["setup"] },
  ],
});"""
IMPORT = 'import { test, expect } from "@playwright/test";\n'
SETUP = """test("log in", async ({ page }) => {
  await page.goto("/"); await page.evaluate(() => localStorage.user = "Ann"); await page.context().storageState({ path: "user.json" });
});"""
SPEC = """test.beforeEach(({ page }) => page.goto("/"));
test("delivery (over $50)", ({ page }) => expect(page.getByText("Free delivery")).toBeVisible());
test("returns", ({ page }) => expect(page.getByText("Free returns")).toBeVisible());
test("user", async ({ page }) => expect(await page.evaluate(() => localStorage.user)).toBe("Ann"));"""


def make_suite(folder, **requirements):
    tables = "".join(f'[[requirements]]\nid = "{name}"\ntext = "."\n{rest}\n' for name, rest in requirements.items())
    specs = {"playwright.config.ts": CONFIG, "e2e/setup.ts": IMPORT + SETUP, "e2e/shop.spec.ts": IMPORT + SPEC}
    write(folder / "apps/shop/specs", specs | {"e2e/broken.spec.ts": "import './missing';"})
    app = {"app.toml": "start = 'python3 $STATIC_SERVER'", "seed/index.html": SHOP}
    write(folder / "apps/shop", app | {"tasks/post/task.toml": f'request = "."\n{tables}'})
    return folder


def test_specs_decide_from_beyond_the_agents_reach_and_leave_screenshots(tmp_path, out):
    shop = 'spec = "e2e/shop.spec.ts"\n'
    suite = make_suite(tmp_path / "suite", one=f'{shop}test = "delivery (over $50)"', whole=shop)
    own = "mkdir e2e; echo > e2e/shop.spec.ts; echo 'export default {}' > playwright.config.ts"
    harness = shell_harness(tmp_path, f"echo 'Free delivery' >> index.html; {own}; cat {suite}/apps/shop/specs/e2e/*")
    [trial] = codesign_json("eval", "--suite", suite, "--harness", harness, "--out", out)["trials"]
    one, whole = trial["requirements"]
    assert (one["verdict"], whole["verdict"], whole["decided_by"]) == ("pass", "fail", "spec")
    assert whole["explanation"].startswith('1 of 4 tests failed. "returns"') and "\x1b" not in whole["explanation"]
    steps = json.loads(next(out.glob("trials/*/evidence-*/judgements.json")).read_text())["requirements"]["whole"][0]
    assert all(each["screenshot"] for each in steps["evidence"]["steps"])
    assert Image.open(f"{trial['folder']}/{whole['screenshot']}").size == (1280, 720)
    assert "Free returns" not in next(out.glob("trials/*/agent.log")).read_text()


def test_a_spec_that_cannot_run_is_never_a_verdict(tmp_path):
    specs = {"broken": 'spec = "e2e/broken.spec.ts"', "none": 'spec = "e2e/shop.spec.ts"\ntest = "no such title"'}
    suite = make_suite(tmp_path / "suite", **specs)
    trial = codesign_json(
        "judge", "post", suite / "apps/shop/seed", "--suite", suite, "--out", tmp_path / "o", status=1
    )
    assert [each["verdict"] for each in trial["requirements"]] == ["error", "error"]
    make_suite(suite, typo='spec = "e2e/shop.spec.js"')
    said = codesign("tasks", "--suite", suite, status=2).stderr
    assert "task.toml: 'requirements[1].spec'" in said and "Did you mean 'e2e/shop.spec.ts'?" in said
