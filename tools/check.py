"""The test command: set up, then ruff, mypy and pytest. Arguments go on to pytest."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from gamekit.site import extras, libraries, pack
from gamekit.site.runtime import InstallError, ensure_runtime
from tools.environment import COMPAT_DATA, PYTHON, npm_package, prepare, run


def main() -> None:
    if not pack.is_current(pack.pack()):
        sys.exit("chomp.js is stale. Rebuild it with: python -m gamekit.site.pack")
    prepare("check")
    npm_package(COMPAT_DATA)
    try:
        ensure_runtime()
        for package in extras.PINS:
            extras.site_files(package)
    except InstallError as error:
        sys.exit(f"Cannot install the runtime ({error}).")
    libraries.scripts()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "-m", "pytest", "-q", "-n", "2", "--dist", "worksteal", *sys.argv[1:])


if __name__ == "__main__":
    main()
