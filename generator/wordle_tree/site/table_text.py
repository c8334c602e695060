"""The headings and cells of a table, in the site's language."""

from typing import NamedTuple

from markupsafe import Markup, escape

from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.names import strategy_name

_MISSING = "–"  # `pages/table.ts` sorts these last


class Column(NamedTuple):
    heading: Markup
    meaning: Markup | None = None
    """Where the heading is not plain."""


def column_of(name: str, text: Catalogue) -> Column:
    """A column by its name in the CSV. One that the user added keeps its name."""
    guesses = name.removeprefix("in_")
    if guesses != name and guesses.isdecimal():
        # These columns stand together, so only the first is explained.
        meaning = text.t("The games won in just so many guesses.") if guesses == "1" else None
        return Column(text.t("in {count}", count=int(guesses)), meaning)
    columns = {
        "word": Column(text.t("word")),
        "strategy": Column(text.t("strategy")),
        "opener": Column(text.t("opener")),
        "score": Column(text.t("score")),
        "rank": Column(text.t("rank")),
        "mean": Column(text.t("mean")),
        "weighted_mean": Column(text.t("weighted mean")),
        "total": Column(text.t("total"), text.t("The guesses, added up over all answers.")),
        "worst": Column(text.t("worst"), text.t("The guesses of the longest game.")),
        "lost": Column(text.t("lost"), text.t("The games that go over the limit of guesses.")),
        "fits": Column(text.t("fits"), text.t("Whether it can win every game within the limit.")),
        "answer": Column(text.t("answer"), text.t("Whether the word is itself a listed answer.")),
        "exact": Column(
            text.t("exact"), text.t("Whether the row is proven, or only the best found.")
        ),
        "behind": Column(text.t("behind"), text.t("Its mean, less that of the best opener.")),
    }
    return columns.get(name, Column(escape(name.replace("_", " "))))


def cell_text(column: str, cell: str, text: Catalogue) -> str:
    """A cell of the column with this name."""
    if column in ("word", "opener"):
        return cell
    if column == "strategy":
        return strategy_name(cell, text)
    if cell.lower() in ("yes", "true"):
        return text.t("yes")
    if cell.lower() in ("no", "false"):
        return text.t("no")
    if "." in cell:
        return text.localised(cell)
    return cell or _MISSING
