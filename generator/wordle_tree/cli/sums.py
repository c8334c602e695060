"""A score written as par, skill and luck."""

_DECIMALS = 3


def par_skill_and_luck(par: float, given_away: float, score: float) -> str:
    """The terms that add up to `score`. Luck takes up the rounding, so that they do as printed."""
    par = round(par, _DECIMALS)
    given_away = round(given_away, _DECIMALS)
    luck = round(par + given_away - round(score, _DECIMALS), _DECIMALS)

    if given_away >= 0:
        skill_term = f"+ {abs(given_away):.3f} given away"
    else:
        skill_term = f"- {abs(given_away):.3f} gained by a risk"
    luck_term = f"- {abs(luck):.3f} of good luck" if luck >= 0 else f"+ {-luck:.3f} of bad luck"
    return f"Par {par:.3f} {skill_term} {luck_term}"
