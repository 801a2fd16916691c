"""Each way to install gives commands that work with the checkout gone."""

import os
import shutil
import subprocess
import sys

from chomp_app.bots.draft import STARTER
from gamekit.site import extras, libraries
from gamekit.site.layout import cache_folder, write_whole
from gamekit.site.routes import Routes
from serving import fetch, serving

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-build-isolation", "--no-deps"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def install(way, source, tmp_path):
    tmp_path.mkdir()
    if way == "wheel":
        run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source)
    if way == "git":
        git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
            run(*git, *step)
    wanted = {"folder": source, "git": "git+" + source.as_uri()}.get(way)
    # Build with this environment's tools, and install into an empty one.
    target = tmp_path / "packages"
    run(
        *PIP,
        "install",
        *OFFLINE,
        "--no-compile",
        "--target",
        target,
        wanted or next(tmp_path.glob("*.whl")),
    )
    return target


def files_of(target):
    """pip's own record tells where a package came from, so that differs."""
    paths = [path for path in target.rglob("*") if path.is_file() and "dist-info" not in str(path)]
    return {path.relative_to(target): path.read_bytes() for path in paths}


def test_every_way_installs_the_same_files_and_they_work(checkout, tmp_path, runtime):
    source = checkout.rename(tmp_path / "source")
    target, *others = (install(way, source, tmp_path / way) for way in ("folder", "wheel", "git"))
    assert all(files_of(other) == files_of(target) for other in others)
    shutil.rmtree(source)
    names = {path.name for path in target.iterdir() if not path.name.startswith("chomp")}
    assert names - {"__pycache__"} == {"bin", "gamekit", "more_games"}
    [metadata] = target.glob("chomp-*/METADATA")
    assert "Requires-Dist: charset-normalizer==" in metadata.read_text("utf-8")

    cache = tmp_path / "cache"
    (cache / "chomp").mkdir(parents=True)
    (cache / "chomp/chomp-runtime.js").write_text(runtime, "utf-8")
    for package in extras.PINS:
        name = "chomp/" + extras.folder_name(package)
        shutil.copytree(cache_folder() / name, cache / name)
    library = "more_games/xiangqi/library.js"
    kept_library = libraries.scripts()[library] + "// From the cache;\n"
    write_whole(cache / "chomp" / library, kept_library)
    variables = {"PYTHONPATH": str(target), "XDG_CACHE_HOME": str(cache), "PATH": ""}
    options = {"cwd": cache, "env": os.environ | variables | {"PYTHONDONTWRITEBYTECODE": "1"}}
    python = [sys.executable, "-S"]  # Without site-packages, so that nothing else is needed.
    installed = set(target.rglob("*"))
    assert run(*python, "-c", "import chomp_core; print(chomp_core.ROWS)", **options) == "6\n"
    assert "55" in run(*python, target / "bin/chomp", "solve", "6x7", **options)
    with serving([*python, target / "bin/chomp-serve"], **options) as address:
        assert fetch(address, "/chomp.js")[2] == Routes(runtime).get("/chomp.js").plain
        assert [fetch(address, path)[0] for path in ("/", "/more_games/minipong/")] == [200, 200]
        assert fetch(address, "/" + library)[2] == kept_library.encode()
    run(*python, target / "bin/chomp-serve", "--export", "site", **options)
    assert (cache / "site/more_games/xiangqi/style.css").is_file()
    assert list(cache.glob("site/extras/*/pyodide.asm.wasm"))
    for name in "ab":
        (cache / f"{name}.py").write_text(STARTER)
    table = run(*python, target / "bin/chomp", "tournament", ".", "--games", "2", **options)
    assert table.splitlines()[2].split() == ["1", "b", "1", "1", "0"]
    assert set(target.rglob("*")) == installed
