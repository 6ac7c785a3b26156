"""python -m data.build.maps [FOLDER]: writes the maps, by default to data/maps."""

from data.build.maps.files import files
from data.build.tables import DATA, write

write(files, DATA / "maps")
