"""Every mutant of one file's changed lines."""

from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from itertools import accumulate

from codesign.audit.mutants.pieces import Piece, pieces
from codesign.audit.mutants.report import Mutant
from codesign.audit.mutants.statements import statement_edits
from codesign.audit.mutants.swaps import swaps
from codesign.audit.mutants.tokens import OPENERS, Token, at, closing

LONGEST_LINE = 1000  # a longer one was generated


def mutants_of(file: str, source: str, changed: Container[int]) -> list[Mutant]:
    """In the order of the source. `changed` holds line numbers, from 1."""
    lines = source.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    found = []
    for piece in pieces(file, source):
        types = list(_type_declarations(piece, source))
        for edit in (*swaps(piece, source), *statement_edits(piece, source)):
            number = bisect_right(starts, edit.start)
            before, start = lines[number - 1].removesuffix("\r"), starts[number - 1]
            fits = edit.end <= start + len(before) and len(before) <= LONGEST_LINE
            if number in changed and fits and not any(edit.start in each for each in types):
                after = before[: edit.start - start] + edit.text + before[edit.end - start :]
                found.append((edit, Mutant(file=file, line=number, before=before, after=after)))
    in_order = (mutant for _, mutant in sorted(found, key=lambda each: each[0]))
    return list(dict.fromkeys(each for each in in_order if each.after != each.before))


def _type_declarations(piece: Piece, source: str) -> Iterator[range]:
    """They are never run, so no check could catch a change to one."""
    tokens = piece.tokens if piece.language == "typescript" else []
    for index, token in enumerate(tokens):
        is_named = at(tokens, index + 1).kind == "name" and at(tokens, index + 2).code in ("=", "<", "{", "extends")
        if token.code in ("type", "interface") and is_named:
            yield range(token.start, _end_of_declaration(tokens, index, source))


def _end_of_declaration(tokens: Sequence[Token], index: int, source: str) -> int:
    while index + 1 < len(tokens):
        last, following = tokens[index], tokens[index + 1]
        is_new_line = "\n" in source[last.end : following.start]
        if last.code == ";" or (is_new_line and following.kind != "symbol" and last.code not in ("=", "|", "&")):
            return last.end
        index = closing(tokens, index + 1) if following.code in OPENERS else index + 1
    return tokens[-1].end
