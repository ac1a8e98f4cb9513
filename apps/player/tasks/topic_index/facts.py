"""An indexer's scanned letter and her table of topics against chapters."""

import json
from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, page_image, write_pdf

from ...catalog import CHAPTERS
from .sheet import Row, draw_sheet, invent_rows, read_rows, scanned

TOPICS = (
    *("Patience", "Timing", "Darkness", "Weather", "Measuring", "Safety", "Equipment", "Habits", "Seasons", "Warmth"),
    *("Direction", "Mistakes", "Cycles", "Observing", "Children", "Distance", "Colour", "Folklore", "Practice"),
)
BETTER_NAMES = ("Fieldcraft", "Groundwork", "Essentials", "Technique", "Preparation", "Vocabulary")


@dataclass(frozen=True)
class Facts:
    rows: list[Row]
    renamed: str
    better_name: str
    folded: str  # a row that the letter makes part of another
    folded_into: str

    @property
    def index(self) -> dict[str, dict[str, bool]]:
        """For each topic its chapters, and whether each is a main one."""
        names, titles = {self.renamed: self.better_name, self.folded: self.folded_into}, list(CHAPTERS)
        index: dict[str, dict[str, bool]] = {}
        for row, columns in zip(self.rows, read_rows(self.rows), strict=True):
            chapters = index.setdefault(names.get(row.topic, row.topic), {})
            for column, is_main in sorted(columns.items()):
                chapters[titles[column]] = is_main or chapters.get(titles[column], False)
        return dict(sorted(index.items()))

    @property
    def as_json(self) -> str:
        return ",\n".join(
            "  " + json.dumps({"name": name, "chapters": {CHAPTERS[each].id: main for each, main in chapters.items()}})
            for name, chapters in self.index.items()
        )


def make_facts(rng: Random) -> Facts:
    rows = invent_rows(rng.sample(TOPICS, len(TOPICS)), rng)
    renamed, folded, folded_into = rng.sample(TOPICS, 3)
    return Facts(rows, renamed, rng.choice(BETTER_NAMES), folded, folded_into)


def _letter(facts: Facts) -> str:
    return f"""
<p>Dear Imogen,</p>
<p>Overleaf is my working table, with a row for each topic and a column for each chapter. This is how to read it.</p>
<ul>
<li>A <b>tick</b> means that the topic comes up in that chapter.</li>
<li>A <b>bar</b> stands for a tick in every column that it reaches, the two ends included.</li>
<li>A <b>ring</b>, round a tick or on a bar, makes that one chapter a main place for the topic.</li>
<li><b>Ditto marks</b> mean the same as that chapter has in the row just above: main if that is main, and otherwise
not.</li>
<li>A tick that I have <b>scribbled out</b> counts for nothing.</li>
</ul>
<p>I have had two second thoughts since. The topic that I called {facts.renamed} should be called {facts.better_name}
instead. And {facts.folded} is really part of {facts.folded_into}, so please put the two together under
{facts.folded_into}. A chapter that is a main place for either stays one.</p>
<p>With best wishes,<br/>Hester Quill</p>"""


def make_attachments(facts: Facts, studio: Studio) -> None:
    path = studio.path("from-the-indexer.pdf")
    letterhead = Letterhead("Hester Quill", "Indexes for books and broadcasts")
    write_pdf(path, [_letter(facts), "<p>The table</p>"], letterhead=letterhead)  # two pages, for the footer
    letter = scanned(page_image(path, 1, dpi=220), 0.4)
    letter.save(path, save_all=True, append_images=[draw_sheet(facts.rows, studio.rng)], resolution=220)
    with studio.camera() as camera:
        app = camera.app.open("/#/play/dark-eyes")
        marked = camera.annotated(app.control("Playlist", exact=True), app.main().control("Notes", exact=True))
    studio.path("player.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"from-the-indexer.pdf": {"new name of a topic": facts.better_name}}
