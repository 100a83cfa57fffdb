"""The ways to send a card from the form."""

import io

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from outputs.wiki.form.form_filling import errors, with_files
from outputs.wiki.showcase import REPO_URL
from projects import REPOSITORY

pytestmark = pytest.mark.slow


def picture(kind, name, color="teal"):
    data = io.BytesIO()
    Image.new("RGB", (900, 600), color).save(data, kind)
    return {"name": name, "mimeType": "image/png", "buffer": data.getvalue()}


def clipboard(form):
    expect(form.page.locator("#cw-said")).to_have_text("Copied.")
    return form.page.evaluate("navigator.clipboard.readText()")


def test_copy_download_pull_request_and_issue_all_carry_the_card(form, relics, tmp_path):
    form.choose("creature")
    form.fill(name="Cub & Co: 100%", cost="1", text="Take 2 {gold}.", flavor="a+b #1?", author="Bo")
    path, text = form.file
    form.button("Copy").click()
    assert clipboard(form) == text
    assert form.download("Download") == ("cub-co-100.yaml", text.encode())
    assert form.link("Open a pull request") == (f"{REPO_URL}/new/trunk", {"filename": path, "value": text})

    page, answers = form.link("Suggest it in an issue")
    template = REPOSITORY / ".github/ISSUE_TEMPLATE" / answers.pop("template")
    assert (page, answers.pop("title")) == (f"{REPO_URL}/issues/new", "Card: Cub & Co: 100%")
    labels = {each.get("id"): each["attributes"].get("label") for each in yaml.safe_load(template.read_bytes())["body"]}
    body = "".join(f"### {labels[name]}\n\n{answer}\n\n" for name, answer in answers.items())
    form.page.evaluate("cardwright.write.hasIssueForm = false")
    form.fill(author="Bo")
    for kind, issue in (("form", body), ("plain", form.link("Suggest it in an issue")[1]["body"])):
        project = with_files(relics, tmp_path / kind, {"issue.md": issue})
        assert project.run("import", project.root / "issue.md", "--game", "demo", "--set", "core").returncode == 0
        assert yaml.safe_load((project.root / path).read_bytes()) == yaml.safe_load(text)


def test_a_card_too_long_for_a_link_is_copied_for_pasting(form):
    form.fill(name="Saga", flavor="狼" * 700)
    path, text = form.file
    assert form.link("Open a pull request")[1] == {"filename": path}
    assert "flavor" not in form.link("Suggest it in an issue")[1]
    # The link itself is not followed.
    form.page.evaluate("addEventListener('click', event => event.preventDefault())")
    form.page.get_by_role("link", name="Open a pull request").click()
    assert clipboard(form) == text


def test_a_card_with_mistakes_is_held_back_unless_its_writer_insists(form):
    form.choose("relic")
    expect(form.findings("name")).to_be_empty()
    form.page.get_by_role("link", name="Open a pull request").click()
    expect(form.page.locator("#cw-verdict")).to_be_focused()
    expect(form.findings("name")).to_have_text("Fill this in.")
    assert len(form.page.context.pages) == 1
    form.button("Name").click()
    expect(form.box("name").first).to_be_focused()
    form.page.get_by_label("Send it as it is").check()
    assert form.download("Download")[0] == "new-card.yaml"


def test_a_picture_needs_its_artist_and_consent_and_then_comes_with_the_card(form, relics, tmp_path):
    page, photo = form.page, picture("JPEG", "IMG 0042.png")
    form.fill(name="Grey Cub")
    for name, data, reason in (("a.png", b"hello", "not a PNG"), ("b.png", b"\x89PNG\r\n\x1a\n", "damaged")):
        form.box("art").set_input_files({"name": name, "mimeType": "image/png", "buffer": data})
        expect(form.findings("art")).to_contain_text(reason)
    form.box("art").set_input_files(photo)
    page.get_by_role("link", name="Download grey-cub.jpg").click()
    expect(form.findings("artist")).to_have_text("Say who made the picture.")
    expect(form.findings("consent")).to_have_text("Tick this, or remove the picture.")
    expect(page.get_by_label("Send it as it is")).to_be_hidden()
    form.fill(artist="Cy")
    page.get_by_label("may be shared under CC0 1.0").check()

    page.reload()
    files = dict(form.download(f"Download grey-cub.{suffix}") for suffix in ("jpg", "yaml"))
    assert b"# The sender confirms that the picture may be shared under CC0 1.0.\n" in files["grey-cub.yaml"]
    assert Image.open(io.BytesIO(files["grey-cub.jpg"])).size == Image.open(io.BytesIO(photo["buffer"])).size
    assert form.link("upload straight to it")[0] == f"{REPO_URL}/upload/trunk/cards/demo/core"
    assert "art:" not in form.link("Suggest it in an issue")[1]["fields"]
    checked = with_files(relics, tmp_path, {f"cards/demo/core/{name}": data for name, data in files.items()}).check()
    art = checked.games[0].collection.cards["grey-cub"].printings[0].art
    assert (errors(checked), art.path) == ([], "cards/demo/core/grey-cub.jpg")

    form.box("art").set_input_files(picture("PNG", "other.png"))
    expect(form.box("consent")).not_to_be_checked()
    form.button("Remove the picture").click()
    expect(page.get_by_role("link", name="Open a pull request")).to_be_visible()
    assert "art:" not in form.file[1]
