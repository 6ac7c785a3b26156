"""A match in progress: the game, its bots, its clock and its autosave."""

from geoquiz.table.table import Table

__all__ = ["Table"]
