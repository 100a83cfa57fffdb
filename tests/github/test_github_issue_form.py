"""What somebody submits through the issue form becomes a card."""

import pytest
from ruamel.yaml import YAML

from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

FOLDERS = [REPOSITORY / ".github", REPOSITORY / "toolkit/cardwright/authoring/starting/github"]
OURS, STARTER = (YAML(typ="safe").load(folder / "ISSUE_TEMPLATE/card.yml")["body"] for folder in FOLDERS)


def submitted(form, answers):
    """The body as GitHub writes it, with every box ticked."""
    parts = []
    for element in (each for each in form if each["type"] != "markdown"):
        attributes = element["attributes"]
        answer = answers.get(element["id"], "").strip()
        if element["type"] == "checkboxes":
            answer = "\n".join(f"- [x] {option['label']}" for option in attributes["options"])
        elif "render" in attributes:
            answer = f"```{attributes['render']}\n{answer}\n```"
        parts.append(f"### {attributes['label']}\n\n{answer or '_No response_'}")
    return "\n\n".join(parts).replace("\n", "\r\n").encode()


def imported(project, body):
    done = project.run("import", project.write("card.md", body), "--game", project.game)
    assert done.returncode == 0, done.stdout + done.stderr
    assert project.diagnostics("cards") == []
    return {card["name"]: card for card in project.pack_json()["cards"]}


def test_both_forms_ask_the_same_questions():
    def questions(form):
        return [
            (each["type"], each.get("id"), each["attributes"].get("label"), each.get("validations")) for each in form
        ]

    assert questions(OURS) == questions(STARTER)


def test_the_example_in_our_form_is_a_sound_card(tmp_path):
    answers = {each["id"]: each["attributes"].get("placeholder", "") for each in OURS if "id" in each}
    body = submitted(OURS, answers | {"author": "A wanderer", "notes": "### Why\n\nIt is cheap."})
    card = imported(Project.shipped(tmp_path, "backrooms"), body)["Night Porter"]
    assert (card["cost"], card["author"], card["flavor"]) == (3, "A wanderer", answers["flavor"])
    assert [(each["trigger"], each["text"]) for each in card["abilities"]] == [("On Arrival", "Draw a card.")]


def test_a_whole_card_may_be_pasted_into_the_form_of_any_project(demo):
    pasted = "# A comment.\nname: a|b\ntype: creature\ncost: 2\nkeywords: [Ambush, Guard 1]"
    card = imported(demo, submitted(STARTER, {"game": "demo", "name": "a|b", "type": "creature", "fields": pasted}))[
        "a|b"
    ]
    assert (card["type"], card["cost"], len(card["keywords"])) == ("creature", 2, 2)
