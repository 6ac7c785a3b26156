"""Other Pythons, and JupyterHub's proxy. Each is installed once, in .cache, if it is not here."""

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


def _from_conda_forge(package: str, program: str) -> str | None:
    folder = CACHE / package.replace("=", "-")
    if not (folder / "bin" / program).exists():
        _output("micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", package)
    return shutil.which(folder / "bin" / program)


def python(version: str) -> Path:
    def known() -> str:
        return _output(*UV, "python", "find", "--system", "--no-project", version)

    found = known() or _from_conda_forge(f"python={version}", "python")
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
