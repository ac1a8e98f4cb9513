"""A prototype for moving several expenses at once, whose layout and wording only its recording gives."""

import re
from dataclasses import dataclass
from random import Random

from codesign.authoring import Camera, Studio, Target, Value
from codesign.media.recordings import Recording

from ...books import CATEGORIES, SEED

HINTS = tuple(
    f"{start} {end}"
    for start in ("Tick some expenses", "Pick a few rows", "Choose several expenses", "Mark any rows")
    for end in ("to refile them together", "to change their category", "to sort them out in one go")
)
TALLIES = tuple(
    form.replace("VERB", verb)
    for verb in ("selected", "ticked", "chosen", "picked")
    for form in ("{count} VERB, worth {sum}", "{count} VERB, adding up to {sum}", "{sum} across {count} VERB")
)
CONFIRMATIONS = tuple(
    form.replace("VERB", verb)
    for verb in ("filed", "booked", "listed", "counted")
    for form in (
        "{expenses} worth {sum} now VERB under {category}.",
        "Done: {sum} from {expenses} is VERB under {category}.",
        "Now VERB under {category}: {expenses}, {sum} in all.",
    )
)
NOTES = tuple(
    f"{verb} {rest}"
    for verb in ("Refiled", "Recoded", "Reclassified", "Rebooked", "Transferred")
    for rest in ("from {old} to {new} on {day}", "on {day} out of {old}", "as {new} on {day} (was {old})")
)

# Each search gives a list that fits the window. Its rows span categories, and the first already has notes.
FILMED = {
    "holiday": ("EX-0217", "EX-0230", "EX-0107"),
    "summer": ("EX-0211", "EX-0128", "EX-0156"),
    "firing": ("EX-0107", "EX-0166", "EX-0124"),
}


@dataclass(frozen=True)
class Facts:
    boxes_on_left: bool
    bar_on_top: bool
    hint: str
    tally: str
    confirmation: str
    note: str


def make_facts(rng: Random) -> Facts:
    return Facts(
        boxes_on_left=rng.random() < 0.5,
        bar_on_top=rng.random() < 0.5,
        hint=rng.choice(HINTS),
        tally=rng.choice(TALLIES),
        confirmation=rng.choice(CONFIRMATIONS),
        note=rng.choice(NOTES),
    )


def _film(camera: Camera, rng: Random) -> Recording:
    """Three expenses are moved and put back. Then one is moved elsewhere, and opened to show its notes."""
    words = rng.choice(list(FILMED))
    ticked = [SEED[reference] for reference in FILMED[words]]
    first, second = rng.sample([name for name in CATEGORIES if all(each.category != name for each in ticked)], 2)
    app = camera.app.open(f"/expenses?q={words}&sort=amount&dir=desc")
    recording = Recording(camera.still()).hold(1.25)

    def use(place: Target, *, choosing: str | None = None, then_sec: float = 0.25) -> None:
        recording.move_to(camera.point(place), 0.4).click(0.25)
        if choosing:
            place.enter(choosing)
        else:
            place.click()
        recording.show(camera.still()).hold(then_sec)

    for each in sorted(ticked, key=lambda each: -each.amount):
        use(app.row(each.reference).field("Select"))
    use(app.field("Move to"), choosing=first, then_sec=0.5)
    use(app.control("Move"), then_sec=2)
    use(app.control("Undo"), then_sec=1.25)
    use(app.row(ticked[0].reference).field("Select"))
    use(app.field("Move to"), choosing=second)
    use(app.control("Move"), then_sec=1.25)
    use(app.control(ticked[0].description), then_sec=0)
    return recording.move_to((1050, 640), 0.4).hold(2)  # clear of the notes


def make_attachments(facts: Facts, studio: Studio) -> None:
    with studio.camera("reference") as camera:
        recording = _film(camera, studio.rng)
    recording.save(studio.path("prototype.mp4"))
    with studio.camera() as camera:
        page = camera.app.open("/expenses?month=2025-09")
        marked = camera.annotated(
            page.css("table", "the list"), page.css(".filters", "the filters"), page.css(".list-total", "the total")
        )
    studio.path("expenses.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    def fixed_words(template: str) -> str:
        return max((part.strip(" .,:;()·") for part in re.split(r"\{\w+\}", template)), key=len)

    wordings = {"hint": facts.hint, "tally": facts.tally, "confirmation": facts.confirmation, "note": facts.note}
    return {"prototype.mp4": {name: fixed_words(template) for name, template in wordings.items()}}
