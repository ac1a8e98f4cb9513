"""Volunteers' tide loggers, and the files that they save."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random

from codesign.authoring import Studio, Upload

from ...almanac import height

Readings = Mapping[datetime, float | None]  # by local time, in metres above chart datum; none where the sensor was dry

METRES_IN = {"m": 1.0, "cm": 0.01, "ft": 0.3048}


@dataclass(frozen=True)
class Facts:
    column: str
    most_gap: int  # minutes between two readings that may be bridged
    dry_code: int

    def hourly(self, readings: Readings, hour: datetime) -> float | None:
        good = {when: metres for when, metres in readings.items() if metres is not None}
        before = max((when for when in good if when <= hour), default=None)
        after = min((when for when in good if when >= hour), default=None)
        if not (before and after) or after - before > timedelta(minutes=self.most_gap):
            return None
        share = (hour - before) / (after - before) if after > before else 0
        return good[before] + (good[after] - good[before]) * share

    def file(self, readings: Readings, *, unit: str = "m", zero_m: float = 0, clock: str = "local") -> Upload:
        """As the logger saves it."""
        lines = ["# Skerrow volunteer logger", f"# unit: {unit}", f"# zero: {zero_m:.2f} m", f"# clock: {clock}"]
        lines += ["time,level,battery"]
        for when, metres in readings.items():
            stamp = when - timedelta(hours=clock == "GMT")
            level = self.dry_code if metres is None else round((metres - zero_m) / METRES_IN[unit], 4)
            lines.append(f"{stamp:%Y-%m-%d %H:%M},{level},3.7")
        return Upload("logger.csv", "\n".join(lines) + "\n")

    def resaved(self, readings: Readings) -> Upload:
        """As a spreadsheet in a continental language saves it again, sorted by level."""
        lines = ["# Skerrow volunteer logger;;", "# unit: m;;", '"# zero: 0.00 m";;', "# clock: local;;"]
        lines += ["battery;level;time"]
        for when, metres in sorted(readings.items(), key=lambda each: each[1] or 0):
            level = str(self.dry_code if metres is None else metres).replace(".", ",")
            lines.append(f'3,7;{level};"{when:%d/%m/%Y %H:%M}"')
        return Upload("logger (1).csv", ("\ufeff" + "\r\n".join([*lines, ";;", ""])).encode())


def make_facts(rng: Random) -> Facts:
    column = rng.choice(("Your gauge", "Your logger", "Own reading", "My gauge", "Volunteer"))
    return Facts(column, rng.choice((30, 40, 50, 70, 80)), rng.choice((-999, 9999, -99)))


def at(day: date, time: str) -> datetime:
    return datetime.fromisoformat(f"{day}T{time}")


def make_attachments(facts: Facts, studio: Studio) -> None:
    day = date(2026, 5, 13)
    readings: dict[datetime, float | None] = {}
    for minutes in range(6 * 60 + 4, 14 * 60, 12):
        metres = round(height(day, minutes) + studio.rng.uniform(0.02, 0.12), 2)
        readings[at(day, "00:00") + timedelta(minutes=minutes)] = metres if metres > 1.9 else None
    for name, upload in (
        ("from-the-logger.csv", facts.file(readings, unit="cm", zero_m=1.85, clock="GMT")),
        ("after-a-spreadsheet.csv", facts.resaved(readings)),
    ):
        content = upload.content
        studio.path(name).write_bytes(content.encode() if isinstance(content, str) else content)
