"""A teacher's map, from the files that map programs write. None can name another file or a host."""

from geoquiz.formats.maps.reading import read_map

__all__ = ["read_map"]
