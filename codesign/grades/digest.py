"""One digest of all the code that can change a task's verdicts."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from codesign import bundled, plugins
from codesign.digests import code_digest, digest
from codesign.grades.plugins import first_judge, rechecks
from codesign.instances.instance import Instance

_PACKAGE = Path(__file__).parents[1]
_CORE = (
    *("grades", "browser", "builds", "services", "walks", "authoring.py", "store/judgement.py"),
    *("installs/dependencies.py", "media/documents.py", "sandbox/static_server.py", "suite/secrets.py"),
    "suite/variations.py",
)


def judging_digest(instance: Instance) -> str:
    task = instance.task
    judges = sorted({*(first_judge(task, each) for each in task.requirements), *rechecks()})
    return digest(instance.checks_digest, repr(task.app.variations), _core_digest(), *map(_plug_in_digest, judges))


@cache
def _core_digest() -> str:
    return code_digest(*(_PACKAGE / name for name in _CORE), bundled.JUDGES)


@cache
def _plug_in_digest(name: str) -> str:
    """Of the whole packages that the judge and its rules are in."""
    groups: tuple[plugins.Group, ...] = ("judges", "default_judges", "rechecks")
    targets = [plugins.target(group, name) for group in groups if name in plugins.names(group)]
    packages = sorted({each.partition(":")[0].partition(".")[0] for each in targets} - {"codesign"})
    specs = filter(None, map(find_spec, packages))
    return code_digest(
        *targets, *(Path(path) for each in specs for path in each.submodule_search_locations or [str(each.origin)])
    )
