"""Finds and opens a project's YAML files."""

import posixpath
import re

from cardwright.compiler.model.source import Document, Mapping, Scalar
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.yaml_reader import read_yaml
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span

_ID = re.compile(r"\w[\w-]{0,99}")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def yaml_stem(name: str) -> str | None:
    stem, suffix = posixpath.splitext(name)
    return stem if suffix.lower() in (".yaml", ".yml") else None


def find_yaml(files: ProjectFiles, folder: str, stem: str) -> str | None:
    return next((f"{folder}/{name}" for name in files.files(folder) if yaml_stem(name) == stem), None)


def open_document(
    files: ProjectFiles,
    path: str,
    found: list[Diagnostic],
    *,
    may_be_empty: bool = False,
    may_be_list: bool = False,
    most_bytes: int = limits.YAML_BYTES,
) -> Document | None:
    """A file of `field: value` lines, or None after reporting why it is not one."""
    source = files.read_text(path, found, most_bytes)
    if source and source.text.startswith("{\\rtf"):
        hint = "save it as plain text; in TextEdit, choose Format, then Make Plain Text"
        found.append(Diagnostic("file-encoding", Span(path), "this file was saved as rich text (RTF)", hint))
        return None
    document = source and read_yaml(source, found)
    if not source or not document:
        return None
    if isinstance(root := document.root, Mapping) or (may_be_list and not isinstance(root, Scalar)):
        return document
    if document.doubtful:
        return None
    is_empty = isinstance(root, Scalar) and not root.text
    if is_empty and may_be_empty:
        return Document(source, Mapping(0, 0, {}))
    if is_empty:
        message, hint = "this file is empty", "start it with a line such as `name: …`, or delete it"
    elif isinstance(root, Scalar):
        message = "this file is not made of `field: value` lines"
        hint = "write each field on its own line, with a space after the colon, and save it as plain text"
    else:
        message, hint = "this file is a list, and a file holds one entry", "remove the `- `, and give each its own file"
    found.append(Diagnostic("yaml-syntax", source.span(root.start, root.end), message, hint))
    return None


def check_id(name: str, path: str, kind: str, found: list[Diagnostic]) -> bool:
    """Ids become file names and addresses on every system."""
    if _ID.fullmatch(name) and not _WINDOWS_DEVICES.fullmatch(name):
        return True
    tidy = re.sub(r"[^\w]+", "-", name.lower().replace("'", "")).strip("-")[:60] or kind
    if _WINDOWS_DEVICES.fullmatch(tidy):
        message, tidy = f"`{name}` cannot be the id of a {kind}, because Windows reserves that name", f"{tidy}-{kind}"
    else:
        message = f"`{name}` cannot be the id of a {kind}: an id has up to 100 letters, figures and hyphens, and no dot"
    found.append(Diagnostic("bad-id", Span(path), message, f"rename it to `{tidy}`"))
    return False


def open_folder(
    files: ProjectFiles, folder: str, kind: str, found: list[Diagnostic]
) -> dict[str, tuple[str, Document | None]]:
    """The path and tree of each YAML file in a folder, by its id."""
    opened: dict[str, tuple[str, Document | None]] = {}
    taken: dict[str, str] = {}
    for stem, name in sorted((stem, name) for name in files.files(folder) if (stem := yaml_stem(name)) is not None):
        path = f"{folder}/{name}"
        check_id(stem, path, kind, found)
        document = open_document(files, path, found)
        if (other := taken.setdefault(stem.casefold(), path)) == path:
            opened[stem] = (path, document)
        else:
            message = f"the id `{stem}` is already taken by {other}"
            found.append(Diagnostic("duplicate-id", Span(path), message, "rename one of the files", related=(other,)))
    return opened
