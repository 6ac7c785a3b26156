"""Countries, their flags and shapes, and their names in each language."""

from geoquiz.atlas.atlas import Atlas, load_atlas
from geoquiz.atlas.country import CONTINENTS, Country

__all__ = ["CONTINENTS", "Atlas", "Country", "load_atlas"]
