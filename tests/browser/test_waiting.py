import pytest
from PIL import Image

from codesign.browser.claims import CheckFailure
from codesign.browser.failures import PageFailure
from codesign.browser.session import Timeouts
from support.sounds import silence

LATE = "answer.textContent = 'Ready'"
SLOW_PAGES = {
    "timer": f"setTimeout(() => {LATE}, 1500)",
    "request": f"fetch('/?wait=1.5').then(() => {LATE})",
    "interval": f"let n = 0; setInterval(() => ++n == 4 && ({LATE}), 400)",
    "frames": f"const end = Date.now() + 1500; (function next() {{ Date.now() > end ? {LATE} : requestAnimationFrame(next) }})()",
    "animation": f"answer.animate({{ opacity: [0.5, 1] }}, 1500).finished.then(() => {LATE})",
    "sound": f"window.sound = new Audio('{silence(1.5)}'); sound.onended = () => {LATE}; sound.play()",
    "worker": "new Worker(URL.createObjectURL(new Blob(['setTimeout(() => postMessage(1), 1500)'])))"
    f".onmessage = () => {LATE}",
}


@pytest.mark.parametrize("script", SLOW_PAGES.values(), ids=SLOW_PAGES)
def test_a_slow_but_correct_page_passes(show, script):
    app = show(f"<p id=answer>Wait</p><button id=go>Go</button><script>go.onclick = () => {{ {script} }}</script>")
    app.click("Go").mentions("Ready")


@pytest.mark.parametrize("more", ["", f"<audio controls src='{silence(1)}'></audio>"], ids=["plain", "paused player"])
def test_a_miss_on_an_idle_page_does_not_wait(show, more):
    # Were it waited for in full, the session's own deadline would end it first, with a PageFailure.
    app = show(f"<p>Wait</p>{more}", Timeouts(expect_sec=600, response_sec=600, session_sec=60))
    with pytest.raises(CheckFailure):
        app.mentions("Ready")


def test_an_app_that_debounces_answers_late_and_polls_for_ever_passes(show):
    app = show(
        """<label>Note <input id=note></label><p id=saved></p><script>
        let timer;
        note.oninput = () => {
          clearTimeout(timer);
          timer = setTimeout(() => fetch("/note.txt?wait=1.5", { method: "PUT", body: note.value }), 900);
        };
        (async function poll() {
          saved.textContent = await (await fetch(`/note.txt?at=${Date.now()}`)).text();
          setTimeout(poll, 200);
        })();
        </script>""",
        files={"note.txt": "Nothing"},
    )
    app.fill({"Note": "Buy clay"}).reload().mentions("Buy clay")


def test_a_control_is_clicked_once_it_has_slid_into_place(show):
    app = show(
        """<button id=go>Go</button><div id=drawer><button id=buy style="width: 600px">Buy</button></div><p id=said></p>
        <script>
        go.onclick = () => drawer.animate({ translate: ["200px", "0"] }, 1500);
        buy.onclick = () => said.textContent = drawer.getAnimations().length ? "In mid-slide" : "At rest";
        </script>"""
    )
    app.click("Go").click("Buy").mentions("At rest")


def test_a_control_that_never_rests_is_clicked_all_the_same(show):
    app = show(
        """<button id=buy style="width: 600px" onclick="this.after('Bought')">Buy</button>
        <script>buy.animate({ translate: ["40px", "0"] }, { duration: 900, iterations: Infinity })</script>"""
    )
    app.click("Buy").mentions("Bought")


def test_no_click_comes_between_a_change_and_the_event_that_the_next_frame_sends(show):
    # A dialog's `close` event waits for a frame. An app that hears it after the next click would shut the dialog again.
    app = show(
        """<button id=opener>Open</button><dialog id=box><button id=closer>Close</button></dialog><p id=said></p>
        <script>
        let isOpen = false;
        box.onclose = () => (isOpen = false);
        box.onanimationend = () => (box.close(), (box.style.animation = ""));
        closer.onclick = () => (box.style.animation = "away 40ms forwards");
        document.getElementById("opener").onclick = () => (isOpen ? said.append("Too soon") : ((isOpen = true), box.showModal()));
        </script><style>@keyframes away { to { translate: 2000px } }</style>"""
    )
    app._trace.screenshots = "losses"
    for _ in range(15):
        app.click("Open").dialog().click("Close")
    app.lacks("Too soon")


def test_absence_is_not_granted_before_the_page_has_drawn(show):
    app = show("<p id=list></p><script>setTimeout(() => list.textContent = 'Old row', 1200)</script>")
    with pytest.raises(CheckFailure):
        app.lacks("Old row")


def test_an_endless_loop_ends_by_the_deadline_and_the_next_visit_is_normal(show):
    app = show("<button onclick='for (;;);'>Spin</button>", Timeouts(response_sec=4))
    with pytest.raises(PageFailure, match="stopped responding"):
        app.click("Spin")
    show("<p>Fine</p>").mentions("Fine")


def test_a_page_that_eats_memory_fails_alone(show):
    app = show("<button onclick='for (const all = [];;) all.push(new Uint8Array(1e8).fill(1))'>Eat</button>")
    with pytest.raises(PageFailure):
        app.click("Eat").mentions("Never")
    show("<p>Fine</p>").mentions("Fine")


def test_alerts_downloads_and_new_windows_do_not_stall_a_check(show):
    app = show(
        """<button onclick="alert('Enter a name')">Warn</button> <a href=other.html download>Get</a>
        <button onclick="window.open('about:blank')">Stray</button> <a href=other.html target=_blank>Print view</a>""",
        files={"other.html": "<p>Printable</p>"},
    )
    app.click("Warn").mentions("Enter a name")
    app.click("Get").click("Stray").lacks("Enter a name")
    app.click("Print view").mentions("Printable")


def test_the_browser_reaches_only_the_app_and_notes_what_it_refused(show, outside_port):
    addresses = [f"http://{host}:{outside_port}/font.css" for host in ("127.0.0.1", "localhost")]
    app = show(
        "".join(f"<link rel=stylesheet href={each}>" for each in addresses)
        + f"<p>Still judged</p><script>new WebSocket('ws://127.0.0.1:{outside_port}'); missing()</script>"
    )
    app.mentions("Still judged")
    evidence = app._trace.session.evidence
    assert sorted(evidence.refused_requests) == addresses
    assert "Uncaught missing is not defined" in evidence.console_errors


def test_every_step_leaves_a_captioned_screenshot(show, tmp_path):
    app = show("<button onclick=\"document.body.style.background = 'red'\">Paint</button>")
    app.click("Paint").control("Paint").is_visible()
    steps = app._trace.session.evidence.steps
    assert [step.caption for step in steps] == [
        "Open /",
        'Click the control "Paint"',
        'Expect the control "Paint" to be visible',
    ]
    greens = [Image.open(tmp_path / "evidence" / step.screenshot).getpixel((600, 400))[1] for step in steps]
    assert [green > 128 for green in greens] == [True, False, False]
    assert steps[2].box.width > 20
