"""A prototype of a practice loop, whose rules and wording only its recording gives."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Camera, Studio, Target, Value
from codesign.media.recordings import Recording

from ...catalog import SPEEDS, TIDES
from ...pages import open_player

FRAME_SEC = 0.25
# Playback is stepped by hand, so that the recording is the same however busy the machine is.
HOLD_PLAYBACK = """() => {
  const media = document.querySelector('video')
  media.play = async () => media.dispatchEvent(new Event('play'))
  media.pause = () => media.dispatchEvent(new Event('pause'))
}"""
STEP_PLAYBACK = """(seconds) => new Promise((resolve) => {
  const media = document.querySelector('video')
  media.addEventListener('seeked', () => resolve(), { once: true })
  media.currentTime += seconds * media.playbackRate
})"""


@dataclass(frozen=True)
class Facts:
    steps_slower: tuple[int, int, int]  # for each round, how far down the Speed list from the chosen speed
    shift_only_adds: bool  # or else it spans from the line that the loop began on
    rests_at_start: bool  # after the last round; or else at the loop's end
    round_word: str
    total_words: str  # after the number of seconds
    praise: str  # before the span, in the closing message

    def speeds(self, chosen: float) -> list[float]:
        return [SPEEDS[max(SPEEDS.index(chosen) - steps, 0)] for steps in self.steps_slower]


def make_facts(rng: Random) -> Facts:
    return Facts(
        steps_slower=rng.choice(((2, 1, 0), (0, 2, 0), (0, 2, 1))),
        shift_only_adds=rng.random() < 0.5,
        rests_at_start=rng.random() < 0.5,
        round_word=rng.choice(("Round", "Pass", "Take", "Lap")),
        total_words=rng.choice(("in all", "altogether", "of practice", "all told")),
        praise=rng.choice(("Well done, you practised", "Good work on", "You have been over", "Nicely done with")),
    )


def _film(camera: Camera) -> Recording:
    app = open_player(camera.app, TIDES)
    camera.run_script(HOLD_PLAYBACK)
    recording = Recording(camera.still()).hold(0.75)

    def show(seconds: float = 1.1) -> None:
        recording.show(camera.still()).hold(seconds)

    def click(place: Target, *, holding: str | None = None, then_sec: float = 1.1) -> None:
        recording.move_to(camera.point(place), 0.35)
        if holding:
            recording.press(f"{holding} + click", 0.7)
        recording.click(0.35)
        place.click(holding=holding)
        show(then_sec)

    def line(number: int) -> Target:
        return app.region("Transcript").control(TIDES.lines[number - 1].text)

    def slide_to(seconds: float) -> None:
        box, share = camera.box(app.field("Position")), seconds / TIDES.duration
        recording.move_to((box.x + box.width * share, box.y + box.height / 2), 0.35).click(0.35)
        app.field("Position").click_at(share, 0.5)
        show()

    loop = app.control("Loop")
    click(loop)
    click(app.control("Later"))
    click(line(3), holding="Shift")
    click(line(1), holding="Shift")
    click(line(4))
    click(app.control("Earlier"))
    click(line(6))
    click(line(6))
    for speed in ("1×", "2×"):
        recording.move_to(camera.point(app.field("Speed")), 0.35).click(0.35)
        app.fill({"Speed": speed})
        show()
    slide_to(16.5)
    slide_to(7.5)  # between two lines
    click(loop, then_sec=0.75)
    recording.press("Esc", 0.7)
    app.press("Escape")
    show(0.75)
    slide_to(9.7)
    click(loop, then_sec=0.75)
    click(app.region("Player").control("Play", exact=True), then_sec=FRAME_SEC)
    recording.move_to((700, 720), 0.1)
    for _ in range(40):
        if not app.control("Pause").look():
            break
        camera.run_script(STEP_PLAYBACK, FRAME_SEC)
        show(FRAME_SEC)
    return recording.hold(2)


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        recording = _film(camera)
    recording.save(studio.path("prototype.mp4"))
    with studio.camera() as camera:
        page = open_player(camera.app, TIDES)
        marked = camera.annotated(page.css(".controls .bar", "the buttons").nth(0), page.css(".side ol", "the lines"))
    studio.path("player.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    wordings = {"round": f"{facts.round_word} 1 of 3", "total": facts.total_words, "closing message": facts.praise}
    return {"prototype.mp4": dict(wordings)}
