"""Do a mode's errands as the page's sandbox does, but with the terminal's processes as seats."""

import json
import math

from chomp_app.bots.cpython.seats import Hall
from chomp_app.modes import load_class
from chomp_app.tournament.terminal.processes import Processes


class Interrupted(Exception):
    pass


class Sandbox(Processes):
    """`files` has what it has made to download, and `started` counts its seats."""

    def __init__(self, most_megabytes=math.inf):
        super().__init__(1)
        self.hall = Hall(self, most_megabytes)
        self.files = {}
        self.started = 0
        self._owners = {}
        self._errand = None

    def start(self, number):
        self.started += 1
        super().start(number)

    def work(self, mode, errands=9, until=lambda: False):
        """With `until`, drop the errand in the middle, as a new one would."""

        def look():
            if until():
                raise Interrupted

        while errands and (errand := mode.errand()):
            self._errand = errand
            path, _, job = errand.job.rpartition(".")
            if path not in self._owners:
                self._owners[path] = load_class(path)(self.hall, self._tell)
            arguments = as_sent(errand.arguments) + ([dict(errand.parcel)] if errand.parcel else [])
            try:
                answer = self.finish(getattr(self._owners[path], job)(*arguments), look)
            except Interrupted:
                self.hall.interrupt()
                return
            if isinstance(answer, tuple):
                answer, data = answer
                self.files[answer] = data
            errand.then(as_sent(answer))
            errands -= 1

    def _tell(self, news):
        self._errand.on_news(as_sent(news))


def as_sent(value):
    return json.loads(json.dumps(value))
