from codesign.audit.stored import state_of
from codesign.suite.suite import load_suite


def test_no_bundled_certificate_is_stale_or_missing():
    states = {task.id: state_of(task) for task in load_suite().tasks}
    assert [task for task, state in states.items() if state in ("stale", "missing")] == [], (
        "run `codesign audit --save` on these"
    )
