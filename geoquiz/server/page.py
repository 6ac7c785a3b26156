"""How Voilà is to serve the dashboard's page, by itself or inside Jupyter."""

from typing import Any

# The page loads these and no other, whatever else is installed beside geoquiz.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "jupyter-leaflet",
]


PAGE: dict[str, Any] = {
    "template": "geoquiz",
    "allow_template_override": "NO",
    "allow_theme_override": "NO",
    "extension_allowlist": EXTENSIONS,
    "show_tracebacks": True,
}
