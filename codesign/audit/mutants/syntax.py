"""Whether a mutant still parses. A page whose script does not parse still starts, and would count as caught."""

import shutil
import subprocess
from functools import lru_cache
from pathlib import PurePath

import jinja2

from codesign.audit.mutants.pieces import JAVASCRIPT, TEMPLATES, pieces
from codesign.files import parse_python


def breaks_syntax(file: str, source: str, mutated: str) -> bool:
    """A parser counts only if it takes the original, which may be JSX, say, or a Django template."""
    return any(was and not now for was, now in zip(_parses(file, source), _parses(file, mutated), strict=False))


@lru_cache(maxsize=64)
def _parses(file: str, source: str) -> tuple[bool, ...]:
    """An answer for each part. TypeScript and Vue are left to the app's build."""
    suffix = PurePath(file).suffix
    if suffix == ".py":
        return (_is_python(source),)
    if suffix in TEMPLATES:
        scripts = [each.tokens for each in pieces(file, source) if each.language == "javascript" and each.tokens]
        return (_is_jinja(source), *(_is_javascript(source[each[0].start : each[-1].end]) for each in scripts))
    return (_is_javascript(source),) if suffix in JAVASCRIPT else ()


def _is_python(source: str) -> bool:
    try:
        parse_python(source.encode())
    except (SyntaxError, ValueError):
        return False
    return True


def _is_jinja(source: str) -> bool:
    try:
        jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.i18n", "jinja2.ext.loopcontrols"]).parse(source)
    except jinja2.TemplateSyntaxError:
        return False
    return True


def _is_javascript(source: str) -> bool:
    if not (node := shutil.which("node")):
        return False
    commands = ([node, "--check", f"--input-type={kind}"] for kind in ("module", "commonjs"))  # these run nothing
    return any(not subprocess.run(each, input=source.encode(), capture_output=True).returncode for each in commands)
