"""An app's variations.toml: other data that the app might have had, for the recheck."""

import re
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Self

from pydantic import RootModel, model_validator

from codesign.files import Config, read_toml

FILE = "variations.toml"
Scalar = bool | int | float | str


class Change(Config):
    file: str
    at: str  # a pattern for the addresses of values, such as "*/price"
    add: Decimal | None = None  # to a number, or days to a date, or minutes to a time of day
    to: Scalar | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.add is None) == (self.to is None):
            raise ValueError("give either 'add' or 'to'")
        return self

    def made_to(self, value: Scalar) -> Scalar:
        """A value that cannot be added to, such as an empty cell, stays."""
        if self.add is None:
            return value if self.to is None else self.to
        if isinstance(value, bool):
            return value
        if not isinstance(value, str):
            total = Decimal(str(value)) + self.add
            return int(total) if isinstance(value, int) and total == int(total) else float(total)
        if re.match(r"\d{4}-\d\d-\d\d", value):
            return f"{date.fromisoformat(value[:10]) + timedelta(int(self.add))}{value[10:]}"
        if time := re.fullmatch(r"(\d\d):(\d\d)", value):
            hours, minutes = divmod(int(time[1]) * 60 + int(time[2]) + int(self.add), 60)
            return f"{hours % 24:02}:{minutes:02}"
        return str(Decimal(value) + self.add) if re.fullmatch(r"-?\d+(\.\d+)?", value) else value


class Variations(RootModel[dict[str, tuple[Change, ...]]]):
    """By name, which completes "With ..." in a report."""


def read_variations(app: Path) -> dict[str, tuple[Change, ...]]:
    return read_toml(app / FILE, Variations).root if (app / FILE).is_file() else {}
