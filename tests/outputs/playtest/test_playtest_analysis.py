"""A playtest finds what was planted in a toy game, and nothing that was not."""

import pytest
from lxml import html
from msgspec import json

from browsing import PHONE, chromium, scrolls_sideways, serious_findings, watched_page
from cardwright.core import workers
from cardwright.engines import PlaytestOptions
from cardwright.outputs.playtest.analysis import PlaytestSettings, run_playtest
from cardwright.outputs.playtest.html import as_html
from cardwright.outputs.playtest.text import as_text
from cardwright.outputs.playtest.win_rate_changes import compare_win_rates
from outputs.playtest.rigged_engine import toy_pack


@pytest.fixture(autouse=True)
def rigged_engine(install_engines, monkeypatch):
    install_engines(toy="outputs.playtest.rigged_engine:RiggedEngine")
    monkeypatch.setattr(workers, "cores", lambda: 1)


def played(pack, games=1000, seed="1", **options):
    return run_playtest(pack, PlaytestSettings(PlaytestOptions(), games, seed, **options), workers.silent)


def test_the_json_has_its_promised_keys():
    found = json.decode(json.encode(played(toy_pack(decks=("red", "blue", "green")), 60)))
    assert (found["games"], found["unplayable_cards"]) == (60, ["odd"])
    assert {deck: rate["games"] for deck, rate in found["wins"].items()} == {"blue": 40, "green": 40, "red": 40}
    assert found["win_rates"] == {deck: rate["count"] / 40 for deck, rate in found["wins"].items()}
    assert found["match_ups"]["red"]["blue"]["count"] + found["match_ups"]["blue"]["red"]["count"] == 20
    assert sum(found["rounds"]["games"].values()) == 60


def test_a_team_has_one_win_rate_and_is_told_how_it_lost():
    report = played(toy_pack(decks=()), 100)
    assert report.win_rates == {"players": (100 - report.no_winner) / 100}
    assert [(each.players, each.wins.games) for each in report.setups] == [(3, 50), (4, 50)]
    assert f"How games were lost\n  the clock ran out  {report.no_winner}.0%" in as_text(report)


def test_the_seed_decides_the_games():
    assert played(toy_pack(), 50) == played(toy_pack(), 50)
    assert played(toy_pack(), 50).rounds != played(toy_pack(), 50, seed="2").rounds


def test_a_strong_card_stands_out_alone():
    report = played(toy_pack(ace=0.2))
    lift = next(each.lift for each in report.cards if each.card == "ace")
    assert report.stand_out == ["ace"]
    assert lift.low < 0.2 < lift.high


def test_a_side_that_wins_long_games_does_not_make_its_cards_stand_out():
    report = played(toy_pack(long=0.45))
    assert report.stand_out == []
    assert "luck could explain that" in " ".join(as_text(report).split())


def test_idle_and_unplayable_cards_are_listed_and_never_ranked():
    report = played(toy_pack(), 100)
    assert (report.never_played, report.never_seen) == (["dud"], ["buried"])
    assert "odd" not in [each.card for each in report.cards]
    assert 0 < report.games_with_unplayable == report.unplayable_games["odd"] < 100
    text = " ".join(as_text(report).split())
    assert f"{report.games_with_unplayable} of 100 games held one" in text
    assert "Do a <little> dance." in text
    assert "describe bots" in text


@pytest.mark.parametrize(("first", "verdict"), [(0.2, "an advantage"), (-0.2, "a handicap"), (0, "within noise")])
def test_going_first(first, verdict):
    assert f"that is {verdict}." in " ".join(as_text(played(toy_pack(first=first), 200)).split())


@pytest.mark.parametrize(("decks", "bot"), [(("red", "blue"), 0.9), ((), 0.5)])
def test_bots_are_measured_against_random_players(decks, bot):
    found = played(toy_pack(decks=decks), 400, against_random=True).against_random
    assert (found.bot.share, found.random.share) == pytest.approx((bot, 0.1), abs=0.08)


def test_the_log_is_that_of_the_first_game():
    report = played(toy_pack(), 1, seed="7", log=True)
    assert as_text(report).startswith(f"Seed 7/0 took {report.rounds.median} rounds.\n")


def test_a_change_shifts_only_the_win_rates_that_it_touches():
    rows, _ = compare_win_rates(toy_pack(), toy_pack(), 200, "1", workers.silent)
    assert [(each.before == each.after, each.verdict) for each in rows] == [(True, "within noise")] * 2
    scenarios = [{"id": "escape", "name": "Escape"}]
    base, head = (toy_pack(first=first, decks=(), scenarios=scenarios) for first in (0, 0.1))
    (row,), notes = compare_win_rates(base, head, 200, "1", workers.silent)
    assert (row.label, row.verdict) == ("Escape", "wins more")
    assert row.difference.value == pytest.approx(row.after.share - row.before.share)
    assert "cannot play in full: `odd`" in notes[0]


def test_a_new_deck_does_not_disturb_the_comparison_of_the_others():
    rows, _ = compare_win_rates(toy_pack(), toy_pack(decks=("red", "blue", "green")), 120, "1", workers.silent)
    assert [(each.label, each.verdict, each.after.games) for each in rows] == [
        ("Blue", "within noise", 40),
        ("Green", "nothing to compare", 80),
        ("Red", "within noise", 40),
    ]


@pytest.mark.parametrize("decks", [("red", "blue"), ()])
@pytest.mark.parametrize("games", [1, 300])
def test_the_page_has_charts_and_needs_nothing_else(decks, games):
    page = html.fromstring(as_html(played(toy_pack(ace=0.3, decks=decks), games, log=True, against_random=True)))
    assert len(page.xpath("//svg")) >= 4
    assert page.xpath("//script | //*[@src] | //*[@href != 'data:,']") == []
    assert "describe bots" in page.text_content()


@pytest.mark.slow
def test_names_stay_text_in_a_browser_and_the_page_fits_a_phone(tmp_path):
    name = "<script>alert(1)</script> {{ 7*7 }}"
    pack = toy_pack(ace=0.3, decks=(name, "b", "c", "d")).replace(b'"Ace"', json.encode(name))
    (tmp_path / "page.html").write_text(as_html(played(pack, log=True)), encoding="utf-8")
    with chromium() as browser, watched_page(browser, PHONE) as page:
        page.goto((tmp_path / "page.html").as_uri())
        assert page.get_by_role("region", name="Cards that stand out").locator("tbody th").inner_text() == name
        assert not scrolls_sideways(page)
        assert serious_findings(page) == []


def test_a_variant_has_a_name_and_is_not_played_in_a_review():
    scenario = {"id": "escape", "name": "Escape", "variants": [{"id": "hard", "name": "Hard"}]}
    pack = toy_pack(decks=(), scenarios=[scenario])
    assert played(pack, 2).names.scenarios["escape:hard"] == "Escape (Hard)"
    assert [row.label for row in compare_win_rates(pack, pack, 2, "1", workers.silent)[0]] == ["Escape"]
