"""`cardwright init`."""

from importlib.resources import files

import pytest
from ruamel.yaml import YAML

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.output_files import files_under
from cardwright.pipeline.schemas import update_schemas
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.starting import start_project
from projects import Project


@pytest.mark.slow
def test_a_new_project_is_whole_and_clean(tmp_path):
    root = tmp_path / "deep" / "my game"
    assert start_project(root) == []
    assert Project(root, "lanterns").diagnostics() == []
    assert update_schemas(root, Scope(), [], dry_run=True) == []
    assert {".gitignore", "README.md", "site/index.md", "schema/lanterns.card.schema.json"} < set(files_under(root))
    assert files_under(root / ".github") == files_under(files("cardwright.authoring.starting") / "github")


def test_its_wiki_has_every_usual_setting(tmp_path):
    start_project(tmp_path)
    yaml = YAML()
    usual, own = yaml.load(files("cardwright.outputs.wiki") / "mkdocs.yml"), yaml.load(tmp_path / "mkdocs.yml")
    assert own == {**usual, "site_name": "Lantern Night", "docs_dir": "build/wiki", "site_dir": "build/site"}


def test_files_that_are_there_are_kept(tmp_path):
    (tmp_path / "README.md").write_text("Mine", encoding="utf-8")
    assert start_project(tmp_path) == ["README.md"]
    assert (tmp_path / "README.md").read_text(encoding="utf-8") == "Mine"


@pytest.mark.slow
def test_a_project_is_refused(demo):
    before = files_under(demo.root)
    done = demo.run("init", ".")
    assert (done.returncode, files_under(demo.root)) == (2, before)
    assert "already a project" in done.stderr


def test_a_file_in_the_way_leaves_nothing_behind(tmp_path):
    (tmp_path / "site").write_text("Mine", encoding="utf-8")
    with pytest.raises(UsageError, match="site is a file"):
        start_project(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_nothing_is_written_through_a_link(tmp_path):
    for name in ("project", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "project/cards").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(CardwrightError, match="symbolic link"):
        start_project(tmp_path / "project")
    assert files_under(tmp_path) == ["project/cards"]
