"""Texts in several languages, and errors that can explain themselves in any of them."""

from __future__ import annotations


class Texts:
    """A table of texts by language and key. `{name}` in a text is filled in by keyword."""

    def __init__(self, table: dict[str, dict[str, str]]) -> None:
        self.table = table

    def say(self, language: str, key: str, **values: object) -> str:
        words = {
            name: value.explain(language) if isinstance(value, Refusal) else value
            for name, value in values.items()
        }
        return self.table[language][key].format(**words)

    def refusal(self, key: str, **values: object) -> Refusal:
        return Refusal(self, key, values)


class Refusal(ValueError):
    """Bad input, with its cause. `str()` gives the cause in English."""

    def __init__(self, texts: Texts, key: str, values: dict[str, object]) -> None:
        super().__init__(texts.say("en", key, **values))
        self.texts = texts
        self.key = key
        self.values = values

    def explain(self, language: str) -> str:
        return self.texts.say(language, self.key, **self.values)


def excerpt(text: str, longest: int = 24) -> str:
    """Make outside text short and harmless enough to quote in a message."""
    shown = "".join(char if _is_printable(ord(char)) else "?" for char in text[:longest])
    return shown + "..." if len(text) > longest else shown


def _is_printable(code: int) -> bool:
    return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)
