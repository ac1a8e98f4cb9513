"""Calendar files, written as the usual programs write them."""

from zlib import crc32

from codesign.authoring import Upload

TITLE = "Physio with Dr Okonkwo"


def _zone(name: str, winter: str, summer: str, *, since: int) -> str:
    """By Europe's rules east of Greenwich, and by North America's west of it."""
    if winter.startswith("+"):
        back, forward = ("1028T030000", "BYDAY=-1SU;BYMONTH=10"), ("0325T020000", "BYDAY=-1SU;BYMONTH=3")
    else:
        back, forward = ("1104T020000", "BYDAY=1SU;BYMONTH=11"), ("0311T020000", "BYDAY=2SU;BYMONTH=3")
    parts = [
        f"BEGIN:{kind}\nDTSTART:{since}{start}\nRRULE:FREQ=YEARLY;{rule}\n"
        f"TZOFFSETFROM:{before}\nTZOFFSETTO:{after}\nEND:{kind}"
        for kind, (start, rule), before, after in (
            ("STANDARD", back, summer, winter),
            ("DAYLIGHT", forward, winter, summer),
        )
    ]
    return "\n".join(("BEGIN:VTIMEZONE", f"TZID:{name}", *parts, "END:VTIMEZONE"))


def event(*lines: str, uid: str = "") -> str:
    uid = uid or f"{crc32(''.join(lines).encode()):x}"
    head = ("BEGIN:VEVENT", f"UID:{uid}@example.com", "DTSTAMP:20260324T090000Z", f"SUMMARY:{TITLE}")
    return "\n".join((*head, *lines, "END:VEVENT"))


def timed(start: str, end: str, *lines: str, zone: str = "Europe/Paris", uid: str = "") -> str:
    """`start` is like "20260413T1000", and `end` a time on that day, like "1100"."""
    return event(f"DTSTART;TZID={zone}:{start}00", f"DTEND;TZID={zone}:{start[:9]}{end}00", *lines, uid=uid)


def _folded(line: str) -> bytes:
    raw = line.encode()
    return b"\r\n ".join(raw[start : start + 74] for start in range(0, len(raw), 74))


def _file(maker: str, parts: tuple[str, ...]) -> bytes:
    text = "\n".join(("BEGIN:VCALENDAR", f"PRODID:{maker}", "VERSION:2.0", *parts, "END:VCALENDAR"))
    return b"".join(_folded(line) + b"\r\n" for line in text.splitlines())


def google(*events: str) -> Upload:
    zones = (
        _zone("Europe/Paris", "+0100", "+0200", since=2007),
        _zone("America/New_York", "-0500", "-0400", since=2007),
    )
    return Upload("calendar.ics", _file("-//Google Inc//Google Calendar 70.9054//EN", (*zones, *events)))


def apple(*events: str) -> Upload:
    return Upload("Home.ics", _file("-//Apple Inc.//macOS 15.3//EN", events))


def outlook(*events: str) -> Upload:
    zones = (
        _zone("Romance Standard Time", "+0100", "+0200", since=1601),
        _zone("Customized Time Zone", "-0400", "-0300", since=1601),
        _zone("(UTC+01:00) Amsterdam\\, Berlin\\, Bern\\, Rome\\, Stockholm\\, Vienna", "+0100", "+0200", since=1601),
    )
    maker = "-//Microsoft Corporation//Outlook 16.0 MIMEDIR//EN"
    return Upload("Calendar.ics", b"\xef\xbb\xbf" + _file(maker, (*zones, *events)))
