"""The site as a whole: its links, its downloads, and the programs that build it."""

import json
import shutil
import subprocess
import sys
import zipfile
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html
from pypdf import PdfReader

from cardwright.core import workers
from cardwright.core.errors import CardwrightError
from cardwright.core.workers import silent
from cardwright.outputs.printing import document
from cardwright.outputs.wiki import card_pages
from cardwright.pipeline import downloads
from cardwright.pipeline.building import build
from outputs.wiki.showcase import NAMES, article, links, make_wiki, tiles, whole_page, words

pytestmark = pytest.mark.slow


def assert_links_lead_somewhere(site):
    for file in set(site.rglob("*.html")) - {site / "404.html"}:
        for element, _, link, _ in html.parse(file).getroot().iterlinks():
            address = urlsplit(link)
            if address.netloc:
                assert element.tag == "a", link
            elif address.path and not address.scheme:
                target = file.parent / unquote(address.path)
                assert target.is_file() or (target / "index.html").is_file(), (file, link)


def test_every_link_leads_to_a_file_and_nothing_is_loaded_from_elsewhere(site):
    assert_links_lead_somewhere(site)
    assert 'component="source"' not in (site / "404.html").read_text(encoding="utf-8")


def test_the_home_page_offers_both_papers_and_the_pack(site):
    a4, letter, pack = (site / path for path in article(site, "index").xpath(".//a[@download]/@href"))
    for file, size in ((a4, [595, 842]), (letter, [612, 792])):
        with PdfReader(file) as pdf:
            assert sorted(round(side) for side in list(pdf.pages[0].mediabox)[2:]) == size
    with zipfile.ZipFile(pack) as archive:
        assert (pack.name, json.loads(archive.read("pack.json"))["meta"]["game"]) == ("demo-1.0.0.zip", "demo")


def test_a_build_offers_what_it_has_made_already(demo, monkeypatch):
    papers, write_pdf = [], document.write_pdf
    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(document, "write_pdf", lambda *given: papers.append(given[2]) or write_pdf(*given))
    monkeypatch.delattr(downloads, "write_pack")
    build(demo.check(), ["pack", "pdf", "wiki"], "letter", silent)
    built = demo.root / "build"
    assert papers == ["a4", "letter"]
    assert (built / "site/downloads/demo-letter.pdf").read_bytes() == (built / "print/demo.pdf").read_bytes()


def test_a_game_that_fits_only_one_paper_still_gets_its_wiki(demo, monkeypatch):
    def refuse_letter(pack, path, paper, recipe, ledger):
        if paper == "letter":
            raise CardwrightError("it does not fit")
        path.write_bytes(b"%PDF")

    monkeypatch.setattr(downloads, "stage_pdf", refuse_letter)
    home = article(make_wiki(demo, downloads=True), "index")
    assert home.xpath(".//a[@download]/@href") == ["downloads/demo-a4.pdf", "downloads/demo-1.0.0.zip"]
    assert "No PDF, Letter: it does not fit." in words(home)


@pytest.mark.parametrize("program", ["mkdocs", "zensical"])
def test_other_programs_build_the_same_markdown(site, tmp_path, program):
    shutil.copytree(site.parent / "wiki", tmp_path / "build/wiki")
    shutil.copy(site.parents[1] / "mkdocs.yml", tmp_path)
    done = subprocess.run([sys.executable, "-m", program, "build", "--strict"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    theirs = tmp_path / "build/site"
    assert_links_lead_somewhere(theirs)
    for name in (file.relative_to(site).with_suffix("") for file in site.glob("demo/**/*.html")):
        assert words(article(theirs, name)) == words(article(site, name))
        assert tiles(article(theirs, name)) == tiles(article(site, name))
    assert whole_page(theirs, "demo/cards/odd-0").findtext(".//title").startswith(NAMES[0])


def test_a_theme_of_the_projects_own_has_its_files_published_but_not_hidden_ones(demo):
    demo.write("mkdocs.yml", "site_name: Own\nnot_in_nav: /*/**\ntheme: {name: material, custom_dir: theme}")
    for name in ("own.css", "deep/er/own.js", ".hidden/own.css", "deep/.hidden/own.css"):
        demo.write(f"theme/{name}", "/* Mine. */")
    site = make_wiki(demo)
    assert {each.relative_to(site).as_posix() for each in site.rglob("own.*")} == {"own.css", "deep/er/own.js"}
    assert list(site.glob("assets/javascripts/bundle.*.js"))


def test_a_plain_project_with_a_long_set_and_a_game_called_index(demo, monkeypatch):
    monkeypatch.setattr(card_pages, "_CARDS_A_PAGE", 2)
    for name in ("Ant", "Bee"):
        demo.card(f"name: {name}\ntype: spell", name.lower())
    for folder in ("games", "cards"):
        (demo.root / folder / "demo").rename(demo.root / folder / "index")
    site = make_wiki(demo)
    assert [words(article(site, name).find(".//h1")) for name in ("index", "index-game")] == ["Games", "Demo"]
    first, second = article(site, "index/sets/core"), article(site, "index/sets/core.2")
    assert (tiles(first), links(first)["2"], tiles(second)) == (["Night Watchman", "Ant"], "core.2.html", ["Bee"])
    assert "Edit" not in words(article(site, "index/cards/ant"))
    assert not (site / "downloads").exists()
    assert_links_lead_somewhere(site)


def test_a_game_with_no_cards_and_the_projects_own_pages(demo):
    (demo.root / "cards/demo/core/night-watchman.yaml").unlink()
    demo.write("site/index.md", "# Welcome\n\n<!-- games -->\n\n[Rules](rules.md)")
    demo.write("site/rules.md", "# Rules")
    site = make_wiki(demo)
    assert {"Demo", "Cards", "Rules"} <= set(links(article(site, "index")))
    assert_links_lead_somewhere(site)


@pytest.mark.parametrize(
    ("path", "content", "complaint"),
    [
        ("site/rules.md", "[Gone](gone.md)", r"gone\.md"),
        ("site/demo.md", "# Mine", r"site/demo\.md has the name of a page"),
        ("mkdocs.yml", "site_name: [", r"Correct mkdocs\.yml"),
        ("mkdocs.yml", "- a list", r"Correct mkdocs\.yml"),
    ],
)
def test_a_mistake_in_the_projects_own_pages_is_named(demo, path, content, complaint):
    demo.write(path, content)
    with pytest.raises(CardwrightError, match=complaint):
        make_wiki(demo)
    assert not (demo.root / "build/site").exists()
