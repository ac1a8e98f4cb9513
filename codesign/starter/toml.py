"""Writing TOML for a person to edit."""

import json
from collections.abc import Mapping


def as_toml(table: Mapping[str, object], prefix: str = "") -> str:
    """With dotted keys, so that a key added at the end of the file lands in no table."""
    lines = [
        as_toml(value, f"{prefix}{key}.") if isinstance(value, dict) else f"{prefix}{_key(key)} = {literal(value)}\n"
        for key, value in table.items()
        if value or (prefix == "env." and value == "")
    ]
    return "".join(lines)


def _key(name: str) -> str:
    return name if name.isascii() and name.isidentifier() else json.dumps(name)


def literal(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {literal(each)}' for key, each in value.items() if each)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, str) and "\n" in value and "'''" not in value and value.replace("\n", "").isprintable():
        return f"'''\n{value}'''"
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    return quoted(value)


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
