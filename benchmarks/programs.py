"""Other Pythons, browsers and SQLites, and JupyterHub's proxy. Each is installed if need be."""

import shutil
import subprocess
import sys
from pathlib import Path

from run import ROOT

CACHE = ROOT / ".cache"
PROXY = "configurable-http-proxy"
UV = (sys.executable, "-m", "uv")


def _output(*command: object) -> str:
    """Empty if it fails."""
    if not shutil.which(str(command[0])):
        return ""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600)
    return done.stdout.strip() if done.returncode == 0 else ""


def _from_conda_forge(package: str, file: str, *others: str) -> Path | None:
    folder = CACHE / package.replace("=", "-")
    if not (folder / file).exists():
        _output(
            "micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", package, *others
        )
    return folder / file if (folder / file).exists() else None


def _needed(found: Path | str | None, what: str) -> Path:
    if not found:
        raise RuntimeError(f"{what} is not here, and could not be installed.")
    return Path(found)


def _from_debian(*packages: str) -> None:
    if "not-installed" in (_output("dpkg-query", "-Wf", "${Status}", *packages) or "not-installed"):
        _output("apt-get", "update", "-qq")
        _output("apt-get", "install", "-y", "-qq", *packages)


def sqlite(version: str) -> Path:
    """Returns the shared library."""
    return _needed(_from_conda_forge(f"sqlite={version}", "lib/libsqlite3.so"), f"SQLite {version}")


def firefox(version: str) -> tuple[Path, Path]:
    """Returns the browser and its driver."""
    driver = _from_conda_forge(f"firefox={version}", "bin/geckodriver", "geckodriver=0.32")
    folder = _needed(driver, f"Firefox {version}").parent
    _from_debian("libgtk-3-0", "libasound2", "libdbus-glib-1-2", "libxt6", "libxtst6")
    return folder / "FirefoxApp" / "firefox", folder / "geckodriver"


def webkit_driver() -> Path:
    _from_debian("webkit2gtk-driver")
    return _needed(shutil.which("WebKitWebDriver"), "Debian's webkit2gtk-driver")


def xvfb() -> Path:
    _from_debian("xvfb")
    return _needed(shutil.which("Xvfb"), "Xvfb")


def python(version: str) -> Path:
    def known() -> str:
        return _output(*UV, "python", "find", "--system", "--no-project", version)

    found = known() or _from_conda_forge(f"python={version}", "bin/python")
    if not found:
        _output(*UV, "python", "install", "--no-bin", version)
    if not (found := found or known()):
        raise RuntimeError(f"Python {version} is not here, and could not be installed. Install it.")
    return Path(found)


def proxy() -> Path:
    own = CACHE / "proxy" / "node_modules" / ".bin" / PROXY
    if not shutil.which(PROXY) and not own.exists():
        _output("npm", "install", "--no-audit", "--prefix", CACHE / "proxy", f"{PROXY}@5.3.0")
    if not (found := shutil.which(PROXY) or shutil.which(own)):
        raise RuntimeError(f"{PROXY} is not here, and could not be installed. Install Node.js.")
    return Path(found)
