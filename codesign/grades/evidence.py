"""The screenshots in a grade's folder of evidence."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from codesign.grades.findings import Findings
from codesign.grades.verdicts import deciding
from codesign.store.grade import Grade
from codesign.store.judgement import Judgement, Judgements


def carry_over(unfinished: Grade, folder: Path, evidence: Path) -> Findings:
    """Gives the findings that had no error, and copies their screenshots."""
    earlier = folder / unfinished.evidence
    stored = Judgements.read(earlier).requirements
    settled = {each.id: stored[each.id] for each in unfinished.requirements if each.verdict != "error"}
    evidence.mkdir()
    for name in _screenshots([each for found in settled.values() for each in found]):
        shutil.copyfile(earlier / name, evidence / name)
    return settled


def _screenshots(findings: Sequence[Judgement]) -> set[str]:
    own = {step.screenshot for each in findings for step in each.evidence.steps if step.screenshot}
    return own.union(*(_screenshots(each.others) for each in findings))


def drop_screenshots_of_passes(findings: Findings, evidence: Path) -> None:
    """The checks take none. Other judges cannot know beforehand whether they will pass."""
    passes = [each for found in findings.values() if deciding(found).verdict == "pass" for each in found]
    unwanted = _screenshots(passes)
    for finding in passes:
        for step in (step for each in (finding, *finding.others) for step in each.evidence.steps):
            step.screenshot = None
    for name in unwanted - _screenshots([each for found in findings.values() for each in found]):
        (evidence / name).unlink(missing_ok=True)
