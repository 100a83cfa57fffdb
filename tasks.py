"""Set up a virtual environment, then run `test`, `lint`, `docs` or any cardwright command in it."""

from __future__ import annotations

import hashlib
import os
import platform
import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
FOR_USE, FOR_DEVELOPMENT = "requirements.txt", "requirements-dev.txt"
LINTERS = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"]]


def run(program: str, *arguments: str, cwd: Path | None = ROOT) -> int:
    return subprocess.call([str(SCRIPTS / program), *arguments], cwd=cwd)


def install_advice(pip_output: str) -> str:
    if re.search(r"Connect\w*Error|ConnectTimeout|ReadTimeout|ProxyError|SSLError|NameResolution", pip_output):
        return "The package index could not be reached. Check the network connection and run this again."
    if re.search(r"No matching distribution|Failed (to build|building)|subprocess-exited-with-error", pip_output):
        return (
            f"The one named above has no ready-made package for Python {platform.python_version()} on "
            f"{platform.platform(terse=True)} ({platform.machine()}). Delete .venv, and try another Python: "
            "3.11 to 3.15 work on 64-bit Linux, Windows, and macOS 12 or later."
        )
    return "Fix the cause in pip's message above, and run this again."


def set_up(requirements: str) -> None:
    """Install the pinned dependencies, unless this folder already has exactly those."""
    inputs = b"".join((ROOT / name).read_bytes() for name in (FOR_USE, FOR_DEVELOPMENT, "pyproject.toml"))
    wanted = hashlib.sha256(inputs + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in (requirements, FOR_DEVELOPMENT)]  # It includes the other.
    is_usable = all(any(path.exists() for path in SCRIPTS.glob(f"{name}*")) for name in ("python", "pip"))
    if is_usable and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing into .venv; this takes a minute or two, once.", file=sys.stderr)
    try:
        if not is_usable:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--no-compile"]
    pip += ["--requirement", requirements, "--editable", "."]
    done = subprocess.run(pip, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\nThe dependencies could not be installed. {install_advice(done.stderr)}")
    # Pip would use one core, and leave out a package that is editable.
    run("python", "-Wignore", "-m", "compileall", "-qq", "-j0", "toolkit", str(VENV))
    stamps[0].write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything checks the version)
        sys.exit("Cardwright needs Python 3.11 or newer.")
    set_up(FOR_DEVELOPMENT if arguments[:1] in (["test"], ["lint"]) else FOR_USE)
    if arguments[:1] == ["test"]:
        return run("python", "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:])
    if arguments == ["docs"]:
        return run("python", "docs/generate.py") or run("python", "-m", "cardwright", "schema")
    if arguments == ["lint"]:
        return max(abs(run(*command)) for command in LINTERS)
    if arguments[:1] == ["build"]:
        arguments = [*arguments, "--editor"]
    return run("python", "-m", "cardwright", *arguments, cwd=None if Path.cwd().is_relative_to(ROOT) else ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
