"""The words of card games in general. No idiom may drop or change a number, a side, a kind of card or a condition."""

from collections.abc import Collection, Iterator
from functools import cache

from cardwright.compiler.text.phrasebook.grammar import Substitution, Wording, literal, wordings_of
from cardwright.core.messages import NUMBER_WORDS

# Each line names one thing. A word is exchanged only if the game does not use it, since a game that has two of them
# means two things.
_TERMS = """
creature, minion, monster, unit
creatures, minions, monsters, units
attack, power, atk, strength
health, hp, life, toughness, hit points, health points, hit point, hitpoints
destroy, kill, trash, slay
destroys, kills, trashes, slays, defeats
destroyed, killed, trashed, slain, defeated
exile, banish
exiled, banished
graveyard, discard pile, gy, grave, trash pile
deck, library, draw pile
square, space, tile
squares, spaces, tiles
nearest, closest
farthest, furthest
"""
# What was typed, and what it may stand for. A line sees what the lines above it have made. `^` and `$` are the start
# and the end of the sentence, and <singular> and <many> are the word in the last gap, in the singular and the plural.
_IDIOMS = r"""
(can't|can not|cant|may not|is unable to|are unable to|can never|can no longer) = cannot
(doesn't|doesnt) = does not
don't = do not
(isn't|aren't) = is not
it's = (it is|its)
you're = you are
\( <number> \) = <number>
& = and
(towards|in the direction of) = toward
(every|any and all) = each
(when|each time [that]|any time|anytime|after) = whenever
whenever = when
(as long as|so long as|for as long as|whilst) = while
beginning = start
can = may
may = can
may choose to = may
(fewer|lower|below|under) = less
(extra|additional|bonus|greater|higher|above|better) = more
a more <number> = <number> more
a more = 1 more
<number> and less = <number> or less
<number> and more = <number> or more
<number> + = <number> or more
at least <number> = <number> or more
(at most|no more than) <number> = <number> or less
(least|fewest|smallest) = lowest
(most|greatest|biggest) = highest
(point|points) of =
(dmg|damage points) = damage
(immediately|instantly|also|always|automatically|simply) =
^ (then|and|next|afterwards|after that|finally|additionally|in addition) [,] = ^
^ (passive|static|ongoing|aura|effect) : = ^
exactly <number> = <number>
twice = 2 times
thrice = 3 times
(a single|1 single) = 1
(this|the) (card|creature) itself = ~
(this card|this creature|this one|this) = ~
(this card's|this creature's) = (its|~ ' s)
~ ' s = its
^ battlecry (:|,|-|—) = ^ whenever ~ enters play,
^ (on play|when played|on summon|when summoned|etb|fanfare|on entry) (:|,|-|—) = ^ whenever ~ enters play,
^ (deathrattle|last words|on death|upon death|when destroyed|when killed) (:|,|-|—) = ^ whenever ~ dies,
^ (on attack|when attacking) (:|,|-|—) = ^ whenever ~ attacks,
^ [at] start of turn (:|,|-|—) = ^ at the start of your turn,
^ [at] end of turn (:|,|-|—) = ^ at the end of your turn,
(the battlefield|the field|the board) = play
(on|onto) play = (in|into) play
(enters|comes into play|is [normal|special|normal or special] summoned|is put into play|arrives) = enters play
whenever you (play|summon|cast) ~ = whenever ~ enters play
~ is played = ~ enters play
(dies|is killed|is destroyed|is defeated|is (sent to|put into) (the|your|a) graveyard) = (dies|is destroyed|is trashed)
(takes damage|is dealt damage|is hurt|gets hurt|gets damaged|takes any damage|is hit) = is damaged
(take damage|are dealt damage|are hurt|get hurt|take any damage) = are damaged
declares an attack = attacks
cast = play
(special summon|normal summon|spawn) = summon
(during|in|on) (your|each of your) (upkeep|standby phase) = at the start of your turn
(during|in|on) (your|each of your) end (phase|step) = at the end of your turn
of [each of] your (upkeep|turns) = of your turn
at the start of your end step = at the end of your turn
at start of = at the start of
at end of = at the end of
(until [the] end of [the|this] turn|until the end phase|for the rest of (the|this) turn|for
    (this|the) turn|until eot) = this turn
this turn only = this turn
this turn = until end of turn
until the start of your next turn = until your next turn
(once|1 time|only once) (per|each|a|during each|during your|on your|on each of your) (turn|turns)
    = once (a|per|each) turn
(once|1 time|only once) (per|each|a|during the|in the) (game|duel|match) = once (a|per) game
(a|1) [6 - sided|six-sided] (die|dice|d 6) = a die
roll (d 6|1 d 6|the die|the dice) = roll a die
toss a coin = flip a coin
(if you roll|if you rolled|if (the result|the roll|it) is|on a roll of|on a result of|if it lands
    on|on) [a] <number> = on a <number>
on a <a:number> (-|–|through) <b:number> = on a <a:number> to <b:number>
on a 1 or [a] 2 = on a 1 to 2
on a 3 or [a] 4 = on a 3 to 4
on a 5 or [a] 6 = on a 5 to 6
on a 4, 5 [,] or 6 = on a 4 to 6
on a 1, 2 [,] or 3 = on a 1 to 3
(if|on) [it is|it lands [on]|it comes up|you get] heads = on heads
(if|on) [it is|it lands [on]|it comes up|you get] tails = on tails
^ (else|if not) = ^ otherwise
(if you did|if you do so|when you do) = if you do
(enemy|hostile|opponent's|your opponent's|your opponents'|a opponent's|opponents') = opposing
(allied|friendly|ally|your own) = friendly
<plural> in play = <plural>
(your opponent|a opponent|your opponents|the opponent|the enemy) (controls|control|has in play) = they-control
(on your opponent's side of play|controlled by (a|your) opponent|you do not control) = they-control
(on your side of play|under your control|you own|you have in play|that you control|of yours) = you control
target <word> = a <word>
(a|1|any) target <word> = a <word>
1 <word> = a <word>
<word> any [1] = <word> a
^ any = ^ each
, any = , each
kills any = kills each
destroy any = destroy each
a <word> = 1 <word>
(a|1) <word> of your choice = a <word>
another target = another
1 other = another
(all the|all of the|each of the) = all
<word> they-control = opposing <word>
opposing = (enemy|a opposing)
<word> you control = friendly <word>
a <word> at random = a random <word>
a <a:word> <b:word> at random = a random <a:word> <b:word>
(a|1) (friendly|of your) <word> = 1 of your <many>
(1|a) of your <plural> = (a friendly <singular>|a <singular> you control)
a friendly <word> = a <word> you control
each friendly <word> = each of your <many>
<several> target <plural> = <several> <plural>
(all|all of|each of) your = your
[all] friendly <plural> = your <plural>
[all] (other friendly|friendly other|other your) <plural> = your other <plural>
(all|each) opposing <plural> = opposing <plural>
all <plural> = <plural>
all other <plural> = other <plural>
your <plural> = (each of your <plural>|each friendly <singular>|each <singular> you control)
<plural> = each <singular>
<a:word> <plural> = each <a:word> <singular>
<a:word> <b:word> <plural> = each <a:word> <b:word> <singular>
all each = each
<several> <word> = <several> <many>
1 <plural> = (1|a) <singular>
(everyone|everybody) = each player
(target opponent|the opponent|your opponent|the other player|the enemy player) = a opponent
(each other player|your opponents) = each opponent
(his or her|his|her) = their
(its owner's|its controller's|their owner's|their owners'|the owner's) = (its owner's|its player's|its controller's)
hands = hand
in hand = in your hand
from hand = from your hand
([the] (equipped|enchanted|attached) creature|the creature (holding|carrying|equipped with|wearing) (~|it)) = its holder
(whoever (holds|carries|is holding|is carrying|wears|has) (~|it)|[the|its]
    (holder|bearer|wearer|wielder|carrier|user)) = its holder
(that creature|that card|the target|the chosen creature) = it
^ if ~ = ^ whenever ~
^ if its holder = ^ whenever its holder
(allows|lets|enables) you [to] = you can
only costs = costs
(inflict|do|cause) = deal
(inflicts|does|causes) = deals
damage (on|upon|against|at|onto) = damage to
(suffer|receive) = take
(suffers|receives) = takes
(get|receive|obtain|earn|collect|add) = gain
(gets|receives|obtains|earns|collects) = gains
(recover|regenerate|get back|gain back) = regain
(recovers|regenerates|gets back|gains back) = regains
spend = pay
pull = draw
(neighboring|neighbouring) = adjacent
give <number> damage = deal <number> damage
(~|it) heals <word> = heal <word>
grant = give
(grants|gives) = give
(begin|start) [the game|play] with = (begin|start) with
(begins|starts) [the game|play] with = (begins|starts) with
(put|place) a <a:sign> <b:number> / <c:sign> <d:number> counter on = give <a:sign> <b:number> / <c:sign> <d:number> to
<a:sign> <b:nonzero> / <c:sign> 0 = <a:sign> <b:nonzero> (attack|power|atk|strength)
<a:sign> 0 / <c:sign> <d:nonzero> = <c:sign> <d:nonzero> (health|hp|life|toughness)
<a:sign> <b:nonzero> / <c:sign> <d:nonzero>
    = <a:sign> <b:nonzero> (attack|power|atk|strength) and <c:sign> <d:nonzero> (health|hp|life|toughness)
(gains|gets|has) <sign> = (has|gets|gains) <sign>
(gain|get|have) <sign> = (have|get|gain) <sign>
+ <number> more = + <number>
(has|have|gets|get) <number> less <word> = has - <number> <word>
(has|have|gets|get) <number> more <word> = has + <number> <word>
has <sign> = have <sign>
deal + <number> = deal <number> more
deals + <number> = deals <number> more
(costs|cost) <number> <word> less = cost <number> less <word>
(costs|cost) <number> <word> more = cost <number> more <word>
to play $ = $
(with [a] (cost|mana value|mana cost) [of]|costing|that cost|which costs) = that costs
with <word> [of] <number> or less = with <number> or less <word>
with <word> [of] <number> or more = with <number> or more <word>
with <number> <word> or less = with <number> or less <word>
with <number> <word> or more = with <number> or more <word>
(that has|that have|who has) = with
with lowest = with the lowest
with highest = with the highest
per <word> = for each <word>
(the amount of|the total number of) = the number of
, (or|and) <word> damage = or <word> damage
and <word> damage = or <word> damage
"""
_VERBS = """
deal take gain draw discard heal regain restore lose move begin start attack open put destroy summon create return
get give ignore cost count sacrifice reveal
"""
_IRREGULAR_VERBS = {"have": "has", "are": "is", "do": "does"}
THIRD_PERSON = {verb: f"{verb}s" for verb in _VERBS.split()} | _IRREGULAR_VERBS
_ORDERS = """
draw gain discard deal heal restore destroy summon create return put pay sacrifice roll flip search choose lose take
"""
_DONE_TO_OTHERS = "deal restore destroy summon create"


@cache
def idioms() -> list[Substitution]:
    lines = [f"{word} = {number}" for word, number in NUMBER_WORDS.items()]
    lines += [*_IDIOMS.strip().replace("\n    ", " ").splitlines(), "1 = one"]
    return _substitutions(lines)


@cache
def verb_forms() -> list[Substitution]:
    """A verb follows its subject, whatever that has become. An order needs no subject."""
    lines = [f"{verb} = {third}" for verb, third in THIRD_PERSON.items()]
    lines += [f"you {third} = you {verb}" for verb, third in THIRD_PERSON.items()]
    lines += [f"you [must] {verb} = {verb}" for verb in _ORDERS.split()]
    lines += [f"(~|it) {verb}s = {verb}" for verb in _DONE_TO_OTHERS.split()]
    return _substitutions(lines)


def _substitutions(lines: list[str]) -> list[Substitution]:
    sides = (line.partition(" =") for line in lines)
    return [Substitution(wordings_of(typed), wordings_of(meant) if meant else ((),)) for typed, _, meant in sides]


def terms(house_words: Collection[str]) -> Iterator[Substitution]:
    """Into the game's word for each thing, and into the first of its line, which the idioms use."""
    for line in _TERMS.strip().splitlines():
        names = {name: literal(name) for name in line.split(", ")}
        first = next(iter(names.values()))
        used: list[Wording] = [words for name, words in names.items() if name in house_words]
        yield Substitution(tuple(each for each in names.values() if each not in used), (first, *used))
        if len(used) == 1 and used[0] != first:
            yield Substitution((used[0],), (first,))
