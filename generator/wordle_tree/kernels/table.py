"""A fixed-size memory of bounds and exact costs. Each thread has its own, so nothing tears."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.hints import copy_revealed
from wordle_tree.kernels.view import View

NO_GUESS = -1
ENTRY = np.dtype([("check", np.int64), ("cost", np.int64), ("guess", np.int64)])


class Table(NamedTuple):
    """A position's key is a sum of random pairs: one half picks the slot, the other confirms it."""

    entries: Array  # ENTRY; `cost` is that of `guess` if there is one, else a lower bound
    word_keys: Array  # [word, half]
    left_keys: Array  # [guesses left, half]
    hint_keys: Array  # [place, letter, half] for a green; the last place is for "somewhere"
    salt: Array  # [whether totals count, half] joins every key, to keep searches apart


@helper
def key_of(
    table: Table, view: View, spelling: Array, rows: Array, left: int, hinted_by: int
) -> tuple[int, int]:
    start, salt = table.left_keys[max(left, 0)], table.salt[min(view.scale, 1)]
    slot, check = start[0] + salt[0], start[1] + salt[1]
    for row in rows:
        word = view.members[row]["word"]
        slot += table.word_keys[word, 0]
        check += table.word_keys[word, 1]
    if hinted_by != NO_GUESS:
        guess, answer = spelling[hinted_by], spelling[view.members[rows[0]]["word"]]
        for place in range(len(guess)):
            if guess[place] == answer[place]:
                slot += table.hint_keys[place, guess[place], 0]
                check += table.hint_keys[place, guess[place], 1]
            if copy_revealed(guess, answer, place):
                slot += table.hint_keys[len(guess), guess[place], 0]
                check += table.hint_keys[len(guess), guess[place], 1]
    return (slot & 0xFFFF_FFFF) * len(table.entries) >> 32, check


@helper
def recall(table: Table, slot: int, check: int) -> tuple[int, int]:
    """Return the cost and guess, or -1 if the position is not there."""
    entry = table.entries[slot]
    if entry["check"] == check:
        return int64(entry["cost"]), int64(entry["guess"])
    return -1, NO_GUESS


@helper
def remember(table: Table, slot: int, check: int, cost: int, guess: int) -> None:
    entry = table.entries[slot]
    entry["check"], entry["cost"], entry["guess"] = check, cost, guess
