import pytest

from planner.formats.maps.common.secrecy import doubts, is_secret, is_visible


@pytest.mark.parametrize("text", ["no", " No. ", "FALSCH", "faux", "0", "-", "☐", "[ ]", "нет"])
def test_a_plain_no(text):
    assert (is_secret(text), is_visible(text), list(doubts("Secret", [text]))) == (False, False, [])


@pytest.mark.parametrize("text", ["yes", "X", "WAHR", "sí", "1", "✔\ufe0f", "[x]"])
def test_a_plain_yes(text):
    assert (is_secret(text), is_visible(text), list(doubts("Secret", [text]))) == (True, True, [])


@pytest.mark.parametrize("text", ["until day 3", "no one knows", "?", "✗", "yes, later"])
def test_what_is_not_understood_is_secret_under_either_heading_and_is_named(text):
    assert (is_secret(text), is_visible(text)) == (True, False)
    (remark,) = doubts("Known", ["yes", text, text])
    assert remark.count(text) == 1


def test_words_that_say_it_themselves_and_blanks():
    assert [(is_secret(text), is_visible(text)) for text in ("Public", "GM only", "")] == [
        (False, True),
        (True, False),
        (False, False),
    ]
