"""How Voilà is to serve the dashboard's page, by itself or inside Jupyter."""

from typing import Any

from geoquiz.server.libraries import EXTENSIONS

# Voilà looks for it among the extensions, and these steps lead from there to /geoquiz/.
NO_MATHS = {"name": "geoquiz", "extension": ".", "load": "../../../geoquiz/no-maths.js"}


def with_our_scripts(config: dict[str, Any], **_: object) -> dict[str, Any]:
    """Stock Voilà can show the same template, and serves neither."""
    extensions = [*config["federated_extensions"], NO_MATHS]
    return config | {"federated_extensions": extensions, "libraries": "geoquiz/libraries.js"}


PAGE: dict[str, Any] = {
    "template": "geoquiz",
    "allow_template_override": "NO",
    "allow_theme_override": "NO",
    "extension_allowlist": list(EXTENSIONS),
    "show_tracebacks": True,
    "page_config_hook": with_our_scripts,
}
