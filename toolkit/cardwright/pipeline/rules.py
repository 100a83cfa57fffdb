"""The rules that hold in a project, without reading its cards."""

from pathlib import Path

from cardwright.compiler.lint.house_rules import house_rule
from cardwright.compiler.lint.registry import Rule, all_rules
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.lint_config import load_lint_config
from cardwright.pipeline.scope import Scope


def known_rules(root: Path | None, only_game: str | None) -> dict[str, list[Rule]]:
    """The built-in rules under "", and each game's house rules under its name."""
    rules = {"": list(all_rules().values())}
    files = ProjectFiles(root) if root else None
    for game_id in Scope(only_game).games(files) if files else ():
        if files and (game := load_game(files, game_id, [])):
            own = load_lint_config(files, game, []).settings.rules
            rules[game.name] = [house_rule(name, house) for name, house in own.items()]
    return rules
