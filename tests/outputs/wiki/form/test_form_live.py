"""The form's side of its talk with `cardwright serve`, with the answers held back and given out of order."""

from playwright.sync_api import expect

_FACE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' id='{}'/>"
_SERVED = '<meta name="cardwright-serve" content="/_cardwright/">'


def test_an_answer_about_an_earlier_text_is_dropped(form):
    page, asked = form.page, []

    def as_served(route):
        route.fulfill(content_type="text/html", body=route.fetch().text().replace("<head>", f"<head>{_SERVED}"))

    def ask(**fields):
        with page.expect_request(lambda request: fields["name"] in (request.post_data or "")):
            form.fill(**fields)
        page.evaluate("0")  # Lets the route's handler run.
        return asked[-1]

    page.route("**/write.html", as_served)
    page.route("**/_cardwright/preview", lambda route: asked.append(route))
    page.reload()
    early, late = ask(name="Early"), ask(name="Late")
    assert late.request.post_data_json == {
        "game": "demo",
        "set": "core",
        "id": "late",
        "yaml": form.file[1],
        "picture": None,
        "lint": False,
    }
    for route, name in ((late, "late"), (early, "early")):
        finding = {"rule": "r", "severity": "error", "path": f"cards/demo/core/{name}.yaml", "line": 2}
        said = finding | {"message": f"<b>{name}</b>", "hint": "mend it"}
        route.fulfill(json={"face": _FACE.format(name), "diagnostics": [said], "complete": True})
    expect(form.findings("name")).to_have_text("<b>late</b>. Mend it.")
    expect(page.locator("#cw-true-face")).to_have_attribute("src", _FACE.format("late"))

    ask(name="Later").abort()
    expect(page.locator("#cw-caption")).to_contain_text("did not answer")
    expect(page.locator("#cw-true-face")).to_be_visible()
