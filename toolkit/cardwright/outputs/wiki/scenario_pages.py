"""The pages of scenarios."""

from collections.abc import Iterator

from cardwright.core.translated_messages import say, say_series
from cardwright.outputs.figures.legend import legend_groups, sample_of
from cardwright.outputs.figures.map_pins import setup_pins
from cardwright.outputs.figures.variants import SECTIONS, differences
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.outputs.wiki.pictures import layouts_of, sample_file
from cardwright.pack.scenarios import PackCounter, WayToPlay


def scenarios(game: GameWiki) -> Iterator[File]:
    yield game.page(f"{game.id}/scenarios.md", "scenarios.md")
    for scenario in game.pack.contents.scenarios:
        boards = [board for board in game.pack.contents.boards if board.id == scenario.board]
        legend = {
            heading: [
                (tag, sample_of(game.pack, boards, kind, tag.id) and sample_file(boards[0], kind, tag)) for tag in tags
            ]
            for kind, heading, tags in legend_groups(boards)
        }
        yield game.page(
            f"{game.id}/scenarios/{scenario.id}.md",
            "scenario.md",
            scenario=scenario,
            sections=[
                (key, title, clauses) for key, title in SECTIONS.items() if (clauses := scenario.sections()[key])
            ],
            board=next(iter(boards), None),
            layouts=[(layout, setup_pins(scenario, layout)) for layout in layouts_of(game.pack, scenario)],
            legend=legend,
            variants=[(variant, list(differences(scenario, variant))) for variant in scenario.variants],
            start_of=start_of,
        )


def start_of(counter: PackCounter, play: WayToPlay) -> str:
    """Where it stands once set-up is over, which is not `start` if a step adds to it."""
    amount, per_player, steps, is_known = counter.start, 0, [], True
    for number, step in enumerate(play.setup, 1):
        adds = [op for op in step.do if op.op == "add" and op.fields.get("counter") == counter.id]
        if adds or (not step.do and counter.name in step.plain):
            steps.append(str(number))
            is_known &= bool(adds) and not step.when
            amount += sum(op.fields.get("amount", 1) for op in adds)
            per_player += sum(op.fields.get("per_player", 0) for op in adds)
    if not is_known:
        return say("starts as step {steps} of the set-up says", steps=say_series(steps))
    if not per_player:
        return say("starts at {amount}", amount=amount)
    players = say("the number of players") if per_player == 1 else say("{number} for each player", number=per_player)
    more = say("plus {more}", more=amount) if amount > 0 else say("less {number}", number=-amount)
    return say("starts at {amount}", amount=players) + f", {more}" * bool(amount)
