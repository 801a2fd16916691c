"""Set up what the tests and benchmarks need, starting from bare Python."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from gamekit.site import extras

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The programs to look for on PATH, and Debian's packages for them.
BROWSERS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
    "webkit": ("WebKitWebDriver",),
}
_PACKAGES = {
    "chromium": ["chromium"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"],
}
PYODIDE = extras.PYTHON
COMPAT_DATA = "@mdn/browser-compat-data@8.1.9"


def find_browser(name: str) -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS[name])), None)


def run(*command: str | Path) -> None:
    """Run a command at the project's top, and stop if it fails."""
    if code := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(code)


def prepare(group: str) -> None:
    """Install the project's dependencies and one group into .venv, and any missing browser."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["project"]["dependencies"] + project["dependency-groups"][group]
    receipt = VENV / f"installed-{group}.txt"
    if not (PYTHON.exists() and receipt.exists() and receipt.read_text().split() == packages):
        print("Installing into .venv:", *packages, flush=True)
        run(sys.executable, "-m", "venv", VENV)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *packages)
        receipt.write_text("\n".join(packages))
    _install_browsers([name for name in BROWSERS if not find_browser(name)])


def npm_package(package: str) -> Path:
    """Unpack a pinned npm package that only tests need into .venv, and give its folder."""
    folder = VENV / "npm" / package.replace("/", "-")
    if not folder.exists():
        npm = shutil.which("npm")
        if not npm:
            sys.exit(f"The tests need npm on PATH, to fetch {package}.")
        with tempfile.TemporaryDirectory(dir=VENV) as work:
            command = [npm, "pack", "--ignore-scripts", "--loglevel=error", package]
            subprocess.run(command, cwd=work, check=True, stdout=subprocess.DEVNULL)
            shutil.unpack_archive(next(Path(work).glob("*.tgz")), work)
            folder.parent.mkdir(exist_ok=True)
            Path(work, "package").rename(folder)
    return folder


def _install_browsers(missing: list[str]) -> None:
    if not missing:
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        packages = [package for name in missing for package in _PACKAGES[name]]
        print("Installing system packages:", *packages, flush=True)
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-qqy", *packages)
    else:
        print("Not on PATH, so installing Playwright's own build of:", *missing, flush=True)
        run(PYTHON, "-m", "playwright", "install", *missing)
