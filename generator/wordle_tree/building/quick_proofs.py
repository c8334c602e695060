"""Telling from one good tree whether proving the best of all openers will be quick.

A proof rules out each opener in turn. That takes longer with more answers, and far longer where
games are longer, since each further guess is another level of search. The rule uses no clock, so
the same lists give the same tree on any machine.
"""

from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.tree.format import Node
from wordle_tree.tree.stats import game_lengths, stats_of

# Fitted to the times of proofs on the bundled lists and on Spanish, German and Turkish ones:
# a tenth of a guess more in the mean makes a proof a little over twice as long.
_GROWTH_FOR_A_GUESS = 3000
_TYPICAL_MEAN = 3.5
# About twice the effort of the default lists in each mode.
_MOST_EFFORT = 150e6
_MOST_EFFORT_IN_HARD_MODE = 400e6


def is_proof_quick(puzzle: Puzzle, root: Node) -> bool:
    """`root` is the best tree from a good opener. If it loses a game, no proof is quick."""
    stats = stats_of(game_lengths(root), puzzle.answers, puzzle.max_guesses)
    if stats.late:
        return False
    openers = len(puzzle.vocabulary or puzzle.guesses)
    effort: float = openers * stats.words * _GROWTH_FOR_A_GUESS ** (stats.mean - _TYPICAL_MEAN)
    return effort <= (_MOST_EFFORT if puzzle.mode is Mode.NORMAL else _MOST_EFFORT_IN_HARD_MODE)
