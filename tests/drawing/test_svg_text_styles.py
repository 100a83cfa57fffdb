import pytest


def findings(demo, text, span="", words="Ten cubed is 10"):
    demo.card("name: Wolf\ntype: spell")
    svg = f'<svg viewBox="0 0 300 230">\n<text y="60" {text}>{words}<tspan {span}>3</tspan></text></svg>'
    demo.write("cards/demo/core/wolf.svg", svg.encode())
    return demo.findings("cards/demo/core/wolf.svg")


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ('style="writing-mode:tb-rl"', ""),
        ("", 'baseline-shift="super"'),
        ('style="text-decoration:underline"', ""),
        ('style="white-space:pre;inline-size:100"', ""),
        ('style="font:small-caps 12px serif"', ""),
        ("", 'style="text-transform:uppercase"'),
        ('word-spacing="9"', ""),
        ('dominant-baseline="hanging"', ""),
    ],
)
def test_a_style_that_would_be_drawn_plain_is_an_error(demo, text, span):
    assert findings(demo, text, span) == [("bad-svg", 2)]


def test_text_laid_out_with_spaces_is_an_error(demo):
    assert findings(demo, 'xml:space="preserve"', words="a    b") == [("bad-svg", 2)]


def test_the_defaults_that_inkscape_spells_out_are_drawn(demo):
    style = "font-variant:normal;word-spacing:0px;writing-mode:lr-tb;direction:ltr;text-indent:0;inline-size:99"
    assert findings(demo, f'xml:space="preserve" style="{style}"', 'x="0" y="60"', words="") == []
