"""Keep a bot inside its folder, with an audit hook.

This stops what a program does in good faith. One that sets out to break in can get round it, and
is stopped only by the page's sandbox.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# For each event that changes a file: which of its arguments are paths.
_CHANGES = {
    "open": (0,),
    "os.chflags": (0,),
    "os.chmod": (0,),
    "os.chown": (0,),
    "os.link": (0, 1),
    "os.mkdir": (0,),
    "os.remove": (0,),
    "os.removexattr": (0,),
    "os.rename": (0, 1),
    "os.rmdir": (0,),
    "os.setxattr": (0,),
    "os.symlink": (0, 1),
    "os.truncate": (0,),
    "os.utime": (0,),
    "shutil.copyfile": (1,),
    "shutil.rmtree": (0,),
    "sqlite3.connect": (0,),
    "_winapi.CopyFile2": (1,),
    "_winapi.CreateFile": (0,),
    "_winapi.CreateJunction": (0, 1),
}
_LISTINGS = {"os.listdir", "os.scandir"}
_NETWORK = {
    "http.client.connect",
    "socket.bind",
    "socket.connect",
    "socket.getaddrinfo",
    "socket.gethostbyaddr",
    "socket.gethostbyname",
    "socket.getnameinfo",
    "socket.sendmsg",
    "socket.sendto",
}
_PROGRAMS = {
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.kill",
    "os.killpg",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "subprocess.Popen",
    "webbrowser.open",
    "_winapi.CreateProcess",
}
# Starting a process for `multiprocessing` raises no event of its own on a Mac.
_PROCESS_MODULES = {"multiprocessing.popen_spawn_posix", "multiprocessing.resource_tracker"}


def confine(folder: Path, refuse: Callable[[str, str], object]) -> None:
    """From now on, `refuse` gets the cause and the path of all that is forbidden, and must raise.

    The other bots' folders lie beside this one, so those may not even be read.
    """

    def check_read(path: Any) -> None:
        place = _place_of(path, folder)
        if place.is_relative_to(folder.parent) and not place.is_relative_to(folder):
            refuse("bot_reads", os.fsdecode(path))

    def check_write(path: Any) -> None:
        if path != os.devnull and not _place_of(path, folder).is_relative_to(folder):
            refuse("bot_writes", os.fsdecode(path))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _LISTINGS or (event == "open" and not arguments[2] & _WRITING):
            check_read(arguments[0] or ".")
        elif event in _CHANGES:
            for index in _CHANGES[event]:
                check_write(arguments[index])
        elif event in _NETWORK:
            refuse("bot_network", "")
        elif event in _PROGRAMS or (event == "import" and arguments[0] in _PROCESS_MODULES):
            refuse("bot_programs", "")

    sys.addaudithook(hook)


def _place_of(path: Any, folder: Path) -> Path:
    """A file that is given by its number was checked when it was opened."""
    return folder if isinstance(path, int) else Path(os.fsdecode(path)).resolve()
