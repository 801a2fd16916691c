"""Checks of one call to `chomp_core`, worded for a learner who runs tools/check_rules.py."""

import chomp_core


class Wrong(AssertionError):
    """It holds a name in `chomp_core`, the words about it, and any error that it raised."""


def _look_up(name):
    if not hasattr(chomp_core, name):
        raise Wrong(name, "It is missing, and the rest of the game needs it.", None)
    return getattr(chomp_core, name)


def check_setting(name, kind):
    value = _look_up(name)
    if not isinstance(value, kind):
        raise Wrong(name, f"It is {value!r}, and must be of the type {kind.__name__}.", None)


class Call:
    """The function gets a copy of any bar, so that a change to it is noticed."""

    def __init__(self, name, *arguments):
        self.name = name
        self.text = name + "(" + ", ".join([repr(value) for value in arguments]) + ")"
        self.given = [_copy_of(value) for value in arguments]
        self.result = None
        self.error = None
        function = _look_up(name)
        try:
            self.result = function(*self.given)
        except (Exception, SystemExit) as error:
            self.error = error
        if self.given != list(arguments):
            self.fail("that the bar stays as it was", f"a change of the bar to {self.given[0]}")

    def gives(self, expected):
        if self.error or repr(self.result) != repr(expected):  # Or 1 would pass for True.
            self.fail(repr(expected))

    def is_refused(self):
        if not isinstance(self.error, ValueError):
            self.fail("a ValueError that says why")

    def fail(self, expected, outcome=""):
        error = self.error
        outcome = outcome or (f"{type(error).__name__}: {error}" if error else repr(self.result))
        words = f"Call:     {self.text}\nGave:     {outcome}\nExpected: {expected}"
        raise Wrong(self.name, words, error)


def _copy_of(value):
    return [_copy_of(item) for item in value] if isinstance(value, list) else value
