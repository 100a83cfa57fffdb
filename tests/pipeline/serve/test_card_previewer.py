"""One card is drawn alone just as it is in a whole build."""

import io
import json

import pytest
from PIL import Image

from cardwright.cli.reports import as_json
from cardwright.core.diagnostic import entry_of
from cardwright.core.output_files import files_under
from cardwright.drawing.render.vector import to_svg
from cardwright.pipeline.serve.card_previewer import CardPreviewer
from cardwright.pipeline.serve.drafts import CardDraft, DraftPicture, linted, previewed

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


def test_a_draft_is_judged_as_if_it_were_saved_and_nothing_is_written(demo):
    text, picture = WOLF.replace("It", "The the wolf") + "art: pelt.png\n", DraftPicture("pelt.png", photograph("red"))
    draft, before = CardDraft("demo", "new-set", "wolf", text, picture), files_under(demo.root)
    result, findings = previewed(draft, previewer_of(demo)), linted(demo.root, draft, None)
    assert files_under(demo.root) == before
    demo.card(text, set="new-set")
    demo.write("cards/demo/new-set/pelt.png", picture.data)
    assert (result.face, result.diagnostics) == (built_faces(demo)["wolf"], [])
    reported = json.loads(as_json(demo.diagnostics(draft.path), {}))["diagnostics"]
    assert list(map(entry_of, findings)) == reported
    assert [each["rule"] for each in reported] == ["doubled-word"]


@pytest.mark.parametrize(
    ("set_id", "card_id"), [("core", "night-watchman"), ("aaa", "night-watchman"), ("zzz", "Night-Watchman")]
)
def test_a_taken_id_is_a_finding_and_the_draft_is_still_drawn(demo, set_id, card_id):
    previewer, draft = previewer_of(demo), CardDraft("demo", set_id, card_id, "name: Impostor\ntype: spell")
    result = previewed(draft, previewer)
    assert b"<title>Impostor</title>" in result.face
    for found in (result.diagnostics, linted(demo.root, draft, result.rival)):
        assert [each.span.path for each in found if each.rule == "duplicate-id"] == [draft.path]
    assert b"<title>Night Watchman</title>" in previewer.draw(["night-watchman"])[0].faces["night-watchman"]


def test_what_is_found_in_another_file_is_told_on_the_draft(demo):
    twin = CardDraft("demo", "aaa", "aaa", "name: Night Watchman\ntype: spell")
    assert [(each.rule, each.span.path) for each in linted(demo.root, twin, None)] == [("duplicate-name", twin.path)]
    spoilt = CardDraft("demo", "core", "wolf", WOLF, DraftPicture("wolf.png", b"no picture"))
    (mistake,) = previewed(spoilt, previewer_of(demo)).diagnostics
    assert (mistake.span.path, mistake.message.partition(":")[0]) == (spoilt.path, spoilt.picture_path)


def test_names_that_are_not_plain_never_become_paths(demo):
    previewer = previewer_of(demo)
    for draft in (
        CardDraft("demo", "../..", "wolf", WOLF),
        CardDraft("demo", "core", "../wolf", WOLF),
        CardDraft("demo", "core", "", WOLF),
        CardDraft("demo", "core", "set", WOLF),
        CardDraft("demo", "core", "狼" * 100, WOLF),
        CardDraft("demo", "core", "wolf", WOLF, DraftPicture("../wolf.png", b"")),
        CardDraft("demo", "core", "wolf", WOLF, DraftPicture("set.yaml", b"")),
    ):
        result = previewed(draft, previewer)
        assert (result.face, len(result.diagnostics), result.can_be_linted) == (None, 1, False)
