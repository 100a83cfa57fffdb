"""The files of a new project."""

import re
from collections.abc import Iterator
from pathlib import Path

from cardwright.authoring.starting.requirements import requirements_text
from cardwright.core.output_files import files_under

_HERE = Path(__file__).parent
_GAME = "games/lanterns/game.yaml"
_OWN_FONT = re.compile(rb"(?m)^#.*\nfonts:\r?\n.*\n\r?\n")
_SITE_NAME = "Lantern Night"


def starter_files(style: str | None = None) -> dict[str, bytes]:
    """Everything but the schemas, by its path in the project."""
    files = dict(_copies("sample", "")) | dict(_copies("github", ".github/"))
    # Under its own name it would hide files from git, and from the wheel.
    files[".gitignore"] = files.pop("gitignore")
    if style:
        # The sample's own title font would replace the style's.
        look = f"# `cardwright styles` shows the other styles.\nlook: {{style: {style}}}\n\n".encode()
        own_font = _OWN_FONT.search(files[_GAME])
        assert own_font
        files[_GAME] = files[_GAME].replace(own_font[0], look + own_font[0] * (style == "plain"))
    return files | {"mkdocs.yml": _wiki_settings().encode(), "requirements.txt": requirements_text().encode()}


def _copies(folder: str, prefix: str) -> Iterator[tuple[str, bytes]]:
    for name in files_under(_HERE / folder):
        if "__pycache__" not in name:
            yield prefix + name, (_HERE / folder / name).read_bytes()


def _wiki_settings() -> str:
    """Those that a project with none gets, under the sample's name."""
    plain = (_HERE.parents[1] / "outputs" / "wiki" / "mkdocs.yml").read_text(encoding="utf-8")
    settings = re.sub(r"\A(#.*\n)+|(?m:^(site_name|docs_dir|site_dir):.*\n)", "", plain)
    return (
        f"# The wiki's settings. Its written pages are in site/.\nsite_name: {_SITE_NAME}\n"
        "# Edit links and the pull request button need the repository's address. GitHub's workflows supply it.\n"
        "# For a wiki that is built anywhere else, give it here:\n"
        "# repo_url: https://github.com/OWNER/REPOSITORY\n"
        f"docs_dir: build/wiki\nsite_dir: build/site\n{settings}"
    )
