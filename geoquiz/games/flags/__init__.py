"""Flags of the World: pick a flag, name it, light a continent."""

from geoquiz.games.flags.game import FlagsGame

__all__ = ["FlagsGame"]
