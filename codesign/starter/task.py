"""`task new`: a working task to edit."""

import shutil
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from codesign.builds.spec import AppSpec
from codesign.digests import digest
from codesign.errors import UsageError
from codesign.files import read_toml, require_new_folder, write_atomically
from codesign.folders.git import diff_folders, exact_patch
from codesign.folders.scratch import scratch_folder
from codesign.folders.trees import copy_tree
from codesign.gateway.provider import Server, find_model
from codesign.installs.dependencies import manifests
from codesign.installs.spec import Install
from codesign.media.images import heif_as_jpeg, is_heif
from codesign.media.kinds import modality_of
from codesign.starter.app import folder_name, origin_of
from codesign.starter.credentials import describe_withheld
from codesign.starter.draft import Criterion, Draft, ask_for_draft
from codesign.starter.repository import Commit
from codesign.starter.stacks import propose
from codesign.starter.toml import as_toml, quoted
from codesign.suite.attachments import check_attachments
from codesign.suite.suite import load_task
from codesign.suite.task import SeedApp, Task

_BY_COMMIT = {"install", "build", "start"}  # the keys of app.toml that an older commit may need otherwise
HEADING = """# Write the request as the app's owner would, naming the visible label of any new control.
# A judge model decides each requirement from its `text`,
# unless checks.py has a function named by its `id`, or it names a `spec`.
"""


@dataclass(frozen=True)
class NewTask:
    name: str | None = None
    request: str | None = None
    requirements: Sequence[str] = ()
    attachments: Sequence[Path] = ()
    commit: str | None = None
    clone: Path | None = None
    model: str | None = None
    base_url: str | None = None


def new_task(app: SeedApp, wanted: NewTask, announce: Callable[[str], None] = print) -> Task:
    """The folder appears whole or not at all."""
    if wanted.model and not wanted.commit:
        raise UsageError("--model drafts a task from a commit. Add --from-commit.")
    commit = Commit.find(wanted.clone or origin_of(app), wanted.commit) if wanted.commit else None
    name = folder_name(wanted.name or (commit.message.partition("\n")[0] if commit else "")) or (
        commit and commit.sha[:8]
    )
    if not name:
        raise UsageError("Give the task a name of letters and digits, or --from-commit.")
    require_new_folder(folder := app.folder / "tasks" / name)
    check_attachments(wanted.attachments)
    with scratch_folder() as scratch:
        attached = _attach(wanted.attachments, scratch / "attachments")
        diff = _take_commit(app, commit, scratch, announce) if commit else ""
        if commit and wanted.model:
            route = find_model(wanted.model, Server.of_agents(wanted.base_url))
            draft = ask_for_draft(route, wanted.model, commit.message, diff)
        else:
            draft = _plain_draft(wanted.request or (commit and commit.message) or "Say here what should change.")
        if wanted.requirements:
            draft.requirements = [
                Criterion(id=f"requirement_{number}", text=text) for number, text in enumerate(wanted.requirements, 1)
            ]
        draft.request = wanted.request or draft.request
        write_atomically(scratch / "task.toml", _task_file(draft, attached))
        shutil.copytree(scratch, folder, symlinks=True, dirs_exist_ok=True)
        folder.chmod(0o755)
    return load_task(app, folder)


def _plain_draft(request: str) -> Draft:
    text = f"The app does what this asks: {request.splitlines()[0]}"
    return Draft(request=request, requirements=[Criterion(id="change_is_made", text=text)])


def _attach(files: Sequence[Path], folder: Path) -> list[Path]:
    attached: list[Path] = []
    for file in files:
        folder.mkdir(exist_ok=True)
        target = folder / unicodedata.normalize("NFC", file.name)  # macOS keeps an accent apart from its letter
        target = target.with_suffix(".jpg") if is_heif(file) else target  # few models take an iPhone's own format
        if target in attached:
            raise UsageError(f"Two attachments would be named '{target.name}'. Rename one.")
        target.write_bytes(heif_as_jpeg(file) if is_heif(file) else file.read_bytes())
        attached.append(target)
    return attached


def _take_commit(app: SeedApp, commit: Commit, folder: Path, announce: Callable[[str], None]) -> str:
    """Writes the seed and the reference, and gives the change as text."""
    with scratch_folder() as scratch:
        before, after = scratch / "a", scratch / "b"
        withheld: dict[Path, str] = {}
        for revision, tree in ((commit.parent, before), (commit.sha, after)):
            withheld |= commit.lay_out(revision, scratch / revision, app.seed)
            copy_tree(scratch / revision, tree, app.spec.not_source)
            shutil.rmtree(scratch / revision)
        if withheld:
            announce(describe_withheld(withheld, app.seed, then="make the task again"))
        if not (patch := exact_patch(before, after)):
            raise UsageError(f"The commit {commit.sha[:10]} changes nothing in {commit.app}.")
        copy_tree(before, folder / "seed")
        write_atomically(folder / "solutions/reference.patch", f'about = "Commit {commit.sha}"\n\n{patch}')
        install = _install_at(app, after, folder, announce)
        # Agents work offline, so a package that the commit adds must be there from the start.
        if any(digest(before / each) != digest(after / each) for each in manifests(install, after)):
            for each in manifests(install, after):
                (folder / "packages" / each).parent.mkdir(parents=True, exist_ok=True)
                (copy_tree if (after / each).is_dir() else shutil.copyfile)(after / each, folder / "packages" / each)
        return diff_folders(scratch)


def _install_at(app: SeedApp, tree: Path, folder: Path, announce: Callable[[str], None]) -> Install:
    """An older commit may lack the lists that app.toml names. The task then gets an app.toml of its own."""
    install = app.spec.install
    lists = [*filter(None, [install.python]), *(str(each / "package.json") for each in install.npm_folders)]
    if not (missing := [each for each in lists if not (tree / each).is_file()]):
        return install
    proposal = propose(tree)
    keys = app.spec.model_dump(mode="json", exclude_defaults=True, exclude=_BY_COMMIT)
    proposed = {key: value for key, value in (proposal.keys if proposal else {}).items() if key in _BY_COMMIT}
    keys = {"start": app.spec.start} | proposed | keys
    write_atomically(folder / "app.toml", as_toml(keys))
    guess = (
        f"proposed for it:\n{as_toml(keys)}"
        if proposal
        else "that installs nothing. Name its packages in `install.pip`."
    )
    announce(f"The commit has no {missing[0]}, so the task has an app.toml of its own, {guess}")
    return read_toml(folder / "app.toml", AppSpec).install


def _task_file(draft: Draft, attachments: Sequence[Path]) -> str:
    modalities = list(dict.fromkeys(map(modality_of, attachments)))
    keys = {"track": "multimodal" if attachments else "repository", "modalities": modalities, "opening": draft.opening}
    lines = "\n".join(
        quoted(line)[1:-1].replace('\\"', '"').replace('"""', '""\\"') for line in draft.request.splitlines()
    )
    tables = [f"\n[[requirements]]\n{as_toml(each.model_dump())}" for each in draft.requirements]
    return f'{HEADING}{as_toml(dict(keys))}\nrequest = """\n{lines}\n"""\n{"".join(tables)}'
