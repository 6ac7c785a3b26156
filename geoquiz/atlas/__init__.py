"""Countries, their flags and shapes, and their names in each language."""

from geoquiz.atlas.atlas import Atlas, atlas_of, list_maps, load_atlas, load_map
from geoquiz.atlas.country import CONTINENTS, Country

__all__ = ["CONTINENTS", "Atlas", "Country", "atlas_of", "list_maps", "load_atlas", "load_map"]
