"""A contributor's card must build before it can be played."""

from projects import Project


def test_a_card_named_like_a_method_of_a_mapping_gets_its_own_label(tmp_path):
    project = Project.shipped(tmp_path, "scp")
    for id in ("keys", "pop"):
        project.card(f"name: {id.title()}\ntype: equipment", id)
    checked = project.check()
    assert [each.message for each in checked.diagnostics if each.span.path.endswith("pieces.yaml")] == []
    labels = {each.card: each.label for each in checked.packs()[0].contents.markers}
    assert [labels[id].upper()[:3] for id in ("keys", "pop")] == ["KEY", "POP"]
