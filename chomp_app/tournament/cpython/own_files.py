"""The files of which one bot gets a copy."""

from chomp_app.tournament.cpython.hand_in import Owner
from chomp_app.tournament.cpython.upload import MOST_BYTES_EACH, Upload, without_copy_number

# No bot reads these.
_DOCUMENTS = (".doc", ".docx", ".jpeg", ".jpg", ".mov", ".mp4", ".odt", ".pdf", ".png", ".pptx")


def helpers_of(main: Upload, unowned: dict[Owner, list[Upload]]) -> list[Upload]:
    """A loose bot's helpers are what it names, of all that is no bot and nobody's hand-in."""
    others = [owner for owner in unowned if not owner.is_marked]
    found = [main]
    for upload in found:  # It grows, since a helper may have helpers.
        for owner in [owner for owner in others if upload.names(owner.label)]:
            others.remove(owner)
            found += unowned[owner]
    return found[1:]


def copies_for(main: Upload, uploads: list[Upload]) -> dict[str, bytes]:
    """Of two uploads with one name, the later counts."""
    by_name = {_name_beside(main, upload): upload for upload in uploads if upload.origin.inner}
    for name, upload in reversed(list(by_name.items())):
        if name.endswith(".py"):  # A platform may have renamed a helper that was handed in again.
            by_name.setdefault(without_copy_number(name), upload)
    by_name[main.own_name()] = main
    names = [name for name in by_name if not name.lower().endswith(_DOCUMENTS)]
    names.sort(key=lambda name: 0 if name == main.own_name() else by_name[name].size)
    copies = {}
    room = MOST_BYTES_EACH
    for name in names:
        if (data := by_name[name].read(room)) is not None:
            copies[name] = data
            room -= len(data)
    return copies


def _name_beside(main: Upload, upload: Upload) -> str:
    owner = upload.origin.owner
    is_in_other_folder = owner != main.origin.owner and not owner.is_loose
    folder = owner.label.replace(":", "_") + "/" if is_in_other_folder else ""
    return folder + upload.own_name()
