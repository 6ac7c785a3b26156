"""Countries, their flags and shapes, and their names in each language."""

from geoquiz.atlas.atlas import Atlas, list_maps, load_atlas, load_map
from geoquiz.atlas.country import CONTINENTS, Country

__all__ = ["CONTINENTS", "Atlas", "Country", "list_maps", "load_atlas", "load_map"]
