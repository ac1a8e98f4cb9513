"""Edits of one token: an operator, a constant or a function's name."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from codesign.audit.mutants.pieces import Piece
from codesign.audit.mutants.tokens import Token, at

_BOTH_WAYS = (("==", "!="), ("===", "!=="), ("&&", "||"), ("+", "-"), ("+=", "-="), ("++", "--"))
_OPERATORS = {
    **{one: (other,) for pair in _BOTH_WAYS for one, other in (pair, pair[::-1])},
    # The boundary moved, and the opposite.
    **{"<": ("<=", ">="), "<=": ("<", ">"), ">": (">=", "<="), ">=": (">", "<")},
}
_KEYWORDS = {"and": "or", "or": "and", "true": "false", "false": "true", "True": "False", "False": "True"}
_FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any", "floor": "ceil", "ceil": "floor"}
_PLAIN_NUMBER = re.compile(r"(0|[1-9][\d_]*)(\.\d+)?")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def swaps(piece: Piece, source: str) -> Iterator[Edit]:
    for index, token in enumerate(piece.tokens):
        before, after = at(piece.tokens, index - 1), at(piece.tokens, index + 1)
        if _is_negation(piece, before, token, source):
            yield Edit(token.start, token.end + source.startswith(" ", token.end), "")
        elif token.kind == "symbol" and _is_operator(piece, before, token, after, source):
            yield from (Edit(token.start, token.end, each) for each in _OPERATORS[token.text])
        elif token.kind == "keyword" and token.text in _KEYWORDS and before.code != ".":
            yield Edit(token.start, token.end, _KEYWORDS[token.text])
        elif token.kind == "number" and _PLAIN_NUMBER.fullmatch(token.text):
            number = Decimal(token.text)
            yield from (Edit(token.start, token.end, f"{each:f}") for each in (number + 1, number - 1) if each >= 0)
        elif token.kind == "name" and token.text in _FUNCTIONS and _is_built_in(piece, index):
            yield Edit(token.start, token.end, _FUNCTIONS[token.text])


def _is_negation(piece: Piece, before: Token, token: Token, source: str) -> bool:
    if piece.language in ("python", "template"):
        return token.kind == "keyword" and token.text == "not"
    is_assertion = before.ends_operand and before.end == token.start  # TypeScript's `value!`
    return token.code == "!" and not is_assertion and not source.startswith("!", token.end)


def _is_operator(piece: Piece, before: Token, token: Token, after: Token, source: str) -> bool:
    if token.text in ("+", "-"):  # neither a sign, nor the joining of strings, whose mutant only crashes
        return before.ends_operand and "string" not in (before.kind, after.kind)
    if token.text in ("<", ">") and piece.language == "typescript":  # only spaces tell it from `Array<string>`
        return source[before.end : token.start] == " " and after.start > token.end
    return token.text in _OPERATORS


def _is_built_in(piece: Piece, index: int) -> bool:
    """The app's own `min` may have no `max` beside it."""
    owner, before, name, after = (at(piece.tokens, index + step).code for step in (-2, -1, 0, 1))
    if piece.language == "template":
        return before == "|" and name in ("min", "max")
    if before == ".":
        return owner in ("Math", "math")
    return piece.language == "python" and after == "(" and before != "def" and name not in ("floor", "ceil")
