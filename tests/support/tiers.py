"""Which tests `make test` leaves to `make test-all`, and how CI deals them out."""

import zlib

# Each of these runs whole evaluations, or judges whole apps. A test that is not listed is an everyday one.
SLOW = (
    *(
        "apps/test_bundled",
        "audit/test_audit.py",
        "cli/test_commands.py",
        "harnesses/",
        "interchange/",
        "grades/",
        "run/",
    ),
    *("starter/", "suite/", "toolbox/", "users/test_dialogue.py", "viewer/", "sandbox/test_load.py"),
    *("judges/test_exchanges.py", "judges/test_spec.py", "store/test_format_1.py", "reports/test_gaps.py"),
    *("test_digests.py", "test_docs.py::test_the_", "test_packaging.py"),
)


def is_slow(test_id):
    return test_id.removeprefix("tests/").startswith(SLOW)


def is_in_share(test_id, share):
    """`share` is I/N."""
    number, count = map(int, share.split("/"))
    return zlib.crc32(test_id.encode()) % count == number - 1
