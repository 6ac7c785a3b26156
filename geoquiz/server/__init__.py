"""Serves the dashboard: a Voilà subclass and its template."""
