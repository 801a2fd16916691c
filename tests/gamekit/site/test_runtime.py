"""Installing the runtime, from a stand-in for jsDelivr on this machine."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from ssl import SSLCertVerificationError
from unittest.mock import Mock
from urllib.error import URLError

import pytest

from gamekit.site import extras, libraries, pack
from gamekit.site import runtime as installer
from gamekit.site.export import export
from serving import fetch
from tools.browsers import game_server, running


@pytest.fixture
def mirror(runtime, tmp_path, monkeypatch):
    files = installer.runtime_files(runtime) | extras.installed(extras.EDITOR)

    class Mirror(BaseHTTPRequestHandler):
        def do_GET(self):
            body = files.get(self.path.rpartition("/")[2])
            self.send_response(200 if body else 404)
            self.end_headers()
            self.wfile.write(body or b"")

    with running(HTTPServer(("127.0.0.1", 0), Mirror)) as address:
        monkeypatch.setenv("PATH", "")
        monkeypatch.setattr(pack, "SCRIPT", tmp_path / "chomp.js")  # It gets the mirror's address.
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(installer, "CDN", address)
        monkeypatch.setattr(installer, "runtime_file", lambda: tmp_path / "runtime.js")
        yield files


def test_without_npm_it_installs_the_same_runtime_once(mirror, runtime, capsys):
    assert installer.ensure_runtime() == installer.ensure_runtime() == runtime
    assert capsys.readouterr().out.count("Installing") == 1


def test_a_cut_runtime_is_installed_again(mirror, runtime, tmp_path):
    (tmp_path / "runtime.js").write_text(runtime[:5000])
    assert installer.ensure_runtime() == (tmp_path / "runtime.js").read_text() == runtime


def test_a_changed_file_is_refused(mirror, tmp_path):
    mirror["micropython.wasm"] += b"!"
    with pytest.raises(installer.InstallError, match=r"micropython\.wasm does not match"):
        installer.ensure_runtime()
    assert not list(tmp_path.iterdir())


def test_an_interrupted_install_leaves_nothing(mirror, tmp_path, monkeypatch):
    def interrupt(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        installer.ensure_runtime()
    assert not list(tmp_path.iterdir())


def test_a_checkout_that_cannot_be_written_still_exports(mirror, tmp_path, monkeypatch):
    monkeypatch.setattr(installer, "write_whole", Mock(side_effect=PermissionError(13, "No")))
    export(str(tmp_path / "site"))
    assert (tmp_path / "site/chomp.js").stat().st_size > 500_000


def test_a_certificate_failure_names_its_remedy(mirror, monkeypatch):
    monkeypatch.setattr(
        "urllib.request.urlopen", Mock(side_effect=URLError(SSLCertVerificationError()))
    )
    with pytest.raises(installer.InstallError, match=r"Install Certificates.*SSL_CERT_FILE"):
        installer.ensure_runtime()


def test_the_server_installs_the_editor_when_a_page_first_asks(
    mirror, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    names = extras.site_names(extras.EDITOR)
    wanted = [mirror[Path(name).stem] for name in names]
    for is_damaged in (False, True):
        if is_damaged:
            next(tmp_path.glob("chomp/*/*.js")).write_text("Cut short")
        with running(game_server(None)) as address:
            assert "Installing" not in capsys.readouterr().out
            assert [fetch(address, "/" + name)[2] for name in names] == wanted
            assert fetch(address, f"/{Path(names[0]).parent}/../x")[0] == 404
        assert capsys.readouterr().out.count("Installing") == 1


def test_a_side_games_library_is_checked_and_installed_once(mirror, tmp_path, monkeypatch, capsys):
    [(name, script)] = libraries.scripts().items()
    sources = json.loads(script.partition(" = ")[2].removesuffix(";\n"))
    mirror |= {file: code.encode() for file, code in sources.items()}
    monkeypatch.setattr(libraries, "installed_file", lambda _name: tmp_path / "library.js")
    (tmp_path / "library.js").write_text(script[:5000])
    assert libraries.scripts() == libraries.scripts() == {name: script}
    assert capsys.readouterr().out.count("Installing") == 1
    (tmp_path / "library.js").unlink()
    mirror["mbcs.js"] += b";"
    assert libraries.scripts() == {}
    assert "mbcs.js does not match" in capsys.readouterr().out


def test_without_pyodide_the_server_and_the_export_say_so(mirror, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with running(game_server(None)) as address:
        assert {fetch(address, "/" + n)[0] for n in extras.site_names(extras.PYTHON)} == {404}
    assert capsys.readouterr().out.count("Cannot install pyodide") == 1
    export(str(tmp_path / "site"))
    assert "Cannot install pyodide" in capsys.readouterr().out
    assert len(list(tmp_path.glob("site/extras/*"))) == 1
