"""Nothing in an SVG acts, and nothing reaches outside the project."""

import base64
import io

import pytest
from lxml import etree
from PIL import Image

from cardwright.core import limits
from cardwright.core.errors import ContentError
from cardwright.drawing.svg.sanitiser import verify_inert
from drawing.render.readers import colour_at, encoded, inked_lines, layers_of, near, seen_in_each, svg, unlike

DOT = encoded(Image.new("RGB", (4, 4), "red"))
WHOLE = 'width="100" height="100"'


def with_art(project, drawing):
    project.write("cards/demo/core/night-watchman.svg", drawing if "<svg" in drawing[:400] else svg(drawing))
    return project


def cleaned(project, drawing):
    pack = with_art(project, drawing).pack()
    data = pack.assets[layers_of(pack.faces["night-watchman"].marks, "art")[0].asset].read()
    verify_inert(data)
    return data


def refusals(project, drawing):
    return [each.rule for each in with_art(project, drawing).diagnostics() if each.severity == "error"]


def pictures(project, drawing):
    """Two pixels to each unit of the drawing."""
    project.write("games/demo/frame.svg", svg(f'<rect data-art="" {WHOLE}/>', "0 0 180 252"))
    pack = with_art(project, drawing).pack()
    return seen_in_each(pack.faces["night-watchman"], pack.assets)


@pytest.mark.parametrize(
    "body",
    [
        "<script>alert(1)</script>",
        '<script href="https://example.com/alert.js"/>',
        '<h:script xmlns:h="http://www.w3.org/1999/xhtml">alert(1)</h:script>',
        '<g onload="alert(1)" ONCLICK="alert(1)" HREF="alert"/>',
        '<a href="javascript:alert(1)" xlink:href="javascript:alert(1)"><g/></a>',
        '<set attributeName="href" to="javascript:alert(1)"/><animate onbegin="alert(1)"/>',
        '<iframe src="https://example.com/alert"/><?alert?><!-- alert --><desc>alert</desc>',
        '<g xml:base="https://example.com/alert/" style="cursor:url(https://example.com/alert)"/>',
        "<style>@font-face{src:url(https://example.com/alert)} g{background:url(https://example.com/alert)}</style>",
    ],
)
def test_what_acts_is_dropped_and_what_draws_is_kept(demo, body):
    data = cleaned(demo, f'{body}<circle r="7"/>')
    assert b"alert" not in data
    assert [each.get("r") for each in etree.fromstring(data).iter("{*}circle")] == ["7"]


def test_values_are_left_as_they_were(demo):
    (circle,) = etree.fromstring(cleaned(demo, '<circle fill="a xmlns=" r="7"/>')).iter("{*}circle")
    assert dict(circle.attrib) == {"fill": "a xmlns=", "r": "7"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        '<image href="https://example.com/a.png"/>',
        '<image xlink:href=" //example.com/a.png"/>',
        '<image href="../../../../private.png"/>',
        '<image href="..%2f..%2f..%2f..%2fprivate.png"/>',
        r'<image href="..\..\..\..\private.png"/>',
        '<image href="PRIVATE"/>',
        '<image href="file://PRIVATE"/>',
        '<image href="link.png"/>',
        '<image href="linked/private.png"/>',
        '<image href="inner.svg"/>',
        '<filter id="f"><feImage href="PRIVATE"/></filter>',
        '<use href="https://example.com/a.svg#b"/>',
        '<use href="data:image/svg+xml,a#b"/>',
        '<linearGradient href="other.svg#b"/>',
        '<rect fill="url(https://example.com/a.svg#b)"/>',
        '<rect fill="url(#a) URL( a.svg )"/>',
        r'<rect fill="\75rl(https://example.com/a)"/>',
        """<rect style="mask:image-set('https://example.com/a.png' 1x)"/>""",
        "<style>rect{filter:url('https://example.com/a.svg#b')}</style><rect/>",
        "<style>@import 'https://example.com/a.css';</style>",
        r"<style>@\69mport url(https://example.com/a.css);</style>",
    ],
)
def test_a_reference_to_the_outside_is_refused(demo, body):
    private, folder = demo.root.parent / "private.png", demo.root / "cards/demo/core"
    private.write_bytes(DOT)
    (folder / "link.png").symlink_to(private)
    (folder / "linked").symlink_to(private.parent)
    (folder / "inner.svg").write_text(svg(f'<image href="{private}"/>'))
    assert "outside-reference" in refusals(demo, body.replace("PRIVATE", str(private)))


def test_entities_read_no_file_and_cannot_multiply(demo):
    private = demo.root.parent / "private.txt"
    private.write_text("secret")
    laughs = "".join(f'<!ENTITY e{level} "{f"&e{level + 1};" * 10}">' for level in range(9)) + '<!ENTITY e9 "ha">'
    for entities in (f'<!ENTITY e0 SYSTEM "{private.as_uri()}">', laughs):
        demo.write("cards/demo/core/night-watchman.svg", f"<!DOCTYPE svg [{entities}]>{svg('<text>&e0;</text>')}")
        assert [each.rule for each in demo.diagnostics() if each.severity == "error"] == ["bad-svg"]


def chain(link):
    return "".join(f'<g id="a{level}">{link.format(level + 1) * 10}</g>' for level in range(9)) + '<g id="a9"/>'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "rule"),
    [
        (chain('<use xlink:href="#a{}"/>'), "too-large"),
        (chain('<rect style="fill:url(#a{})"/>'), "too-large"),
        ('<g id="a"><use href="#a"/></g>', "bad-svg"),
        ("<g>" * 1500 + "</g>" * 1500, "bad-svg"),
        ('<image href="night-watchman.svg"/>', "too-large"),
        ("<foreignObject/>", "bad-svg"),
        ("<meshgradient/>", "bad-svg"),
        ("<image/>", "bad-svg"),
        ('<image href="absent.png"/>', "missing-file"),
        ('<image href="data:image/png;base64,AAAA"/>', "unreadable-art"),
        ('<rect fill="var(--ink)"/>', "bad-svg"),
        ('<text><textPath href="#a">Hi</textPath></text>', "bad-svg"),
        ('<text x="1 2">Hi</text>', "bad-svg"),
        ("<text>龍</text>", "missing-glyph"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_drawn_is_reported(demo, body, rule):
    assert refusals(demo, body) == [rule]


@pytest.mark.slow
@pytest.mark.parametrize(
    "link", ["art/a%20dot.png", "art/inner.svg", f"data:image/png;base64,{base64.b64encode(DOT).decode()}"]
)
def test_the_projects_own_pictures_are_inlined(demo, link):
    demo.write("cards/demo/core/art/a dot.png", DOT)
    demo.write("cards/demo/core/art/inner.svg", svg(f'<script/><image href="a dot.png" {WHOLE}/>'))
    for image in pictures(demo, f'<image href="{link}" x="50" width="50" height="50"/>').values():
        assert (colour_at(image, 75, 25), colour_at(image, 25, 25)) == (near((255, 0, 0)), (255, 255, 255))


def test_line_art_is_inlined_without_loss(demo):
    checks = Image.frombytes("RGB", (2, 1), bytes((255, 0, 0, 0, 255, 0)))
    demo.write("cards/demo/core/checks.png", encoded(checks))
    (image,) = etree.fromstring(cleaned(demo, '<image href="checks.png"/>')).iter("{*}image")
    assert Image.open(io.BytesIO(base64.b64decode(image.get("href").partition(",")[2]))).tobytes() == checks.tobytes()


def test_css_follows_the_cascade(demo):
    sheet = "<style>#a{fill:#f00} rect{fill:#00f} .b{fill:#0f0 !important}</style>"
    body = f'{sheet}<rect id="a" fill="#000" {WHOLE}/><rect class="b" style="fill:#000" x="50" {WHOLE}/>'
    image = pictures(demo, body)["png"]
    assert (colour_at(image, 25, 50), colour_at(image, 75, 50)) == ((255, 0, 0), (0, 255, 0))


def test_two_drawings_with_the_same_ids_keep_their_own_paint(demo):
    def filled(colour):
        return f'<linearGradient id="a"><stop stop-color="{colour}"/></linearGradient><rect fill="url(#a)" {WHOLE}/>'

    demo.write("games/demo/frame.svg", svg(f'{filled("#f00")}<rect data-art="" y="100" {WHOLE}/>', "0 0 180 252"))
    pack = with_art(demo, filled("#00f")).pack()
    image = seen_in_each(pack.faces["night-watchman"], pack.assets)["svg"]
    assert (colour_at(image, 50, 50), colour_at(image, 50, 150)) == ((255, 0, 0), (0, 0, 255))


def test_text_is_outlined_where_it_stood(demo):
    body = '<text x="50" y="30" font-size="20" text-anchor="middle">HHH<tspan x="50" dy="2em">H</tspan></text>'
    assert b"<text" not in cleaned(demo, body)
    for image in pictures(demo, body).values():
        assert inked_lines(image) == [near((32, 17, 68, 30), 1), near((45, 57, 55, 70), 1)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "styled",
    [
        '<text y="50" style="font: italic bold 30px/1.2 Arial, sans-serif">Hi</text>',
        '<g font-size="20"><text y="50" font-size="1.5em" font-weight="700" font-style="italic">Hi</text></g>',
        '<text y="50" font-size="60" font-weight="bold" font-style="oblique"> <tspan font-size="50%">Hi</tspan></text>',
    ],
)
def test_every_way_to_write_a_font_means_the_same(demo, styled):
    plain = pictures(demo, '<text y="50" font-size="30" font-weight="bold" font-style="italic">Hi</text>')["png"]
    assert unlike(pictures(demo, styled)["png"], plain) == 0


@pytest.mark.parametrize(
    "body",
    [
        "<script/>",
        "<style/>",
        '<g ONLOAD="a"/>',
        '<image href="a.png"/>',
        '<image xlink:href="a.png"/>',
        '<image href="data:image/svg+xml;base64,AAAA"/>',
        '<use href="a.svg#b"/>',
        '<g style="fill:url(a.svg#b)"/>',
        chain('<use href="#a{}"/>'),
    ],
    ids=lambda value: value[:30],
)
def test_a_drawing_from_a_pack_must_already_be_inert(body):
    with pytest.raises(ContentError):
        verify_inert(svg(body).encode())


def test_reading_stops_at_the_first_element_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "SVG_ELEMENTS", 10)
    verify_inert(svg("<g/>" * 9).encode())
    with pytest.raises(ContentError, match="more than 10 elements"):
        verify_inert(svg("<g/>" * 10 + "<never-closed>").encode())
