"""The site's names for what the commands call by a flag or a column."""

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


def column_name(column: str, text: Catalogue) -> tuple[Markup, Markup | None]:
    """Its heading, and what it means if that is not plain."""
    if column.startswith("in_") and column[3:].isdecimal():
        meaning = text.t("The games won in just so many guesses.") if column == "in_1" else None
        return text.t("in {count}", count=int(column[3:])), meaning
    names = {
        "word": (text.t("word"), None),
        "strategy": (text.t("strategy"), None),
        "opener": (text.t("opener"), None),
        "score": (text.t("score"), None),
        "rank": (text.t("rank"), None),
        "mean": (text.t("mean"), None),
        "weighted_mean": (text.t("weighted mean"), None),
        "total": (text.t("total"), text.t("The guesses, added up over all answers.")),
        "worst": (text.t("worst"), text.t("The guesses of the longest game.")),
        "lost": (text.t("lost"), text.t("The games that go over the limit of guesses.")),
        "fits": (text.t("fits"), text.t("Whether it can win every game within the limit.")),
        "answer": (text.t("answer"), text.t("Whether the word is itself a listed answer.")),
        "exact": (text.t("exact"), text.t("Whether the row is proven, or only the best found.")),
        "behind": (text.t("behind"), text.t("Its mean, less that of the best opener.")),
    }
    return names.get(column, (escape(column.replace("_", " ")), None))


def cell_text(column: str, cell: str, text: Catalogue) -> str:
    if column in ("word", "opener"):
        return cell
    if column == "strategy":
        return strategy_name(cell, text)
    if cell.lower() in ("yes", "no", "true", "false"):
        return text.t("yes") if cell.lower() in ("yes", "true") else text.t("no")
    return text.localised(cell) if "." in cell else cell or "–"
