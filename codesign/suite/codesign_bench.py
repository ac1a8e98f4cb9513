"""Co-Design Bench's layout as a suite. Each case is an app with one task, judged by a model."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, RootModel

from codesign.builds.spec import AppSpec
from codesign.errors import UsageError
from codesign.files import read_json
from codesign.folders.trees import walk
from codesign.installs.spec import Install
from codesign.media.kinds import modality_of
from codesign.suite.task import SeedApp, Task
from codesign.suite.task_file import Requirement, TaskFile

TASK_NAME = "case"
BUILD_FOLDERS = ("dist", "build", "out")

Words = Annotated[str, Field(pattern=r"\S")]


class Query(BaseModel):
    text: Words


class Queries(RootModel[Annotated[list[Query], Field(min_length=1)]]):
    pass


class Rubric(BaseModel):
    uuid: str
    criteria: Annotated[list[Words], Field(min_length=1)]
    total_points: int


class Package(BaseModel):
    scripts: dict[str, str] = {}


def load_cases(folder: Path) -> list[Task]:
    if not (cases := sorted(each for each in folder.glob("[!.]*") if each.is_dir())):
        raise UsageError(f"{folder} holds no cases.")
    return [_load_case(each) for each in cases]


def _load_case(folder: Path) -> Task:
    project, rubric_path = folder / "project", folder / "rubric.json"
    if not project.is_dir():
        raise UsageError(f"{project} is missing: it holds the case's app.")
    if not rubric_path.exists():
        raise UsageError(f"{rubric_path} is missing. Use the archive that has the rubrics; agents never see them.")
    rubric = read_json(rubric_path, Rubric)
    if rubric.uuid != folder.name:
        raise UsageError(f"{rubric_path}: 'uuid' is '{rubric.uuid}', and must be its folder's name.")
    if rubric.total_points != len(rubric.criteria):
        raise UsageError(f"{rubric_path}: 'total_points' must be the number of criteria, {len(rubric.criteria)}.")
    attachments = tuple(
        f"{name}/{path}"
        for name in ("_annotations", "_attachments")
        if (project / name).is_dir()
        for path, _ in walk(project / name, [".*"])
        if (project / name / path).is_file()
    )
    file = TaskFile(
        request="\n\n".join(each.text for each in read_json(folder / "user_queries.json", Queries).root),
        track="multimodal" if attachments else "repository",
        modalities=tuple(dict.fromkeys(modality_of(Path(each)) for each in attachments)),
        requirements=tuple(
            Requirement(id=f"criterion_{n}", text=text) for n, text in enumerate(rubric.criteria, start=1)
        ),
    )
    return Task(TASK_NAME, SeedApp(folder.name, folder, project, _spec(project)), folder, file, attachments)


def _spec(project: Path) -> AppSpec:
    scripts = read_json(project / "package.json", Package).scripts if (project / "package.json").exists() else {}
    static = 'python3 "$STATIC_SERVER"'
    if "build" not in scripts:
        return AppSpec(start=static)
    # Some projects keep their build's own scripts in `build`.
    outputs = [
        name for name in BUILD_FOLDERS if not (project / name).exists() or (project / name / "index.html").exists()
    ]
    has_own_server = scripts.get("start", "").startswith("next start")
    return AppSpec(
        install=Install(npm=True),
        build="npm run build",
        start="npm start" if has_own_server else f"{static} {' '.join(BUILD_FOLDERS)} .",
        rebuilt=tuple(f"/{name}" for name in (*outputs, *([".next"] if has_own_server else []))),
    )
