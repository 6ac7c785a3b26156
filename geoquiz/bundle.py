"""Where the data and the notebooks are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ATLAS = _ROOT / "data" / "atlas"
MAPS = _ROOT / "data" / "maps"
CONQUEST = _ROOT / "data" / "conquest"
READY_MADE = _ROOT / "data" / "sets.toml"
NOTEBOOKS = _ROOT / "notebooks"
STATIC = _PACKAGE / "static"
