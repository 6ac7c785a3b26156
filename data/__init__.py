"""The built atlas, its sources, and the code that builds it."""
