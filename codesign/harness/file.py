"""A harness's TOML file."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from codesign.errors import suggest
from codesign.files import Config
from codesign.gateway.wires import Api
from codesign.harness.installation import VERSION, Package

PLACEHOLDERS = ("model", "gateway", "prompt_file", "prompt", "home", "images", "image")

_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_]+)\}")


def fill(text: str, values: Mapping[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), text)


class HarnessFile(Config):
    name: Annotated[str, Field(min_length=1)]
    command: Annotated[tuple[str, ...], Field(min_length=1)]
    next_command: tuple[str, ...] = ()  # for a further turn of the user
    version: str | None = None
    api: Api = "chat"
    install: Package | None = None
    image_arguments: tuple[str, ...] = ()  # for each picture, in place of the argument "{images}"
    image_mention: str = ""  # or a line for each, after the prompt
    env: dict[str, str] = {}
    files: dict[str, str] = {}  # written in its home folder
    read_only: tuple[str, ...] = ()  # more files and folders that it needs to see
    leaves: tuple[Annotated[str, Field(pattern=r"^[^/]*[^/.][^/]*$")], ...] = ()  # its own, in the workspace's root

    @model_validator(mode="after")
    def _has_no_mistyped_placeholder(self) -> Self:
        """Other braces are left alone: a command may hold a script."""
        for word in self.placeholders - set(PLACEHOLDERS):
            if (hint := suggest(word, PLACEHOLDERS, cutoff=0.8)).startswith("Did"):
                raise ValueError(f"{{{word}}} is no placeholder. {hint}")
        return self

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.install and not re.fullmatch(VERSION, self.version or ""):
            raise ValueError("[install] needs the package's exact 'version', such as \"1.2.3\"")
        if self.next_command[:1] not in ((), self.command[:1]):
            raise ValueError("'next_command' must run the same program as 'command'")
        if bool(self.image_arguments) != ("{images}" in self.command):
            raise ValueError("'image_arguments' and an argument \"{images}\" in 'command' go together")
        if outside := [name for name in self.files if name.startswith("/") or ".." in name.split("/")]:
            raise ValueError(f"[files] are named from the agent's home folder, and '{outside[0]}' is outside it")
        return self

    @property
    def placeholders(self) -> set[str]:
        texts = (*self.command, *self.next_command, *self.env.values(), *self.files.values())
        return {word for text in texts for word in _PLACEHOLDER.findall(text)}
