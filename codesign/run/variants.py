"""Which variant a run is on."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path

from codesign.errors import UsageError
from codesign.files import read_text
from codesign.store.folder import RunFolder

SETTING = "CODESIGN_VARIANT"
LEAST_DRAWN = 1000

Choice = int | Literal["random"] | None  # none for the user's own


def draw_variant() -> int:
    return LEAST_DRAWN + secrets.randbelow(10**12)


def own_variant() -> int:
    """The team's, or one drawn for this user on first use and kept."""
    if (variant := _own_so_far()) is not None:
        return variant
    kept = _kept()
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=kept.parent) as draft, contextlib.suppress(FileExistsError):
            print(draw_variant(), file=draft, flush=True)
            kept.hardlink_to(draft.name)  # whole or not at all, so that shards which start together agree
    except OSError as error:
        raise UsageError(f"{kept} cannot be written ({error.strerror}). Set {SETTING} to a number.") from error
    return own_variant()


def _kept() -> Path:
    return user_config_path("codesign") / "variant"


def _own_so_far() -> int | None:
    if shared := os.environ.get(SETTING, "").strip():
        return _number(shared, SETTING)
    return _number(read_text(_kept()).strip(), str(_kept())) if os.path.lexists(_kept()) else None


def variant_so_far(run: RunFolder, choice: Choice) -> int | None:
    """None if it is yet to be drawn. A run that has trials goes on as it began, whoever resumes it."""
    if isinstance(choice, int):
        return choice
    found = run.variants()
    if choice == "random":
        if file := run.read():
            return file.random_variant
        found = {each for each in found if each >= LEAST_DRAWN}
    elif (own := _own_so_far()) in found or not found:
        return own
    if len(found) > 1:
        cause = f"{run.path / 'run.json'} is damaged, and the run" if choice else run.path
        raise UsageError(f"{cause} has trials on the variants {sorted(found)}. Name one with --variant.")
    return min(found, default=None)


def choose_variant(run: RunFolder, choice: Choice) -> int:
    if (variant := variant_so_far(run, choice)) is not None:
        return variant
    return draw_variant() if choice == "random" else own_variant()


def _number(text: str, source: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 18):
        raise UsageError(f"{source} must hold a whole number of up to 18 digits, the variant, not '{text[:40]}'.")
    return int(text)
