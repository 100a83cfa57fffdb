"""The form under the real `cardwright serve`."""

from playwright.sync_api import expect

from outputs.wiki.form.form_filling import opened
from pipeline.serve.serving_project import PATIENCE, serving
from projects import Project

_WAIT = {"timeout": PATIENCE * 1000}


def test_the_true_face_and_the_linters_findings_follow_the_typing(browser, tmp_path):
    with serving(Project.demo(tmp_path / "project")) as server:
        server.settled()
        with opened(browser, f"{server.url}demo/write.html") as form:
            face, preview = form.page.locator("#cw-true-face"), form.page.locator("#cw-preview")
            form.fill(name="Cub", cost="1", flavor="One\nand two.", text="Shuffle the the deck.")
            expect(form.findings("text")).to_contain_text("the", **_WAIT)
            expect(form.findings("flavor")).to_be_empty()
            expect(face).to_be_visible()
            drawn = face.get_attribute("src")

            form.fill(cost="many")
            expect(preview).to_contain_text("the last face that could be drawn", **_WAIT)
            expect(form.findings("cost")).to_have_text("Write a whole number of 0 or more.")
            assert face.get_attribute("src") == drawn

            form.fill(cost="2", text="Shuffle the deck.")
            expect(form.page.locator("#cw-verdict")).to_contain_text("Cardwright finds nothing wrong", **_WAIT)
            assert face.get_attribute("src") != drawn
