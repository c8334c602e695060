"""The site's names for what the commands call by a flag."""

from markupsafe import Markup, escape

from wordle_tree.game.modes import Mode
from wordle_tree.site.catalogue import Catalogue


def mode_name(mode: Mode, text: Catalogue) -> Markup:
    names = {
        Mode.NORMAL: text.t("Normal mode"),
        Mode.HARD: text.t("Hard mode"),
        Mode.ULTRA_HARD: text.t("Ultra-hard mode"),
    }
    return names[mode]


def strategy_name(name: str, text: Catalogue) -> Markup:
    names = {
        "optimal": text.t("optimal"),
        "most-parts": text.t("most-parts"),
        "entropy": text.t("entropy"),
        "expected-size": text.t("expected-size"),
        "minimax": text.t("minimax"),
        "letter-rank": text.t("letter-rank"),
        "elimination": text.t("elimination"),
        "elimination-plus": text.t("elimination-plus"),
        "imported": text.t("imported"),
    }
    return names.get(name, escape(name))


def strategy_meaning(name: str, text: Catalogue) -> Markup | None:
    """Return a few words on how a strategy picks its guess, or None for an unknown one."""
    meanings = {
        "optimal": text.t("Searches whole games for the fewest guesses."),
        "most-parts": text.t("Parts the answers into the most groups."),
        "entropy": text.t("Gains the most information."),
        "expected-size": text.t("Leaves the fewest answers on average."),
        "minimax": text.t("Makes the largest group as small as it can be."),
        "letter-rank": text.t("Plays the possible answer with the commonest letters."),
        "elimination": text.t("Plays the possible answer that shares a letter with most others."),
        "elimination-plus": text.t("Like elimination, but with any word, and places count too."),
        "imported": text.t("A tree from another program."),
    }
    return meanings.get(name)
