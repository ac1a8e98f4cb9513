"""A screen recording of a panel that slides over the exhibitions. How it behaves is shown, and never said."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Camera, Studio, Target, Value
from codesign.media.recordings import FRAME_RATE, Recording

from .shows import ON_NOW, SOON, Show, more_about

# Holds every animation at its start, and then puts them at a given time.
FREEZE = """() => {
  const { animate } = Element.prototype;
  window.held = [];
  Element.prototype.animate = function (...args) {
    const animation = animate.apply(this, args);
    animation.pause();
    held.push(animation);
    return animation;
  };
}"""
WIND_TO = "(ms) => held.forEach((each) => (each.currentTime = Math.min(ms, each.effect.getTiming().duration - 1)))"
FINISH = "() => held.splice(0).forEach((each) => each.finish())"
TURN_MS = 400


@dataclass(frozen=True)
class Facts:
    side: str
    open_ms: int
    close_ms: int
    wraps: bool
    tag: str  # on the card of each exhibition that has been looked at

    @property
    def outward(self) -> int:
        return 1 if self.side == "right" else -1


def make_facts(rng: Random) -> Facts:
    open_ms, close_ms = rng.choice(((1000, 500), (500, 1000), (1250, 500)))
    tag = rng.choice(("Browsed", "Glimpsed", "Inspected", "Previewed", "Sampled", "Skimmed"))
    return Facts(rng.choice(("left", "right")), open_ms, close_ms, rng.random() < 0.5, tag)


class _Take:
    def __init__(self, camera: Camera, facts: Facts) -> None:
        self.camera, self.app, self.facts = camera, camera.app, facts
        self.app.resize(1120, 700).open("/exhibitions.html").scroll_to(520)
        camera.run_script(FREEZE)
        self.film = Recording(camera.still()).hold(0.8)

    def click(self, place: Target, ms: int = 0, rest_sec: float = 1.3) -> None:
        point = self.camera.point(place)
        self.film.show(self.camera.still()).move_to(point, 0.5).click(0.35)
        place.click()
        self.play(ms, rest_sec)

    def press(self, keys: str, badge: str, ms: int = TURN_MS, rest_sec: float = 1.2) -> None:
        self.film.press(badge, 0.7)
        self.app.press(keys)
        self.play(ms, rest_sec)

    def play(self, ms: int, rest_sec: float) -> None:
        for frame in range(round(ms / 1000 * FRAME_RATE)):
            self.camera.run_script(WIND_TO, frame * 1000 / FRAME_RATE)
            self.film.show(self.camera.still()).hold(1 / FRAME_RATE)
        self.camera.run_script(FINISH)
        self.film.show(self.camera.still()).hold(rest_sec)

    def open(self, show: Show) -> None:
        self.click(more_about(self.app, show), self.facts.open_ms, 1.6)

    def click_outside(self) -> None:
        across = 0.5 - 0.3 * self.facts.outward
        self.film.move_to((1120 * across, 300), 0.5).click(0.35)
        self.camera.run_script("() => document.querySelector('dialog').click()")
        self.play(self.facts.close_ms, 1)


def _record(take: _Take) -> None:
    app, facts, panel = take.app, take.facts, take.app.dialog()
    take.open(ON_NOW[0])
    take.click(panel.control("Next"), TURN_MS)
    take.press("ArrowLeft", "Left arrow")
    take.press("End", "End")
    take.press("ArrowRight", "Right arrow", TURN_MS * facts.wraps)
    take.press("Home" if not facts.wraps else "ArrowLeft", "Home" if not facts.wraps else "Left arrow")
    take.press("Escape", "Esc", facts.close_ms, 1.5)
    take.press("Enter", "Enter", facts.open_ms, 0.8)
    take.film.press("F5 (reload)", 0.8)
    app.reload().scroll_to(9999)
    take.camera.run_script(FREEZE)
    take.play(0, 1.2)
    take.click_outside()
    for top, rest_sec in ((900, 0), (700, 0), (520, 1.2), (360, 0), (200, 0.3)):
        app.scroll_to(top)
        take.play(0, rest_sec + 0.1)
    take.click(app.control("Coming soon"), rest_sec=0.4)
    take.open(SOON[0])
    take.click(panel.control("Next"), TURN_MS)
    take.press("Alt", "Browser's Back", 0, 0)
    app.back()
    take.play(facts.close_ms, 1.6)


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        _record(take := _Take(camera, facts))
    take.film.save(studio.path("prototype.mp4"))
    with studio.camera() as camera:
        marked = camera.annotated(camera.app.open("/exhibitions.html").control("Admission plus"))
    studio.path("exhibitions.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"prototype.mp4": {"tag": facts.tag}}
