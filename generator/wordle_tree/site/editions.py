"""The trees of one site: where each stands, and which settings lead to it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup

from wordle_tree.game.modes import Mode
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.names import mode_name, strategy_name
from wordle_tree.site.sheets import fixed_words
from wordle_tree.tree.format import Tree, mode_of, objective_of
from wordle_tree.tree.wording import opening_of

WordsAdvised = Literal["any", "common"]
AnswersExpected = Literal["list", "odds", "accepted"]


class PlanChoice(NamedTuple):
    """A plan as a value of a setting. The like plans for other settings share its key."""

    key: str
    label: Markup
    fixed_words: list[str]
    free_folder: str
    """That of the tree with the same settings and no plan."""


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
    plan: PlanChoice | None = None

    def for_scripts(self, page: str) -> dict[str, object]:
        """Return the `Edition` of `common/editions.ts`, where `page` is this page in that tree."""
        fields: dict[str, object] = {
            "folder": self.folder,
            "page": page,
            "rules": self.mode.slug,
            "words": self.words,
            "answers": self.answers,
            "series": self.series,
            "plan": self.plan.key if self.plan else "",
        }
        if self.plan:
            fields["fixedWords"] = self.plan.fixed_words
        return fields


def editions_of(trees: Sequence[Tree], plans: Sequence[Tree], text: Catalogue) -> list[Edition]:
    """Return an edition for each tree and then each plan, in the same order.

    Every one of the `plans` must have a `free_tree_for` it. Any such among the `trees` is a plan
    too, but keeps the folder of its place.
    """
    folders = ["", *(f"tree-{number}/" for number in range(2, len(trees) + 1))]
    free_places = {}  # for each plan, by its own place
    for place, tree in enumerate([*trees, *plans]):
        may_be_plan = place >= len(trees) or _limits_early_guesses(tree)
        if may_be_plan and (free_place := free_tree_for(tree, trees)) is not None:
            free_places[place] = free_place

    others = [place for place in range(len(trees)) if place not in free_places]
    free_editions = _free_editions([trees[n] for n in others], [folders[n] for n in others], text)
    editions = dict(zip(others, free_editions, strict=True))
    for place, tree in enumerate([*trees, *plans]):
        if place not in free_places:
            continue
        free = editions[free_places[place]]
        plan = _plan_choice(tree, free, editions.values(), text)
        folder = folders[place] if place < len(trees) else f"{free.folder}plan-{plan.key}/"
        settings = mode_name(free.mode, text) if free.label == text.t("Normal") else free.label
        editions[place] = free._replace(
            folder=folder, label=settings + ", " + plan.label, plan=plan
        )
    return [editions[place] for place in sorted(editions)]


def free_tree_for(plan: Tree, trees: Sequence[Tree]) -> int | None:
    """Return the place of the first tree that has the plan's settings and cap, but no plan."""
    for place, tree in enumerate(trees):
        has_same_cap = tree.rules.max_guesses == plan.rules.max_guesses
        if has_same_cap and _settings(tree) == _settings(plan) and not _limits_early_guesses(tree):
            return place
    return None


def _limits_early_guesses(tree: Tree) -> bool:
    return bool(tree.plan or objective_of(tree).opening)


def _plan_choice(
    tree: Tree, free: Edition, earlier: Iterable[Edition], text: Catalogue
) -> PlanChoice:
    """Name a plan by its kind. A further one of a kind is told apart by its opening."""
    words = fixed_words(tree)
    if tree.plan:
        kind = f"{tree.plan.second_words}-second-words"
        label = text.plural("{count} second word", "{count} second words", tree.plan.second_words)
    else:
        kind = f"{len(words)}-words"
        label = text.plural("{count} fixed word", "{count} fixed words", len(words))
    siblings = [other.plan for other in earlier if other.plan]
    alike = [
        plan for plan in siblings if plan.free_folder == free.folder and plan.key.startswith(kind)
    ]
    if not alike:
        return PlanChoice(kind, label, words, free.folder)
    label += ", " + text.t("from {opening}", opening=opening_of(tree))
    return PlanChoice(f"{kind}-{len(alike) + 1}", label, words, free.folder)


def _free_editions(trees: Sequence[Tree], folders: Sequence[str], text: Catalogue) -> list[Edition]:
    """Return the editions of the trees that are not plans of another."""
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


def _settings(tree: Tree) -> tuple[Mode, WordsAdvised, AnswersExpected]:
    return mode_of(tree), _words_advised(tree), _answers_expected(tree)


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
        settings = _settings(tree)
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
