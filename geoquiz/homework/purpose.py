"""What a page is written for."""

from typing import Literal, NamedTuple, get_args

Mode = Literal["practice", "test"]
MODES: tuple[Mode, ...] = get_args(Mode)
PAGE_SUFFIXES = {"page": ".html", "scorm": ".zip"}


class Purpose(NamedTuple):
    mode: Mode = "practice"
    is_packaged: bool = False  # for a learning platform
    follows_browser: bool = True  # or else it opens in the teacher's language
