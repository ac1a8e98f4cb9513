"""A judge model's opinion of a finished dialogue."""

from contextlib import closing, suppress

from codesign.folders.git import readable
from codesign.gateway.causes import ProviderError
from codesign.gateway.direct import OverBudget
from codesign.grades.grading import Judges
from codesign.store.attempt import Attempt
from codesign.store.dialogue import Opinion, Transcript
from codesign.store.grade import Grade
from codesign.store.trial_folder import TrialFolder
from codesign.users.opinion import form_opinion


def rate_dialogue(attempt: Attempt, grade: Grade, folder: TrialFolder, judges: Judges) -> Opinion | None:
    """No score rests on it, so a model that fails leaves it out."""
    if not (attempt.dialogue and (model := judges.model)) or grade.error:
        return None
    labels = attempt.dialogue.model_copy(update={"opinion": None}).failures(grade.requirements)
    lost = [each for each in grade.requirements if labels.get(each.id) == "implementation_bug"]
    transcript = Transcript.model_validate_json(folder.dialogue.read_bytes())
    diff = readable(folder.diff.read_bytes()) if folder.diff.exists() else ""
    cancel = judges.runtime.sandbox.cancel
    with suppress(ProviderError, OverBudget), closing(model.connect(folder.judge_calls, cancel)) as calls:
        return form_opinion(calls, model.settings.model, transcript, lost, diff)
    return None
