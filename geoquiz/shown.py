"""Gives an object a rich repr in notebooks."""

from importlib import import_module


class Shown:
    def _repr_html_(self) -> str:
        # Drawing needs layers that lie above every class that is drawn.
        return str(import_module("geoquiz.printing.reprs").as_html(self))
