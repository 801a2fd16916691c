"""Do to a state what the shell does, with no browser."""

from gamekit.fields import Fields, write_fields
from gamekit.jobs import finish
from gamekit.language import Texts
from gamekit.saves import LONGEST_SAVE
from gamekit.texts import TEXTS


class Driver:
    def __init__(self, make_state, texts, computer=None, link=""):
        self.make_state, self.computer = make_state, computer
        self.texts = Texts(
            {code: dict(TEXTS.table[code], **own) for code, own in texts.table.items()}
        )
        self.state = make_state(1)
        if link:
            self.follow(link)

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
        return write_fields(self.state.link_fields(), self.state.link_version())

    def save(self):
        return write_fields(self.state.save_fields(), self.state.save_version)

    def reload(self, text=None):
        fields = Fields(text or self.save(), LONGEST_SAVE)
        self.state = self.make_state(2)
        put_in_force = self.state.read_save(fields)
        fields.text("lang")
        fields.finish()
        put_in_force()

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

    def earlier(self):
        return [self.texts.tell("en", self.state.describe(n)) for n in self.state.earlier.lines]

    def earlier_moves(self):
        return [",".join(line.moves()) for line in self.state.earlier.lines]

    def resume(self, index):
        self.do("resume", self.state.earlier.lines[index])
