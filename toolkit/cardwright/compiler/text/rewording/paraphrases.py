"""Other orders in which card games say a phrase. They are matched against the house phrases of any game."""

from collections.abc import Iterator
from functools import cache

from cardwright.compiler.text.phrasebook.grammar import Gap, Word, Wording, wordings_of

# On the left is a whole house wording, in which a gap stands for any of its parts. On the right are the ways to say
# it after `idioms` has been applied.
_PARAPHRASES = """
(when|whenever) <a>, <b> = whenever <a> (,|:|;) <b> | if <a>: <b> | whenever <a> <b> | <b> whenever <a>
if <a>, <b> = if <a> (:|;|, then|then) <b> | if <a> <b> | <b> [, ] [but] [only] if <a>
while <a>, <b> = while <a> [:] <b> | <b> [,] while <a>
at <a>, <b> = at <a> [:] <b> | <b> at <a>
on <a>, <b> = on <a> [:] <b> | <b> on <a>
once <a>, <b> = once <a> [:] <b> | <b> [, but] [only] once <a> | <b> \\( once <a> \\)
<a> for each <b> = for each <b>, <a>
<a>: <b> = [you may] <a> (;|to) <b> | you may <a>: <b>
<a>, then <b> = <a> (then|, and|and then|, and then|; then|, also|, and if you do,) <b>
<a> and <b> = <a> (, and|, then|then|and then|, and then|and also) <b>
deal <a> damage to <b> = <b> (takes|is dealt) <a> damage | deal <b> <a> damage | (hit|damage) <b> for <a> [damage]
    | deal <a> to <b>
deal damage <a> to <b> = deal to <b> damage <a> | <b> takes damage <a>
<a> (has|have|gets|get|gains|gain) <b> = give <a> <b> | give <b> to <a>
<a> (has|have|gets|get) <b> until <c> = give <b> to <a> until <c>
heal <a> from <b> = heal <a> [damage|health] (from|on|to|off) <b> | heal <b> (for|by|of) <a> [damage|health]
heal <a> from <b> = restore <a> [health] to <b> | <b> (heals|regains) [for] <a> [damage|health] | heal <b> <a> [health]
heal <a> from <b> = remove <a> damage [counter|counters] from <b>
restore <a> health to <b> = heal <b> [for|by] <a> [health|damage]
    | (heal|restore) <a> [health|damage] (to|on|from|of) <b>
restore <a> health to <b> = <b> (regains|heals|gains) <a> [health] | give <b> [back] <a> health [back]
    | give [back] <a> health [back] to <b>
return <a> to <b> = (put|send|move|bring|shuffle) <a> [back] (to|into|in) <b> | return <a> (back to|into) <b>
    | <a> (returns|goes back|is returned) to <b>
put <a> into play from <b> = (put|return|summon|play|bring) <a> from <b> (into|to) play
    | (summon|revive|resurrect) <a> (from|in) <b>
stun <a> = <a> (is|becomes|gets) stunned
freeze <a> = <a> (is|becomes|gets) frozen
disable <a> = <a> (is|becomes|gets) disabled
destroy <a> = <a> (is|gets) destroyed
trash <a> = <a> (is|gets) trashed
exile <a> = <a> (is|gets) exiled | remove <a> from the game
<a> takes no <b> damage
    = <a> (does not take|cannot take|is immune to|ignores|cannot be hurt by|is not affected by|never takes) <b> damage
<a> no <b> damage = <a> 0 <b> damage
"""
_LONGEST_STRETCH = 8


@cache
def _rules() -> list[tuple[tuple[Wording, ...], tuple[Wording, ...]]]:
    sides = (line.split(" = ") for line in _PARAPHRASES.strip().replace("\n    ", " ").splitlines())
    return [(wordings_of(house), wordings_of(f"({others}|{house})")) for house, others in sides]


def paraphrases_of(house: Wording) -> dict[Wording, int]:
    """With the wording itself, and the cost of each."""
    found = {house: 0}
    keys = {part.key for part in house if isinstance(part, Word)}
    for shapes, others in _rules():
        for shape in shapes:
            if all(part.key in keys for part in shape if isinstance(part, Word)):
                for parts in _stretches(shape, house):
                    for other in others:
                        found.setdefault(sum(((p,) if isinstance(p, Word) else parts[p.name] for p in other), ()), 1)
    return found


def _stretches(shape: Wording, wording: Wording) -> Iterator[dict[str, Wording]]:
    """Each way in which the shape's gaps can cover the wording."""
    if not shape or not wording:
        yield from [] if shape or wording else [{}]
    elif isinstance(first := shape[0], Gap):
        for size in range(1, min(len(wording), _LONGEST_STRETCH) + 1):
            yield from ({first.name: wording[:size]} | rest for rest in _stretches(shape[1:], wording[size:]))
    elif isinstance(wording[0], Word) and wording[0].key == first.key:
        yield from _stretches(shape[1:], wording[1:])
