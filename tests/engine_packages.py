"""Makes an engine look installed, by writing the metadata that pip would."""


def write_package(folder, name, engines):
    """`engines` gives a `module:class` for each game. The package counts as installed once `folder` is on the path."""
    info = folder / f"{name.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    lines = "".join(f"{game} = {target}\n" for game, target in engines.items())
    (info / "entry_points.txt").write_text(f"[cardwright.engines]\n{lines}")
