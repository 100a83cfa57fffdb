"""Reads a project's history from git's object store, so that the working tree and the index stay as they are."""

import hashlib
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.output_files import write

_LINK = b"120000"
_LFS_POINTER = re.compile(rb"version https://git-lfs\.github\.com/spec/v1\r?\noid sha256:([0-9a-f]{64})\s")


class NoHistory(UsageError):
    """There is no git, or no repository."""


def last_change(root: Path) -> tuple[set[str], str]:
    """The project's files that the last commit changed, and the project's folder in its repository.

    In a pull request's workflow, that commit is the whole request, merged into its target.
    """
    try:
        repository = Repository(root)
    except NoHistory:
        return set(), ""
    return repository.changed_since("HEAD^1"), repository.prefix


class Repository:
    def __init__(self, root: Path) -> None:
        """`root` is the project, which may lie anywhere in its repository."""
        self._root = root
        try:
            found = self._run("rev-parse", "--show-prefix")
        except FileNotFoundError:
            raise NoHistory("git is not installed") from None
        if found.returncode:
            said = os.fsdecode(found.stderr).strip().partition("\n")[0]
            raise NoHistory(f"{root} is in no git repository" if "not a git repo" in said else f"git says: {said}")
        self.prefix = os.fsdecode(found.stdout).rstrip("\n")

    def _run(self, *arguments: str) -> "subprocess.CompletedProcess[bytes]":
        environment = os.environ | {"LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0"}
        return subprocess.run(["git", *arguments], cwd=self._root, capture_output=True, env=environment)

    def _lines(self, *arguments: str) -> list[str]:
        done = self._run(*arguments)
        return [] if done.returncode else os.fsdecode(done.stdout).splitlines()

    def commit(self, revision: str) -> str | None:
        """As in `git diff`, `main...` is where this branch left main."""
        name = revision.removesuffix("...")
        found = self._lines("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
        if found and name != revision:
            found = self._lines("merge-base", found[0], "HEAD")
        return found[0] if len(found) == 1 and re.fullmatch("[0-9a-f]+", found[0]) else None

    def changed_since(self, revision: str) -> set[str]:
        listing = self._run("diff", "--name-only", "-z", "--relative", revision, "HEAD", "--").stdout
        return set(os.fsdecode(listing).split("\0")) - {""}

    def names(self) -> list[str]:
        return self._lines("for-each-ref", "--format=%(refname:short)")

    def tags(self, reachable_from: str) -> list[str]:
        return self._lines("tag", "--merged", reachable_from)

    def is_shallow(self) -> bool:
        return self._lines("rev-parse", "--is-shallow-repository") == ["true"]

    def export(self, commit: str, folder: Path) -> None:
        """Writes the project as it was. Unlike `git archive`, this obeys no attribute that hides or rewrites a file."""
        links: dict[Path, bytes] = {}
        folder.mkdir(parents=True, exist_ok=True)
        for mode, path, data in self._files(commit):
            if mode == _LINK:
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                links[folder / path] = data
            else:
                write(folder / path, self._smudged(path, data))
        # Last, so that no file is written through one.
        for link, target in links.items():
            with suppress(OSError, ValueError):
                link.symlink_to(os.fsdecode(target))

    def _files(self, commit: str) -> Iterator[tuple[bytes, str, bytes]]:
        listing = self._run("ls-tree", "-r", "-z", commit)
        if listing.returncode:
            raise CardwrightError(f"git cannot list {commit}: {os.fsdecode(listing.stderr).strip()}")
        command, pipe = ["git", "cat-file", "--batch"], subprocess.PIPE
        with subprocess.Popen(command, cwd=self._root, stdin=pipe, stdout=pipe) as git:
            assert git.stdin and git.stdout
            for entry in filter(None, listing.stdout.split(b"\0")):
                about, _, name = entry.partition(b"\t")
                (mode, kind, key), path = about.split(), os.fsdecode(name)
                parts = re.split(r"[/\\]", path)
                if kind != b"blob" or ".." in parts or "" in parts or parts[0] == "build" or parts[0].startswith("."):
                    continue
                git.stdin.write(key + b"\n")
                git.stdin.flush()
                header = git.stdout.readline().split()
                if len(header) != 3:
                    raise CardwrightError(f"git does not have {path} as of {commit}; fetch it and try again")
                yield mode, path, git.stdout.read(int(header[2]) + 1)[:-1]

    def _smudged(self, path: str, data: bytes) -> bytes:
        """Git LFS keeps only a pointer. The file is at hand if the working tree's has not changed."""
        if (pointer := _LFS_POINTER.match(data)) and (self._root / path).is_file():
            current = (self._root / path).read_bytes()
            return current if hashlib.sha256(current).hexdigest().encode() == pointer[1] else data
        return data
