"""The summary of a tree."""

from collections.abc import Mapping

from wordle_tree.cli.console import print_fields
from wordle_tree.text import count_of
from wordle_tree.tree.card import card_of
from wordle_tree.tree.format import Tree, lexicon_of, mode_of, objective_of
from wordle_tree.tree.wording import losses_of, minimised_total, opening_of, what_is_proven


def distribution_of(games: Mapping[int, int]) -> str:
    """The number of games of each length, on one line."""
    return "  ".join(f"{length}: {count:,}" for length, count in sorted(games.items()))


def print_summary(tree: Tree, *, claim_checked: bool = True) -> None:
    """Print a tree's game, figures and claim. A claim that was only read is shown as such."""
    stats = tree.stats
    cap = tree.rules.max_guesses
    answers = count_of(stats.words, "answer")
    fields = [("Lists", f"{answers}, {count_of(len(tree.guesses), 'guess', 'guesses')}")]
    if tree.rules.fold:
        pairs = (f"{letter}={other}" for letter, other in tree.rules.fold.items())
        fields.append(("Folded", " ".join(pairs)))
    fields += [
        ("Strategy", f"{tree.strategy.name}, {mode_of(tree)}, cap of {cap}"),
        ("Opener", opening_of(tree)),
        *_card(tree),
        ("Total", f"{stats.total:,}"),
        ("Mean", f"{stats.mean:.4f}"),
    ]
    if objective_of(tree).weighted and tree.weights:
        fields.append(("Weighted", _weighted_total(tree, tree.weights)))
    if stats.weighted_mean is not None:
        fields.append(("Weighted mean", f"{stats.weighted_mean:.4f}"))
    fields += [
        ("Worst", str(stats.worst)),
        ("Distribution", distribution_of(stats.distribution)),
        *(("Lost", sentence) for sentence in losses_of(tree)),
        ("Optimal", _claim(tree, claim_checked)),
    ]
    if tree.fallback and tree.fallback.words:
        reached = count_of(tree.fallback.words, "other word")
        late = f"{tree.fallback.late:,} late (over {cap} guesses), worst {tree.fallback.worst}"
        fields.append(("Fallback", f"{reached} reached too; {late}"))
    print_fields(fields)


def _card(tree: Tree) -> list[tuple[str, str]]:
    """For a plan, a field for each second word."""
    card = card_of(tree.root)
    if tree.plan is None or card.otherwise is None:
        return []
    show = lexicon_of(tree).show
    texts = [f"{show(line.word)} after {' '.join(line.colours)}" for line in card.lines]
    texts.append(show(card.otherwise.word) + (" otherwise" if card.lines else ""))
    return [("Then", text) for text in texts]


def _weighted_total(tree: Tree, weights: list[float]) -> str:
    return f"{minimised_total(tree):,} over a weight of {sum(weights):,.0f}"


def _claim(tree: Tree, is_checked: bool) -> str:
    if is_checked or tree.optimal == "unproven":
        return f"{tree.optimal}. {what_is_proven(tree)}"
    return f'The file claims "{tree.optimal}". This claim was not checked; add --optimality.'
