"""Two scanned weeks of tally marks, behind a memo that says how to read them."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from PIL import Image, ImageFilter

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, Section, page_image, write_pdf

from ...cards import MEMBERS
from .tallies import Week, draw, make_week

WEBCAM, SHELVED = 111, date(2026, 3, 3)
_DPI = 200


@dataclass(frozen=True)
class Facts:
    weeks: tuple[Week, ...]
    odd_person: str  # whose strokes are another length in the second week
    odd_minutes: int
    heir: int  # the card that takes the webcam's later time
    most_hours: int
    refusal: str

    def minutes(self) -> Counter[tuple[date, int, str]]:
        """By day, card and person."""
        found: Counter[tuple[date, int, str]] = Counter()
        for week in self.weeks:
            for tally in (each for each in week.tallies if each.mark != "scribbled"):
                person, card = week.lines[tally.meant[0]]
                day = week.monday + timedelta(tally.meant[1])
                is_odd = person == self.odd_person and week is self.weeks[1]
                card = self.heir if card == WEBCAM and day > SHELVED else card
                for each in (person, week.partner) if tally.mark == "ringed" else (person,):
                    found[day, card, each] += tally.strokes * (self.odd_minutes if is_odd else 15)
        return found

    def entries(self) -> list[dict[str, int | str]]:
        """As the reference keeps them."""
        return [
            {"id": at, "card": card, "by": person.lower().replace("ê", "e"), "on": str(day), "minutes": minutes}
            for at, ((day, card, person), minutes) in enumerate(sorted(self.minutes().items()), start=1)
        ]


def make_facts(rng: Random) -> Facts:
    most_hours = rng.choice((9, 10, 11))
    refusal = rng.choice(("Nobody works that long", "That is too long a day", "Check your hours first"))
    while True:
        weeks = tuple(make_week(monday, rng) for monday in (date(2026, 2, 23), date(2026, 3, 2)))
        facts = Facts(
            weeks, rng.choice(MEMBERS), rng.choice((10, 20)), rng.choice((118, 121, 122)), most_hours, refusal
        )
        days: Counter[tuple[date, str]] = Counter()
        for (day, _, person), minutes in facts.minutes().items():
            days[day, person] += minutes
        has_heir = any(weeks[1].lines[each.meant[0]][1] == WEBCAM and each.meant[1] > 1 for each in weeks[1].tallies)
        if has_heir and max(days.values()) <= 60 * most_hours and not _is_in_doubt(facts):
            return facts


def make_attachments(facts: Facts, studio: Studio) -> None:
    path = studio.path("time-sheets.pdf")
    write_pdf(path, [_memo(facts)], letterhead=Letterhead("Skerry Line", "Finance office, Ardvane Pier"))
    pages = [page_image(path, 1, dpi=_DPI), *(draw(week, studio.rng) for week in facts.weeks)]
    first, *rest = (_scanned(page, studio.rng) for page in pages)
    first.save(path, save_all=True, append_images=rest, resolution=_DPI, creationDate=None, modDate=None)
    with studio.camera() as camera:
        page = camera.app.open("/")
        places = page.css(".topbar nav", "the menu"), page.row("SK-127")
        studio.path("board.png").write_bytes(camera.annotated(*places))


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"time-sheets.pdf": {"refusal": facts.refusal}}


def _is_in_doubt(facts: Facts) -> bool:
    """An arrow into or out of the odd person's lines would leave the length of its strokes open."""
    week = facts.weeks[1]
    people = ({week.lines[line][0] for line, _ in (tally.written, tally.meant)} for tally in week.tallies)
    return any(len(pair) == 2 and facts.odd_person in pair for pair in people)


def _memo(facts: Facts) -> Section:
    return Section(
        "<h1>Time sheets, 23 February to 6 March</h1>"
        "<p>Ruth, here are your team's two sheets back. This is how we read them.</p>"
        "<p>Each stroke is a quarter of an hour,<sup>1</sup> with the fifth drawn across the other four. "
        "It goes to the person and the card on its line.<sup>2</sup> Ditto marks repeat the line above.</p>"
        "<p>A tally with an arrow was put in the wrong box: all of it belongs in the box where the arrow ends. "
        "A tally that is scribbled out does not count.</p>"
        "<p>A ringed tally counts as usual, and the same time on that card also goes to whoever is named "
        "at the foot of that sheet, on top of any of their own.</p>"
        "<h2>From now on</h2>"
        f"<p>We cannot accept more than {facts.most_hours} hours for one person on one day, all work taken together. "
        f"Please have your board turn it down with the words: {facts.refusal}.</p>"
        "<p>Morag Sinclair, Finance</p>",
        footnotes=(
            f"On the second sheet only, strokes on {facts.odd_person}'s lines are {facts.odd_minutes} minutes each.",
            f"SK-{WEBCAM} was shelved on 3 March. Any time against it after that day belongs to SK-{facts.heir}.",
        ),
    )


def _scanned(page: Image.Image, rng: Random) -> Image.Image:
    skewed = page.convert("L").rotate(
        rng.uniform(0.4, 0.9) * rng.choice((-1, 1)), Image.Resampling.BICUBIC, fillcolor=205
    )
    return skewed.filter(ImageFilter.GaussianBlur(0.5)).point(lambda level: level * 0.9 + 12)
