"""The dashboard's pages, with no widget: each takes requests, and says what its screen shows."""
