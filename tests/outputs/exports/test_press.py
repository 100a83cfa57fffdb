"""Press files, read back with Ghostscript and pypdf."""

import csv
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdf
import pytest
from msgspec import structs
from PIL import Image, ImageCms

from cardwright.core.errors import UsageError
from cardwright.drawing.face import Asset, Layer
from cardwright.drawing.render.cmyk import Separator
from cardwright.drawing.render.flattening import flatten
from projects import REPOSITORY, Project

PROFILES = sorted(Path("/usr/share").glob("*/*/*/default_cmyk.icc"))
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (shutil.which("gs") and PROFILES) and not os.environ.get("CI"), reason="needs Ghostscript"),
]
FRAME = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 252">
<rect x="-20" y="-20" width="220" height="292" fill="#fff"/>
<rect x="-20" y="150" width="220" height="130" fill="#000"/>
<rect x="0" y="110" width="90" height="40" fill="#00f"/>
<rect data-text="name" x="14" y="14" width="150" height="20" font-size="16" fill="#1b1d1f"/>
</svg>"""
BACK = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 252"><path d="M-20-20h220v292H-20z" fill="#ff0"/></svg>'
)


def game(root):
    project = Project.demo(root)
    (root / "cards/demo/core/night-watchman.yaml").unlink()
    project.write("games/demo/frame.svg", FRAME)
    project.write("games/demo/back.svg", BACK)
    project.define("card: {width: 2.5in, height: 3.5in, bleed: 1mm}\ntypes: {creature: {back: back.svg}}")
    project.card("name: Wolf\ntype: creature\ncopies: 3")
    return project


def plates(file, page, dpi=144):
    """The percent of each ink, as Ghostscript would send it to the press."""
    command = ["gs", "-q", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-sDEVICE=tiff32nc", f"-r{dpi}", "-o"]
    subprocess.run([*command, out := f"{file}.tif", f"-sPageList={page}", file], check=True)
    return np.asarray(Image.open(out)) / 2.55


def rows(folder):
    return [tuple(row) for row in csv.reader((folder / "quantities.csv").read_text().splitlines())][1:]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return game(tmp_path_factory.mktemp("press")).pack()


@pytest.fixture(scope="module")
def dtc(pack, exported):
    return exported(pack, "dtc", icc=PROFILES[0])


def test_a_drivethrucards_file_is_pdfx_1a(dtc):
    file = dtc[0] / "cards-2.5x3.5in.pdf"
    pdf, data = pypdf.PdfReader(file, strict=True), file.read_bytes()
    assert data.startswith(b"%PDF-1.4") and pdf.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    assert pdf.metadata["/Trapped"] == "/False" and pdf.metadata.title and pdf.metadata.creation_date
    assert pdf.root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data() == PROFILES[0].read_bytes()
    assert not [word for word in (b"/SMask", b"/Group", b"/DeviceRGB", b"/ObjStm", b"/Annots") if word in data]
    assert len(pdf.pages) == 6
    for page in pdf.pages:
        assert (list(page.mediabox), list(page.trimbox)) == ([0, 0, 198, 270], [9, 9, 189, 261])
        assert not {operator for _, operator in page.get_contents().operations} & {b"rg", b"RG", b"gs"}
    fonts = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font or "/FontFile3" in font for font in fonts)
    assert [page.extract_text().strip() for page in pdf.pages[:2]] == ["", "Wolf"]


def test_the_plates_keep_to_the_ink_limit_and_small_black_text_is_black_alone(dtc):
    back, front = (plates(dtc[0] / "cards-2.5x3.5in.pdf", page) for page in (1, 2))
    assert back[..., 2].min() > 80 and back[..., 3].max() < 5, "its 1 mm of bleed is carried on"
    assert 230 < front.sum(axis=2).max() <= 240
    assert front[-1, 0, 3] > 90, "the black ground reaches the corner"
    name = front[40:95, 40:350]
    assert name[..., :3].max() == 0 and name[..., 3].max() == 100


def test_a_word_under_a_later_layer_stays_under_it(pack):
    (face,) = pack.faces.values()
    separator, covered = Separator(PROFILES[0].read_bytes(), 240), structs.replace(face, marks=face.marks[::-1])
    assert [len(flatten(each, pack.assets, separator, 9, 150).words) for each in (face, covered)] == [1, 0]


def test_a_word_that_shows_through_a_later_layer_s_window_stays_text(pack):
    (face,) = pack.faces.values()
    border = Asset("border", "drawing", ".svg", 180, 252, data=b'<path d="M0 0h180v252H0zM5 5v242h170V5z"/>')
    framed = structs.replace(face, marks=(*face.marks, Layer(border.key, *[face.canvas(False)] * 2, "background")))
    assets = {**pack.assets, border.key: border}
    assert len(flatten(framed, assets, Separator(PROFILES[0].read_bytes(), 240), 9, 150).words) == 1


def test_the_report_and_proof_say_what_the_press_will_do(dtc):
    folder, said = dtc
    report = (folder / "preflight.txt").read_text(encoding="utf-8")
    assert "3 cards on 6 pages" in report and "239% of the 240% allowed, on Wolf" in report
    assert "carried outwards" in said and "carried outwards" in report
    proof = pypdf.PdfReader(folder / "proof.pdf")
    red, green, blue = proof.pages[1].images[-1].image.getpixel((150, 570))
    assert len(proof.pages) == 2 and red < blue < 200 and green > 30, "no ink is as blue as a screen"


def test_a_printer_s_own_terms(tmp_path, pack, exported):
    shutil.copy(PROFILES[0], tmp_path / "shop.icc")
    terms = "{icc: shop.icc, standard: X-4, bleed_mm: 5.08, ink_limit: 180, order: separate, each_once: true}"
    (tmp_path / "shop.yaml").write_text(terms)
    folder, _ = exported(pack, "pdfx", profile=tmp_path / "shop.yaml")
    fronts, backs = (f"cards-2.5x3.5in-{side}.pdf" for side in ("fronts", "backs"))
    assert [(row[0], row[4]) for row in rows(folder)] == [(fronts, "3"), (backs, "3")]
    pdf = pypdf.PdfReader(folder / fronts)
    assert list(map(float, pdf.pages[0].trimbox)) == [14.4, 14.4, 194.4, 266.4]
    (about,) = ElementTree.fromstring(pdf.root_object["/Metadata"].get_data())[0]
    assert about.get("{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion") == "PDF/X-4"
    assert 170 < plates(folder / fronts, 1).sum(axis=2).max() <= 180


def test_markers_tiles_and_a_box_get_files_of_their_own(wilds, exported):
    folder, said = exported(wilds, "pdfx", icc=PROFILES[0], box_stock=0.5)
    files = {row[0] for row in rows(folder)}
    assert {name.split("-")[0] for name in files} == {"cards", "markers", "tiles", "box.pdf"}
    assert all(0 < plates(folder / name, 1, 36).sum(axis=2).max() <= 300 for name in files)
    art, die = (pypdf.PdfReader(folder / name).pages[0].mediabox for name in ("box.pdf", "box-die-line.pdf"))
    assert art == die and "Left out: dice" in said


def test_one_deck_has_a_folder_of_its_own(wilds, exported):
    folder, _ = exported(wilds, "dtc", icc=PROFILES[0], decks=("pack",))
    assert folder.name == "demo+deck-pack-dtc" and len(rows(folder)) == 12


def test_a_missing_or_wrong_profile_is_explained(tmp_path, pack, exported):
    (screen := tmp_path / "screen.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (words := tmp_path / "words.icc").write_text("not a profile")
    for icc, reason in ((None, "--icc FILE"), (screen, "CMYK printer"), (words, "not an ICC profile")):
        with pytest.raises(UsageError, match=f"{reason}.*SWOP"):
            exported(pack, "dtc", icc=icc)


def test_printing_yaml_names_a_profile_only_inside_the_project(tmp_path):
    project = game(tmp_path / "project")
    project.write("games/demo/shop.icc", PROFILES[0].read_bytes())
    manual = (REPOSITORY / "docs/guides/press.md").read_text(encoding="utf-8")
    project.write("games/demo/printing.yaml", manual.split("```yaml\n")[1].split("```")[0])
    assert project.run("export", "--to", "pdfx").returncode == 0
    shutil.copy(PROFILES[0], tmp_path / "outside.icc")
    project.write("games/demo/printing.yaml", "dtc: {icc: ../../../outside.icc}")
    refused = project.run("export", "--to", "dtc")
    assert refused.returncode == 2 and "outside" in refused.stderr
