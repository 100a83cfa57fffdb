"""What a frame can say, and what it may not do."""

import re

import pytest

from cardwright.compiler.faces import slots
from cardwright.compiler.faces.paragraphs import FILTERS
from cardwright.core.sandbox import Sandbox
from cardwright.drawing.face import Box
from drawing.render.readers import colour_at, layers_of, lines_of, near, runs_of, seen_in_each, svg
from projects import REPOSITORY

PLACE = 'x="10" y="10" width="160" height="100"'


def framed(project, body, view="0 0 180 252"):
    project.write("games/demo/frame.svg", svg(f"\n{body}\n", view))
    return project


def face_of(project):
    return project.pack().faces["night-watchman"]


def errors(project):
    return [each for each in project.diagnostics() if each.severity == "error"]


@pytest.mark.parametrize(
    ("expression", "lines"),
    [
        ("name, cost", ["Night Watchman", "2"]),
        ("type, id, set.id, game.name, license", ["Creature", "night-watchman", "core", "Demo", "CC0 1.0"]),
        ("rarity, absent.field, cost > 5 and 'Dear', cost - 2", ["0"]),
        ("cost | label('Cost'), rarity | label('Rarity')", ["Cost: 2"]),
        ("keywords | reject('eq', 'ambush') | reminders", ["Guard 1 (It ignores 1 damage.)"]),
        ("keywords | map(attribute='name') | join(' / ')", ["Ambush / Guard 1"]),
        ("cost | at_most(1), cost | at_least(5)", ["1", "5"]),
    ],
)
def test_expressions(demo, expression, lines):
    assert lines_of(face_of(framed(demo, f'<rect data-text="{expression}" {PLACE}/>')).marks) == lines


def test_options_of_a_text_box(demo):
    options = 'data-size="20pt" data-color="red" data-accent="#00f" data-style="caps" data-leading="2" data-gap="1"'
    body = f"""<rect data-text="'a' | label('b'), 'c' | color('#0f0')" {PLACE} {options} data-role="emblem"/>"""
    label, first, second = runs_of(face_of(framed(demo, body)).marks)
    assert [(run.text, run.fill) for run in (label, first, second)] == [
        ("B: ", "#0000ff"),
        ("A", "#ff0000"),
        ("C", "#00ff00"),
    ]
    assert (first.size, first.role, second.y - first.y) == (20, "emblem", pytest.approx(60))


def test_slots_follow_transforms_and_the_units_of_the_page(demo):
    body = '<g transform="translate(20 40) scale(2)"><rect data-art="" x="5" y="5" width="50" height="30" ry="4"/></g>'
    (art,) = layers_of(face_of(framed(demo, body, "0 0 360 504")).marks, "art")
    assert (art.box, art.radius) == (Box(15, 25, 50, 30), 4)


def test_what_follows_a_window_lies_over_it_in_every_format(demo):
    demo.write("cards/demo/core/night-watchman.svg", svg('<rect width="100" height="100" fill="#f00"/>'))
    body = f"""<g><rect width="180" height="252" fill="#00f"/><rect data-art="" {PLACE}/></g>
        <rect data-role="emblem" width="50" height="50" fill="#0f0"/>"""
    pack = framed(demo, body).pack()
    face = pack.faces["night-watchman"]
    assert [mark.role for mark in face.marks] == ["background", "art", "emblem"]
    for image in seen_in_each(face, pack.assets).values():
        assert [colour_at(image, at, at) for at in (30, 70, 150)] == [
            near((0, 255, 0)),
            near((255, 0, 0)),
            near((0, 0, 255)),
        ]


def test_an_icon_or_a_text_box_can_itself_be_kept_clear(demo):
    body = f"""<rect data-icon="'gold'" data-keep-clear="" x="10" y="10" width="20" height="20"/>
        <rect data-text="cost" data-keep-clear="" x="30" y="10" width="20" height="20"/>
        <rect data-text="name" {PLACE}/>"""
    icon, cost, name, _ = face_of(framed(demo, body)).marks
    assert (icon.box, cost.x, name.x) == (Box(10, 10, 20, 20), 30, 50)


def test_fixed_words_become_outlines_and_includes_are_read(demo):
    demo.write("games/demo/part.svg", '<text x="90" y="100" font-size="90" text-anchor="middle" fill="#f00">I</text>')
    pack = framed(demo, '{% include "part.svg" %}').pack()
    for image in seen_in_each(pack.faces["night-watchman"], pack.assets).values():
        assert (colour_at(image, 90, 70), colour_at(image, 80, 70)) == (near((255, 0, 0)), near((255, 255, 255)))


def test_a_cards_words_cannot_add_to_the_frame(demo):
    demo.card("name: '\"/><rect/>{{ 7*7 }}'\ntype: spell\n")
    pack = framed(
        demo, f'<text y="200" aria-label="{{{{ name }}}}">{{{{ name }}}}</text><rect data-text="name" {PLACE}/>'
    ).pack()
    layer, *runs = pack.faces["wolf"].marks
    assert b"<rect" not in pack.assets[layer.asset].read()
    assert lines_of(runs) == ["“/><rect/>{{ 7*7 }}"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "rule", "words"),
    [
        (f'<rect data-text="name" {PLACE} data-colour="red"/>', "bad-frame", "`data-color`"),
        (f'<rect data-txt="name" {PLACE}/>', "bad-frame", "`data-text`"),
        (f'<rect data-text="name" {PLACE} data-font="bdoy"/>', "bad-frame", "`body`"),
        (f'<rect data-text="name" {PLACE} data-size="big"/>', "bad-frame", "a number"),
        (f'<rect data-text="name" {PLACE} data-color="reddish"/>', "bad-frame", "not a colour"),
        (f'<rect data-text="name" {PLACE} data-style="loud"/>', "bad-frame", "`caps`"),
        (f'<rect data-text="name" {PLACE} transform="skewX(3)"/>', "bad-frame", "skewed"),
        (f'<rect data-text="name" {PLACE} style="transform:scale(2)"/>', "bad-frame", "CSS"),
        (f'<svg x="9"><rect data-art="" {PLACE}/></svg>', "bad-frame", "inside <svg>"),
        ('<rect data-text="name" x="170" width="50" height="20"/>', "bad-frame", "runs off"),
        ('<rect data-art="" width="50"/>', "bad-frame", "no height"),
        ('<path data-text="name" d="M0 0h9v9z"/>', "bad-frame", "<rect>"),
        ('<circle data-art="" r="9" mask="url(#m)"/>', "bad-frame", "mask"),
        ("""<rect data-text="'Hi'" width="99" height="3"/>""", "text-overflow", "too low"),
        (f"""<rect data-icon="'glod'" {PLACE}/>""", "unknown-icon", "`gold`"),
        (f'<rect data-text="name +" {PLACE}/>', "bad-template", "cannot be read"),
        (f"""<rect data-text="keywords | map('nothing')" {PLACE}/>""", "bad-template", "nothing"),
        (f"""<rect data-text="name | color('reddish')" {PLACE}/>""", "bad-template", "reddish"),
        ("{% if %}", "bad-template", "cannot be read"),
        ("{{ 1 / 0 }}", "bad-template", "division"),
        ("{{ name.__class__.__mro__ }}", "unsafe-template", "__class__"),
        (f'<rect data-text="type.__init__.__globals__" {PLACE}/>', "unsafe-template", "__init__"),
        (f"""<rect data-text="keywords | map(attribute='__class__')" {PLACE}/>""", "unsafe-template", "__class__"),
        ("{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}", "unsafe-template", "steps"),
        ("{{ 'a' * 999999999 }}", "unsafe-template", "items"),
        ('<image href="https://example.com/a.png"/>', "outside-reference", "example.com"),
    ],
)
def test_a_mistake_is_reported_at_its_line(demo, body, rule, words):
    (error,) = errors(framed(demo, body))
    assert (error.rule, error.span.path, error.span.line) == (rule, "games/demo/frame.svg", 2)
    assert words in f"{error.message} {error.hint}"


def test_a_frame_cannot_include_a_file_from_outside(demo):
    (demo.root.parent / "private.svg").write_text("<g/>")
    (demo.root / "games/demo/link.svg").symlink_to(demo.root.parent / "private.svg")
    for name in ("../../../private.svg", "link.svg"):
        assert "outside-reference" in [each.rule for each in errors(framed(demo, f'{{% include "{name}" %}}'))]


def test_a_frame_that_includes_itself_is_refused(demo):
    assert [each.rule for each in errors(framed(demo, '{% include "frame.svg" %}'))] == ["bad-template"]


def test_a_frame_of_another_shape_is_told_the_right_one(demo):
    (error,) = errors(framed(demo, "", "0 0 198 198"))
    assert 'viewBox="0 0 180 252"' in error.hint


def test_the_guide_names_every_mark_option_and_filter_and_its_example_works(demo):
    guide = (REPOSITORY / "docs/guides/frames.md").read_text(encoding="utf-8")
    assert [name for name in (*slots.MARKS, *slots.OPTIONS, *FILTERS) if f"`{name}" not in guide] == []
    demo.write("games/demo/frame.svg", re.search(r"```svg\n(.*?)```", guide, re.DOTALL)[1])
    assert lines_of(face_of(demo).marks)[0].startswith("Night Watchman")


def test_a_key_that_a_table_lacks_is_empty_even_if_it_names_a_method():
    assert Sandbox().evaluate("labels[id] or 'none'", {"labels": {"a": 1}, "id": "pop"}) == "none"
