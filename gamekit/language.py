"""Texts in several languages, and errors that can explain themselves in any of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Say = Callable[..., str]  # It takes a text's key and values, and knows the language.


class Phrase:
    """A text that has no language yet: its key, and the values for its blanks."""

    def __init__(self, key: str, **values: object) -> None:
        self.key = key
        self.values = values


class Texts:
    """A table of texts by language and key. `{name}` in a text is filled in by keyword.

    What the table lacks is taken from `base`, and what a language lacks is said in English.
    """

    def __init__(self, table: dict[str, dict[str, str]], base: Texts | None = None) -> None:
        self.table = table
        self.base = base

    def say(self, language: str, key: str, **values: object) -> str:
        words = {name: self.tell(language, value) for name, value in values.items()}
        text = self._find(language, key)
        if text is None:
            raise KeyError(key)
        return text.format(**words)

    def tell(self, language: str, value: object) -> object:
        """Put a phrase or a refusal into words. Any other value stays as it is."""
        if isinstance(value, Phrase):
            if self._find(language, value.key) is None:  # A key may come from a damaged save.
                return excerpt(value.key)
            return self.say(language, value.key, **value.values)
        return value.explain(language) if isinstance(value, Refusal) else value

    def refusal(self, key: str, **values: object) -> Refusal:
        return Refusal(self, key, values)

    def _find(self, language: str, key: str) -> str | None:
        for code in (language, "en"):
            for texts in (self, self.base):
                if texts and key in texts.table.get(code, ()):
                    return texts.table[code][key]
        return None

    def languages(self) -> list[str]:
        return ["en"] + sorted([code for code in self.table if code != "en"])


class Refusal(ValueError):
    """Bad input, with its cause. `str()` gives the cause in English."""

    def __init__(self, texts: Texts, key: str, values: dict[str, object]) -> None:
        super().__init__(texts.say("en", key, **values))
        self.texts = texts
        self.key = key
        self.values = values

    def explain(self, language: str) -> str:
        return self.texts.say(language, self.key, **self.values)

    def in_every_language(self) -> dict[str, str]:
        """Give a form that can leave the worker. `worded` makes a refusal of it again."""
        return {language: self.explain(language) for language in self.texts.table}


def worded(texts: dict[str, str]) -> Refusal:
    table = {code: {"": text.replace("{", "{{").replace("}", "}}")} for code, text in texts.items()}
    return Texts(table).refusal("")


def excerpt(text: str, longest: int = 24) -> str:
    """Make outside text short and harmless enough to quote in a message."""
    chars = [char for char in text[:longest] if not _turns_direction(ord(char))]
    shown = "".join([char if _is_printable(ord(char)) else "?" for char in chars])
    return shown + "..." if len(text) > longest else shown


def _turns_direction(code: int) -> bool:
    """Such a character is invisible, and can reverse the sentence that it is quoted in."""
    return 0x202A <= code <= 0x202E or 0x2066 <= code <= 0x2069


def _is_printable(code: int) -> bool:
    return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)
