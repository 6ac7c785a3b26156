"""Builds data/atlas from data/sources and data/tables."""
