"""What changed between two trees."""

from typing import Generic, TypeVar

from msgspec import Struct

from wordle_tree.tree.format import Optimality, Rules, Tree
from wordle_tree.tree.stats import game_lengths

Value = TypeVar("Value")


class Change(Struct, Generic[Value]):
    old: Value
    new: Value


class ListChange(Struct):
    added: list[str]
    removed: list[str]


class Diff(Struct):
    """`longer` and `shorter` hold the guesses needed, for answers that both trees list."""

    answers: ListChange
    guesses: ListChange
    rules: Change[Rules]
    strategy: Change[str]
    optimal: Change[Optimality]
    opener: Change[str]
    total: Change[int]
    mean: Change[float]
    worst: Change[int]
    longer: dict[str, Change[int]]
    shorter: dict[str, Change[int]]


def diff_trees(old: Tree, new: Tree) -> Diff:
    """Compare two verified trees."""
    old_lengths = game_lengths(old.root)
    new_lengths = game_lengths(new.root)
    lengths = {
        word: Change(old_lengths[word], new_lengths[word])
        for word in sorted(set(old.answers) & set(new.answers))
    }
    return Diff(
        answers=_list_change(old.answers, new.answers),
        guesses=_list_change(old.guesses, new.guesses),
        rules=Change(old.rules, new.rules),
        strategy=Change(old.strategy.name, new.strategy.name),
        optimal=Change(old.optimal, new.optimal),
        opener=Change(old.root.guess, new.root.guess),
        total=Change(old.stats.total, new.stats.total),
        mean=Change(old.stats.mean, new.stats.mean),
        worst=Change(old.stats.worst, new.stats.worst),
        longer={word: change for word, change in lengths.items() if change.new > change.old},
        shorter={word: change for word, change in lengths.items() if change.new < change.old},
    )


def _list_change(old: list[str], new: list[str]) -> ListChange:
    return ListChange(added=sorted(set(new) - set(old)), removed=sorted(set(old) - set(new)))
