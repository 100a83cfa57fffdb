"""A new project's requirements.txt, which tells GitHub's workflows where to get Cardwright."""

import json
import re
import subprocess
from importlib import metadata
from urllib.parse import urlsplit
from urllib.request import url2pathname

EXAMPLE_LINE = "cardwright @ git+https://github.com/OWNER/cardwright@COMMIT"
# .github/actions/cardwright/action.yml makes the same test.
_NAMES_A_SOURCE = re.compile(r"(?im)^(cardwright *@ *\S|[^#\n]*cardwright-\S*\.(whl|tar\.gz))")


def names_a_source(requirements: str) -> bool:
    return bool(_NAMES_A_SOURCE.search(requirements))


def requirements_text() -> str:
    note = "# What GitHub's workflows install. Cardwright is not on PyPI, so this must say where it comes from.\n"
    if source := _source_of_this_copy():
        return f"{note}cardwright @ {source}\n"
    return f"{note}# Fill in this line and remove its `#`:\n# {EXAMPLE_LINE}\n"


def _source_of_this_copy() -> str | None:
    try:
        origin = json.loads(metadata.distribution("cardwright").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = origin.get("url", "")
    if "dir_info" in origin:
        return _source_of_clone(url2pathname(urlsplit(url).path))
    if (address := _web_address(url)) and (vcs := origin.get("vcs_info")):
        return f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    return address


def _source_of_clone(folder: str) -> str | None:
    """Where it was cloned from, if its commit is there too."""

    def git(*arguments: str) -> str:
        try:
            done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, encoding="utf-8")
        except FileNotFoundError:
            return ""
        return "" if done.returncode else done.stdout.strip()

    address = _web_address(git("config", "remote.origin.url"))
    is_pushed = git("for-each-ref", "--contains=HEAD", "refs/remotes/origin")
    is_whole_repository = not git("rev-parse", "--show-prefix")
    return f"git+{address}@{git('rev-parse', 'HEAD')}" if address and is_pushed and is_whole_repository else None


def _web_address(url: str) -> str | None:
    """Without any password. A workflow has no SSH key, but GitHub serves the same repository by HTTPS."""
    address = urlsplit(re.sub(r"^(ssh://)?git@github\.com[:/]", "https://github.com/", url))
    return address._replace(netloc=address.netloc.rpartition("@")[2]).geturl() if address.scheme == "https" else None
