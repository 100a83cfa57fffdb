"""`cardwright playtest`, with the real engines."""

import json

import pytest
from typer.testing import CliRunner

from cardwright.cli.commands import app
from cardwright.core import workers
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.outputs.exports.archive import write_zip
from cardwright.pack.json_form import encode_contents
from cardwright.pack.writing import write_pack
from projects import Project

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    project = Project.shipped(tmp_path_factory.mktemp("playtest"), "backrooms", cards=True)
    project.write("pack.json", encode_contents(project.pack().contents))
    return project


@pytest.fixture
def playtest(monkeypatch):
    def run(folder, *arguments):
        monkeypatch.chdir(folder)
        return CliRunner().invoke(app, ["playtest", *map(str, arguments)], catch_exceptions=False)

    return run


def test_one_core_and_two_give_the_same_report(shipped, playtest, monkeypatch):
    reports = []
    for cores in (1, 2):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        reports.append(playtest(shipped.root, "pack.json", "--games", 21, "--seed", 5, "--format", "json"))
    assert reports[0].stdout == reports[1].stdout
    assert json.loads(reports[0].stdout)["games"] == 21
    assert "21/21" in reports[0].stderr


def test_two_decks_share_the_wins_and_the_project_plays_as_its_pack_does(shipped, playtest):
    decks = [deck["id"] for deck in json.loads((shipped.root / "pack.json").read_bytes())["decks"]][:2]
    arguments = ("--deck", decks[0], "--deck", decks[1], "--games", 4, "--format", "json")
    report = json.loads(playtest(shipped.root, *arguments).stdout)
    assert sorted(report["win_rates"]) == sorted(decks)
    assert sum(report["win_rates"].values()) == pytest.approx(1 - report["no_winner"] / 4)
    assert json.loads(playtest(shipped.root, ".", *arguments).stdout) == report
    assert not (shipped.root / "build").exists()


def test_the_log_tells_one_game_and_out_takes_its_format_from_its_name(shipped, playtest):
    playtest(shipped.root, "pack.json", "--log", "--out", "reports/one.json")
    report = json.loads((shipped.root / "reports/one.json").read_bytes())
    assert report["games"] == 1
    assert playtest(shipped.root, "pack.json", "--log").stdout.startswith("\n".join(report["log"][:5]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("pack.json", "--deck", "nonesuch"), "no deck `nonesuch`"),
        (("pack.json", "--scenario", "nonesuch"), "scenario"),
        (("pack.json", "--game", "scp"), "holds the game `backrooms`, not `scp`"),
        (("--game", "backroms"), "did you mean `backrooms`"),
        (("cards",), "is not a pack"),
        (("pack.json", "--out", "cards"), "is a folder"),
    ],
)
def test_a_wrong_call_is_explained(shipped, playtest, arguments, message):
    with pytest.raises(UsageError, match=message):
        playtest(shipped.root, *arguments)


def test_an_illegal_deck_in_a_pack_is_not_played(shipped, playtest, tmp_path):
    contents = json.loads((shipped.root / "pack.json").read_bytes())
    contents["decks"][0]["cards"].popitem()
    (tmp_path / "pack.json").write_text(json.dumps(contents), encoding="utf-8")
    with pytest.raises(CardwrightError, match=contents["decks"][0]["id"]):
        playtest(tmp_path, ".")


def test_errors_in_the_project_are_shown_and_nothing_is_played(tmp_path):
    project = Project.shipped(tmp_path, "backrooms")
    project.write("scenarios/backrooms/decks/mine.yaml", "name: Mine\ngoi: nobody\nlevels: []\ncards: {}\n")
    done = project.run("playtest", "--format", "json")
    assert (done.returncode, done.stdout) == (1, "")
    assert "decks/mine.yaml:2:6: error" in done.stderr


def test_a_game_with_no_engine_is_refused_in_a_project_and_in_a_zip(demo, playtest, tmp_path):
    write_pack(demo.pack(), tmp_path / "pack", workers.silent)
    write_zip(tmp_path / "pack", tmp_path / "demo.zip")
    for arguments in ((), (tmp_path / "demo.zip",)):
        with pytest.raises(UsageError, match="no engine that plays `demo`"):
            playtest(demo.root, *arguments)


def test_other_json_is_not_taken_for_a_pack(demo, playtest):
    with pytest.raises(CardwrightError, match="is not a pack's JSON"):
        playtest(demo.root, demo.write("other.json", "[1]"))
