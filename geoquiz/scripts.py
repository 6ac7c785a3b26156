"""Joins the screens' modules into one script, since a browser would fetch each by itself.

So a module imports only with `import { a, b } from`, and exports only declarations.
Inside one, `modules` holds all that have been run, and a later script is given it.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, MutableSet

from geoquiz.bundle import STATIC

IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.M)
EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.M)
COMMENT_OR_INDENT = re.compile(r"^ *(?://.*\n|/\*.*\*/\n|\n)?", re.M)


def _read(name: str) -> str:
    return COMMENT_OR_INDENT.sub("", (STATIC / name).read_text(encoding="utf-8"))


def _join(name: str, sent: MutableSet[str]) -> Iterator[str]:
    def path(found: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))

    if name in sent:
        return
    sent.add(name)
    for found in IMPORT.finditer(source := _read(name)):
        yield from _join(path(found), sent)
    source = IMPORT.sub(lambda found: f'const {found[1]} = modules["{path(found)}"];', source)
    exported = ", ".join(found[2] for found in EXPORT.finditer(source))
    body = EXPORT.sub(r"\1", source)
    yield f'modules["{name}"] ??= (() => {{\n{body}return {{ {exported} }};\n}})();\n'


def later_script(name: str, sent: MutableSet[str]) -> str:
    """A function of `modules` that runs those not yet `sent`, and gives what this one exports."""
    return f'(modules) => {{\n{"".join(_join(name, sent))}return modules["{name}"];\n}}'


def script(name: str, sent: MutableSet[str] | None = None) -> str:
    """An expression that runs the module, and gives what it exports."""
    return f"({later_script(name, set() if sent is None else sent)})({{}})"


def stylesheet(names: Iterable[str]) -> str:
    return "".join(map(_read, names))
