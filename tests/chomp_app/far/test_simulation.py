"""Two people with two browsers each, and a chat whose links are opened in any order."""

from checks import IS_MICROPYTHON
from chomp_core import legal_bites
from chomp_driving import Chomp
from gamekit.seeded import Random


class Person:
    def __init__(self, name, side, random):
        self.side, self.random, self.links = side, random, []
        self.browsers = [Chomp(seed=random.below(10**6)) for _ in range(2)]
        for browser in self.browsers:
            browser.play.name = random.choice(["", name])

    def open(self, browser, link, is_hurried=False):
        browser.follow(link)
        browser.settle()
        if is_hurried and browser.play.match.is_asking() and self.bite(browser):
            browser.undo()
        if browser.play.match.is_asking():
            is_right = browser.play.match.side == self.side
            browser.do("confirm_side" if is_right else "claim_last_bite")
        assert browser.play.match.side == self.side

    def bite(self, browser):
        match = browser.play.match
        if match.opponent != "far" or match.is_with_friend() or match.winner():
            return False
        bites = sorted([(row + col, (row, col)) for row, col in legal_bites(match.bar)])
        _, bite = self.random.choice(bites[-4:])  # Small bites make long games.
        assert not browser.bite_at(bite)
        return True

    def send(self, browser):
        match = browser.play.match
        if match.opponent == "far" and match.is_with_friend():
            self.links.append(browser.send())

    def do_anything(self, friend):
        random = self.random
        here, there = self.browsers if random.below(2) else (self.browsers[1], self.browsers[0])
        dice = random.below(12)
        if dice < 4 and friend.links:
            self.open(here, random.choice(friend.links[-2:] if dice else friend.links), dice == 1)
        elif dice == 4 and self.links:
            self.open(here, random.choice(self.links[-3:]), is_hurried=True)
        elif dice == 5 and there.state.address_code():
            self.open(here, there.state.address_code())
        elif dice == 6:
            here.reload()
        elif dice == 7:
            here.undo()
        elif self.bite(here) and dice > 8:
            self.send(here)

    def answer(self, link):
        """Do what the page says, in either browser. Tell whether the game is over there."""
        browser = self.random.choice(self.browsers)
        self.open(browser, link)
        if not self.bite(browser) and not browser.play.match.is_with_friend():
            return True
        self.send(browser)
        return False


def results(browser):
    return sorted(
        [(record.moves(), record.result) for record in browser.records() if record.result]
    )


def play(seed):
    random = Random(seed)
    anna, bo = people = Person("Anna", "first", random), Person("Bo", "second", random)
    first = anna.browsers[0]
    first.do("resize", "4x5")
    first.do("set_opponent", "far")
    anna.bite(first)
    anna.send(first)
    for _ in range(20 + random.below(100)):
        person, friend = people if random.below(2) else (bo, anna)
        person.do_anything(friend)

    # Nobody waits for ever: answering the friend's newest link brings a game to its end.
    assert any(bo.answer(anna.links[-1]) or anna.answer(bo.links[-1]) for _ in range(20)), seed

    for person in people:  # Whatever is still unsent is sent, and everything is opened.
        for browser in person.browsers:
            for record in browser.records():
                browser.do("resume", record)
                person.send(browser)
    links = sorted(set(anna.links + bo.links))
    for person in people:
        for browser in person.browsers:
            for _, link in sorted([(random.below(999), link) for link in links]):
                person.open(browser, link)
    return people


def test_every_game_reaches_the_same_result_for_both():
    for seed in range(3 if IS_MICROPYTHON else 60):
        people = play(seed)
        ended = [moves for moves, _ in results(people[0].browsers[0])]
        browsers = people[0].browsers + people[1].browsers
        games = [sorted([record.moves() for record in one.records()]) for one in browsers]
        assert games == [games[0]] * 4, seed
        for person in people:
            is_won = [len(moves) % 2 == (person.side == "first") for moves in ended]
            endings = ["won_far_you" if won else "won_far_friend" for won in is_won]
            for browser in person.browsers:
                assert ended, seed
                assert results(browser) == list(zip(ended, endings)), seed
                assert all(record.counts() for record in browser.records() if record.result), seed
