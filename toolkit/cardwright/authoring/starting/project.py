"""The files of a new project."""

import json
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from cardwright.core.output_files import files_under

_HERE = Path(__file__).parent
_SITE_NAME = "Lantern Night"


def starter_files() -> dict[str, bytes]:
    """Everything but the schemas, by its path in the project."""
    files = dict(_copies("sample", "")) | dict(_copies("github", ".github/"))
    # Under its own name it would hide files from git, and from the wheel.
    files[".gitignore"] = files.pop("gitignore")
    return files | {"mkdocs.yml": _wiki_settings().encode(), "requirements.txt": _requirements().encode()}


def _requirements() -> str:
    """Where the workflows get Cardwright: from where this copy came, if that is a place that they can reach."""
    note = "# What GitHub's workflows install. Cardwright is not on PyPI, so this must say where it comes from.\n"
    try:
        origin = json.loads(metadata.distribution("cardwright").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    address = urlsplit(origin.get("url", ""))
    if address.scheme == "https":
        public = address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()  # Without any password.
        source = f"{vcs['vcs']}+{public}@{vcs['commit_id']}" if (vcs := origin.get("vcs_info")) else public
        return f"{note}cardwright @ {source}\n"
    return f"{note}# Fill in this line and remove its `#`:\n# cardwright @ git+https://github.com/OWNER/cardwright@COMMIT\n"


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
        "# With the repository's address, each card's page links to its source, and the form opens a pull request.\n"
        "# repo_url: https://github.com/OWNER/REPOSITORY\n"
        f"docs_dir: build/wiki\nsite_dir: build/site\n{settings}"
    )
