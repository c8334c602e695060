"""A score written as par, skill and luck."""

_DECIMALS = 3


def par_skill_and_luck(par: float, given_away: float, score: float) -> str:
    """The terms that add up to `score`, even as they are printed.

    Luck takes up the rounding, unless there is none, as for a solver over all the answers.
    """
    has_no_luck = round(par + given_away - score, _DECIMALS) == 0
    par = round(par, _DECIMALS)
    score = round(score, _DECIMALS)
    given_away = round(score - par if has_no_luck else given_away, _DECIMALS)
    luck = round(par + given_away - score, _DECIMALS)

    if given_away >= 0:
        skill_term = f"+ {abs(given_away):.3f} given away"
    else:
        skill_term = f"- {abs(given_away):.3f} gained by a risk"
    luck_term = f"- {abs(luck):.3f} of good luck" if luck >= 0 else f"+ {-luck:.3f} of bad luck"
    return f"Par {par:.3f} {skill_term} {luck_term}"
