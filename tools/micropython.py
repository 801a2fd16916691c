"""Run Python under the browser's MicroPython, in the Node.js that comes with Playwright."""

import json
import subprocess
import tempfile
from pathlib import Path

import playwright

from gamekit.site.pack import packed_sources
from gamekit.site.runtime import ensure_runtime, runtime_files

# Each statement is a call of its own, because garbage is collected only between calls.
_HOST = """
import { readFileSync } from "node:fs";
import { loadMicroPython } from "./micropython.mjs";
const { files, statements } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree("/" + path.split("/").slice(0, -1).join("/"));
  python.FS.writeFile("/" + path, text);
}
try {
  for (const statement of statements) python.runPython(statement);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def run_micropython(statements: list[str], files: dict[str, str] | None = None) -> str:
    """Run statements beside the page's sources and `files`, and return what they print."""
    node = next((Path(playwright.__file__).parent / "driver").glob("node*"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, data in runtime_files(ensure_runtime()).items():
            (folder / file).write_bytes(data)
        (folder / "host.mjs").write_text(_HOST, encoding="utf-8")
        result = subprocess.run(
            [node, folder / "host.mjs"],
            input=json.dumps({"files": packed_sources() | (files or {}), "statements": statements}),
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            check=False,
        )
    if result.returncode:
        raise RuntimeError(f"MicroPython failed:\n{result.stdout[-500:]}\n{result.stderr[-3000:]}")
    return result.stdout
