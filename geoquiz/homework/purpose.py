"""What a page is written for."""

from typing import NamedTuple

PAGE_SUFFIXES = {"page": ".html", "scorm": ".zip"}


class Purpose(NamedTuple):
    is_packaged: bool = False  # for a learning platform
    follows_browser: bool = True  # or else it opens in the teacher's language
