"""All that a trial's folder holds, ready to show. A run may have come from anywhere, so no path is trusted."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL import Image
from pydantic import ValidationError

from codesign.browser.evidence import Step
from codesign.folders.git import readable
from codesign.reports.pairs import StoredTrial
from codesign.store.dialogue import Transcript, Turn
from codesign.store.judgement import Judgement, Judgements, RequirementResult

MOST_CHARACTERS = 300_000

# Only what a browser cannot run. Anything else is sent as a download.
SHOWN_AS = {
    **dict.fromkeys((".jpg", ".jpeg"), "image/jpeg"),
    **{f".{name}": f"image/{name}" for name in ("png", "gif", "webp")},
    **{".m4a": "audio/mp4", ".mp3": "audio/mpeg", ".wav": "audio/wav", ".ogg": "audio/ogg", ".opus": "audio/ogg"},
    **{".mp4": "video/mp4", ".mov": "video/mp4", ".webm": "video/webm"},
}
SAFE_TO_SAVE = (".pdf", ".docx", ".xlsx", ".csv", ".txt")


@dataclass(frozen=True)
class Shot:
    path: Path
    width: int
    height: int
    step: Step | None = None


@dataclass(frozen=True)
class TrialFiles:
    trial: StoredTrial

    def inside(self, path: Path) -> Path | None:
        real = path.resolve()
        return real if real.is_relative_to(self.trial.run.path) and real.is_file() else None

    def text(self, path: Path) -> str:
        if not (real := self.inside(path)):
            return ""
        with real.open(encoding="utf-8", errors="replace") as file:
            text = file.read(MOST_CHARACTERS + 1)
        return text if len(text) <= MOST_CHARACTERS else f"{text[:-1]}\n[The rest is in {real.name}.]"

    @property
    def request(self) -> str:
        return self.text(self.trial.run.baseline(self.trial.record).request)

    @property
    def attachments(self) -> list[Path]:
        folder = self.trial.run.attachments(self.trial.record).resolve()
        found = sorted(folder.rglob("*")) if folder.is_relative_to(self.trial.run.path) else []
        return list(filter(None, map(self.inside, found)))

    @property
    def evidence(self) -> Path:
        judged = self.trial.record.grade
        return self.trial.folder.path / (judged.evidence if judged else "none")

    @cached_property
    def judgements(self) -> dict[str, list[Judgement]]:
        try:
            return Judgements.read(self.evidence).requirements if self.inside(self.evidence / "judgements.json") else {}
        except ValidationError:
            return {}

    def shot(self, path: Path, step: Step | None = None) -> Shot | None:
        if not (real := self.inside(path)):
            return None
        try:
            with Image.open(real, formats=("JPEG", "PNG", "GIF", "WEBP")) as picture:
                return Shot(real, *picture.size, step)
        except OSError:
            return None

    def filmstrip(self, judgement: Judgement) -> list[tuple[int, Shot]]:
        """The steps that have a screenshot, by their numbers."""
        steps = [(number, each) for number, each in enumerate(judgement.evidence.steps, start=1) if each.screenshot]
        return [
            (number, shot) for number, each in steps if (shot := self.shot(self.evidence / str(each.screenshot), each))
        ]

    def deciding(self, result: RequirementResult) -> Shot | None:
        """The picture that the verdict rests on."""
        if not result.screenshot:
            return None
        findings = [each for each in self.judgements.get(result.id, []) if each.judge == result.decided_by]
        steps = [
            step for each in findings for step in each.evidence.steps if step.screenshot == Path(result.screenshot).name
        ]
        return self.shot(self.trial.folder.path / result.screenshot, steps[-1] if steps else None)

    def seed(self, result: RequirementResult) -> Shot | None:
        return self.shot(self.trial.run.baseline(self.trial.record).picture(result.id))

    def inputs(self, result: RequirementResult) -> dict[str, tuple[str, str]]:
        """By name: the first judge's, and the recheck's."""
        drawn = [each.inputs for each in self.judgements.get(result.id, [])]
        first, again = [*drawn, {}, {}][:2]
        return {name: (first.get(name, "-"), again.get(name, "-")) for name in first | again}

    @property
    def turns(self) -> list[Turn]:
        try:
            return (
                Transcript.model_validate_json(real.read_bytes()).turns
                if (real := self.inside(self.trial.folder.dialogue))
                else []
            )
        except ValidationError:
            return []

    @property
    def diff(self) -> list[str]:
        if not (real := self.inside(self.trial.folder.diff)):
            return []
        with real.open("rb") as patch:
            return readable(patch, MOST_CHARACTERS).splitlines()

    @property
    def steps(self) -> list[dict[str, Any]]:
        try:
            return list(json.loads(real.read_bytes())["steps"]) if (real := self.inside(self.trial.folder.atif)) else []
        except (ValueError, LookupError, TypeError):
            return []

    @property
    def logs(self) -> dict[str, str]:
        folder = self.trial.folder
        paths = {"The agent's output": folder.agent_log, "The app's output": self.evidence / "app.log"}
        texts = {name: self.text(path) for name, path in (paths | {"Our error": folder.path / "error.log"}).items()}
        return {name: text for name, text in texts.items() if text.strip()}
