"""Headers, rows and cells as other people and other tools write them."""

import json

import pytest


@pytest.mark.parametrize(
    "header",
    [
        "No.,Title,Duplication",
        "Nr.,Name,Anzahl",
        "N°,Titre,Nombre",
        "Número,Nombre,Cantidad",
        "#,Nazwa,Ilość",
        "Card #,Card,# of copies",
    ],
)
def test_name_count_and_number_are_known_in_many_languages(into_nothing, header):
    into_nothing.run(f"{header}\n1,Zebra,x4\n2,Ant,\n")
    assert into_nothing.text("zebra") == "name: Zebra\ntype: card\nnumber: 1\ncopies: 4\n"


@pytest.mark.parametrize("header", ["Amount", "#", "Number", "Per deck", "x"])
def test_a_column_that_may_be_the_count_is_asked_about_once(into_nothing, header):
    sheet = f"Name,{header}\nCrab,3\nEel,2\nRay,3\n"
    assert f'--map "copies={header}"' in into_nothing.refusal(sheet)
    into_nothing.run(sheet, mapped={"copies": header})
    assert ("copies: 3" in into_nothing.text("crab"), into_nothing.plan(sheet).changes.writes) == (True, {})


def test_identical_rows_are_copies(into_nothing):
    into_nothing.run("Name,Cost\nCrab,1\nEel,2\nCrab,1\nCrab,1\n")
    assert (list(into_nothing.cards()), "copies: 3" in into_nothing.text("crab")) == (["crab", "eel"], True)
    into_nothing.run("Name,Cost\nCrab,1\nEel,2\n")
    assert "copies" not in into_nothing.text("crab")


@pytest.mark.parametrize("mapped", [{}, {"name": "Salt Canal"}])
def test_a_file_with_no_header_is_told_so(into_nothing, mapped):
    sheet = "Old Bridge;1800;;\nSalt Canal;1660;Coast;works\nViaduct;1884;Hills;works\n"
    assert "seems to have no header row, since `Old Bridge, 1800`" in into_nothing.refusal(sheet, mapped=mapped)


def test_the_column_that_is_offered_for_names_has_values_that_differ(into_nothing):
    assert '--map "name=Lieu"' in into_nothing.refusal("Zone,Lieu\nDehors,Lavoir\nDehors,Moulin\n")


def test_banners_and_spare_rows_of_a_text_file_are_no_cards(into_nothing):
    into_nothing.run("No,Name,Cost,Done\n,SEA LIFE,,\n1,Crab,0,TRUE\n,-- Birds --,,\n2,Gull,,FALSE\n3,,0,FALSE\n")
    assert list(into_nothing.cards()) == ["crab", "gull"]


def test_notes_addresses_and_layout_stay_off_the_card(into_nothing):
    headers = "Dev note,Playtest Feedback,Status,Who,Front Template,Edge,Status effect,Color"
    into_nothing.run(
        f"Name,{headers},Artist\nCrab,Weak.,Dull.,draft,jo@example.com,Sea,#D6A23A,Wet,Red,Al <al@example.com>\n"
    )
    fields = into_nothing.plan("Name\nCrab\n").game.types["card"].fields
    assert [name for name, field in fields.items() if field.get("printed", True)] == ["status_effect", "color"]
    assert into_nothing.cards()["crab"]["artist"] == "Al"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "markup"),
    [
        ("Gain :ore::ore: at 3:01:00, @[Coin] and {icons/wood.png}.", "Gain {ore}{ore} at 3:01:00, {coin} and {wood}."),
        ("Gain <img src='i/coin.png'> or {{ore}}, [b]now[/b].", "Gain {coin} or {ore}, **now**."),
        (
            "<p>Pick:</p><ul><li>One.</li><li><b>Two</b>.</li></ul><ol><li>Go.</li></ol>",
            "Pick:\n• One.\n• **Two**.\n1. Go.",
        ),
        ("Roll 1~6, then 2*X and 3*X.", "Roll 1~6, then 2*X and 3*X."),
    ],
)
def test_other_tools_notations_become_ours(into_nothing, cell, markup):
    into_nothing.run(json.dumps([{"name": "Crab", "text": cell}]))
    assert into_nothing.cards()["crab"]["text"]["text"] == markup


def test_a_cost_of_icons_is_a_stat_and_each_disc_is_told_apart(into_nothing):
    writes = into_nothing.run("Name,Cost,Text\nTwin,{G/W}{G},Pay [red] or [blue].\n").changes.writes
    discs = {name: writes[f"games/tides/icons/{name}.svg"].decode() for name in ("g-w", "g")}
    assert (">G/W<" in discs["g-w"], ">G<" in discs["g"]) == (True, True)
    assert {"red", "blue"} < into_nothing.project.pack().icons.keys()
    printed = "".join(getattr(mark, "text", "") for mark in into_nothing.project.pack().faces["twin"].marks)
    assert ("COST" in printed, "Text:" in printed) == (True, False)


def test_the_contents_of_an_rpg_card_are_its_text(into_nothing):
    contents = ["subtitle | Small blade", "rule", "property | Damage | 1d4", "fill | 2", "text | Pull it."]
    into_nothing.run(json.dumps([{"count": 2, "color": "dimgray", "title": "Knife", "contents": contents}]))
    assert into_nothing.cards()["knife"]["text"]["text"] == "*Small blade*\n**Damage:** 1d4\nPull it."


def test_a_new_game_takes_the_language_of_its_text(into_nothing):
    assert (
        into_nothing.run("Name,Text\nBrume,Tous les joueurs dans le marais passent leur tour.\n").game.language == "fr"
    )


def test_a_banner_may_stand_in_the_first_column_or_name_a_type(into_nothing):
    rows = "Starting deck,,,\n1,Crab,Fish,0\n2,Eel,Fish,1\n,Birds,,\n3,Gull,Bird,2\n"
    into_nothing.run("ID,Name,Type,Cost\n" + rows)
    assert [card["name"] for card in into_nothing.cards().values()] == ["Crab", "Eel", "Gull"]


def test_a_point_marks_thousands_only_beside_decimal_commas(into_nothing):
    assert "type `1200` or `1.2`" in into_nothing.refusal("Name;Cost\nCrab;1.200\nEel;3\n")
    into_nothing.run("Name;Cost;Weight\n<b>King\xa0Crab</b>;1.200;1,250\nEel;3;0,5\n")
    assert into_nothing.text("king-crab") == "name: King Crab\ntype: card\ncost: 1200\nweight: 1.250\n"
