"""The tables that say what to fetch: `install` and `release` in app.toml, and `may_add` in task.toml."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from codesign.files import Config


def _pinned(pattern: str, example: str) -> AfterValidator:
    def check(package: str) -> str:
        if not re.fullmatch(pattern, package):
            raise ValueError(f"'{package}' must name one version of a package, such as {example}")
        return package

    return AfterValidator(check)


PythonPin = Annotated[str, _pinned(r"\w[\w.-]*(\[[\w,-]+\])?==\d[\w.!+]*", "openpyxl==3.1.5")]
NpmPin = Annotated[str, _pinned(r"(@[\w.-]+/)?\w[\w.-]*@\d+\.\d+\.\d+[\w.+-]*", "date-fns@4.1.0")]


class Install(Config):
    python: str | None = None  # a requirements file or a pyproject.toml in the seed
    pip: tuple[str, ...] = ()  # or the packages themselves
    npm: bool | tuple[str, ...] = False  # from the seed's package.json, or from those of these folders
    online_scripts: bool = False  # the install scripts of npm packages may download

    @field_validator("npm", mode="before")
    @classmethod
    def _names_folders_of_the_seed(cls, npm: object) -> object:
        if isinstance(npm, bool):
            return npm
        if not (isinstance(npm, list | tuple) and all(isinstance(each, str) for each in npm)):
            raise ValueError('it must be true, or a list of folders such as ["web", "api"]')
        for folder in map(PurePosixPath, npm):
            if folder.is_absolute() or ".." in folder.parts:
                raise ValueError(f"'{folder}' is outside the seed")
        return npm

    @property
    def npm_folders(self) -> tuple[PurePosixPath, ...]:
        return (PurePosixPath(),) if self.npm is True else tuple(map(PurePosixPath, self.npm or ()))


class ExtraPackages(Config):
    """Those that a task lets the agent use beside the app's own."""

    pip: tuple[PythonPin, ...] = ()
    npm: tuple[NpmPin, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.pip, *self.npm)


class Release(Config):
    """Someone else's app, as one file in a package registry."""

    pypi: PythonPin | None = None
    npm: NpmPin | None = None
    sdist: bool = False  # PyPI's source archive, and not the wheel
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    leave_out: tuple[str, ...] = ()
    authors: str = ""
    licence: str = ""

    @field_validator("leave_out")
    @classmethod
    def _has_no_exceptions(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        if any(each.startswith("!") for each in patterns):
            raise ValueError("a pattern cannot start with '!'. List what is left out")
        return patterns

    @model_validator(mode="after")
    def _has_one_registry(self) -> Self:
        if bool(self.pypi) == bool(self.npm):
            raise ValueError("give it either 'pypi' or 'npm'")
        return self

    @property
    def name(self) -> str:
        return self.pypi or self.npm or ""
