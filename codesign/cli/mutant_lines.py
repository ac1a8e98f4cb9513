"""A task's mutants, as `audit` prints them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codesign.audit.mutants.report import MutantReport

_WORDS = {"caught": "caught", "survived": "survived", "did_not_run": "did not run", "error": "could not be judged"}


def mutant_lines(task: str, report: "MutantReport") -> Iterator[str]:
    if report.skipped:
        yield f"{task}: no mutant was judged. {report.skipped}"
        return
    counts = [f"{count} {_WORDS[status]}" for status, count in report.counts.items() if count or status != "error"]
    replaced = f" Passed over, as they did not parse: {report.did_not_parse}." if report.did_not_parse else ""
    yield f"{task}: {len(report.judged)} mutant{'s' * (len(report.judged) != 1)}: {', '.join(counts)}.{replaced}"
    for each in (each for each in report.judged if each.status != "caught"):
        yield f"  {_WORDS[each.status]}: {each.file}:{each.line}"
        yield f"    - {each.before.strip()}"
        yield f"    + {each.after.strip()}"
        yield from (f"    {line}" for line in each.explanation.splitlines())
