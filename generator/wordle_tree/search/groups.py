"""The positions where an opening ends and the search takes over."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordle_tree.arrays import Array
from wordle_tree.kernels.costs import cost_of
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, after_opening, grow
from wordle_tree.tree.format import Node
from wordle_tree.tree.stats import game_lengths


@dataclass(frozen=True)
class Group:
    """The targets that are still possible after these guesses."""

    played: Played
    words: Array
    colours: str  # of each guess, with spaces between


def name_of(board: Board, opening: Played) -> str:
    return ",".join(board.puzzle.guesses[word] for word in opening)


def _colours(board: Board, words: Array, played: Played) -> str:
    return " ".join(board.colours[board.patterns_of(guess, words[:1])[0]] for guess in played)


def groups_after(board: Board, opening: Played) -> tuple[list[Group], int]:
    """Return the groups of two or more words, largest first, and the cost of all else."""
    groups: list[Group] = []
    puzzle = board.puzzle

    def note(words: Array, played: Played) -> Node:
        groups.append(Group(played, words, _colours(board, words, played)))
        return Node("", 0)

    stump = grow(board, board.targets, after_opening(board, opening, note))
    in_groups = {word for group in groups for word in group.words.tolist()}
    lost, total = 0, sum(len(g.played) * int(board.weight[g.words].sum()) for g in groups)
    for text, length in game_lengths(stump).items():
        word = board.index.get(text)
        if word is not None and word not in in_groups:
            weight = int(board.weight[word])
            total += weight * length
            lost += (length > puzzle.max_guesses) * (1 if puzzle.never_lose else weight)
    return sorted(groups, key=lambda group: -len(group.words)), cost_of(lost, total)


def graft(board: Board, opening: Played, subtrees: Mapping[str, Node]) -> Node:
    """The whole tree, from a subtree for the colours of each group."""

    def subtree(words: Array, played: Played) -> Node:
        return subtrees[_colours(board, words, played)]

    return grow(board, board.targets, after_opening(board, opening, subtree))
