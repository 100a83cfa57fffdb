import pytest

from cardwright.core.decoding import decode_text
from cardwright.core.errors import ContentError

WESTERN = ["Café", "Déjà Vu", "£5", "€5", "Owl’s Nest", "¡Olé!", "½", "Größe", "Coração", "Þórður", "5 m³", "créée"]


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_short_card_is_read_as_it_was_saved(codec):
    for name in WESTERN:
        data = f"name: {name}\n".encode(codec)
        decoded = decode_text(data)
        assert decoded.text.removeprefix("\ufeff") == f"name: {name}\n"
        assert (decoded.text.encode(decoded.encoding), decoded.is_guess) == (data, codec == "cp1252")


@pytest.mark.parametrize(
    "text", ["", "BM,ID3\n", "a: 1\n", "# coding: cp1252\nname: é\n", "a" * 300_000 + "é"], ids=len
)
def test_utf_8_is_never_taken_for_something_else(text):
    decoded = decode_text(text.encode())
    assert (decoded.text, decoded.encoding, decoded.is_guess) == (text, "utf-8", False)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("Дракон", "cp1251"), ("Żółta", "cp1250"), ("Δράκος", "cp1253"), ("ドラゴン", "cp932"), ("火焰巨龙", "gbk")],
)
def test_another_encoding_is_refused_until_it_is_named(name, codec):
    data = f"cost: 1\nname: {name}".encode(codec)
    with pytest.raises(ContentError) as refusal:
        decode_text(data)
    assert refusal.value.line == 2
    assert decode_text(data, codec).text.endswith(name)


def test_a_file_that_is_partly_utf_8_is_refused():
    with pytest.raises(ContentError):
        decode_text("name: Café\nflavor: ".encode() + b"\xe9\n")
