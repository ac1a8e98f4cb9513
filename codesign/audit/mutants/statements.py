"""Edits of several tokens: a condition made constant, and a call dropped."""

import ast
from collections.abc import Iterator, Sequence
from itertools import accumulate

from codesign.audit.mutants.pieces import Piece
from codesign.audit.mutants.swaps import Edit
from codesign.audit.mutants.tokens import Token, at, closing
from codesign.files import parse_python

_NOT_DROPPED = ("require", "super")  # an import, and a call that a constructor must make


def statement_edits(piece: Piece, source: str) -> Iterator[Edit]:
    if piece.language == "python":
        yield from _of_python(source)
    elif piece.role == "condition" and piece.tokens:
        constants = ("True", "False") if piece.language == "template" else ("true", "false")  # Django has no `true`
        yield from (Edit(piece.tokens[0].start, piece.tokens[-1].end, each) for each in constants)
    elif piece.role == "module":
        yield from _of_script(piece.tokens, source)


def _of_python(source: str) -> Iterator[Edit]:
    try:
        nodes: list[ast.AST] = [parse_python(source.encode())]
    except (SyntaxError, ValueError):  # it may be written for a newer Python
        return
    lines = source.encode().splitlines(keepends=True)
    starts = [0, *accumulate(len(line.decode()) for line in lines)]

    def offset(line: int, column_bytes: int) -> int:
        return starts[line - 1] + len(lines[line - 1][:column_bytes].decode(errors="ignore"))

    def replacing(node: ast.expr | ast.stmt, text: str) -> Edit:
        assert node.end_lineno and node.end_col_offset is not None
        return Edit(offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset), text)

    for node in nodes:
        if not isinstance(node, ast.JoinedStr):  # before Python 3.12, positions inside an f-string can be wrong
            nodes += ast.iter_child_nodes(node)
        if isinstance(node, ast.If | ast.IfExp):
            yield from (replacing(node.test, each) for each in ("True", "False"))
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call | ast.Await):
            yield replacing(node, "pass")


def _of_script(tokens: Sequence[Token], source: str) -> Iterator[Edit]:
    def is_new_line(index: int) -> bool:
        return not 0 < index < len(tokens) or "\n" in source[tokens[index - 1].end : tokens[index].start]

    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        if token.code == "if" and before.code != "." and at(tokens, index + 1).code == "(":
            if (end := closing(tokens, index + 1)) < len(tokens):
                yield from (Edit(tokens[index + 1].end, tokens[end].start, each) for each in ("true", "false"))
        elif not index or before.code in (";", "{", "}", ")", "else") or (before.ends_operand and is_new_line(index)):
            after = _past_call(tokens, index)
            following = at(tokens, after)
            has_no_semicolon = is_new_line(after) and (following.kind != "symbol" or following.text in ("}", ""))
            if after > index and (following.code == ";" or has_no_semicolon):
                yield Edit(token.start, tokens[after - 1].end, "void 0")


def _past_call(tokens: Sequence[Token], start: int) -> int:
    """The index after a call such as `await a.b(c).d()`, or `start` if none begins there."""
    index = start + (tokens[start].code == "await")
    first = at(tokens, index)
    if (first.kind != "name" and first.code != "this") or first.text in _NOT_DROPPED:
        return start
    index += 1
    while (code := at(tokens, index).code) in (".", "(", "[") or (code, at(tokens, index + 1).code) == ("?", "."):
        index = closing(tokens, index) + 1 if code in ("(", "[") else index + 1 + (code == ".")
    return index if at(tokens, index - 1).code == ")" else start
