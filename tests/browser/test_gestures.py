import pytest

from codesign.browser.app import App
from codesign.browser.claims import CheckFailure, Trace
from codesign.browser.session import Session, Timeouts
from support.sounds import silence

LOG = "<p id=log>Nothing</p><script>const say = (words) => (log.textContent = words)</script>"


def test_clicks_with_keys_twice_and_at_a_point(show):
    app = show(
        LOG + "<button onclick='say(`shift ${event.shiftKey}`)' ondblclick='say(`twice`)'>Go</button>"
        "<div style='width:200px;height:1600px' onclick='say(`at ${event.offsetX} by ${event.offsetY}`)'>Pad</div>"
    )
    app.click("Go", holding="Shift").mentions("shift true")
    app.click("Go").mentions("shift false")
    app.click("Go", twice=True).mentions("twice")
    app.text("Pad").click_at(0.25, 0.75)
    app.mentions("at 50 by 1200")


def test_a_native_drag_lets_go_where_it_is_told(show):
    app = show(
        LOG + "<p draggable=true>Card</p><div style='height:200px' "
        "ondragover='event.preventDefault(); window.y = event.offsetY' ondrop='say(`at ${y}`)'>Lane</div>"
    )
    app.text("Card").drag_to(app.text("Lane"), at=(0.5, 0.9))
    app.mentions("at 180")


def test_focus_and_typing(show):
    app = show(LOG + "<label>One <input onkeyup='say(`key ${event.key}`)'></label><button>Two</button>")
    app.focus().is_absent()
    app.press("Tab").type("ab").mentions("key b")
    app.field("One").is_focused()
    app.press("Tab").focus().shows("Two")
    with pytest.raises(CheckFailure, match="the focus elsewhere"):
        app.field("One").is_focused()


def test_tabs_share_storage_and_a_new_browser_does_not(show):
    app = show(
        LOG + "<button onclick='localStorage.n = 7'>Save</button>"
        "<script>onload = () => say(`loaded ${localStorage.n}`); onstorage = () => say('told')</script>"
    )
    app.open_tab("/").click("Save").mentions("loaded undefined")
    app.switch_tab(0).mentions("told").reload().mentions("loaded 7")
    app.in_new_browser().open("/").mentions("loaded undefined")


def test_preferences_styles_and_the_clipboard(show):
    app = show(
        "<style>@media print { s { display: none } }</style><s><a href=/old><i>Was</i></a></s>"
        "<button onclick='navigator.clipboard.writeText(`copied`)'>Copy</button><p style='margin-top:2000px'>Far, far: away</p>"
    )
    (was,) = app.text("Was").look()
    assert (was.struck, was.italic, was.link, was.in_window) == (True, True, "/old", True)
    assert app.click("Copy").clipboard() == "copied"
    assert app.clipboard() == ""
    assert not app.scroll_to(1500).text("Was").look()[0].in_window
    app.says("far far away").prefers(printing=True).lacks("Was")


COPIER = "<label>Note <input id=note></label><button onclick='navigator.clipboard.writeText(note.value)'>Copy</button>"


def test_two_checks_at_once_each_have_their_own_clipboard(show, chromium):
    first = show(COPIER).fill({"Note": "first"}).click("Copy")
    with Session(chromium, first._trace.session._server, None, Timeouts(), aside=True) as session:
        second = App(Trace(session)).open("/")
        assert second.clipboard() == ""
        second.fill({"Note": "second"}).click("Copy")
        first.fill({"Note": ""}).field("Note").press("Control+v").shows("first")
        assert (second.clipboard(), first.clipboard()) == ("second", "first")


def test_what_one_check_copied_does_not_reach_the_next(show):
    show(COPIER).fill({"Note": "left behind"}).click("Copy")
    assert show(COPIER).field("Note").press("Control+v").look()[0].text == ""


def test_declining_cancels_a_native_question(show):
    app = show(LOG + "<button onclick='say(`agreed ${confirm(`Sure?`)}`)'>Ask</button>")
    with app.declining():
        app.click("Ask").mentions("agreed false")
    app.click("Ask").mentions("agreed true")


SLIDES = {
    "transition": "box.style.transition = 'translate 600ms linear'; box.style.translate = '300px'",
    "web animation": "box.animate({translate: ['0px', '300px']}, {duration: 600, fill: 'forwards'})",
    "script": "const t0 = performance.now(); (function step() { const share = Math.min((performance.now() - t0) / 600, 1);"
    "box.style.translate = `${300 * share}px`; share < 1 && requestAnimationFrame(step) })()",
    "jump": "box.style.translate = '300px'",
}


@pytest.mark.parametrize("how", SLIDES)
def test_a_film_gives_direction_and_duration(show, how):
    app = show(f'<p id=box style="translate:0px;width:90px">Box</p><button onclick="{SLIDES[how]}">Go</button>')
    with app.text("Box").filmed() as film:
        app.click("Go")
    assert film.shift == pytest.approx((300, 0), abs=1)
    if how == "script":  # sampled, so only a loaded machine's bound holds
        assert film.duration_ms > 0
    else:
        assert film.duration_ms == pytest.approx(0 if how == "jump" else 600, abs=45)
    assert app.text("Box").look()[0].box.x == pytest.approx(308, abs=1)


def test_films_on_one_clock_give_the_order(show):
    app = show(
        "<style>p { opacity: 0; transition: opacity 200ms linear } .on p { opacity: 1 }</style>"
        "<p style='transition-delay:400ms'>Late</p><p>Early</p><button onclick='document.body.className = `on`'>Go</button>"
    )
    with app.film(app.text("Early"), app.text("Late")) as (early, late):
        app.click("Go")
    assert late.start_ms - early.start_ms == pytest.approx(400, abs=45)


def test_audio_outside_the_document_is_followed(show):
    source = silence(30)
    app = show(f"<button onclick='const a = new Audio(`{source}`); a.playbackRate = 2; a.play()'>Play</button>")
    with pytest.raises(CheckFailure, match="nothing loaded"):
        app.plays("to be on", lambda playback: not playback.paused)
    app.click("Play").plays("to be on", lambda playback: not playback.paused and playback.rate == 2)
    assert app.seek(20).playback().position_sec >= 20


def test_a_listener_hears_what_played_while_the_judge_was_not_looking(show):
    app = show(
        f"<audio src='{silence(1)}' onended='state.textContent = `Round ${{++n}}`; if (n < 3) this.play()'></audio>"
        "<button onclick='n = 1; document.querySelector(`audio`).play()'>Play</button><main id=state>Round 1</main>"
    )
    with app.listening(watching=app.main()) as listener:
        app.click("Play").text("Round 3").is_visible()
        heard = listener.until("to end", lambda now: now.text == "Round 3")
        with pytest.raises(CheckFailure, match="Expected the playback to start again; saw"):
            listener.until("to start again", lambda now: not now.paused, within_sec=0)
    assert {now.text for now in heard if not now.paused and now.position_sec > 0.2} == {"Round 1", "Round 2"}


def test_no_screenshot_interrupts_listening(show):
    app = show(
        f"<audio src='{silence(60)}'></audio><button onclick='document.querySelector(`audio`).play()'>Play</button>"
    )
    steps = app._trace.session.evidence.steps
    app.plays("to wait", lambda playback: playback.paused)
    assert steps[-1].screenshot
    app.click("Play").plays("to be on", lambda playback: not playback.paused)
    assert not steps[-1].screenshot
