"""Reading the TOML files that users write, and writing files whole."""

import os
import tomllib
from pathlib import Path
from typing import TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from codesign.errors import UsageError, suggest

Model = TypeVar("Model", bound=BaseModel)


class Config(BaseModel):
    """A table that a user writes: an unknown key is a mistake, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error


def read_toml(path: Path, model: type[Model]) -> Model:
    return parse_toml(read_text(path), model, source=path)


def parse_toml(text: str, model: type[Model], *, source: Path) -> Model:
    try:
        return model.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{source}: not valid TOML: {error}.") from error
    except ValidationError as error:
        raise UsageError(f"{source}: {explain(error, model)}") from error


def read_json(path: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(read_text(path))
    except ValidationError as error:
        raise UsageError(f"{path}: {explain(error, model)}") from error


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    """One line on the first mistake. A mistyped key also makes the real one missing, so it goes first."""
    problem: ErrorDetails = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in problem["loc"]).lstrip(".")
    if problem["type"] == "extra_forbidden":
        *parents, name = problem["loc"]
        return f"unknown key '{key}'. {suggest(str(name), _table_at(model, parents).model_fields)}"
    if problem["type"] == "missing":
        return f"the key '{key}' is missing."
    message = problem["msg"].removeprefix("Value error, ")
    sentence = message if message.endswith("?") else f"{message}."
    return f"'{key}': {sentence}" if key else sentence


def _table_at(model: type[BaseModel], keys: list[str | int]) -> type[BaseModel]:
    for key in keys:
        if isinstance(key, str) and key in model.model_fields:
            annotation = model.model_fields[key].annotation
            kinds = (annotation, *get_args(annotation))
            model = next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)), model)
    return model


def require_new_folder(path: Path) -> None:
    if path.is_file() or any(path.glob("*")):
        raise UsageError(f"{path} is not empty. Name a new folder.")


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("w", encoding="utf-8", errors="replace") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
