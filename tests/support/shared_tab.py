"""A tab that tests use in turn, since a new profile and tab cost as much as loading a game."""

from unittest import mock

from playwright.sync_api import Error

# The game runs until the page is left, and must not save again in the meantime.
WIPE = """() => {
    Storage.prototype.setItem = () => {};
    localStorage.clear();
    sessionStorage.clear();
    return true;
}"""
# How the names of Playwright's methods begin, where their effect outlasts a page.
LASTING = ("add_", "emulate_", "expose_", "grant_", "new_", "on", "route", "set_")
HARMLESS = ("set_checked", "set_input_files", "set_viewport_size")


def spy_on(owner, name):
    spy = mock.Mock(wraps=getattr(owner, name))
    setattr(owner, name, spy)
    return spy


def methods(owner, beginnings=""):
    names = (name for name in dir(owner) if name.startswith(beginnings) and name[0] != "_")
    return [(owner, name) for name in names if name not in HARMLESS]


class SharedTab:
    """It is kept only while all that its tests have done can be undone."""

    def __init__(self, context):
        self.page = page = context.new_page()
        self.viewport = page.viewport_size
        self.listen = page.on  # Taken before the spies, for listeners that are removed again.
        self.addresses = set()
        page.on("framenavigated", lambda frame: self.addresses.add(frame.url.partition("#")[0]))
        lasting = methods(page, LASTING) + methods(context, LASTING) + methods(page.clock)
        self.lasting = [spy_on(*method) for method in lasting]
        self.presses = [
            (spy_on(device, "down"), spy_on(device, "up")) for device in (page.keyboard, page.mouse)
        ]

    def is_spoiled(self):
        return (
            self.page.context.pages != [self.page]
            # A page can wipe only its own storage, and in Firefox each file has its own.
            or len(self.addresses - {"about:blank"}) != 1
            or any(spy.called for spy in self.lasting)
            or any(down.call_count != up.call_count for down, up in self.presses)
        )

    def reset(self):
        """Make the tab as good as new, and tell whether that could be done."""
        if self.is_spoiled():
            return False
        try:
            self.page.wait_for_function(WIPE)  # Unlike evaluate, it gives up on a page that hangs.
            self.page.goto("about:blank")
            self.page.mouse.move(0, 0)
            if self.page.viewport_size != self.viewport:
                self.page.set_viewport_size(self.viewport)
        except Error:
            return False
        self.addresses.clear()
        return True
