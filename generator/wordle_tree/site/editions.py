"""The trees of one site: where each stands, and which settings lead to it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup

from wordle_tree.game.modes import Mode
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.names import mode_name, strategy_name
from wordle_tree.tree.format import Tree, mode_of, objective_of
from wordle_tree.tree.wording import opening_of

WordsAdvised = Literal["any", "common"]
AnswersExpected = Literal["list", "odds", "accepted"]


class Edition(NamedTuple):
    """One tree's part of the site. The first stands at the top; the others have folders."""

    folder: str
    label: Markup
    """A name that tells it from the site's other trees."""
    mode: Mode
    words: WordsAdvised
    answers: AnswersExpected
    answers_label: Markup
    series: str
    """Trees that differ in a setting are one series, which is named by its first folder.

    Most sites have one series. A second tree with the same settings, such as one from another
    opener, starts another. So does a tree with another cap.
    """
    series_label: Markup

    def for_scripts(self, page: str) -> dict[str, str]:
        """Return the `Edition` of `common/editions.ts`, where `page` is this page in that tree."""
        return {
            "folder": self.folder,
            "page": page,
            "rules": self.mode.slug,
            "words": self.words,
            "answers": self.answers,
            "series": self.series,
        }


def editions_of(trees: Sequence[Tree], text: Catalogue) -> list[Edition]:
    """Return an edition for each tree, in the same order."""
    folders = ["", *(f"tree-{number}/" for number in range(2, len(trees) + 1))]
    labels = _told_apart([_label(tree, text) for tree in trees], trees, text)
    series = _series_of(trees)
    firsts = sorted(set(series))
    leaders = [trees[first] for first in firsts]
    openings = [text.t("From {opening}", opening=opening_of(tree)) for tree in leaders]
    series_labels = _told_apart(openings, leaders, text)
    return [
        Edition(
            folder=folders[place],
            label=labels[place],
            mode=mode_of(tree),
            words=_words_advised(tree),
            answers=_answers_expected(tree),
            answers_label=_answers_label(tree, text),
            series=folders[series[place]],
            series_label=series_labels[firsts.index(series[place])],
        )
        for place, tree in enumerate(trees)
    ]


def _words_advised(tree: Tree) -> WordsAdvised:
    return "common" if tree.vocabulary else "any"


def _answers_expected(tree: Tree) -> AnswersExpected:
    if objective_of(tree).never_lose:
        return "accepted"
    return "odds" if tree.weights else "list"


def _series_of(trees: Sequence[Tree]) -> list[int]:
    """Return, for each tree, the place of the first tree of its series."""
    settings_by_first: dict[int, set[object]] = {}
    series = []
    for place, tree in enumerate(trees):
        settings = mode_of(tree), _words_advised(tree), _answers_expected(tree)
        with_room = (
            first
            for first, taken in settings_by_first.items()
            if tree.rules.max_guesses == trees[first].rules.max_guesses and settings not in taken
        )
        first = next(with_room, place)
        settings_by_first.setdefault(first, set()).add(settings)
        series.append(first)
    return series


def _answers_label(tree: Tree, text: Catalogue) -> Markup:
    match _answers_expected(tree):
        case "list":
            return text.t("Listed answers")
        case "odds":
            return text.t("Real odds") if objective_of(tree).history else text.t("Weighted")
        case "accepted":
            return text.t("Fewest late") if objective_of(tree).lost else text.t("Never lose")


def _label(tree: Tree, text: Catalogue) -> Markup:
    """Name the settings that are not the usual ones, as in "Hard mode, common words"."""
    unusual = []
    if mode_of(tree) is not Mode.NORMAL:
        unusual.append(mode_name(mode_of(tree), text))
    if _words_advised(tree) == "common":
        unusual.append(text.t("Common words"))
    if _answers_expected(tree) != "list":
        unusual.append(_answers_label(tree, text))
    first, *later = unusual or [text.t("Normal")]
    return Markup(", ").join([first, *(name[:1].lower() + name[1:] for name in later)])


def _told_apart(labels: list[Markup], trees: Sequence[Tree], text: Catalogue) -> list[Markup]:
    """Add details to equal labels until all differ."""
    for details in (
        [text.t("from {opening}", opening=opening_of(tree)) for tree in trees],
        [strategy_name(tree.strategy.name, text) for tree in trees],
        [text.t("tree {number}", number=number) for number in range(1, len(trees) + 1)],
    ):
        labels = _with_telling_details(labels, details)
    return labels


def _with_telling_details(labels: list[Markup], details: list[Markup]) -> list[Markup]:
    """Add a detail only where it differs between equal labels."""
    pairs = list(zip(labels, details, strict=True))
    return [
        label + ", " + detail if labels.count(label) > pairs.count((label, detail)) else label
        for label, detail in pairs
    ]
