"""The dashboard at /geoquiz/ of any Jupyter server, such as Binder's or a hub user's own.

It has that server's login and kernels, and opens no port of its own.
"""

from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.utils import url_path_join
from tornado.web import Application
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths

from geoquiz.bundle import NOTEBOOKS
from geoquiz.server.kernels import DashboardPage
from geoquiz.server.libraries import SCRIPTS, Script
from geoquiz.server.page import PAGE


class BundledDashboard(DashboardPage):
    @property
    def contents_manager(self) -> FileContentsManager:
        """The notebook comes with the package, so no user needs a copy of it."""
        return FileContentsManager(root_dir=str(NOTEBOOKS), allow_hidden=True)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    settings = {
        "notebook_path": "dashboard.ipynb",
        "config": server.config,
        "template_paths": collect_template_paths(["voila", "nbconvert"], PAGE["template"]),
        "voila_configuration": VoilaConfiguration(**PAGE),
    }
    route = url_path_join(server.base_url, "geoquiz/?")
    application: Application = server.web_app
    scripts = [(url_path_join(server.base_url, at), Script, each) for at, each in SCRIPTS.items()]
    application.add_handlers(".*$", [(route, BundledDashboard, settings), *scripts])


def launcher() -> dict[str, Any]:
    """JupyterLab's launcher entry, through jupyter-server-proxy. Nothing is proxied."""
    icon = Path(__file__).with_name("icon.svg")
    entry = {"title": "geoquiz", "path_info": "geoquiz/", "icon_path": str(icon)}
    return {"launcher_entry": entry, "unix_socket": True}
