"""What each tutor marked on their sheet, and the hours that it comes to."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random

from ...timetable import Week

HALF_HOURS = 30  # along a sheet's ruler
_HALVES = ((1, 14), (16, 29))  # a bar lies within one, so two teaching bars never touch


@dataclass(frozen=True)
class Bar:
    weekday: int
    start: int  # in half hours along the ruler
    end: int
    kind: str = "teaching"  # or "preparing", or "scribbled"
    moved_to: int | None = None


@dataclass(frozen=True)
class Sheet:
    tutor: str
    starts_on: date
    first_hour: int
    bars: tuple[Bar, ...]
    ditto: int  # the weekday that repeats the one above

    @property
    def week(self) -> Week:
        spans = {
            (bar.weekday if bar.moved_to is None else bar.moved_to, self._wall(bar.start), self._wall(bar.end))
            for bar in self.bars
            if bar.kind == "teaching"
        }
        return frozenset(spans | {(self.ditto, *span[1:]) for span in spans if span[0] == self.ditto - 1})

    def _wall(self, half_hours: int) -> str:
        return f"{self.first_hour + half_hours // 2:02}:{half_hours % 2 * 30:02}"


def draw_sheet(tutor: str, starts_on: date, rng: Random) -> Sheet:
    # The ditto and the day that it repeats are at one end, clear of arrows and scribbles, so it has one meaning.
    ditto = rng.choice((1, 6))
    others = [day for day in range(7) if day not in (ditto - 1, ditto)]
    bars: list[Bar] = []
    for low, high in _HALVES:
        top = rng.choice(others[:3])
        source, target = rng.sample((top, top + 2), 2)
        scribbled = rng.choice([day for day in others if not top <= day <= top + 2])
        for day in (ditto - 1, *others):
            start = rng.randint(low, low + 5)
            bar = Bar(day, start, rng.randint(start + 4, high))
            if day == source:
                bars.append(replace(bar, moved_to=target))
            elif day == scribbled:
                bars.append(replace(bar, kind="scribbled"))
            elif day != target:
                bars += _with_preparation(bar, rng)
    return Sheet(tutor, starts_on, rng.randint(6, 8), tuple(bars), ditto)


def _with_preparation(bar: Bar, rng: Random) -> list[Bar]:
    if bar.end - bar.start < 7 or rng.random() < 0.3:
        return [bar]
    cut = rng.randint(bar.start + 2, bar.end - 4)
    resume = cut + rng.randint(1, 2)
    return [replace(bar, end=cut), Bar(bar.weekday, cut, resume, "preparing"), replace(bar, start=resume)]
