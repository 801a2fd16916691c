"""Do to a state what the shell does, with no browser."""

from gamekit.jobs import finish
from gamekit.language import Texts
from gamekit.saving import backup
from gamekit.saving.keeper import Keeper
from gamekit.seeded import Random
from gamekit.texts import TEXTS

CHRISTMAS = 20_812


class FakeStorage:
    def __init__(self, items=None):
        self.items = items or {}
        self.room = None

    def names(self, prefix):
        return sorted([key[len(prefix) :] for key in self.items if key.startswith(prefix)])

    def read(self, key, longest):
        return self.items[key][:longest] if key in self.items else None

    def write(self, key, text):
        if self.room is not None:
            used = sum(len(self.items[other]) for other in self.items if other != key)
            if used + len(text) > self.room:
                return False
        self.items[key] = text
        return True

    def remove(self, key):
        self.items.pop(key, None)


class Driver:
    """Two drivers need different seeds to be two devices, or with one storage, two tabs."""

    name = "game"

    def __init__(self, make_state, texts, computer=None, link="", storage=None, seed=1):
        self.make_state, self.computer, self.seed = make_state, computer, seed
        self.own_texts = texts
        self._tables = []
        self.storage = storage or FakeStorage()
        self.today = CHRISTMAS
        self.open_page()
        if link:
            self.follow(link)

    @property
    def texts(self):
        """As in the page, a late part's texts are there only once the state has asked for them."""
        tables = [TEXTS, backup.TEXTS, self.own_texts] + self.state.late_texts
        if tables != self._tables:
            self._tables = tables
            self._texts = Texts({code: {} for code in self.own_texts.table})
            for code, table in self._texts.table.items():
                for texts in tables:
                    table.update(texts.table.get(code, {}))
        return self._texts

    def open_page(self):
        self.state = self.make_state(self.seed)
        self.state.note_date(self.today)
        languages = self.own_texts.languages()
        self.keeper = Keeper(self.storage, self.name, self.state, languages, self.seed)
        self.keeper.load()
        self.seed += 1000

    def set_date(self, today):
        self.today = today
        self.state.note_date(today)

    def say(self, key, **values):
        return self.texts.say("en", key, **values)

    def do(self, name, *arguments):
        """Take an action, and give the remark on it."""
        self.state.act(getattr(self.state, name), *arguments)
        return self.remark()

    def remark(self):
        return self.texts.tell("en", self.state.remark) or ""

    def follow(self, link):
        assert self.state.follow_link(link), self.notices()

    def link(self):
        return self.state.link_code()

    def send(self):
        link = self.link()
        self.state.act(self.state.note_shared)
        return link

    def save(self):
        """Save, and give the text of all parts."""
        assert self.keeper.save()
        parts = [self.keeper.parts[name] for name in sorted(self.keeper.parts)]
        return "\n".join(parts)

    def reload(self, old_save=None):
        """With a text, start from nothing but that save of an earlier release."""
        code = ""
        if old_save is None:
            self.save()
            code = self.state.reload_code() if hasattr(self.state, "follow_link") else ""
        else:
            self.storage = FakeStorage({"chomp/" + self.name: old_save})
        self.open_page()
        if code:
            self.follow(code)

    def come_back(self):
        """Open the page in a new tab."""
        self.save()
        self.open_page()

    def to_file(self):
        self.keeper.save()
        return backup.entries_of(self.keeper)

    def from_file(self, file):
        self.state.end_last_words()
        random = Random(self.seed)
        loading = backup.load(self.keeper, file, len(file), {})
        while backup.advance(self.keeper, loading, lambda: random.below(7)):
            pass
        self.keeper.save()

    def step(self):
        """Do the task that the state wants, and tell whether there was one."""
        task = self.state.task()
        if not (task and task.then):
            return False
        job = getattr(self.computer, task.job) if task.job else None
        return self.state.take_answer(task, finish(job(*task.arguments)) if job else task.arguments)

    def settle(self):
        while self.step():
            pass

    def notices(self, language="en"):
        return " ".join([self.texts.tell(language, notice.text) for notice in self.state.notices])

    def take_offer(self):
        self.state.act(self.state.offer().action)

    def records(self):
        """Give every stored game, the oldest first."""
        records = self.state.games().records
        return [records.get(name) for name in records.names]

    def listed(self):
        return [record for record in self.records() if record.name != self.record().name]

    def record(self):
        return self.state.games().record

    def describe(self, record):
        phrase = self.state.games().describe(record)  # It may bring texts of its own.
        return self.texts.tell("en", phrase)

    def earlier(self):
        return [self.describe(record) for record in self.listed()]

    def earlier_moves(self):
        return [",".join(record.moves()) for record in self.listed()]

    def resume(self, index):
        self.do("resume", self.listed()[index])

    def screen(self):
        return self.state.screen_code()

    def go_back_to(self, screen):
        self.do("return_to", screen)


def without_id(link):
    return "&".join([field for field in link.split("&") if not field.startswith("game=")])
