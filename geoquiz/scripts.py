"""Joins the screens' modules into one script, since a browser would fetch each by itself.

So a module imports only with `import { a, b } from`, and exports only a `function` or a `const`.
"""

import posixpath
import re
from collections.abc import Iterable

from geoquiz.bundle import STATIC

IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.M)
EXPORT = re.compile(r"^export ((?:async )?(?:function|const) (\w+))", re.M)
COMMENT_OR_INDENT = re.compile(r"^ *(?://.*\n|/\*.*\*/\n|\n)?", re.M)


def _read(name: str) -> str:
    return COMMENT_OR_INDENT.sub("", (STATIC / name).read_text(encoding="utf-8"))


def _join(name: str, joined: dict[str, str]) -> None:
    def imported(found: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
        if other not in joined:
            _join(other, joined)
        return f'const {found[1]} = modules["{other}"];'

    source = IMPORT.sub(imported, _read(name))
    exported = ", ".join(found[2] for found in EXPORT.finditer(source))
    body = EXPORT.sub(r"\1", source)
    joined[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'


def script(name: str) -> str:
    """An expression that runs the module, and gives what it exports."""
    joined: dict[str, str] = {}
    _join(name, joined)
    return f'((modules) => {{\n{"".join(joined.values())}return modules["{name}"];\n}})({{}})'


def stylesheet(names: Iterable[str]) -> str:
    return "".join(map(_read, names))
