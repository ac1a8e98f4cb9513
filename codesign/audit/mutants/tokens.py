"""The tokens of a piece of code, without its comments and spaces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pygments import token
from pygments.token import _TokenType, is_token_subtype

Kind = Literal["name", "keyword", "number", "string", "symbol"]
Lexed = tuple[int, _TokenType, str]

OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")
_KINDS: dict[_TokenType, Kind] = {
    token.String: "string",
    token.Number: "number",
    token.Keyword: "keyword",
    token.Operator.Word: "keyword",
    token.Name: "name",
}
_VALUES = ("true", "false", "none", "null", "undefined", "this")
_PAIRS = ("<=", ">=", "==", "+=", "-=", "->")


@dataclass(frozen=True)
class Token:
    start: int  # in the file
    text: str
    kind: Kind

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def code(self) -> str:
        """Empty for a string, whose text must never be taken for an operator."""
        return "" if self.kind == "string" else self.text

    @property
    def ends_operand(self) -> bool:
        return self.kind in ("name", "number", "string") or self.text in CLOSERS or self.text.lower() in _VALUES


NOTHING = Token(0, "", "symbol")


def code_tokens(lexed: Iterable[Lexed], offset: int = 0) -> list[Token]:
    tokens: list[Token] = []
    for start, lexed_as, text in lexed:
        if is_token_subtype(lexed_as, token.Comment) or not text.strip():
            continue
        kind = _kind(lexed_as)
        new, last = Token(offset + start, text, kind), at(tokens, len(tokens) - 1)
        # Python's lexer gives `<=` in two parts, and Django's gives a number digit by digit.
        is_one = last.kind == kind == "number" or (last.kind == kind == "symbol" and last.text + text in _PAIRS)
        if tokens and last.end == new.start and is_one:
            tokens[-1] = replace(last, text=last.text + text)
        else:
            tokens.append(new)
    return tokens


def _kind(lexed_as: _TokenType) -> Kind:
    for parent, kind in _KINDS.items():
        if is_token_subtype(lexed_as, parent):
            return kind
    return "symbol"


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


def closing(tokens: Sequence[Token], opening: int) -> int:
    """The index of the matching bracket, or one past the last token."""
    depth = 0
    for index in range(opening, len(tokens)):
        depth += (tokens[index].code in OPENERS) - (tokens[index].code in CLOSERS)
        if not depth:
            return index
    return len(tokens)
