"""What a check can assert of a place. Where several things match, it must hold of them all."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Self, TypeVar

from PIL import Image

from codesign.browser import pixels, values
from codesign.browser.claims import Claim, Look, NamedQuery, Part, Strength
from codesign.browser.place import Place, photograph
from codesign.browser.seen import Seen, see
from codesign.browser.session import Session
from codesign.browser.values import Value, spell

OVERLAP_PX = 2
REST_SEC = 0.2
CONTAINERS = ("main", "region", "dialog")
INFERRED = ("region", "dialog", "figure", "detail", "row", "rows", "cell", "field")  # from the layout, maybe wrongly

Option = TypeVar("Option", bound=Value)


def _nothing(place: Place) -> Look:
    return Look(False, "no such thing", place._sought)


def _quote(matches: Sequence[Seen]) -> str:
    return " and ".join(f'"{" ".join(each.text.split())}"' for each in matches[:5])


def _list(several: Iterable[Value]) -> str:
    return ", ".join(map(spell, several))


def _unscrolled(seen: Seen) -> Seen:
    return seen.model_copy(update={"box": seen.box.model_copy(update={"y": seen.list_y})})


def _each(
    test: Callable[[Seen], bool], describe: Callable[[Seen], str] | None = None
) -> Callable[[Session, list[Seen]], Look]:
    def look(_: Session, matches: list[Seen]) -> Look:
        failing = [seen for seen in matches if not test(seen)]
        shown = failing or matches
        return Look(not failing, describe(shown[0]) if describe else _quote(shown))

    return look


class Expectations(Place):
    def shows(self, value: Value, *, beside: Sequence[Value] = ()) -> Self:
        """This value, and no other of its kind but those `beside` it. Of a string: that whole text."""
        look = _each(lambda seen: values.shows(seen.text, value, beside))
        return self._hold(f"to show {spell(value)}", look, "exact", self._parts([value], beside=beside), [value])

    def mentions(self, *wanted: Value) -> Self:
        """Each value, somewhere among anything else. For a number that is the point of a check, use `shows`."""
        look = _each(lambda seen: all(values.mentions(seen.text, each) for each in wanted))
        return self._hold(
            f"to mention {_list(wanted)}", look, "presence", self._parts(wanted), wanted, needs_all_text=False
        )

    def says(self, sentence: str) -> Self:
        """These words in this order, whatever the punctuation between them."""
        look = _each(lambda seen: values.says(seen.text, sentence))
        return self._hold(f'to say "{sentence}"', look, needs_all_text=False)

    def lacks(self, *unwanted: Value) -> Self:
        def look(_: Session, matches: list[Seen]) -> Look:
            present = [each for each in unwanted if any(values.mentions(seen.text, each) for seen in matches)]
            return Look(not present, _list(present) or "none of them")

        return self._hold(f"not to mention {_list(unwanted)}", look, "absence")

    def amount(self) -> Decimal:
        """The one amount shown here, for a check of how it changes."""
        found: list[Decimal] = []

        def has_one(seen: Seen) -> bool:
            found[:] = values.amounts(seen.text)
            return len(found) == 1

        self.satisfies("to show one amount", has_one)
        return found[0]

    def which(self, options: Sequence[Option]) -> Option:
        """The first of these that is shown here, for a check that builds on what the app has worked out."""
        found: list[Option] = []

        def has_one(seen: Seen) -> bool:
            found[:] = [each for each in options if values.mentions(seen.text, each)]
            return bool(found)

        self.satisfies(f"to show one of {_list(options[:3])}{' and so on' * (len(options) > 3)}", has_one)
        return found[0]

    def picture(self) -> Image.Image:
        """As it is drawn now, for a check of a drawing."""
        self.is_visible()
        return photograph(self._trace.session, self.look()[0]).convert("RGB")

    def is_visible(self) -> Self:
        return self.satisfies("to be visible", lambda _: True)

    def is_absent(self) -> Self:
        return self._count("to be absent", 0)

    def has_count(self, count: int) -> Self:
        return self._count(f"to number {count}", count)

    def lists(self, wanted: Sequence[Value], *, then_more: bool = False) -> Self:
        """One match for each value, in this order, and no others unless `then_more`."""

        def look(_: Session, matches: list[Seen]) -> Look:
            is_complete = len(matches) >= len(wanted) if then_more else len(matches) == len(wanted)
            for position, (seen, value) in enumerate(zip(matches, wanted, strict=False), start=1):
                if not values.mentions(seen.text, value):
                    return Look(False, f"{_quote([seen])} at position {position} of {len(matches)}")
            return Look(is_complete, f"{len(matches)} of them, starting with {_quote(matches[:2])}")

        return self._hold(f"to be, in order, {_list(wanted)}", look, "exact", self._parts(wanted, in_turn=True), wanted)

    def is_checked(self, checked: bool = True) -> Self:
        return self.satisfies(
            "to be ticked" if checked else "not to be ticked",
            lambda seen: seen.checked == checked,
            lambda seen: "it ticked" if seen.checked else "it not ticked",
        )

    def is_enabled(self, enabled: bool = True) -> Self:
        return self.satisfies(
            "to be enabled" if enabled else "to be disabled",
            lambda seen: seen.enabled == enabled,
            lambda seen: "it enabled" if seen.enabled else "it disabled",
        )

    def is_focused(self) -> Self:
        return self.satisfies(
            "to have the focus", lambda seen: seen.focused, lambda seen: "it" if seen.focused else "the focus elsewhere"
        )

    def is_above(self, other: Place) -> Self:
        return self._relate("above", other, lambda a, b: a.box.bottom <= b.box.y + OVERLAP_PX)

    def is_left_of(self, other: Place) -> Self:
        """And level with it."""
        return self._relate(
            "left of",
            other,
            lambda a, b: a.box.right <= b.box.x + OVERLAP_PX and a.box.y < b.box.bottom and b.box.y < a.box.bottom,
        )

    def has_colour(self, colour: str, *, present: bool = True) -> Self:
        """Some of it is drawn in this CSS colour: as text, a fill or a border."""

        def look(session: Session, matches: list[Seen]) -> Look:
            counts = [pixels.count_colour(photograph(session, seen), colour) for seen in matches]
            return Look(all((count >= 12) == present for count in counts), f"{counts[0]} pixels of it")

        return self._hold(
            f"{'to' if present else 'not to'} have the colour {colour}", look, "presence" if present else "absence"
        )

    def has_bars(self, amounts: Sequence[Decimal | float], *, sideways: bool = False) -> Self:
        """Upright bars from left to right, or `sideways` bars from the top down, in proportion to the amounts."""

        def look(session: Session, matches: list[Seen]) -> Look:
            def measure() -> list[int]:
                return pixels.bar_heights(photograph(session, matches[0]).rotate(90 * sideways, expand=True))

            if not pixels.are_proportional(lengths := measure(), [float(each) for each in amounts]):
                return Look(False, f"bars {lengths} px long")
            session.pause(REST_SEC)  # bars that are still growing pass through other proportions
            return Look(lengths == measure(), f"bars {lengths} px long")

        return self._hold(f"to have bars in proportion to {', '.join(map(str, amounts))}", look, "exact")

    def satisfies(
        self, expected: str, test: Callable[[Seen], bool], describe: Callable[[Seen], str] | None = None
    ) -> Self:
        """Any other claim. `expected` completes "Expect the row ..."; `describe` completes "saw ..."."""
        return self._hold(expected, _each(test, describe))

    def _parts(self, wanted: Sequence[Value], *, beside: Sequence[Value] = (), in_turn: bool = False) -> list[Part]:
        """None for the whole page, where a value may stand for any reason. One `beside` is never missed."""

        def part(index: int, value: Value) -> Part:
            def is_there(session: Session, _: object) -> bool:
                matches = see(session, self._query)
                shown = matches[index : index + 1] if in_turn else matches
                return bool(shown) and all(values.mentions(each.text, value) for each in shown)

            return Part(value, is_there)

        parts = [*(part(*each) for each in enumerate(wanted)), *(Part(each, lambda *_: True) for each in beside)]
        return parts if self._query and len(parts) > 1 else []

    def _relate(self, relation: str, other: Place, test: Callable[[Seen, Seen], bool]) -> Self:
        def look(session: Session, matches: list[Seen]) -> Look:
            if not (others := see(session, other._query)):
                return _nothing(other)
            if all(each.list_y is not None for each in [*matches, *others]):  # seen at different scroll positions
                matches, others = list(map(_unscrolled, matches)), list(map(_unscrolled, others))
            first, second = matches[0].box, others[0].box
            where = f"the one at ({first.x:.0f}, {first.y:.0f}) and the other at ({second.x:.0f}, {second.y:.0f})"
            return Look(all(test(a, b) for a in matches for b in others), where)

        return self._hold(f"to be {relation} {other._name}", look)

    def _count(self, expected: str, count: int) -> Self:
        query = self._query

        def look(session: Session, _: object) -> Look:
            matches = see(session, query)
            # Nothing is absent from a section that is itself missing.
            if not matches and query[:-1] and not see(session, query[:-1]):
                return Look(False, "no such thing", NamedQuery(query[:-1], self._names[:-1]))
            return Look(
                len(matches) == count,
                f"{len(matches)}: {_quote(matches)}" if matches else "none",
                None if matches else self._sought,
            )

        self._trace.hold(Claim(self._name, expected, look, query, "exact" if count else "absence"))
        return self

    def _hold(
        self,
        expected: str,
        judge: Callable[[Session, list[Seen]], Look],
        strength: Strength = "presence",
        parts: Sequence[Part] = (),
        wanted: Sequence[Value] = (),
        needs_all_text: bool = True,
    ) -> Self:
        query = self._query

        def judged(session: Session, matches: list[Seen]) -> Look:
            if matches and not query:  # an alert() is one of the page's ways to say something
                matches = [matches[0].model_copy(update={"text": "\n".join([*session.messages, matches[0].text])})]
            return judge(session, matches) if matches else _nothing(self)

        def look(session: Session, _: object) -> Look:
            # Rows out of view can only add to the text of what holds them. Where rows are sought, they may be matches.
            may_stop = not needs_all_text and all(step[0] in CONTAINERS for step in query)
            return judged(session, see(session, query, suffices=lambda seen: may_stop and judged(session, seen).ok))

        def is_elsewhere(session: Session) -> bool:
            if not (wanted and query and query[-1][0] in INFERRED):
                return False
            text = session.probe("read")["text"]
            return all(values.mentions(text, each) for each in wanted)

        self._trace.hold(Claim(self._name, expected, look, query, strength, parts, is_elsewhere))
        return self
