"""A photographed sheet of which teams must read which safety pages, corrected in pen."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, table, write_pdf
from codesign.media.pen import MarkedPage
from codesign.media.photos import photograph

from ...handbook import PEOPLE, tagged

SHEET = "reading-sheet.jpg"
EVERYONE = "Everyone"
TEAMS = ("Bakehouse", "Counter", "Deliveries")  # the office has only the page that is for everyone


@dataclass(frozen=True)
class Facts:
    printed: dict[str, tuple[str, ...]]  # teams by page, before the pen
    for_everyone: str  # never corrected, so that the checks of behaviour do not rest on reading the pen
    shared: str  # is for two teams, and is not corrected either
    struck_out: str
    moved: str  # its one team is crossed out, and `moved_to` is written in
    moved_to: str

    @property
    def required(self) -> dict[str, tuple[str, ...]]:
        corrected = {**self.printed, self.moved: (self.moved_to,)}
        return {title: teams for title, teams in corrected.items() if title != self.struck_out}

    def must_read(self, name: str) -> list[str]:
        return [title for title, teams in self.required.items() if EVERYONE in teams or PEOPLE[name].team in teams]


def make_facts(rng: Random) -> Facts:
    for_everyone, shared, struck_out, moved, *plain = rng.sample(tagged("Safety"), 4 + len(TEAMS))
    moved_from, moved_to = rng.sample(TEAMS, 2)
    rows: list[tuple[str, tuple[str, ...]]] = [
        (for_everyone, (EVERYONE,)),
        (shared, tuple(sorted(rng.sample(TEAMS, 2)))),
        (struck_out, (rng.choice(TEAMS),)),
        (moved, (moved_from,)),
        *((title, (team,)) for title, team in zip(plain, TEAMS, strict=True)),
    ]
    return Facts(dict(sorted(rows)), for_everyone, shared, struck_out, moved, moved_to)


def make_attachments(facts: Facts, studio: Studio) -> None:
    rows = [(title, " and ".join(teams)) for title, teams in facts.printed.items()]
    html = (
        "<h1>Required reading</h1><p>Agreed with the inspector. To be pinned up by the rota.</p>"
        f"{table(('Handbook page', 'Who must read it'), rows)}"
    )
    with TemporaryDirectory() as folder:
        pdf = Path(folder) / "sheet.pdf"
        css = "body { font-size: 13pt } h1 { font-size: 20pt } th, td { padding: 10pt 30pt 10pt 6pt }"
        write_pdf(pdf, [html], letterhead=Letterhead("Millrace Bakery", "office@example.com"), css=css)
        sheet = MarkedPage(pdf, 1, studio.rng)
        sheet.strike(sheet.find(facts.struck_out))
        for title, words in ((facts.struck_out, "not needed"), (facts.moved, facts.moved_to)):
            team = sheet.find(facts.printed[title][0], level_with=title)
            sheet.strike(team)
            sheet.write(words, (team[2] + 30, (team[1] + team[3]) / 2), size=46)
    photograph(studio.path(SHEET), sheet.picture, studio.rng)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {SHEET: {"page for everyone": facts.for_everyone, "page for two teams": facts.shared}}
