"""Whatever the base and the head are, a review is either useful or refused with a reason."""

import shutil

import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app
from cardwright.core.errors import UsageError
from cardwright.core.output_files import files_under
from cardwright.core.workers import silent
from cardwright.outputs.exports.archive import write_zip
from cardwright.pack.writing import write_pack
from outputs.compare.histories import commit, creature, edit, git, menagerie, reviewed, statuses

WOLF, STUTTER = "cards/demo/core/wolf.yaml", "text: Draw the the card."


def everything_in(folder):
    return {name: ((folder / name).read_bytes(), (folder / name).stat().st_mtime_ns) for name in files_under(folder)}


@pytest.mark.slow
def test_a_project_in_a_subfolder_is_reviewed_and_left_untouched(tmp_path):
    (tmp_path / "repository").mkdir()
    commit(tmp_path / "repository")
    project = menagerie(tmp_path / "repository" / "my game")
    project.write(".gitattributes", "cards export-ignore")
    commit(project.root)
    project.card(creature("Lynx"), id="lynx")
    git(project.root, "add", "-A")
    edit(project, WOLF, "cost: 2", "cost: 4")
    was = everything_in(tmp_path / "repository")
    done = project.run("review", "HEAD", "--out", tmp_path / "out")
    assert (done.returncode, files_under(tmp_path / "out")) == (0, ["index.html", "summary.md"])
    assert "demo: 1 card added; 1 card changed." in done.stdout
    assert everything_in(tmp_path / "repository") == was
    (game,) = reviewed(project, "HEAD~1")[0].games
    assert (set(statuses(game).values()), game.notes) == (
        {"added"},
        ("The base has no game `demo`, so all of it is new.",),
    )


@pytest.mark.slow
def test_a_pack_a_zip_and_a_copy_need_no_git(tmp_path):
    project = menagerie(tmp_path / "zoo")
    project.card(creature("Boar", more=STUTTER), id="boar")
    write_pack(project.pack(), tmp_path / "packs" / "demo", silent)
    write_zip(tmp_path / "packs" / "demo", tmp_path / "demo.zip")
    shutil.copytree(project.root, tmp_path / "copy")
    assert not reviewed(project, tmp_path / "demo.zip")[0].games[0].has_changes
    project.card(creature("Wolf", 4, more=f"keywords: [Ambush]\n{STUTTER}"))
    for base in ("packs/demo", "packs", "demo.zip", "copy"):
        found, files = reviewed(project, tmp_path / base)
        assert statuses(found.games[0]) == {"wolf": "changed"}
        assert [(each.rule, each.span.path) for each in found.findings] == [("doubled-word", WOLF)]
        assert files["index.html"].count("data:image/webp") == 2
    with pytest.raises(UsageError, match=r"holds `demo`, and not `other`"):
        reviewed(project, tmp_path / "demo.zip", game="other")


def test_a_base_that_is_not_there_is_explained(zoo, tmp_path, monkeypatch):
    with pytest.raises(UsageError, match="neither a git revision nor a pack; did you mean `main`"):
        reviewed(zoo, "mian")
    for odd in ("--all", "", "HEAD:cards", "x" * 400):
        with pytest.raises(UsageError, match="neither a git revision nor a pack"):
            reviewed(zoo, odd)
    with pytest.raises(UsageError, match="there is no game `other`"):
        reviewed(zoo, game="other")
    shutil.rmtree(zoo.root / ".git")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    with pytest.raises(UsageError, match="is in no git repository"):
        reviewed(zoo)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UsageError, match="git is not installed"):
        reviewed(zoo)


def test_three_dots_leave_out_what_main_did_since(zoo):
    git(zoo.root, "branch", "mine")
    zoo.card(creature("Lynx"), id="lynx")
    commit(zoo.root)
    git(zoo.root, "switch", "mine")
    assert statuses(reviewed(zoo, "main")[0].games[0]) == {"lynx": "removed"}
    assert "Nothing changed." in reviewed(zoo, "main...")[1]["summary.md"]


def test_only_new_findings_are_reported_even_if_old_ones_move(zoo):
    zoo.card(creature("Mole", more=STUTTER), id="mole")
    zoo.card(creature("Vole", 3, more=STUTTER), id="vole")
    commit(zoo.root)
    (zoo.root / "cards/demo/core/mole.yaml").unlink()
    zoo.card("former_ids: [mole]\n" + creature("Mole", more=STUTTER), id="digger")
    zoo.card(creature("Vole", 3), id="vole")
    zoo.card(creature("Wolf", 4, more=f"keywords: [Ambush]\n{STUTTER}"))
    found, _ = reviewed(zoo)
    assert ([(each.rule, each.span.path) for each in found.findings], found.resolved) == ([("doubled-word", WOLF)], 1)


@pytest.mark.slow
def test_a_head_with_errors_is_reviewed_as_far_as_it_goes(zoo):
    edit(zoo, WOLF, "cost: 2", "cost: plenty")
    zoo.card(creature("Lynx"), id="lynx")
    done = zoo.run("review", "HEAD")
    summary = (zoo.root / "build/review/summary.md").read_text(encoding="utf-8")
    assert done.returncode == 1
    assert "1 card added." in summary
    assert "could not be compared: `wolf`" in summary
    assert f"{WOLF}:3" in summary
    assert "vanished" not in summary


@pytest.mark.parametrize(("typed", "found"), [("nme: Wolf", {}), ("name: Wolfe", {"wolf": "renamed"})])
def test_an_error_in_a_card_is_no_edit_of_what_names_it(zoo, typed, found):
    zoo.card("name: Call\ntype: spell\ntext: Find [[Wolf]].", id="call")
    zoo.write("games/demo/rulebook.md", "# Rules\n\nThe [[Wolf]] hunts.\n")
    commit(zoo.root)
    edit(zoo, WOLF, "name: Wolf", typed)
    (game,) = reviewed(zoo)[0].games
    assert (statuses(game), game.parts) == (found, {})
    assert [each.cause for each in game.reached] == ["Names Wolfe"] * len(found)


@pytest.mark.slow
@pytest.mark.parametrize("text", ["", "text: ~ rests.", "text: NAME rests.\nflavor: Poor NAME."])
def test_a_card_with_a_new_file_name_and_a_new_name_is_renamed(zoo, text):
    file = zoo.card(creature("Lynx", cost=7, more=text.replace("NAME", "Lynx")), id="lynx")
    commit(zoo.root)
    file.unlink()
    zoo.card(creature("Puma", cost=7, more=text.replace("NAME", "Puma")), id="puma")
    assert statuses(reviewed(zoo)[0].games[0]) == {"puma": "renamed"}


def test_a_removed_card_shows_the_deck_that_it_breaks(zoo):
    (zoo.root / WOLF).unlink()
    found, _ = reviewed(zoo)
    assert [(each.id, each.reasons[0].cause) for each in found.games[0].affected] == [("fangs", "Cards removed")]
    assert [each.rule for each in found.findings if each.severity == "error"] == ["bad-reference"]


def test_a_head_whose_definition_is_broken_shows_its_error(zoo):
    zoo.write("games/demo/game.yaml", "types: [")
    found, files = reviewed(zoo)
    assert (found.games[0].cards, found.findings[0].span.path) == ((), "games/demo/game.yaml")
    assert "could not be compared" in files["index.html"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "expected", "note"),
    [
        (WOLF, {"wolf": "mended"}, "What could be read of it was compared"),
        ("games/demo/game.yaml", {}, "read with today's definition"),
        ("games/demo/frame.svg", {}, "What could be read of it was compared"),
        ("scenarios/demo/decks/fangs.yaml", {}, "What could be read of it was compared"),
    ],
)
def test_a_base_that_does_not_build_is_compared_as_far_as_it_goes(zoo, path, expected, note):
    sound = (zoo.root / path).read_bytes()
    zoo.write(path, "{[")
    commit(zoo.root)
    zoo.write(path, sound)
    edit(zoo, "cards/demo/core/hare.yaml", "cost: 2", "cost: 1")
    found, _ = reviewed(zoo)
    assert statuses(found.games[0]) == expected | {"hare": "changed"}
    assert "does not build" in found.games[0].notes[0]
    assert note in found.games[0].notes[0]


def test_a_removed_game_is_reported(zoo):
    for folder in ("games", "cards", "scenarios"):
        (zoo.root / folder / "demo").rename(zoo.root / folder / "other")
    found, _ = reviewed(zoo)
    assert {game.id: set(statuses(game).values()) for game in found.games} == {"other": {"added"}, "demo": {"removed"}}


def test_a_game_with_no_engine_is_reviewed_without_its_win_rates(zoo):
    edit(zoo, WOLF, "cost: 2", "cost: 4")
    found, files = reviewed(zoo, games=5, notes=True)
    assert found.games[0].playtest_notes == ("`demo` was not playtested, since no engine plays it.",)
    assert [name for name, text in files.items() if "not playtested" in text] == ["index.html", "summary.md"]


def test_a_playtest_says_which_edited_cards_it_cannot_have_tried(zoo, install_engines):
    install_engines(demo="outputs.playtest.rigged_engine:RiggedEngine")
    zoo.define("data: {ace: 0, first: 0, long: 0}")
    zoo.card(creature("Odd"), id="odd")
    # A deck holds the wolf, and another the spell that summons the boar.
    for card in ("wolf", "boar", "hare"):
        edit(zoo, f"cards/demo/core/{card}.yaml", "cost: 2", "cost: 3")
    (game,) = reviewed(zoo, games=2)[0].games
    assert game.playtest_notes[-1].startswith("No deck or scenario holds `hare` or `odd`.")
    assert {card.id: card.notes for card in game.cards if card.notes} == {
        "odd": ("The engine cannot play this: Do a <little> dance.",)
    }


@pytest.mark.slow
def test_both_versions_are_played_unless_the_head_has_errors(zoo, install_engines, monkeypatch):
    install_engines(demo="outputs.playtest.rigged_engine:RiggedEngine")
    zoo.define("data: {ace: 0, first: 0, long: 0}")
    commit(zoo.root)
    zoo.define("data: {first: 1}")
    rows = reviewed(zoo, games=40)[0].games[0].shifts
    assert [(each.label, each.before.games, each.after.share) for each in rows] == [
        ("Fangs", 40, 0.5),
        ("Sparks", 40, 0.5),
    ]
    monkeypatch.chdir(zoo.root)
    printed = CliRunner().invoke(app, ["review", "HEAD", "--playtest", "--games", "40"]).stdout
    assert f"win rate of Fangs: {rows[0].before.share:.1%} to 50.0%, within noise" in printed
    edit(zoo, WOLF, "cost: 2", "cost: plenty")
    (game,) = reviewed(zoo, games=40)[0].games
    assert (game.shifts, game.playtest_notes[-1]) == ((), "`demo` was not playtested, since it has errors.")
