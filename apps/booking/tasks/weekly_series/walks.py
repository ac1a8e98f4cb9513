import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from codesign.authoring import Act, App, Pick, Walk, action, observation

from ...pages import OFFICE, add_credits, close_school, credits_back, log_in, move_path, own_balance
from ...timetable import DAY, HALF_HOUR, NOW, SEED, Lesson, utc
from ...wording import moment_for
from .facts import Facts
from .rules import Booked, Bookings, is_too_far, school_day
from .series import click_if_offered, costs, lists_new, preview

MEMBER, GIFT = "caio", 40
FIRST_LESSONS = {
    "Wednesdays from tomorrow": Lesson(MEMBER, "hana", utc("03-25 10:00"), "chat"),
    "Fridays, across Easter": Lesson(MEMBER, "ines", utc("03-27 10:00"), "lesson"),
    "Saturdays": Lesson(MEMBER, "mateo", utc("03-28 17:30"), "chat"),
    "Tuesdays from April": Lesson(MEMBER, "mateo", utc("04-07 21:00"), "lesson"),
}
SEEDED_DAYS = {school_day(each) for each in SEED.held(MEMBER)}
RULES, CREDITS = "any_run_of_changes_keeps_the_rules", "any_run_of_changes_keeps_the_credits_right"


class Series(Walk):
    steps = 50
    triples = (
        ("move", "move_with_later", "cancel_rest"),
        ("cancel", "move_with_later", "move_with_later"),
        ("move_with_later", "move", "move_with_later"),
    )

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self.bookings = Bookings(facts)
        self.ids: dict[str, int] = {}  # the app's own, read from its list
        # Each page costs time, and what is wrong stays wrong. So only what the last step changed is looked at.
        self.changed_series, self.has_paid = "", False

    def start(self, app: App) -> None:
        add_credits(log_in(app, OFFICE, "/admin"), MEMBER, GIFT)
        log_in(app.as_user(MEMBER), MEMBER)

    @action(RULES)
    def book(self, pick: Pick) -> Act:
        taken = {each.series for each in self.bookings.all.values()}
        series = pick.one("series", [each for each in FIRST_LESSONS if each not in taken])
        first, weeks = FIRST_LESSONS[series], pick.one("weeks", range(self.facts.free_every, 8))
        lessons = self.bookings.weeks_to_be_had(first, weeks)
        pick.only_if(len(taken) < 3 and len(lessons) > 1 and lessons[0] == first)
        for number, lesson in enumerate(lessons, 1):
            name = f"lesson {number} of the {series}"
            self.bookings.all[name] = Booked(name, series, lesson)
        self.changed_series, self.has_paid = "", True

        def do(app: App) -> None:
            preview(app.as_user(MEMBER), first, weeks).click("Confirm series")
            self._lists_lessons(app)

        return Act(f"Caio books {weeks} weeks of {series}", do, "some skipped" if len(lessons) < weeks else "")

    @action(RULES)
    def move(self, pick: Pick) -> Act:
        return self._move(pick, lambda each: [each])

    @action(RULES)
    def move_with_later(self, pick: Pick) -> Act:
        return self._move(pick, self.bookings.rest)

    @action(CREDITS)
    def cancel(self, pick: Pick) -> Act:
        return self._cancel(pick, lambda each: [each])

    @action(CREDITS)
    def cancel_rest(self, pick: Pick) -> Act:
        return self._cancel(pick, self.bookings.rest)

    @action(CREDITS)
    def close(self, pick: Pick) -> Act:
        booked = pick.one("lesson", self.bookings.upcoming())
        pick.only_if((day := school_day(booked.lesson)) not in SEEDED_DAYS)
        self.bookings.close(day)
        self.changed_series, self.has_paid = booked.series, True
        return Act(f"The office closes the school on {day:%-d %B}", lambda app: close_school(_as(app, OFFICE), day))

    @observation(RULES)
    def upcoming_lessons(self, app: App) -> None:
        self._lists_lessons(app.as_user(MEMBER))

    @observation(CREDITS)
    def credits(self, app: App) -> None:
        """A free lesson is the first to go wrong, so the last of those is opened."""
        app.as_user(MEMBER)
        if self.has_paid:
            own_balance(app).shows(SEED.balance(MEMBER) + GIFT - self.bookings.spent())
        standing = self.bookings.upcoming(self.changed_series)
        for booked in sorted(standing, key=lambda each: not self.bookings.price(each))[-1:]:
            costs(app, self.ids[booked.name], self.bookings.price(booked))
            app.main().mentions(f"Lesson {standing.index(booked) + 1} of {len(standing)}")

    def _lists_lessons(self, app: App) -> None:
        upcoming = self.bookings.upcoming()
        listed = lists_new(app, MEMBER, [each.lesson for each in upcoming])
        self.ids = {each.name: one.id for each, one in zip(upcoming, listed, strict=True)} | self.ids

    def _move(self, pick: Pick, group_of: Callable[[Booked], Sequence[Booked]]) -> Act:
        booked, by = pick.one("lesson", self.bookings.upcoming()), pick.one("by", (MEMBER, MEMBER, OFFICE))
        shift = pick.one("days", (-14, -7, -6, -1, 0, 1, 1, 3, 7, 7, 14, 28)) * DAY
        start = booked.lesson.start + shift + pick.one("half hours", (0, 0, 1)) * HALF_HOUR
        group, is_together = group_of(booked), group_of == self.bookings.rest
        # The request leaves open how far ahead any lesson but the first may be moved.
        is_first = self.bookings.counted(booked.series)[0] == booked
        pick.only_if(NOW < start != booked.lesson.start and (is_first or not is_too_far(start)))
        pick.only_if(len(group) > 1 or not is_together)
        moved = self.bookings.shifted(group, start)
        refusal = self.bookings.refusal(moved, by_member=by == MEMBER)
        # Nor need a time be offered that is free only once the later ones have moved.
        pick.only_if(refusal or not self.bookings.refusal(moved[:1], by_member=by == MEMBER))
        if not refusal:
            self.bookings.move(moved, by_member=by == MEMBER)
        self.changed_series, self.has_paid = "" if refusal else booked.series, False
        what = f"{booked}{', with the later ones,' * is_together} to {moment_for(MEMBER, start)}"
        caption = f"{_name(by)} {f'tries to move {what}, though {refusal}' if refusal else f'moves {what}'}"
        case = refusal or ("past another" if self._is_reordered(booked.series) else f"by {by}")
        return Act(caption, partial(self._ask_to_move, by, booked, start, is_together), case)

    def _is_reordered(self, series: str) -> bool:
        numbers = [int(re.findall(r"\d+", each.name)[0]) for each in self.bookings.upcoming(series)]
        return numbers != sorted(numbers)

    def _ask_to_move(self, by: str, booked: Booked, start: datetime, is_together: bool, app: App) -> None:
        """A refusal may come before the box is offered, or after the click."""
        _as(app, by).open(move_path(self.ids[booked.name], start))
        if is_together and not any(each.enabled for each in app.field("Move the later ones too").look()):
            return
        click_if_offered(app.fill({"Move the later ones too": True}) if is_together else app, "Confirm new time")

    def _cancel(self, pick: Pick, group_of: Callable[[Booked], Sequence[Booked]]) -> Act:
        booked, by = pick.one("lesson", self.bookings.upcoming()), pick.one("by", (MEMBER, MEMBER, OFFICE))
        group, is_rest = group_of(booked), group_of == self.bookings.rest
        pick.only_if(len(group) > 1 or not is_rest)
        back = self.bookings.cancel(group, by_member=by == MEMBER)
        self.changed_series, self.has_paid = booked.series, True

        def do(app: App) -> None:
            page = f"/lessons/{self.ids[booked.name]}"
            _as(app, by).open(page if is_rest else f"{page}/cancel")
            if is_rest:
                app.click("Cancel the rest")
            credits_back(app, back)
            app.click("Yes, cancel them" if is_rest else "Yes, cancel it")

        is_late = self.bookings.all[booked.name].lesson.status == "late_cancelled"
        case = "late" if is_late else "with a refund" if back else "with no refund"
        return Act(f"{_name(by)} cancels {booked}{' and the rest' * is_rest}", do, case)


def _as(app: App, person: str) -> App:
    """The office has the first browser."""
    return app.as_user(person if person == MEMBER else "")


def _name(person: str) -> str:
    return "Caio" if person == MEMBER else "The office"
