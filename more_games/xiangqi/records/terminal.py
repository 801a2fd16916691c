"""Read a record's file under CPython, where charset-normalizer tells its encoding."""

from gamekit.jobs import finish
from more_games.xiangqi.records.decoding import (
    LARGEST_RECORD,
    Decoded,
    decode_record,
    decode_xqf,
    is_xqf,
)
from more_games.xiangqi.records.xqf import unpack
from more_games.xiangqi.texts import TEXTS

# CPython's name for each encoding that records come in, and the browsers' name.
_ENCODINGS = {
    "utf_8": "utf-8",
    "gb18030": "gb18030",
    "cp950": "big5",
    "utf_16": "utf-16",
    "utf_16_le": "utf-16le",
    "utf_16_be": "utf-16be",
    "cp1252": "windows-1252",
}


class TerminalCodecs:
    def detect(self, data: bytes) -> str:
        from charset_normalizer import from_bytes  # All else runs with nothing installed.

        guess = from_bytes(data, cp_isolation=list(_ENCODINGS)).best()
        return _ENCODINGS[guess.encoding] if guess else ""

    def decode(self, data: bytes, encoding: str) -> str:
        # A browser's Big5 has Microsoft's additions, and CPython's has not.
        return data.decode("cp950" if encoding == "big5" else encoding, "replace")


def decode_file(data: bytes, chosen: str = "") -> Decoded:
    if not is_xqf(data):
        return decode_record(data, TerminalCodecs(), chosen)
    if len(data) > LARGEST_RECORD:
        raise TEXTS.refusal("record_size")
    return decode_xqf(finish(unpack(data)), TerminalCodecs(), chosen)
