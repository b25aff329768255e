"""Source code. A script that is one array is a list, and any other is refused."""

import ast
import json
import re
import warnings
from contextlib import suppress

from cardgen.errors import CardgenError

EXTENSION = re.compile(
    r"\.([cm]?js|[jt]sx|ts|py|r[bs]?|java|kt|swift|go|c(pp|s)?|h|php|lua|dart|sh|sql)"
)
CODE = re.compile(
    r"""(?mx)^[ \t]*+(?:
        import\ .{1,200}(?:\ from\ ["']|;$) | from\ [\w.]+\ import\ | \#include\ ?[<"] | \#!/
      | <\?php | export\ default\ ?[\[{`] | (?:def|function)\ \w+\(.{0,200}\)\ ?[:{]$ | c\($
      | [\w .:<>\[\]$]{1,80}(?:=|<-)\ ?(?:[\[{]|c\()\ ?(?:$|["'{]) | (?:const|let|var)\ \w+\ ?=
    )"""
)
_TOKEN = re.compile(
    r"""(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')|(?P<key>\b\w++(?= *:))|["'].*"""
    r"""|(?P<comment>//.*|\#.*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?)"""
)
_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[\]}])')
_ONE_ARRAY = re.compile(r"""(?s)((?:[^"'`{\[]|\[\]|"\w+":|\[str\])*+)(\[.*\])[^"'`\[\]{}]*+""")


def as_json(text: str) -> str:
    """Values as a script writes them, with their lines kept: any quotes, comments, last commas."""
    return _LAST_COMMA.sub(lambda match: match[1] or "", _TOKEN.sub(_json_token, text))


def only_array(text: str, name: str) -> str:
    """The script's one array as JSON, on its own lines."""
    if parts := _ONE_ARRAY.fullmatch(as_json(text)):
        with suppress(ValueError, RecursionError):
            json.loads(parts[2])
            return "\n" * parts[1].count("\n") + parts[2]
    fix = "Copy its words to a text file, one on each line."
    raise CardgenError(f"{name} is source code, and not just one array of strings.", fix)


def _json_token(token: re.Match[str]) -> str:
    if token["comment"]:
        return "\n" * token[0].count("\n")
    # Python's escapes are also those of the other languages, and it warns of any that is not.
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        if token["text"] or token["key"]:
            return json.dumps(token["key"] or ast.literal_eval(token[0]))
    return token[0]
