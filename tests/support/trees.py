"""Small source trees for property tests: odd names, any line ends, and text that looks like a patch."""

import os
import stat
from pathlib import Path

from hypothesis import strategies as st

_ODD_NAMES = [b"a", b"b", b"a b", b" a ", b"-a", b'"a"', b"a\\b", b"a\tb", b"a\nb", b"a\r", b"*", b"[a]", b"#a", b"!a"]
_NAMES = st.sampled_from([*_ODD_NAMES, "é😀".encode(), b"\xff", b"dev", b"null", b".hidden"])
_PATHS = st.lists(_NAMES, min_size=1, max_size=2).map(b"/".join)
_LINES = st.sampled_from(
    [
        *(b"a", b"a ", b"\ta", b"", b" ", b"\0", b"\x0c", b"\xe9", "é\u2028".encode(), b"\xef\xbb\xbf", b"$Id$"),
        *(b"-- a/a", b"++ b/a", b"- ", b"@@ -1 +1 @@", b"diff --git a/a b/a", b"\\ No newline at end of file"),
    ]
)
_CONTENTS = st.one_of(
    st.lists(_LINES, max_size=12).map(b"\n".join),
    st.lists(st.tuples(_LINES, st.sampled_from([b"\n", b"\r\n", b"\r"])).map(b"".join), max_size=6).map(b"".join),
    st.binary(max_size=40),
    st.binary(max_size=40).map(lambda content: b"\x89PNG\r\n\x1a\n\0\0\0\0" + content),
)
_ENTRIES = st.tuples(st.sampled_from(["file", "file", "script"]), _CONTENTS) | st.tuples(st.just("link"), _NAMES)
_GIT_SETTINGS = st.fixed_dictionaries(
    {},
    optional={
        b".gitignore": st.just(("file", b"*\n")),
        b".gitattributes": st.sampled_from([b"* text=auto\n", b"* text eol=crlf\n", b"* -diff\n", b"* ident\n"]).map(
            lambda content: ("file", content)
        ),
    },
)


@st.composite
def tree_pairs(draw):
    """Each tree maps a path to its kind and its bytes. The second keeps, edits, replaces, removes and adds files."""
    before = draw(st.dictionaries(_PATHS, _ENTRIES, max_size=6)) | draw(_GIT_SETTINGS)
    after = {}
    for path, (kind, content) in before.items():
        change = draw(
            st.sampled_from(["keep", "remove"] + ["edit", "edit", "replace"] * (not path.startswith(b".git")))
        )
        if change == "edit" and kind != "link":
            start = draw(st.integers(0, len(content)))
            after[path] = kind, content[:start] + draw(_CONTENTS) + content[start + draw(st.integers(0, 8)) :]
        elif change != "remove":
            after[path] = (kind, content) if change == "keep" else draw(_ENTRIES)
    after |= draw(st.dictionaries(_PATHS, _ENTRIES, max_size=3))
    after[b"new"] = "file", draw(_CONTENTS)  # Git refuses an empty patch
    return _without_clashes(before), _without_clashes(after)


def _without_clashes(tree):
    return {path: each for path, each in tree.items() if not any(other.startswith(path + b"/") for other in tree)}


def write_tree(root: Path, tree) -> Path:
    root.mkdir()
    for name, (kind, content) in tree.items():
        path = root / os.fsdecode(name)
        path.parent.mkdir(exist_ok=True)
        if kind == "link":
            path.symlink_to(os.fsdecode(content))
        else:
            path.write_bytes(content)
            path.chmod(0o755 if kind == "script" else 0o644)
    return root


def read_tree(root: Path):
    tree = {}
    for path in root.rglob("*"):
        name = os.fsencode(path.relative_to(root))
        if path.is_symlink():
            tree[name] = "link", os.fsencode(path.readlink())
        elif path.is_file():
            tree[name] = "script" if path.stat().st_mode & stat.S_IXUSR else "file", path.read_bytes()
    return tree
