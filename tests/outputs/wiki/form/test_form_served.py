"""The form under the real `cardwright serve`."""

import pytest
from playwright.sync_api import expect

from editing import runtime
from outputs.wiki.form.form_filling import opened
from pipeline.serve.serving_project import serving, until
from projects import Project

pytestmark = pytest.mark.slow


def test_a_card_is_checked_and_once_saved_does_not_clash_with_itself(browser, tmp_path):
    runtime()
    with serving(Project.demo(tmp_path / "project")) as server:
        server.settled()
        with opened(browser, f"{server.url}demo/write.html") as form:
            form.fill(name="Cub", text="Shuffle the the deck.")
            assert "Shuffle the the deck." in form.face
            expect(form.findings("text")).to_contain_text("typed twice")

            server.project.write(*form.file)
            until(lambda: b"cub.yaml" in server.get("/demo/write.js"))
            form.page.reload()
            expect(form.page.locator("h1")).to_contain_text("Correct Cub")
            form.fill(text="Shuffle the deck.")
            form.checked()
            expect(form.page.locator("#cw-verdict")).to_contain_text("Cardwright finds nothing wrong")
            assert form.file[0] == "cards/demo/core/cub.yaml"
