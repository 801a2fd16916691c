"""Installing the runtime, from a stand-in for jsDelivr on this machine."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from ssl import SSLCertVerificationError
from unittest.mock import Mock
from urllib.error import URLError

import pytest

from gamekit.site import runtime as installer
from gamekit.site.export import export
from tools.browsers import running


@pytest.fixture
def mirror(runtime, tmp_path, monkeypatch):
    files = installer.runtime_files(runtime)

    class Mirror(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(files[self.path.rpartition("/")[2]])

    with running(HTTPServer(("127.0.0.1", 0), Mirror)) as address:
        monkeypatch.setenv("PATH", "")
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
