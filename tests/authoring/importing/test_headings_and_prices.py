"""Plain headings between a sheet's rows, and numbers that show their zeros."""

import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Name,Cost,Text\nForest folk\nWolf,2,Bite.\nOwl,1,Hoot.\nSea life\nCrab,1,Pinch.", "crab owl wolf"),
        ("Name,Qty,Text\nWolf,2,Bite.\nOwl,1,Hoot.\nSea life\nCrab,1,Pinch.", "crab owl wolf"),
        ("Name,Cost,Text\nWolf,2,Bite.\nOwl,1,Hoot.\nBlank\nCrab,1,Pinch.", "blank crab owl wolf"),
    ],
)
def test_a_plain_heading_is_told_from_a_card_with_only_a_name(into_nothing, sheet, names):
    into_nothing.run(sheet)
    assert sorted(into_nothing.cards()) == names.split()


def test_a_price_prints_its_zeros_and_stays_a_number(into_nothing):
    sheet = "Name,Price,Weight\nApple,1.50,3.0\nBread,2.00,4.0"
    into_nothing.run(sheet)
    pack = into_nothing.project.pack()
    printed = [
        [mark.text.strip() for mark in pack.faces[name].marks if hasattr(mark, "text")] for name in ("apple", "bread")
    ]
    assert ({"1.50", "3"} <= set(printed[0]), "2.00" in printed[1]) == (True, True)
    assert [card.fields["price"] for card in pack.contents.cards] == [1.5, 2]
    assert into_nothing.written(sheet) == {}
