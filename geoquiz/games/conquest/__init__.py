"""Conquest: plan attacks in secret, and take zones of the world."""

from geoquiz.games.conquest.game import ConquestGame

__all__ = ["ConquestGame"]
