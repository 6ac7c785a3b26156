"""Pages to print: worksheets, blank maps, and Flags as a game on paper."""

from geoquiz.printing.pages import PRINTS, printed

__all__ = ["PRINTS", "printed"]
