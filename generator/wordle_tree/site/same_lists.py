"""No site mixes word lists, or its pages would give figures of different games side by side."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.site.tables import SavedTable
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import Tree, lists_mark, objective_of

_WORDS_NAMED = 3


def check_same_lists(trees: Mapping[Path, Tree], tables: Sequence[SavedTable]) -> None:
    """Raise an `InputError` that names every tree and table which is for other lists.

    A history adds its past answers to a tree's lists, so such a tree may have more answers.
    """
    leader = _plainest(trees)
    problems = [
        f"{path} {difference}"
        for path, tree in trees.items()
        if (difference := _difference(tree, trees[leader]))
    ]
    problems += [
        f"{table.path} is for {_lists_of(table, trees[leader])}"
        for table in tables
        if not any(_is_table_for(table, tree) for tree in trees.values())
    ]
    if problems:
        lists = _sizes(len(trees[leader].answers), len(trees[leader].guesses))
        raise InputError(
            f"A site cannot mix word lists. {leader} has {lists}, but {'; '.join(problems)}. "
            "Make them again from the same lists, or leave them out."
        )


def _plainest(trees: Mapping[Path, Tree]) -> Path:
    """The tree that has the site's own lists: the first with no history, else the shortest."""
    for path, tree in trees.items():
        if not objective_of(tree).history:
            return path
    return min(trees, key=lambda path: len(trees[path].answers))


def _difference(tree: Tree, leader: Tree) -> str | None:
    """How a tree's lists differ from the leader's, in a few words. None if they do not."""
    more_answers = set(tree.answers) - set(leader.answers)
    more_guesses = set(tree.guesses) - set(leader.guesses)
    if objective_of(tree).history:
        more_guesses -= more_answers
        more_answers = set()
    differences = {
        ("lacks", "answer"): set(leader.answers) - set(tree.answers),
        ("adds", "answer"): more_answers,
        ("lacks", "accepted word"): set(leader.guesses) - set(tree.guesses),
        ("adds", "accepted word"): more_guesses,
    }
    for (verb, kind), words in differences.items():
        if words:
            return f"{verb} {count_of(len(words), kind)} ({name_some(sorted(words), _WORDS_NAMED)})"
    return None


def _is_table_for(table: SavedTable, tree: Tree) -> bool:
    """Older tables give only the sizes of their lists, and one with no description passes."""
    if table.lists_mark:
        return table.lists_mark == lists_mark(tree.answers, tree.guesses)
    return table.list_sizes in (None, (len(tree.answers), len(tree.guesses)))


def _lists_of(table: SavedTable, leader: Tree) -> str:
    sizes = table.list_sizes
    if sizes is None or sizes == (len(leader.answers), len(leader.guesses)):
        return "other words"
    return _sizes(*sizes)


def _sizes(answers: int, guesses: int) -> str:
    return f"{count_of(answers, 'answer')} and {count_of(guesses, 'accepted word')}"
