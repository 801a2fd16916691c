from checks import mutations, refusal
from gamekit.fields import Fields, escape, unescape, write_fields
from gamekit.language import excerpt
from gamekit.seeded import Random


def test_any_value_survives_being_written():
    for text in mutations("a=b&c %41 é|#", Random(6), 100):
        assert unescape(escape(text)) == text
        assert Fields(write_fields([("key", text)])).text("key") == text.strip()


def test_bad_fields_say_why():
    assert "version 7" in refusal(Fields, "v=7")
    assert "version 3" in refusal(Fields, "version=3")
    assert "twice" in refusal(Fields, "a=1&A=2")
    assert "no value" in refusal(Fields, "rules")
    assert "20000" in refusal(Fields, "a=" + "x" * 20_000)
    assert "“sise” is unknown" in refusal(Fields("sise=1").finish)
    assert "0 to 5" in refusal(Fields("at=6").number, "at", 0, 0, 5)
    assert unescape("%ff%zz%") == "%ff%zz%"
    assert excerpt("\x1b[2J" + "x" * 50) == "?[2J" + "x" * 20 + "..."
