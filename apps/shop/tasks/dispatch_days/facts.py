"""The carrier's vans as charted, and as the owner's voice note then changes them."""

from calendar import day_name
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.speech import Pause, spoken_number, voice_note

from ...pages import add_to_cart
from ...till import STATE_NAMES
from .chart import DAYS, REMOTE, Tick, draw_ticks, photograph_chart

Vans = dict[tuple[date, str], bool]  # (day, state) -> whether express goes too

_NO_VAN = {
    date(2025, 10, 20): "October twentieth",
    date(2025, 10, 29): "October twenty-ninth",
    date(2025, 11, 3): "November third",
    date(2025, 11, 12): "November twelfth",
}
_LIMIT_CHANGES = {-3: "three fewer", 4: "four more"}


@dataclass(frozen=True)
class Facts:
    ticks: list[Tick]
    copier: str
    copied: str
    thinned: str
    upgraded: str
    misspoken_weekday: int
    lost_weekday: int
    no_van: date
    last_limit: int
    limit_change: int

    @property
    def limit(self) -> int:
        return self.last_limit + self.limit_change

    @property
    def day_after(self) -> date:
        return self.no_van + timedelta(days=1)

    @property
    def vans(self) -> Vans:
        vans: Vans = {}
        for tick in self.ticks:
            day = DAYS[tick.column if tick.moved_to is None else tick.moved_to]
            is_lost = tick.state == self.thinned and day.weekday() == self.lost_weekday
            if tick.is_crossed or is_lost or tick.state == self.copier:
                continue
            for state in (tick.state, self.copier) if tick.state == self.copied else (tick.state,):
                van = (self.day_after if day == self.no_van else day, state)
                vans[van] = vans.get(van, False) or tick.is_ringed or state == self.upgraded
        return dict(sorted(vans.items()))

    @property
    def by_day(self) -> dict[str, dict[str, list[str]]]:
        days: dict[str, dict[str, list[str]]] = {}
        for (day, state), has_express in self.vans.items():
            methods = days.setdefault(day.isoformat(), {"standard": [], "express": []})
            for method in ("standard", "express")[: 1 + has_express]:
                methods[method].append(state)
        return days


def make_facts(rng: Random) -> Facts:
    ticks, copied = draw_ticks(rng), rng.choice(("CA", "UT", "WA"))
    copier, thinned, upgraded = rng.sample([state for state in STATE_NAMES if state not in (REMOTE, copied)], 3)
    no_van = rng.choice(list(_NO_VAN))
    # Neither weekday touches the day that moves, so the changes come out the same in any order.
    misspoken, lost = rng.sample([each for each in range(4) if each - no_van.weekday() not in (0, 1)], 2)
    limits = rng.randrange(21, 29), rng.choice(list(_LIMIT_CHANGES))
    facts = Facts(ticks, copier, copied, thinned, upgraded, misspoken, lost, no_van, *limits)
    # The checks need a choice of express days for every state that has any.
    express = Counter(state for (_, state), has_express in facts.vans.items() if has_express)
    return facts if all(express[state] > 1 for state in STATE_NAMES if state != REMOTE) else make_facts(rng)


def make_attachments(facts: Facts, studio: Studio) -> None:
    photograph_chart(studio.path("wall-chart.jpg"), facts.ticks, studio.rng)
    voice_note(
        studio.path("voice-note.m4a"),
        [
            "Hi, it's me.",
            "The carrier called, so the chart needs some changes.",
            "Three states are affected:",
            f"{STATE_NAMES[facts.copier]},",
            f"{STATE_NAMES[facts.thinned]},",
            f"and {STATE_NAMES[facts.upgraded]}.",
            "The one I said second loses all its",
            f"{day_name[facts.misspoken_weekday]}s.",
            "No, sorry, make that",
            f"{day_name[facts.lost_weekday]}s.",
            "For the one I said first, ignore its row on the chart.",
            f"It gets exactly the same vans as {STATE_NAMES[facts.copied]}.",
            "The last of the three now gets express on every day that it has a van.",
            Pause(),
            f"And there is no van for anyone on {_NO_VAN[facts.no_van]}.",
            "Everything from that day goes one day later, rings and all.",
            "Last year we could pack",
            *spoken_number(facts.last_limit),
            "parcels a day.",
            f"This year, make it {_LIMIT_CHANGES[facts.limit_change]} than that.",
            "Thanks.",
        ],
        studio.rng,
    )
    with studio.camera() as camera:
        add_to_cart(camera.app, {"HGF-PLU-M": 1})
        page = camera.app.open("/checkout/delivery")
        page.field("Express").is_visible()
        marked = camera.annotated(page.css(".methods", "the methods"), page.text("Arrives by").nth(1))
    studio.path("checkout.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {
        "voice-note.m4a": {
            "state said first": STATE_NAMES[facts.copier],
            "state said second": STATE_NAMES[facts.thinned],
            "state said last": STATE_NAMES[facts.upgraded],
            "state to copy": STATE_NAMES[facts.copied],
            "weekday lost": f"{day_name[facts.lost_weekday]}s",
            "last year's limit": facts.last_limit,
        }
    }
