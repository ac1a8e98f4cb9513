"""Choosing the mutants to judge."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from random import Random

from codesign.audit.mutants.changes import ChangedFile
from codesign.audit.mutants.making import mutants_of
from codesign.audit.mutants.report import Mutant
from codesign.audit.mutants.syntax import breaks_syntax


def sample(files: Sequence[ChangedFile], count: int, seed: str) -> tuple[list[Mutant], int]:
    """Also counts those that did not parse. A larger `count` only adds mutants, so earlier grades serve again."""
    random, sources = Random(seed), {each.name: each.source for each in files}
    chosen, did_not_parse = list[Mutant](), 0
    for mutant in _in_turns((_shuffled_over_lines(each, random) for each in files), random):
        if len(chosen) == count:
            break
        if breaks_syntax(mutant.file, sources[mutant.file], mutant.applied_to(sources[mutant.file])):
            did_not_parse += 1
        else:
            chosen.append(mutant)
    return chosen, did_not_parse


def _shuffled_over_lines(file: ChangedFile, random: Random) -> list[Mutant]:
    mutants = mutants_of(file.name, file.source, file.lines)
    by_line = [list(group) for _, group in groupby(mutants, key=lambda each: each.line)]
    return _in_turns((random.sample(each, len(each)) for each in by_line), random)


def _in_turns(groups: Iterable[list[Mutant]], random: Random) -> list[Mutant]:
    """One from each group, before a second from any."""
    shuffled = list(groups)
    random.shuffle(shuffled)
    return [each for turn in zip_longest(*shuffled) for each in turn if each]
