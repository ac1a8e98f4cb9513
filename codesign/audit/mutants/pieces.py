"""Finding the code in a file: all of a module, or the scripts and expressions of a page."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Other, is_token_subtype

from codesign.audit.mutants import lexers
from codesign.audit.mutants.tokens import Lexed, Token, at, code_tokens

Language = Literal["python", "javascript", "typescript", "template"]

JAVASCRIPT = (".js", ".mjs", ".cjs", ".jsx")
TYPESCRIPT = (".ts", ".mts", ".cts", ".tsx")
TEMPLATES = (".html", ".htm", ".jinja", ".jinja2", ".j2", ".njk")
SUFFIXES = (".py", ".vue", *JAVASCRIPT, *TYPESCRIPT, *TEMPLATES)
_IMPORTS = ("extends", "from", "import", "include", "load")


@dataclass(frozen=True)
class Piece:
    language: Language
    tokens: list[Token]
    role: Literal["module", "expression", "condition"] = "module"


def pieces(file: str, source: str) -> list[Piece]:
    suffix = PurePath(file).suffix
    if suffix == ".py":
        return [Piece("python", code_tokens(get_lexer_by_name("python").get_tokens_unprocessed(source)))]
    if suffix in (*JAVASCRIPT, *TYPESCRIPT):
        language: Language = "typescript" if suffix in TYPESCRIPT else "javascript"
        return [Piece(language, _script_tokens(source, has_jsx=suffix in (*JAVASCRIPT, ".tsx")))]
    return list(_of_component(source) if suffix == ".vue" else _of_page(source))


def _script_tokens(text: str, offset: int = 0, *, has_jsx: bool = False) -> list[Token]:
    lexer = lexers.JsxLexer() if has_jsx else lexers.ScriptLexer()
    return code_tokens(lexer.get_tokens_unprocessed(f"{text}\n"), offset)


def _of_component(source: str) -> Iterator[Piece]:
    """TypeScript's rules are the more careful, so they serve whichever language the component is in."""
    for start, kind, text in lexers.MarkupLexer().get_tokens_unprocessed(source):
        if is_token_subtype(kind, Other):
            tokens = _script_tokens(text, start, has_jsx=kind is lexers.SCRIPT)
            if kind is lexers.SCRIPT:
                yield Piece("typescript", tokens)
            else:
                yield Piece("typescript", tokens, "condition" if kind is lexers.CONDITION else "expression")


def _of_page(source: str) -> Iterator[Piece]:
    lexed = list(get_lexer_by_name("django").get_tokens_unprocessed(source))
    # With the template's own syntax blanked out, what is left is plain HTML.
    markup = "".join(text if kind is Other else "_" * len(text) for _, kind, text in lexed)
    comments = []
    for start, kind, text in lexers.MarkupLexer().get_tokens_unprocessed(markup):
        if kind is lexers.SCRIPT:
            yield Piece("javascript", _script_tokens(text, start))
        elif kind is Comment:
            comments.append(range(start, start + len(text)))
    for opener, tokens in _template_tags(lexed):
        name = at(tokens, 0).text if opener == "{%" else ""
        if tokens and name not in _IMPORTS and not any(tokens[0].start in each for each in comments):
            is_condition = name in ("if", "elif")
            yield Piece("template", tokens[bool(name) :], "condition" if is_condition else "expression")


def _template_tags(lexed: list[Lexed]) -> Iterator[tuple[str, list[Token]]]:
    opened = 0
    for index, (_, kind, text) in enumerate(lexed):
        if kind is Comment.Preproc and text in ("{%", "{{"):
            opened = index
        elif kind is Comment.Preproc:
            inside = lexed[opened + 1 : index]
            marks = (lexed[opened][0] + 2, lexed[index][0] - 1)  # where `{%-` and `-%}` have their dashes
            tokens = code_tokens(inside)
            yield lexed[opened][2], [each for each in tokens if not (each.start in marks and each.text[0] in "-+")]
