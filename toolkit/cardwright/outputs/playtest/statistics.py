"""How far a count of games can be trusted. Every interval is a 95% one."""

import math
from collections.abc import Iterable, Mapping

from cardwright.outputs.figures.win_rates import Z_95, Difference, rounded


def paired_difference(gained: int, lost: int, games: int) -> Difference:
    """For games played twice, of which `gained` turned into wins and `lost` ceased to be. Bonett and Price's way."""
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    reach = Z_95 * math.sqrt((up + down - (up - down) ** 2) / (games + 2))
    return Difference(*rounded((gained - lost) / games, max(-1.0, up - down - reach), min(1.0, up - down + reach)))


def stratified_difference(strata: Iterable[tuple[int, int, int, int]]) -> tuple[Difference, float] | None:
    """Mantel and Haenszel's difference of two win rates within groups of like games, and its p-value.

    A group is (wins, games) with something, then (wins, games) without it. None if the groups cannot tell.
    """
    weight = excess = null_variance = sato_p = sato_q = 0.0
    for wins, games, other_wins, others in strata:
        if games and others:
            total, won = games + others, wins + other_wins
            weight += games * others / total
            excess += wins - games * won / total
            null_variance += games * others * won * (total - won) / (total**2 * (total - 1))
            sato_p += (games**2 * other_wins - others**2 * wins + games * others * (others - games) / 2) / total**2
            sato_q += (wins * (others - other_wins) + other_wins * (games - wins)) / (2 * total)
    # Below this the normal approximation finds differences that are not there.
    if null_variance < 2:
        return None
    value = excess / weight
    reach = Z_95 * math.sqrt(max(0.0, value * sato_p + sato_q)) / weight
    p_value = math.erfc(max(0.0, abs(excess) - 0.5) / math.sqrt(2 * null_variance))
    return Difference(*rounded(value, max(-1.0, value - reach), min(1.0, value + reach))), p_value


def significant(p_values: Mapping[str, float], level: float = 0.05) -> set[str]:
    """Holm's choice: however many things were tried, the chance that any one of these is luck is at most `level`."""
    found: set[str] = set()
    for name in sorted(p_values, key=p_values.__getitem__):
        if p_values[name] > level / (len(p_values) - len(found)):
            break
        found.add(name)
    return found
