"""How Voilà is to serve the dashboard's page, by itself or inside Jupyter."""

from typing import Any

from geoquiz.bundle import STATIC

# The page loads these and no other, whatever else is installed beside geoquiz.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "jupyter-leaflet",
]

# Voilà looks for it among the extensions, and these steps lead from there to /geoquiz/.
NO_MATHS = {"name": "geoquiz", "extension": ".", "load": "../../../geoquiz/no-maths.js"}
NO_MATHS_ROUTE = (r"geoquiz/(no-maths\.js)", {"scripts": {"no-maths.js": STATIC / "no-maths.js"}})


def without_maths(config: dict[str, Any], **_: object) -> dict[str, Any]:
    return config | {"federated_extensions": [*config["federated_extensions"], NO_MATHS]}


PAGE: dict[str, Any] = {
    "template": "geoquiz",
    "allow_template_override": "NO",
    "allow_theme_override": "NO",
    "extension_allowlist": EXTENSIONS,
    "show_tracebacks": True,
    "page_config_hook": without_maths,
}
