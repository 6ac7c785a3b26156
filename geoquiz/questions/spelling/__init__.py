"""Judges typed text: what it names, and which slips are forgiven."""
