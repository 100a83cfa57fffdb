"""One card is drawn alone just as it is in a whole build."""

import io

from PIL import Image

from cardwright.drawing.render.vector import to_svg
from cardwright.pipeline.serve.card_previewer import CardPreviewer

WOLF = "name: Wolf\ntype: creature\ntext: It hunts [[Night Watchman]].\n"
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"><rect width="9" height="6" fill="{}"/></svg>'


def photograph(colour):
    Image.new("RGB", (1200, 900), colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def built_faces(project):
    faces = project.faces()
    return {name: to_svg(face, faces.assets).encode() for name, face in faces.cards.items()}


def redrawn(previewer, *paths):
    return {name: face for preview in previewer.redraw(paths) for name, face in preview.faces.items()}


def previewer_of(project):
    previewer = CardPreviewer(project.root, "demo")
    previewer.prepare()
    return previewer


def test_each_save_gives_the_faces_of_a_whole_build(demo):
    demo.card(WOLF)
    demo.write("cards/demo/more/set.yaml", "reprints: [{id: wolf, flavor: Again.}]")
    previewer, seen = previewer_of(demo), []
    for path, content in [
        ("wolf.yaml", WOLF + "cost: 4"),
        ("wolf.svg", DRAWING.format("red")),
        ("wolf.svg", DRAWING.format("blue")),
        ("art/pelt.png", photograph("red")),
        ("wolf.yaml", WOLF + "art: pelt.png"),
        ("art/pelt.png", photograph("green")),
    ]:
        demo.write(f"cards/demo/core/{path}", content)
        if faces := redrawn(previewer, f"cards/demo/core/{path}"):
            assert faces == {name: face for name, face in built_faces(demo).items() if name in ("wolf", "wolf.more")}
            seen.append(faces["wolf"])
    assert len(set(seen)) == 5


def test_it_follows_the_names_of_the_other_cards(demo):
    def rules():
        return [each.rule for each in previewer.draw(["wolf"])[0].diagnostics]

    demo.card(WOLF)
    previewer = previewer_of(demo)
    assert rules() == []
    demo.card("name: Day Watchman\ntype: creature", id="night-watchman")
    previewer.redraw(["cards/demo/core/night-watchman.yaml"])
    assert rules() == ["bad-reference"]
    newcomer = demo.card("name: Night Watchman\ntype: creature", id="newcomer", set="moved-here")
    assert [*redrawn(previewer, "cards/demo/moved-here")] == ["newcomer"]
    assert rules() == []
    newcomer.unlink()
    assert previewer.redraw(["cards/demo/moved-here/newcomer.yaml"]) == []
    assert rules() == ["bad-reference"]


def test_a_change_to_the_game_redraws_the_cards_in_view(demo):
    demo.card(WOLF)
    previewer, before = previewer_of(demo), built_faces(demo)["wolf"]
    frame = (demo.root / "games/demo/frame.svg").read_text(encoding="utf-8")
    demo.write("games/demo/frame.svg", frame.replace("</svg>", '<circle r="9" fill="red"/></svg>'))
    previewer.reload()
    (preview,) = previewer.redraw(["games/demo/frame.svg"], ["wolf", "long-gone"])
    assert before != preview.faces["wolf"] == built_faces(demo)["wolf"]


def test_a_broken_frame_is_reported_every_time(demo):
    demo.write("games/demo/frame.svg", "<svg>{{ </svg>")
    previewer = previewer_of(demo)
    for _ in range(2):
        (preview,) = previewer.draw(["night-watchman"])
        assert (preview.faces, {each.span.path for each in preview.diagnostics}) == ({}, {"games/demo/frame.svg"})
