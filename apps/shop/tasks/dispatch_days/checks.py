"""Only the first two checks rest on the attachments. The others go by the vans in the app's own table."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from itertools import permutations
from typing import TypeVar

from codesign.authoring import App, Draw, Target

from ...pages import add_to_cart, fill_cart, fulfill, open_stockroom, past_orders_are_unchanged, summary
from ...till import STATE_NAMES, Order, usd
from .chart import DAYS, REMOTE, working_days_after
from .facts import Facts, Vans

T = TypeVar("T")

BASKET = {"ENM-COB": 1}
FIRST, SECOND, THIRD = "PR-1049", "PR-1050", "PR-1051"
NEAR, FAR = ("CO", "NM", "UT", "WY"), ("CA", "MN", "OR", "PA", "WA")


def chart_is_entered(app: App, facts: Facts, draw: Draw) -> None:
    _compare(app, facts, lambda day, state: not _is_spoken_of(facts, day, state))
    day = draw.choice("day", DAYS[1:], first=DAYS[0])
    express = [state for (each, state), is_ringed in facts.vans.items() if each == day and is_ringed]
    if charted := [state for state in express if not _is_spoken_of(facts, day, state)]:
        _row(app, day).cell("Express").mentions(*charted)


def voice_note_is_applied(app: App, facts: Facts, draw: Draw) -> None:
    _compare(app, facts, lambda day, state: _is_spoken_of(facts, day, state))
    app.field("Parcels a day").shows(facts.limit)
    state = draw.choice("state", (facts.copier, facts.upgraded), first=facts.thinned)
    _start(app, state)
    _offers(app, _days(facts.vans, state))


def checkout_promises_from_the_dispatch_day(app: App, facts: Facts, draw: Draw) -> None:
    vans, state = _open_table(app), draw.choice("state", FAR, first="UT")
    standard, express = _days(vans, state), _days(vans, state, "express")
    _start(app, state)
    _offers(app, standard)
    _promises(app.click("Continue to review").main(), standard[0], state)
    app.back().field("Express").click()
    _offers(app, express)
    app.fill({"Dispatch day": express[1]}).click("Continue to review")
    _promises(app.main(), express[1], state, "express")
    app.click("Place order").heading(f"Order {FIRST}").is_visible()
    for _ in app.revisits():
        _promises(app.main(), express[1], state, "express")


def choice_stands_while_on_offer(app: App, facts: Facts, draw: Draw) -> None:
    vans, start = _open_table(app), draw.choice("state", FAR, first="CO")
    state, other, day = _any(
        app,
        (
            (state, other, day)
            for state in (start, *NEAR)
            for other in NEAR + FAR
            for day in _days(vans, state)[1:]
            if other != state and day in _days(vans, other)[1:] and not vans[day, other]
        ),
    )
    _start(app, state).fill({"Dispatch day": day}).click("Continue to review").reload()
    _promises(app.main(), day, state)
    app.open("/cart").fill({"Ship to": STATE_NAMES[other]})
    _promises(app.open("/checkout/review").main(), day, other)
    app.open("/checkout/delivery").field("Express").click()
    express = _days(vans, other, "express")
    _promises(app.click("Continue to review").main(), express[0], other, "express")
    app.back().fill({"Dispatch day": express[-1]}).click("Continue to review").click("Place order")
    app.heading(f"Order {FIRST}").is_visible()
    _promises(_start(app, other).click("Continue to review").main(), _days(vans, other)[0], other)


def packers_see_the_day(app: App, facts: Facts, draw: Draw) -> None:
    days = _days(_open_table(app), "CO")
    late, early = days[-draw.integer("days from the last", first=1, low=2, high=3)], days[1]
    _book(app, "CO", late)
    _book(app, "CO", early)
    _start(app, "CO").fill({"Dispatch day": late}).field("Pickup").click()
    app.click("Continue to review").click("Place order").heading(f"Order {THIRD}").is_visible()
    to_pack = open_stockroom(app).region("Orders to pack")
    to_pack.row(FIRST).mentions(late)
    to_pack.row(SECOND).mentions(early).is_above(to_pack.row(FIRST))
    for number in ("PR-1048", THIRD):
        to_pack.row(number).lacks(late, "Invalid Date").is_above(to_pack.row(SECOND))
    app.open(f"/slips/{FIRST}").main().mentions(late)
    app.open(f"/slips/{THIRD}").main().lacks(late, "undefined")


def days_are_never_overbooked(app: App, facts: Facts, draw: Draw) -> None:
    vans, state = _open_table(app), draw.choice("state", FAR, first="CO")
    other, day = _any(app, ((each, day) for each in NEAR[1:] for day in _days(vans, state) if day in _days(vans, each)))
    _set_limit(app, 2)
    _book(app, state, day)
    fulfill(app, FIRST)
    _book(app, other, day)
    _start(app, state)
    for _ in app.revisits(second_session=False):
        _offers(app, [each for each in _days(vans, state) if each != day])
    app.open(f"/orders/{SECOND}").click("Cancel order").click("Yes, cancel it")
    _offers(app.open("/checkout/delivery"), _days(vans, state))
    _open_table(app)
    _row(app, day).cell("Booked").shows(1, beside=[2])


def stale_checkout_never_changes_dates_silently(app: App, facts: Facts, draw: Draw) -> None:
    def is_shown_instead(day: date) -> None:
        if _arrival(day, state) not in _dates(app.switch_tab(0).main().look()[0].text):  # unless it has caught up
            app.click("Place order")
        _promises(app.main(), day, state)
        app.main().lacks("Your order is confirmed")

    state = draw.choice("state", FAR, first="CO")
    days = _days(_open_table(app), state)
    _book(app, state, days[0])
    _promises(_start(app, state).click("Continue to review").main(), days[0], state)
    _open_table(app.open_tab("/orders"))
    _set_limit(app, 1)
    is_shown_instead(days[1])
    _row(app.switch_tab(1), days[1]).click("Call off")
    is_shown_instead(days[2])
    app.click("Place order").heading(f"Order {SECOND}").is_visible()
    _promises(app.main(), days[2], state)


def calling_off_moves_orders(app: App, facts: Facts, draw: Draw) -> None:
    state = draw.choice("state", FAR, first="CO")
    # Not the earliest day, which has room and must not be moved back to.
    day, next_day, last_day = _days(_open_table(app), state)[1:4]
    _set_limit(app, 2)
    for each in (day, day, next_day):
        _book(app, state, each)
    _open_table(app)
    _row(app, day).click("Call off")
    app.main().rows().lacks(day)
    for each, booked in ((next_day, 2), (last_day, 1)):
        _row(app, each).cell("Booked").shows(booked, beside=[2])
    app.open(f"/slips/{SECOND}").main().mentions(last_day)
    _promises(app.open(f"/orders/{FIRST}").main(), next_day, state)
    app.open(f"/orders/{SECOND}")
    for _ in app.revisits():
        _promises(app.main(), last_day, state)


def calling_off_is_all_or_nothing(app: App, facts: Facts, draw: Draw) -> None:
    vans, start = _open_table(app), draw.choice("state", FAR, first="CO")
    # The second order's state has later vans, but none of them is express.
    movable, stuck, day = _any(
        app,
        (
            (movable, stuck, day)
            for stuck, movable in permutations(dict.fromkeys((start, *NEAR, *FAR)), 2)
            for day in _days(vans, stuck, "express")[-1:]
            if day in _days(vans, movable)[:-1] and day != _days(vans, stuck)[-1]
        ),
    )
    _book(app, movable, day)
    _book(app, stuck, day, "express")
    _open_table(app)
    _row(app, day).click("Call off")
    app.says("No later van")
    _promises(app.open(f"/orders/{FIRST}").main(), day, movable)
    fulfill(app, SECOND)  # no longer open, so no longer in the way
    _open_table(app)
    _row(app, day).click("Call off")
    app.main().rows().lacks(day)
    later = next(each for each in _days(vans, movable) if each > day)
    _promises(app.open(f"/orders/{FIRST}").main(), later, movable)


def checkout_works_with_no_van(app: App, facts: Facts, draw: Draw) -> None:
    order = Order({"RGB-MAR": draw.integer("beanies", first=1, low=2, high=3)}, state=REMOTE, method="pickup")
    fill_cart(app, order)
    for day in _days(_open_table(app), REMOTE):
        _row(app, day).click("Call off")
        app.main().rows().lacks(day)
    app.open("/cart").main().mentions("Order summary").lacks("NaN", "undefined")
    totals = [seen.text for seen in summary(app).figure("Total").look()]
    app.holds("the cart's total", "not to be $0.00", not any("$0.00" in text for text in totals), " ".join(totals))
    app.click("Check out").click("Continue to delivery")
    app.text("No van").is_visible()
    app.field("Standard").is_enabled(False)
    app.field("Pickup").click()
    app.click("Continue to review").main().mentions(date(2025, 10, 17))
    app.click("Place order").heading(f"Order {FIRST}").is_visible()
    summary(app).figure("Total").shows(usd(order.bill().total))


def past_orders_keep_their_promises(app: App, facts: Facts, draw: Draw) -> None:
    app.open("/orders/PR-1047").main().mentions(date(2025, 10, 20)).lacks("Invalid Date", "undefined")
    past_orders_are_unchanged(app, facts, draw)


def _is_spoken_of(facts: Facts, day: date, state: str) -> bool:
    return state in (facts.copier, facts.thinned, facts.upgraded) or day in (facts.no_van, facts.day_after)


def _compare(app: App, facts: Facts, is_wanted: Callable[[date, str], bool]) -> None:
    def spelled(vans: Vans, state: str) -> str:
        days = [day for day in _days(vans, state) if is_wanted(day, state)]
        return ", ".join(f"{day:%b} {day.day}{' with express' * vans[day, state]}" for day in days) or "none"

    entered = _open_table(app)
    for state, name in STATE_NAMES.items():
        app.expect(f"the vans for {name}", spelled(entered, state), equals=spelled(facts.vans, state))


def _dates(text: str) -> list[date]:
    """The season's dates in a text, however they are written."""

    def is_there(month: int, name: str, day: int) -> bool:
        forms = rf"{name}[a-z]*\.? 0?{day}|0?{day}(?:st|nd|rd|th)? {name}|{month}[-/]0?{day}"
        return re.search(rf"(?<!\d)(?:{forms})(?!\d)", text, re.IGNORECASE) is not None

    months = ((10, "Oct"), (11, "Nov"))
    return [
        date(2025, month, day) for month, name in months for day in range(1, 42 - month) if is_there(month, name, day)
    ]


def _open_table(app: App) -> Vans:
    open_stockroom(app).click("Dispatch days")
    app.main().control("Call off").is_visible()
    return {
        (day, state): times > 1
        for seen in app.main().rows().look()
        for day in _dates(seen.text)[:1]
        for state in STATE_NAMES
        if (times := len(re.findall(rf"\b{state}\b", seen.text)))
    }


def _row(app: App, day: date) -> Target:
    rows = app.main().rows()
    return rows.nth(_any(app, (index for index, seen in enumerate(rows.look()) if day in _dates(seen.text))))


def _any(app: App, candidates: Iterable[T]) -> T:
    found = next(iter(candidates), None)
    if found is None:
        with app.scene():
            app.holds("the table", "to have the days that this check needs", False, "none")
    assert found is not None
    return found


def _days(vans: Vans, state: str, method: str = "standard") -> list[date]:
    return sorted(
        day for (day, to), has_express in vans.items() if to == state and (has_express or method == "standard")
    )


def _arrival(day: date, state: str, method: str = "standard") -> date:
    near, far = (3, 5) if method == "standard" else (1, 2)
    return working_days_after(day, near if state in NEAR else far)[-1]


def _set_limit(app: App, limit: int) -> None:
    app.fill({"Parcels a day": limit}).click("Save")


def _start(app: App, state: str) -> App:
    """Leaves the delivery step open."""
    if state == "CO":
        add_to_cart(app, BASKET)
    else:
        fill_cart(app, Order(BASKET, state=state))
    return app.open("/checkout/delivery")


def _book(app: App, state: str, day: date, method: str = "standard") -> None:
    with app.scene():
        _start(app, state)
        if method != "standard":
            app.field(method).click()
        app.fill({"Dispatch day": day}).click("Continue to review").click("Place order")
        app.main().mentions("Your order is confirmed")


def _offers(app: App, days: list[date]) -> None:
    app.field("Dispatch day").satisfies(
        f"to offer {', '.join(f'{day:%b} {day.day}' for day in days)}",
        lambda seen: [day for option in seen.options for day in _dates(option)] == days,
        lambda seen: "; ".join(seen.options),
    )


def _promises(place: Target, day: date, state: str, method: str = "standard") -> None:
    place.mentions(day, _arrival(day, state, method))
