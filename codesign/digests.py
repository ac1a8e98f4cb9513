"""Digests. Those of code follow its meaning: a comment, a docstring or a change of layout alters none."""

import ast
import hashlib
import os
import stat
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from codesign.files import parse_python
from codesign.folders.trees import NEVER_SOURCE, walk

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def digest(*parts: Path | str, leave_out: Sequence[str] = NEVER_SOURCE) -> str:
    """Of texts, files and whole trees. A path that does not exist counts as empty."""
    hasher = hashlib.sha256()

    def add(content: bytes) -> None:
        hasher.update(len(content).to_bytes(8, "big") + content)

    for part in parts:
        if isinstance(part, str):
            add(part.encode())
        elif part.is_dir():
            for path, status in walk(part, leave_out):
                if not stat.S_ISDIR(status.st_mode):
                    add(os.fsencode(path))
                    is_link = stat.S_ISLNK(status.st_mode)
                    add(os.fsencode((part / path).readlink()) if is_link else (part / path).read_bytes())
        else:
            add(part.read_bytes() if part.exists() else b"")
    return hasher.hexdigest()[:16]


def code_digest(*parts: Path | str) -> str:
    """As `digest`, but Python, JavaScript and TypeScript files count by what they do."""
    return digest(*(each for part in parts for each in ([part] if isinstance(part, str) else _meanings(part))))


def class_docstrings(folder: Path) -> str:
    """A model is shown a tool's docstring as its description, so there it is a prompt."""
    trees = (parse_python(path.read_bytes()) for path in sorted(folder.rglob("*.py")))
    classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef) and node.bases)
    return "\n".join(ast.get_docstring(each) or "" for each in classes)


def _meanings(path: Path) -> Iterator[Path | str]:
    if path.is_dir():
        for name, _ in walk(path):
            if (path / name).is_file():
                yield from (str(name), *_meanings(path / name))
    elif path.is_file() and path.suffix in (".py", ".js", ".mjs", ".cjs", ".ts"):
        yield _meaning(path.read_bytes(), is_python=path.suffix == ".py")
    else:
        yield path


@lru_cache(maxsize=512)
def _meaning(source: bytes, *, is_python: bool) -> str:
    if is_python:
        return _spell(_parse(source))
    from pygments.lexers.javascript import TypeScriptLexer  # slow to import
    from pygments.token import Comment, Text, is_token_subtype

    tokens = TypeScriptLexer().get_tokens(source.decode(errors="replace"))
    return "".join(
        text
        for kind, text in tokens
        if not (is_token_subtype(kind, Comment) or (is_token_subtype(kind, Text) and text.isspace()))
    )


def _parse(source: bytes) -> ast.Module:
    """A file that does not parse is reported where it is imported, with its line."""
    try:
        return parse_python(source)
    except (SyntaxError, ValueError):
        return ast.Module([ast.Assert(ast.Constant(source), None)], [])


def _spell(node: object) -> str:
    """Unlike `ast.dump`, the same in every version of Python."""
    if isinstance(node, list):
        return f"[{','.join(map(_spell, node))}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = dict(ast.iter_fields(node))
    if isinstance(node, _DOCUMENTED) and ast.get_docstring(node) is not None:
        fields["body"] = node.body[1:]
    if isinstance(node, ast.JoinedStr):
        fields["values"] = [each for each in node.values if not (isinstance(each, ast.Constant) and each.value == "")]
    spelled = (f"{name}={_spell(value)}" for name, value in fields.items() if value is not None and value != [])
    return f"{type(node).__name__}({','.join(spelled)})"


class Reach:
    """The top-level statements that a module can come to run, following relative imports and those of `packages`."""

    def __init__(self, module: Path, packages: Mapping[str, Path]) -> None:
        self._packages = packages
        self._visited: set[tuple[Path, str | None]] = set()
        self._statements: dict[tuple[Path, int], ast.stmt] = {}
        self._trees: dict[Path, ast.Module] = {}
        self._follow(module, None)

    @property
    def strings(self) -> set[str]:
        return {text for _, text in self._strings()}

    @property
    def digest(self) -> str:
        """With the files that the code names, such as a template beside it."""
        names = {(path.parent, text) for path, text in self._strings() if len(text) < 80 and text.isprintable()}
        named = [folder / name for folder, name in names if ".." not in name and not name.startswith("/")]
        files = sorted(code_digest(each) for each in named if each.is_file())
        return digest(*sorted(map(_spell, self._statements.values())), *files)

    def _strings(self) -> Iterator[tuple[Path, str]]:
        for (path, _), statement in self._statements.items():
            for node in ast.walk(statement):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield path, node.value

    def _follow(self, module: Path, name: str | None) -> None:
        """The whole module, if no name is given."""
        if (module, name) in self._visited or not module.is_file():
            return
        self._visited.add((module, name))
        if module not in self._trees:
            self._trees[module] = _parse(module.read_bytes())
        tree = self._trees[module]
        for place, statement in list(enumerate(tree.body))[ast.get_docstring(tree) is not None :]:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._follow_import(module, statement, name)
            elif (module, place) not in self._statements and (name is None or _bears_on(statement, name)):
                self._statements[module, place] = statement
                for node in ast.walk(statement):
                    if isinstance(node, ast.Name):
                        self._follow(module, node.id)
                    elif isinstance(node, ast.Import | ast.ImportFrom):
                        self._follow_import(module, node, None)

    def _follow_import(self, module: Path, statement: ast.Import | ast.ImportFrom, name: str | None) -> None:
        for alias in statement.names:
            if name not in (None, alias.asname or alias.name.partition(".")[0]) and alias.name != "*":
                continue
            base, wanted = self._locate(module, 0, alias.name), None
            if isinstance(statement, ast.ImportFrom):
                base = self._locate(module, statement.level, statement.module or "")
                wanted = name if alias.name == "*" else alias.name
            if base:
                self._follow(base / "__init__.py" if base.is_dir() else base.with_suffix(".py"), wanted)
            if base and wanted:  # it may be a module of that package
                self._follow(base / f"{wanted}.py", None)
                self._follow(base / wanted / "__init__.py", None)

    def _locate(self, module: Path, level: int, dotted: str) -> Path | None:
        if level:
            return module.parents[min(level, len(module.parents)) - 1].joinpath(*dotted.split("."))
        for package, path in self._packages.items():
            if f"{dotted}.".startswith(f"{package}."):
                return path.joinpath(*dotted.removeprefix(package).split("."))
        return None


def _bears_on(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        return statement.name == name
    targets = statement.targets if isinstance(statement, ast.Assign) else [getattr(statement, "target", None)]
    if all(isinstance(each, ast.Name) for each in targets) and not isinstance(statement, ast.For):
        return any(isinstance(each, ast.Name) and each.id == name for each in targets)
    return True  # it runs on import, and could change anything
