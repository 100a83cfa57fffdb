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
from cardwright.pipeline.serve.drafts import CardDraft, DraftPicture, linted, sketched

WOLF = "name: Wolf\ntype: creature\ntext: It hunts [[Night Watchman]].\n"
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"><rect width="9" height="6" fill="{}"/></svg>'


def photograph(colour):
    Image.new("RGB", (1200, 900), colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def built_faces(project):
    proofs = project.check().games[0]
    return {name: to_svg(face, proofs.assets).encode() for name, face in proofs.faces.items()}


def redrawn(bench, *paths):
    return {name: face for sketch in bench.redraw(paths) for name, face in sketch.faces.items()}


def bench_of(project):
    bench = CardPreviewer(project.root, "demo")
    bench.prepare()
    return bench


def test_each_save_gives_the_faces_of_a_whole_build(demo):
    demo.card(WOLF)
    demo.write("cards/demo/more/set.yaml", "reprints: [{id: wolf, flavor: Again.}]")
    bench, seen = bench_of(demo), []
    for path, content in [
        ("wolf.yaml", WOLF + "cost: 4"),
        ("wolf.svg", DRAWING.format("red")),
        ("wolf.svg", DRAWING.format("blue")),
        ("art/pelt.png", photograph("red")),
        ("wolf.yaml", WOLF + "art: pelt.png"),
        ("art/pelt.png", photograph("green")),
    ]:
        demo.write(f"cards/demo/core/{path}", content)
        if faces := redrawn(bench, f"cards/demo/core/{path}"):
            assert faces == {name: face for name, face in built_faces(demo).items() if name in ("wolf", "wolf.more")}
            seen.append(faces["wolf"])
    assert len(set(seen)) == 5


def test_it_follows_the_names_of_the_other_cards(demo):
    def rules():
        return [each.rule for each in bench.draw(["wolf"])[0].diagnostics]

    demo.card(WOLF)
    bench = bench_of(demo)
    assert rules() == []
    demo.card("name: Day Watchman\ntype: creature", id="night-watchman")
    bench.redraw(["cards/demo/core/night-watchman.yaml"])
    assert rules() == ["bad-reference"]
    newcomer = demo.card("name: Night Watchman\ntype: creature", id="newcomer", set="moved-here")
    assert [*redrawn(bench, "cards/demo/moved-here")] == ["newcomer"]
    assert rules() == []
    newcomer.unlink()
    assert bench.redraw(["cards/demo/moved-here/newcomer.yaml"]) == []
    assert rules() == ["bad-reference"]


def test_a_change_to_the_game_redraws_the_cards_in_view(demo):
    demo.card(WOLF)
    bench, before = bench_of(demo), built_faces(demo)["wolf"]
    frame = (demo.root / "games/demo/frame.svg").read_text(encoding="utf-8")
    demo.write("games/demo/frame.svg", frame.replace("</svg>", '<circle r="9" fill="red"/></svg>'))
    bench.reload()
    (sketch,) = bench.redraw(["games/demo/frame.svg"], ["wolf", "long-gone"])
    assert before != sketch.faces["wolf"] == built_faces(demo)["wolf"]


def test_a_broken_frame_is_reported_every_time(demo):
    demo.write("games/demo/frame.svg", "<svg>{{ </svg>")
    bench = bench_of(demo)
    for _ in range(2):
        (sketch,) = bench.draw(["night-watchman"])
        assert (sketch.faces, {each.span.path for each in sketch.diagnostics}) == ({}, {"games/demo/frame.svg"})


def test_a_draft_is_judged_as_if_it_were_saved_and_nothing_is_written(demo):
    text, picture = WOLF.replace("It", "The the wolf") + "art: pelt.png\n", DraftPicture("pelt.png", photograph("red"))
    draft, before = CardDraft("demo", "new-set", "wolf", text, picture), files_under(demo.root)
    verdict, findings = sketched(draft, bench_of(demo)), linted(demo.root, draft, None)
    assert files_under(demo.root) == before
    demo.card(text, set="new-set")
    demo.write("cards/demo/new-set/pelt.png", picture.data)
    assert (verdict.face, verdict.diagnostics) == (built_faces(demo)["wolf"], [])
    reported = json.loads(as_json(demo.diagnostics(draft.path), {}))["diagnostics"]
    assert list(map(entry_of, findings)) == reported
    assert [each["rule"] for each in reported] == ["doubled-word"]


@pytest.mark.parametrize(
    ("set_id", "card_id"), [("core", "night-watchman"), ("aaa", "night-watchman"), ("zzz", "Night-Watchman")]
)
def test_a_taken_id_is_a_finding_and_the_draft_is_still_drawn(demo, set_id, card_id):
    bench, draft = bench_of(demo), CardDraft("demo", set_id, card_id, "name: Impostor\ntype: spell")
    verdict = sketched(draft, bench)
    assert b"<title>Impostor</title>" in verdict.face
    for found in (verdict.diagnostics, linted(demo.root, draft, verdict.rival)):
        assert [each.span.path for each in found if each.rule == "duplicate-id"] == [draft.path]
    assert b"<title>Night Watchman</title>" in bench.draw(["night-watchman"])[0].faces["night-watchman"]


def test_what_is_found_in_another_file_is_told_on_the_draft(demo):
    twin = CardDraft("demo", "aaa", "aaa", "name: Night Watchman\ntype: spell")
    assert [(each.rule, each.span.path) for each in linted(demo.root, twin, None)] == [("duplicate-name", twin.path)]
    spoilt = CardDraft("demo", "core", "wolf", WOLF, DraftPicture("wolf.png", b"no picture"))
    (mistake,) = sketched(spoilt, bench_of(demo)).diagnostics
    assert (mistake.span.path, mistake.message.partition(":")[0]) == (spoilt.path, spoilt.picture_path)


def test_names_that_are_not_plain_never_become_paths(demo):
    bench = bench_of(demo)
    for draft in (
        CardDraft("demo", "../..", "wolf", WOLF),
        CardDraft("demo", "core", "../wolf", WOLF),
        CardDraft("demo", "core", "", WOLF),
        CardDraft("demo", "core", "set", WOLF),
        CardDraft("demo", "core", "狼" * 100, WOLF),
        CardDraft("demo", "core", "wolf", WOLF, DraftPicture("../wolf.png", b"")),
        CardDraft("demo", "core", "wolf", WOLF, DraftPicture("set.yaml", b"")),
    ):
        verdict = sketched(draft, bench)
        assert (verdict.face, len(verdict.diagnostics), verdict.can_be_linted) == (None, 1, False)
