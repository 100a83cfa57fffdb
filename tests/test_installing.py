"""Cardwright installs with no compiler on every system that it supports, and says why if it does not."""

import os
import runpy
import subprocess
import sys
import tomllib

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from projects import REPOSITORY

pytestmark = pytest.mark.slow

CLASSIFIERS = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]["classifiers"]
PYTHONS = [each.rpartition(" ")[2] for each in CLASSIFIERS if "Python :: 3." in each]


def manylinux(machine):
    return [f"manylinux{kind}_{machine}" for kind in ("1", "2010", "2014", *(f"_2_{glibc}" for glibc in range(5, 29)))]


SYSTEMS = {
    "Linux on Intel": ("linux", "Linux", "x86_64", manylinux("x86_64")),
    "Linux on ARM": ("linux", "Linux", "aarch64", manylinux("aarch64")),
    "macOS 12 on Intel": ("darwin", "Darwin", "x86_64", list(tags.mac_platforms((12, 0), "x86_64"))),
    "macOS 12 on ARM": ("darwin", "Darwin", "arm64", list(tags.mac_platforms((12, 0), "arm64"))),
    "Windows": ("win32", "Windows", "AMD64", ["win_amd64"]),
}


def without_wheels(packages, system, python):
    platform, name, machine, platforms = SYSTEMS[system]
    version, interpreter = tuple(map(int, python.split("."))), f"cp{python.replace('.', '')}"
    usable = {
        *tags.cpython_tags(version, [interpreter], platforms),
        *tags.compatible_tags(version, interpreter, platforms),
    }
    environment = {"sys_platform": platform, "platform_system": name, "platform_machine": machine}
    environment |= {"os_name": "nt" if name == "Windows" else "posix", "python_version": python}
    return [
        f"{each['name']} {each['version']}"
        for each in packages
        if "marker" not in each
        or any(Marker(each["marker"]).evaluate(environment | {"python_full_version": f"{python}.{n}"}) for n in (0, 99))
        if not any(usable & parse_wheel_filename(file_name(wheel))[3] for wheel in each.get("wheels", ()))
    ]


def file_name(wheel):
    return wheel.get("name") or wheel["url"].rpartition("/")[2]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """All that pyproject.toml needs on any system, at the pinned versions, with the wheels that the index lists."""
    lock, environment = tmp_path_factory.mktemp("lock") / "pylock.toml", dict(os.environ)
    pip = subprocess.run([sys.executable, "-m", "pip", "config", "get", "global.index-url"], capture_output=True)
    if index := os.environ.get("PIP_INDEX_URL") or pip.stdout.decode().strip():
        environment.setdefault("UV_DEFAULT_INDEX", index)
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--constraint=requirements.txt"]
    command += ["--universal", f"--python-version={PYTHONS[0]}", "--native-tls", "--quiet", f"--output-file={lock}"]
    done = subprocess.run(command, cwd=REPOSITORY, env=environment, capture_output=True, encoding="utf-8")
    if "Failed to fetch" in done.stderr and not os.environ.get("CI"):
        pytest.skip("no package index can be reached")
    assert done.returncode == 0, done.stderr
    return tomllib.loads(lock.read_text("utf-8"))["packages"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_has_a_wheel(packages, system):
    assert "pillow" in [each["name"] for each in packages]
    assert {python: without_wheels(packages, system, python) for python in PYTHONS} == {each: [] for each in PYTHONS}


def test_a_wheel_for_a_newer_macos_or_another_python_does_not_count():
    packages = [
        {
            "name": "x",
            "version": "1",
            "wheels": [{"name": f"x-1-cp312-cp312-{each}.whl"} for each in ("macosx_15_0_arm64", "win_amd64")],
        }
    ]
    assert without_wheels(packages, "Windows", "3.12") == []
    assert without_wheels(packages, "Windows", "3.13") == without_wheels(packages, "macOS 12 on ARM", "3.12") == ["x 1"]


def test_cards_are_checked_without_the_c_yaml_parser(demo, tmp_path):
    (tmp_path / "_ruamel_yaml.py").write_text("raise ImportError")
    demo.card("name: Wolf\ntype: creature\ncost: 1\nflavor: #1 Fan")
    done = demo.run("check", env={"PYTHONPATH": str(tmp_path)})
    assert "wolf.yaml:4:9: error[needs-quotes]" in done.stdout


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("Retrying after NewConnectionError\nERROR: No matching distribution found for isal==1", "network"),
        ("ERROR: No matching distribution found for isal==1", "no ready-made package"),
        ("error: subprocess-exited-with-error\nFailed to build isal", "no ready-made package"),
        ("OSError: [Errno 28] No space left on device", "pip's message above"),
    ],
)
def test_tasks_blames_the_network_only_when_pip_does(output, cause):
    advice = runpy.run_path(str(REPOSITORY / "tasks.py"))["install_advice"](output)
    assert cause in advice
    assert ("network" in advice) == (cause == "network")
