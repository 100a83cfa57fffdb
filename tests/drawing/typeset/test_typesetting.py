"""Shaping, breaking and fitting, judged by the places of the glyphs."""

from importlib import metadata

import pytest
import uharfbuzz as hb
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.drawing.face import Asset, Box, Family, Layer
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.fonts import load_font
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.punctuation import curl_quotes
from cardwright.drawing.typeset.words import StyledText, Typeface
from drawing.render.readers import lines_of, runs_of


def packaged(key, package, name):
    file = next(each for each in metadata.files(package) if each.name == name)
    return Asset(key, "font", ".ttf", path=str(file.locate()))


STYLES = ("Regular", "Bold", "It", "BoldIt")
FONTS = {style: packaged(style, "font-source-sans-pro", f"SourceSansPro-{style}.ttf") for style in STYLES}
FONTS["arabic"] = packaged("arabic", "fontpkg-noto-sans-arabic", "NotoSansArabic[wdth,wght].ttf")
TYPEFACE = Typeface([Family(*STYLES), Family(*["arabic"] * 4)], FONTS)
ICON = StyledText("Gold", icon=Asset("coin", "drawing", ".svg", 10, 10))
PROSE = "When this enters play, each opposing creature takes 2 damage and its owner discards a card at random."


def block(*paragraphs, width=200, height=200, size=10, floor=None, **options):
    def pieces(paragraph):
        return tuple(StyledText(each) if isinstance(each, str) else each for each in paragraph)

    styled = [pieces([each] if isinstance(each, str) else each) for each in paragraphs]
    return typeset(styled, TYPEFACE, TextBox(Box(0, 0, width, height), size, floor or size, **options))


def ink(mark):
    """A mark's bounds, from the font's own outlines; None for a space."""
    if isinstance(mark, Layer):
        return mark.box
    font = hb.Font(hb.Face(FONTS[mark.asset].read()))
    corners = [
        (
            mark.x + (x + (each.x_bearing + across) / 1000) * mark.size,
            mark.y + (y - (each.y_bearing + down) / 1000) * mark.size,
        )
        for glyph, x, y, _ in mark.glyphs
        if (each := font.get_glyph_extents(glyph)).width
        for across, down in ((0, 0), (each.width, each.height))
    ]
    if not corners:
        return None
    xs, ys = zip(*corners, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def inks(result):
    return list(filter(None, map(ink, result.marks)))


def stays_inside(result, width, height):
    """Side bearings may be slightly negative."""
    return all(
        box.x >= -0.6 and box.right <= width + 0.6 and -0.02 <= box.y <= box.bottom <= height + 0.02
        for box in inks(result)
    )


def test_pairs_are_kerned():
    (run,) = block("AVHH").marks
    font, (a, v, h, second_h) = load_font(FONTS["Regular"]), run.glyphs
    assert v[1] - a[1] < font.advance(a[0]) - 0.01
    assert second_h[1] - h[1] == pytest.approx(font.advance(h[0]))


def test_each_style_has_its_own_font():
    pieces = [
        "a ",
        StyledText("b ", bold=True),
        StyledText("c ", italic=True),
        StyledText("d", bold=True, italic=True, fill="#ff0000"),
    ]
    runs = block(pieces).marks
    assert [run.asset for run in runs] == list(STYLES)
    assert [run.fill for run in runs] == ["#000000"] * 3 + ["#ff0000"]


def test_a_ligature_keeps_its_letters_and_tracking_undoes_it():
    assert [glyph[3] for glyph in block("off").marks[0].glyphs] == ["o", "ff"]
    assert [glyph[3] for glyph in block("off", tracking=0.1).marks[0].glyphs] == ["o", "f", "f"]


@pytest.mark.parametrize(
    ("typed", "curled"),
    [
        ('"Don\'t," she said.', "“Don’t,” she said."),
        ("""'"Run," he said.'""", "‘“Run,” he said.’"),
        ('''"'Run,' he said."''', "“‘Run,’ he said.”"),
        ("the players' turn ('now')", "the players’ turn (‘now’)"),
        ("'Tis the '90s, rock 'n' roll", "’Tis the ’90s, rock ’n’ roll"),
        ('"Wait—", then—"Run!"', "“Wait—”, then—“Run!”"),
    ],
)
def test_quotes_curl(typed, curled):
    assert curl_quotes(typed) == curled


def test_quotes_curl_across_styles_and_icons():
    assert lines_of(block(['"', StyledText("Run", italic=True), '" "', ICON, '"']).marks) == ["“Run” “”"]


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("well-known fact", 46, ["well-", "known", "fact"]),
        ("either/or—both", 36, ["either/", "or—", "both"]),
        ("take 10\u00a0damage", 55, ["take", "10\u00a0damage"]),
        ("Who goes there ?", 67, ["Who goes", "there ?"]),
        ("one\u200btwo", 20, ["one\u200b", "two"]),
        ("one\u2028two", 20, ["one", "two"]),
    ],
)
def test_lines_break_where_unicode_allows(text, width, lines):
    result = block(text, width=width)
    assert (lines_of(result.marks), result.missing) == (lines, ())


def test_chinese_breaks_between_characters_but_not_before_a_stop():
    assert [word.text for word in TYPEFACE.prose((StyledText("抽一张牌。好"),)).words] == [
        "抽",
        "一",
        "张",
        "牌。",
        "好",
    ]


@pytest.mark.parametrize(
    ("pieces", "line"),
    [([ICON], 0), ([ICON, " first"], 0), (["last ", ICON], 0), (["wrapped words ", ICON, " go on"], 1)],
    ids=["alone", "first", "last", "at a wrap"],
)
def test_an_icon_stands_on_the_baseline(pieces, line):
    result = block(pieces, width=70)
    (icon,) = (mark for mark in result.marks if isinstance(mark, Layer))
    baseline = sorted({run.y for run in runs_of(result.marks)} or [7.7])[line]
    assert (icon.box.height, icon.box.bottom - baseline) == pytest.approx((8.8, 1.1), abs=0.02)
    assert not any(icon.box.overlap(box) for box in inks(result) if box != icon.box)
    assert stays_inside(result, 70, 200)


def test_an_icon_shrinks_with_its_text():
    result = block([PROSE + " ", ICON, "."], width=120, height=30, floor=5)
    icon, stop = result.marks[-2:]
    assert result.size < 9
    assert (icon.box.height, icon.box.bottom - stop.y) == pytest.approx(
        (0.88 * result.size, 0.11 * result.size), abs=0.02
    )


def test_an_icon_stays_with_its_number_and_its_full_stop():
    words = TYPEFACE.prose((StyledText("Pay 2"), ICON, StyledText(". Gain +"), ICON, StyledText(" "), ICON, ICON)).words
    assert [word.text.replace("\ufffc", "@") for word in words] == ["Pay ", "2@. ", "Gain ", "+@ ", "@", "@"]


def test_a_character_comes_from_the_first_font_that_has_it():
    assert [(run.asset, run.text) for run in block([StyledText("aب", bold=True)]).marks] == [
        ("Bold", "a"),
        ("arabic", "ب"),
    ]


def test_characters_that_no_font_has_are_named():
    assert block("fine", "a 龍 b ☃ 龍").missing == ((1, "龍☃"),)


def test_a_decomposed_accent_is_one_letter():
    assert block("cafe\u0301").marks == block("café").marks


def left_to_right(result):
    return [run.text.strip() for run in sorted(result.marks, key=lambda run: (run.y, run.x)) if run.text.strip()]


def test_right_to_left_text_starts_at_the_right_and_keeps_its_numbers():
    result = block("اسحب 12 ورقة")
    assert left_to_right(result) == ["ورقة", "12", "اسحب"]
    assert max(box.right for box in inks(result)) == pytest.approx(200, abs=1)


def test_arabic_letters_join():
    alone, joined = ({glyph[0] for glyph in block(text).marks[0].glyphs} for text in ("س", "سسس"))
    assert len(joined) == 3
    assert not alone & joined


@pytest.mark.parametrize("text", ["Say مرحبا بالعالم مرحبا بالعالم now", "اسحب one two three four five six ورقة"])
@pytest.mark.parametrize("align", ["start", "end"])
def test_a_wrap_inside_the_other_direction_leaves_no_stray_space(text, align):
    result = block(text, width=60, align=align)
    is_flush_left = text[0].isascii() == (align == "start")
    for baseline in {run.y for run in result.marks}:
        line = [box for run in result.marks if run.y == baseline and (box := ink(run))]
        edge = min(box.x for box in line) if is_flush_left else 60 - max(box.right for box in line)
        assert edge == pytest.approx(0, abs=1)


def test_text_that_fits_keeps_its_size():
    assert block(PROSE, floor=5).size == 10


@pytest.mark.parametrize(
    ("paragraphs", "width", "height", "lines"),
    [([PROSE], 120, 30, 0), (["a"] * 9, 120, 90, 0), (["W" * 20], 120, 200, 0), ([PROSE[:40]], 120, 200, 1)],
    ids=["prose", "many breaks", "one endless word", "a long title"],
)
def test_text_shrinks_no_more_than_it_must(paragraphs, width, height, lines):
    shape = {"width": width, "height": height, "max_lines": lines}
    result = block(*paragraphs, floor=5, **shape)
    assert 5 < result.size < 10
    assert stays_inside(result, width, height)
    assert "".join(lines_of(result.marks)).replace(" ", "") == "".join(paragraphs).replace(" ", "")
    assert block(*paragraphs, size=result.size + 0.25, **shape).overflow


def test_text_past_the_floor_is_not_drawn_at_all():
    result = block(PROSE, width=80, height=20, floor=7)
    assert (result.marks, result.size) == ((), 7)


@pytest.mark.parametrize("word", ["W" * 40, "W" * 12 + "i" * 30, "i" * 30 + "W" * 12])
def test_an_endless_word_is_told_exactly_how_much_to_lose(word):
    over = block(word, width=80).overflow
    assert over.word == word
    assert not block(word[: -over.characters], width=80).overflow
    assert block(word[: 1 - over.characters], width=80).overflow


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_text_keeps_clear_of_badges(valign):
    badges = (Box(0, 0, 30, 14), Box(90, 40, 30, 20))
    result = block(PROSE, width=120, height=60, floor=6, valign=valign, keep_clear=badges)
    assert " ".join(lines_of(result.marks)) == PROSE
    assert not any(badge.grown(-0.3).overlap(box) for badge in badges for box in inks(result))


def test_alignment():
    (centred,), (ended,) = (inks(block("HOH", align=a, valign=v)) for a, v in (("center", "middle"), ("end", "bottom")))
    assert (centred.x + centred.width / 2, centred.y + centred.height / 2) == pytest.approx((100, 100), abs=0.2)
    assert (ended.right, ended.bottom) == pytest.approx((200, 200), abs=1)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.lists(
        st.lists(st.sampled_from([*PROSE.split(), "Ångström", "ÉÊ"]), min_size=1, max_size=25), min_size=1, max_size=3
    ),
    st.integers(60, 160),
    st.integers(14, 70),
)
def test_any_text_either_fits_whole_or_fits_once_cut_as_told(words, width, height):
    paragraphs = [" ".join(each) for each in words]
    result = block(*paragraphs, width=width, height=height, floor=7)
    if result.overflow:
        paragraphs = "\n".join(paragraphs)[: -result.overflow.characters - len(paragraphs) + 1].strip().split("\n")
        result = block(*paragraphs, width=width, height=height, floor=7)
    assert " ".join(lines_of(result.marks)).split() == " ".join(paragraphs).split()
    assert stays_inside(result, width, height)
