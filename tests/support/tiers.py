"""Which tests `make test` leaves to `make test-all`, and how CI deals them out."""

import zlib

# Each of these runs whole evaluations, or judges whole apps. A test that is not listed is an everyday one.
SLOW = (
    *("apps/test_b", "audit/test_audit.py", "browser/test_faults.py", "browser/test_rewrites.py"),
    *("cli/test_commands.py", "conformance/", "grades/test_grading.py", "harnesses/", "installs/", "interchange/"),
    *("judges/test_exchanges.py", "judges/test_other_data.py", "judges/test_spec.py", "reports/test_gaps.py"),
    *("run/", "sandbox/test_load.py"),
    *("services/", "starter/", "store/test_format_1.py", "suite/test_codesign_bench.py", "toolbox/"),
    *("users/test_dialogue.py", "viewer/", "walks/test_judge.py"),
    *("test_digests.py", "test_docs.py::test_the_", "test_packaging.py"),
)


def is_slow(test_id):
    return test_id.removeprefix("tests/").startswith(SLOW)


def is_in_share(test_id, share):
    """`share` is I/N."""
    number, count = map(int, share.split("/"))
    return zlib.crc32(test_id.encode()) % count == number - 1
