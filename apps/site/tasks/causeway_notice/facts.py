"""The harbour master's voice note: new margins at the gates, a longer wait after big tides, and a raised road."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.speech import Part, Pause, spoken_number, voice_note

from ...almanac import DAY, OPEN_DAYS, ROAD_M, TODAY, Span, closures, floods, free_arrivals, leave_by
from ...pages import plan_visit
from ...tickets import Party

WORKS = date(2026, 6, 9)
BIG_TIDE_M = 5.0
PEAK_ABOVE_HOURS_M = 0.08  # high water falls between two hourly heights, and tops both by up to this


@dataclass(frozen=True)
class Facts:
    before: int
    after: int
    planned_cm: int
    raised_cm: int
    least_stay: int

    @property
    def raised_road_m(self) -> float:
        return round(ROAD_M + self.raised_cm / 100, 2)

    def road_m(self, day: date) -> float:
        return self.raised_road_m if day > WORKS else ROAD_M

    def closures(self, day: date) -> list[Span]:
        if day < TODAY:
            return closures(day)
        return closures(day, self.road_m(day), self.before, lambda peak: self.after * (1 + (peak >= BIG_TIDE_M)))

    def arrivals(self, day: date, shut: list[Span] | None = None) -> list[int]:
        shut = self.closures(day) if shut is None else shut
        return [
            each
            for each in free_arrivals(day, shut)
            if not any(0 < span.start - each < self.least_stay for span in shut)
        ]

    def peaks(self, day: date) -> list[float]:
        return [peak for flood, peak in floods(day, self.road_m(day)) if 0 < flood.end < DAY]

    def is_clear_cut(self, day: date) -> bool:
        """Whether the day's closures are the same however high water is found, and whenever the road is raised."""
        is_near_a_change = day in (TODAY, WORKS, WORKS + timedelta(1))
        is_near_the_mark = any(BIG_TIDE_M - PEAK_ABOVE_HOURS_M <= peak < BIG_TIDE_M for peak in self.peaks(day))
        return not (is_near_a_change or is_near_the_mark)

    def long_visits(self, *, cut_short: bool) -> list[tuple[date, int]]:
        """Days and arrival times, ended by the gates or by closing time."""
        return [
            (day, arrival)
            for day in filter(self.is_clear_cut, OPEN_DAYS)
            for arrival in self.arrivals(day)
            if (leave := leave_by(day, arrival, self.closures(day))) - arrival > 150
            and (leave != leave_by(day, arrival, [])) == cut_short
        ]

    @property
    def first_leave_by(self) -> int:
        """For the visit that the first judge plans, and so what the fake types in."""
        day, arrival = self.long_visits(cut_short=True)[0]
        return leave_by(day, arrival, self.closures(day))


def make_facts(rng: Random) -> Facts:
    planned, raised = rng.sample((22, 24, 26, 28, 32, 34, 36), 2)
    return Facts(rng.choice((20, 25, 30)), rng.choice((35, 40, 45)), planned, raised, rng.choice((55, 65, 75, 85)))


def script(facts: Facts) -> list[Part]:
    return [
        "Hello, it's the harbour master, about the causeway gates.",
        "A quarter of an hour each side isn't enough any more, so from today, shut them",
        *(*spoken_number(facts.after), "minutes before the water reaches the road,"),
        *("and keep them shut for", *spoken_number(facts.before), "minutes after it clears."),
        "Any tide that tops out at five metres or more leaves weed behind, so after one of those the wait is doubled. "
        "Only the wait afterwards, mind.",
        Pause(0.4),
        *("When they resurface it in June, the road comes up. The plans say", *spoken_number(facts.planned_cm)),
        *("centimetres, but the contractor tells me it will really be", *spoken_number(facts.raised_cm)),
        *("centimetres higher.", "That counts from the morning after the works."),
        Pause(0.4),
        "And don't give anyone an arrival time that leaves them less than",
        *(*spoken_number(facts.least_stay), "minutes before the gates shut."),
        Pause(0.6),
        "Hang on, I gave you those first two numbers the wrong way round. Swap them over.",
        "Oh, and leave the days gone by just as they were. That's our record. Goodbye.",
    ]


def make_attachments(facts: Facts, studio: Studio) -> None:
    voice_note(studio.path("voicemail.m4a"), script(facts), studio.rng)
    with studio.camera() as camera:
        day = date(2026, 5, 16)
        plan_visit(camera.app, day, free_arrivals(day, closures(day))[0], Party(adults=2))
        marked = camera.annotated(camera.app.css(".plan-item .muted", "the visit's day"))
    studio.path("plan.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    spoken = {"margin before": facts.before, "wait": facts.after, "rise": facts.raised_cm, "stay": facts.least_stay}
    return {"voicemail.m4a": dict(spoken)}
