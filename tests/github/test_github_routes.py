"""A project from `init` is pushed to a mock of GitHub, and a stranger sends it a card."""

import os
import shutil
from urllib.request import ProxyHandler, build_opener

import pytest
from lxml import html
from typer.testing import CliRunner

import cardwright.cli.commands  # noqa: F401
from browsing import chromium
from cardwright.authoring.starting import requirements
from cardwright.cli.app import app
from cardwright.outputs.wiki.site import read_settings
from github.mock_github import NAME, hosted, shown_annotations
from outputs.compare.histories import commit, git
from outputs.wiki.form.form_filling import opened

pytestmark = pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="the workflows run in bash")
SOURCE = "git+https://example.org/cardwright@abc123"
visit = build_opener(ProxyHandler({})).open


def started(folder, monkeypatch, source):
    monkeypatch.setattr(requirements, "_source_of_this_copy", lambda: source)
    said = CliRunner().invoke(app, ["init", str(folder)]).output
    git(folder, "init", "-b", "master")
    commit(folder)
    return said


@pytest.fixture
def github(tmp_path, monkeypatch):
    assert "requirements.txt" not in started(tmp_path / "garden", monkeypatch, SOURCE)
    with hosted(tmp_path / "garden", tmp_path) as github:
        yield github


def assert_green(results):
    assert [each.stdout + each.stderr for each in results if each.returncode] == []


@pytest.mark.slow
def test_the_published_wiki_leads_to_a_green_pull_request_and_to_an_issue(github):
    workspace, results = github.run("publish.yml")
    assert_green(results)
    site = workspace / "build/site/lanterns"
    (edit,) = html.parse(next(site.rglob("hedgehog.html"))).xpath("//a[contains(., 'Edit this card')]/@href")
    assert edit == f"{github.url}/{NAME}/edit/master/cards/lanterns/core/hedgehog.yaml"
    assert visit(edit).status == 200

    with chromium() as browser, opened(browser, (site / "write.html").as_uri()) as form:
        form.choose("whim")
        form.fill(name="Warm Rain", cost="1", text="Draw a card.")
        assert form.page.get_by_text("a maintainer must start the check").is_visible()
        links = [form.page.get_by_role("link", name=name) for name in ("Open a pull request", "Suggest it in an issue")]
        addresses = [link.get_attribute("href") for link in links]
    for address in addresses:
        assert address.startswith(github.url)
        visit(address)
    assert [github.issues[0][label] for label in ("Game", "Card name", "Card type")] == [
        "lanterns",
        "Warm Rain",
        "whim",
    ]
    workspace, results = github.run("review.yml")
    assert_green(results)
    assert "1 card added" in (workspace.parent / "summary").read_text("utf-8")


@pytest.mark.slow
def test_a_pull_requests_own_mistakes_are_shown_before_a_dozen_old_ones(github):
    wrong = "name: {}\ntype: whim\ncost: plenty\ntext: Draw a card.\n"
    for number in range(12):
        (github.repository / f"cards/lanterns/core/a{number}.yaml").write_text(wrong.format(f"Old {number}"))
    commit(github.repository)
    theirs = {f"cards/lanterns/core/{name}.yaml": wrong.format(name.title()) for name in ("yawn", "zap")}
    github.propose(theirs)
    check = github.run("review.yml")[1][-1]
    shown = shown_annotations(check.stdout, "error")
    assert (check.returncode, [file for file, _ in shown[:2]]) == (1, list(theirs))
    assert all(message.startswith(f"{file}:3:7: ") for file, message in shown)
    assert check.stdout.count("::error ") == 14
    assert "log lists them all" in check.stdout


@pytest.mark.parametrize("own_file", [None, "requests\n"])
def test_init_names_the_step_without_which_the_workflows_stop(tmp_path, monkeypatch, own_file):
    (folder := tmp_path / "garden").mkdir()
    if own_file:
        (folder / "requirements.txt").write_text(own_file)
    assert "add a line to requirements.txt" in started(folder, monkeypatch, own_file and SOURCE)
    with hosted(folder, tmp_path) as github:
        (stopped,) = github.run("publish.yml")[1]
    assert (stopped.returncode, requirements.EXAMPLE_LINE in stopped.stdout) == (1, True)


def test_annotations_name_a_file_from_the_top_of_the_repository(demo, monkeypatch):
    demo.card("name: Zap\ntype: spell\ncost: plenty", id="zap")
    commit(demo.root.parent)
    monkeypatch.chdir(demo.root)
    log = CliRunner().invoke(app, ["check", "--format=github"]).output
    assert {file for file, _ in shown_annotations(log, "error")} == {"project/cards/demo/core/zap.yaml"}


@pytest.mark.parametrize(
    ("written", "kind", "edit"),
    [
        ("", "branch", f"https://github.com/{NAME}/edit/cards/next/a.yaml"),
        ("", "tag", f"https://github.com/{NAME}/edit/main/a.yaml"),
        ("edit_uri: edit/trunk/", "branch", f"https://github.com/{NAME}/edit/trunk/a.yaml"),
        ("repo_url: https://example.org/ours", "branch", "https://example.org/ours/edit/main/a.yaml"),
        ("repo_url: ''", "branch", ""),
    ],
)
def test_the_workflows_repository_fills_in_only_what_is_not_written(tmp_path, monkeypatch, written, kind, edit):
    variables = {"REPOSITORY": NAME, "REF_NAME": "cards/next", "REF_TYPE": kind, "BASE_REF": "", "SERVER_URL": ""}
    for name, value in variables.items():
        monkeypatch.setenv(f"GITHUB_{name}", value)
    (tmp_path / "mkdocs.yml").write_text(f"site_name: Garden\n{written}\n")
    assert read_settings(tmp_path / "mkdocs.yml").edit_url("a.yaml") == edit
