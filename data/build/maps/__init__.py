"""Builds data/maps: regions, cities and physical geography."""
