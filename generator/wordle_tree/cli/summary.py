"""The summary of a tree."""

from collections.abc import Mapping

from wordle_tree.cli.console import print_fields
from wordle_tree.text import count_of
from wordle_tree.tree.format import Tree, mode_of
from wordle_tree.tree.stats import game_lengths
from wordle_tree.tree.wording import losses_of, opening_of, what_is_proven


def distribution_of(games: Mapping[int, int]) -> str:
    return "  ".join(f"{length}: {count:,}" for length, count in sorted(games.items()))


def print_summary(tree: Tree, *, claim_checked: bool = True) -> None:
    claim = f"{tree.optimal}. {what_is_proven(tree)}"
    if not claim_checked and tree.optimal != "unproven":
        claim = f'The file claims "{tree.optimal}". This claim was not checked; add --optimality.'
    stats, cap = tree.stats, tree.rules.max_guesses
    lists = f"{count_of(stats.words, 'answer')}, {count_of(len(tree.guesses), 'guess', 'guesses')}"
    fields = [
        ("Lists", lists),
        ("Strategy", f"{tree.strategy.name}, {mode_of(tree)}, cap of {cap}"),
        ("Opener", opening_of(tree)),
        ("Total", f"{stats.total:,}"),
        ("Mean", f"{stats.mean:.4f}"),
    ]
    if tree.objective and tree.objective.weighted and tree.weights:
        lengths = game_lengths(tree.root)
        total = sum(w * lengths[word] for word, w in zip(tree.answers, tree.weights, strict=True))
        fields.append(("Weighted", f"{total:,.0f} over a weight of {sum(tree.weights):,.0f}"))
    if stats.weighted_mean is not None:
        fields.append(("Weighted mean", f"{stats.weighted_mean:.4f}"))
    fields += [
        ("Worst", str(stats.worst)),
        ("Distribution", distribution_of(stats.distribution)),
        *(("Lost", sentence) for sentence in losses_of(tree)),
        ("Optimal", claim),
    ]
    if tree.rules.fold:
        pairs = (f"{letter}={other}" for letter, other in tree.rules.fold.items())
        fields.insert(1, ("Folded", " ".join(pairs)))
    if tree.fallback and tree.fallback.words:
        reached = count_of(tree.fallback.words, "other word")
        late = f"{tree.fallback.late:,} late (over {cap} guesses), worst {tree.fallback.worst}"
        fields.append(("Fallback", f"{reached} reached too; {late}"))
    print_fields(fields)
