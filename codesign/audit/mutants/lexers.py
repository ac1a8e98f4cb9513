"""Where the lexers of Pygments cannot tell code from text, these can."""

import re
from collections.abc import Callable

from pygments.lexer import RegexLexer, bygroups, include, inherit
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Other, Punctuation, String, Text

SCRIPT, EXPRESSION, CONDITION, MUSTACHE = Other.Script, Other.Expression, Other.Condition, Other.Mustache

_groups: Callable[..., object] = bygroups  # which has no types
_OPERAND = "slashstartsregex"  # the state of JavascriptLexer in which an operand comes next
_OPEN_BRACE = (r"\{", Punctuation, ("braces", _OPERAND))
_ATTRIBUTES = r"""(?:"[^"]*"|'[^']*'|[^>"'])*"""
_QUOTED = r"""(["'])(.*?)(\2)"""


class ScriptLexer(JavascriptLexer):
    """Also for TypeScript, whose own lexer takes the value in `{a: 1}` for a type."""

    tokens = {
        "root": [(r"=>", Punctuation, _OPERAND), inherit],
        "braces": [_OPEN_BRACE, (r"\}", Punctuation, "#pop"), include("root")],
        "interp-inside": [_OPEN_BRACE, inherit],
    }


class JsxLexer(ScriptLexer):
    """That of Pygments reads the words between two tags as code."""

    tokens = {
        _OPERAND: [(r"<(?=[A-Za-z>])(?!\w+(,|\s+extends\b))", String, ("#pop", "tag")), inherit],
        "tag": [
            _OPEN_BRACE,
            (r"/>", String, "#pop"),
            (r">", String, ("#pop", "children")),
            (r"//[^\n]*|/\*.*?\*/", Comment),
            (r""""[^"]*"|'[^']*'|<[^<>]*>|[\w\s=-]+|.""", String),
        ],
        "children": [_OPEN_BRACE, (r"</[^>]*>", String, "#pop"), (r"<", String, "tag"), (r"[^<{]+", String)],
    }


class MarkupLexer(RegexLexer):
    """Gives each script and each of Vue's expressions as one token."""

    flags = re.DOTALL | re.IGNORECASE
    tokens = {
        "root": [
            (r"<!--.*?-->", Comment),
            (r"""<script\b[^>]*\stype=(?!["']?(module|\w+/javascript)).*?</script""", Text),
            (rf"(<script\b{_ATTRIBUTES}>)(.*?)(</script)", _groups(Text, SCRIPT, Text)),
            (r"<style\b.*?</style", Text),
            (r"(\{\{)(.*?)(\}\})", _groups(Text, MUSTACHE, Text)),
            (r"<[a-z][\w-]*", Text, "tag"),
            (r"[^<{]+|.", Text),
        ],
        "tag": [
            (r">", Text, "#pop"),
            (rf"(v-(?:if|else-if|show)=){_QUOTED}", _groups(Text, Text, CONDITION, Text)),
            (rf"((?:v-(?!slot)|[:@])[^\s=>]+=){_QUOTED}", _groups(Text, Text, EXPRESSION, Text)),
            (r""""[^"]*"|'[^']*'|[^\s>"']+|.""", Text),
        ],
    }
