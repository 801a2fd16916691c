from chomp_app.spreadsheet import write_csv


def cell(value, language="en"):
    return write_csv([[value]], language)[1:-2]


def test_text_that_a_spreadsheet_would_change_is_marked_as_text():
    for text in ("=1+1", "+46", "-x", "@a", " =1", "007", "3/4", "1e5", "5 pm", "Maj 3", "TRUE"):
        assert cell(text) == "'" + text
    for text in ("Alva", "May", "Åsa 2", "2x3 wins", "n = 1", ""):
        assert cell(text) == text
    assert cell(7) == "7"


def test_no_formula_hides_behind_a_separator_or_a_line_break():
    assert cell("a;=1") == "a;'=1"
    assert cell("a,=1", "sv") == "a,'=1"
    assert cell('say "a",\n=b') == '"say ""a"",\n\'=b"'


def test_excel_gets_its_mark_and_its_own_separator():
    assert write_csv([["å", 1], ["b;", 2]], "sv") == '\ufeffå;1\r\n"b;";2\r\n'
