"""The screens: one anywidget, with an ipyleaflet map inside it."""

from geoquiz.ui.screen import Screen, play

__all__ = ["Screen", "play"]
