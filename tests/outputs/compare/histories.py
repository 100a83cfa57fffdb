"""Projects with a git history, and reviews of them."""

import os
import subprocess

from cardwright.core.workers import silent
from cardwright.pipeline.review.reviewing import ReviewOptions, review
from projects import Project

DECK_LIMITS = (
    "slots:\n  cards: {description: Its cards., types: [creature, spell], size: {least: 1, most: 9}, copies: 3}\n"
)
GIT_ENVIRONMENT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", env=os.environ | GIT_ENVIRONMENT)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(folder, tag=None):
    if not any((each / ".git").exists() for each in (folder, folder.parent)):
        git(folder, "init", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "--allow-empty", "-m", tag or "A step")
    if tag:
        git(folder, "tag", tag)


def creature(name, cost=2, power=2, more=""):
    return f"name: {name}\ntype: creature\ncost: {cost}\npower: {power}\n{more}"


def menagerie(root):
    """The demo game with a second number, four more cards and two decks."""
    project = Project.demo(root)
    project.define("""
        fields: {power: {description: How hard it hits., type: integer}}
        types: {creature: {optional: [cost, power, rarity, keywords, text]}}
    """)
    (root / "cards/demo/core/night-watchman.yaml").unlink()
    project.card(creature("Wolf", more="keywords: [Ambush]\ntext: Draw a card, then discard a card."))
    project.card(creature("Hare", power=1, more="flavor: It is gone already."), id="hare")
    project.card(creature("Boar", power=3), id="boar")
    project.card("name: Zap\ntype: spell\ncost: 1\ntext: Summon a [[Boar]].", id="zap")
    project.write("games/demo/decks.yaml", DECK_LIMITS)
    project.write("scenarios/demo/decks/fangs.yaml", "name: Fangs\ncards: {wolf: 2}")
    project.write("scenarios/demo/decks/sparks.yaml", "name: Sparks\ncards: {zap: 3}")
    return project


def edit(project, path, old, new):
    text = (project.root / path).read_text(encoding="utf-8")
    assert old in text
    project.write(path, text.replace(old, new))


def reviewed(project, base="HEAD", **wishes):
    """The Review, and the text of each file by its name."""
    found, made = review(project.root, str(base), ReviewOptions(**wishes), silent)
    return found, {path.name: path.read_text(encoding="utf-8") for _, path in made}


def statuses(game):
    return {card.id: card.status for card in game.cards}
