"""A marker never shortens a name into another's."""

from cardwright.compiler.faces.shortening import short_labels
from cardwright.drawing.face import GlyphRun

BOX = (
    '<rect data-text="name" x="4" y="30" width="50" height="11" data-size="7" data-lines="1" data-overflow="shorten"/>'
)


def add(project, *names):
    project.write("games/demo/marker.svg", f'<svg viewBox="0 0 72 72">{BOX}</svg>')
    project.write("games/demo/blank.svg", '<svg viewBox="0 0 72 72"><circle r="9"/></svg>')
    project.write("games/demo/pieces.yaml", "markers: {spell: {frame: marker.svg, back: blank.svg, diameter: 1in}}")
    for name in names:
        project.card(f"name: {name}\ntype: spell", name.lower().replace(" ", "-"))


def shown(project, **options):
    checked = project.check(**options)
    assert [each.message for each in checked.diagnostics if each.severity == "error"] == []
    faces = checked.faces["demo"].pieces.faces.values()
    texts = {face.title: "".join(mark.text for mark in face.marks if isinstance(mark, GlyphRun)) for face in faces}
    return {title.removesuffix(": marker"): text for title, text in texts.items() if text}


def test_names_that_begin_alike_keep_the_part_that_differs(demo):
    add(demo, "Captain of the Red", "Captain of the Blue", "Wandering Nightwatch")
    texts = shown(demo)
    assert (texts["Captain of the Red"][-3:], texts["Captain of the Blue"][-4:]) == ("Red", "Blue")
    assert texts["Wandering Nightwatch"].startswith("Wandering N")


def test_a_new_card_changes_a_marker_that_would_read_as_its_name(demo):
    add(demo, "Mammoth Wolf Hunter")
    start = shown(demo, cached=True)["Mammoth Wolf Hunter"].removesuffix("…")
    add(demo, start)
    assert "…H" in shown(demo, cached=True)["Mammoth Wolf Hunter"]


def test_a_label_is_never_cut_into_another():
    names = {"a": "1730", "b": "17301", "c": "Guard A", "d": "Guard B", "e": "Wolf Rider"}
    assert short_labels(names) == {"a": "1730", "b": "1731", "c": "GUAA", "d": "GUAB", "e": "WOLF"}
