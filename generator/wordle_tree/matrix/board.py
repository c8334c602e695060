"""A puzzle as arrays. Words are indexes into the guess list; rows are indexes into the answers."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import product

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels.families import family_codes
from wordle_tree.kernels.hints import mark_legal
from wordle_tree.kernels.lanes import LANES, blocks_for, lane_array
from wordle_tree.kernels.patterns import (
    RUN,
    SLOTS,
    colour_words,
    count_pairs,
    fill_patterns,
    spell_blocks,
)

MAX_MATRIX_BYTES = 6 << 30
_BLOCKS_PER_TASK = 1 << 16


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Board:
    """`targets` are the words that the search has to win, heaviest first."""

    def __init__(self, puzzle: Puzzle, threads: int | None = None) -> None:
        self.puzzle = puzzle
        self.threads = threads or usable_cores()
        self.pattern_count: int = 3**puzzle.length
        self.index = {word: number for number, word in enumerate(puzzle.guesses)}
        self.answers = np.array([self.index[word] for word in puzzle.answers], np.uint32)
        self.all_rows = np.arange(len(self.answers), dtype=np.uint32)
        self.all_guesses = np.arange(len(puzzle.guesses), dtype=np.uint32)
        self.weight = np.zeros(len(puzzle.guesses), np.int32)  # 0 for the unlisted words
        self.weight[self.answers] = puzzle.weights or 1
        self.listed = set(self.answers.tolist())
        at_stake = self.all_guesses if puzzle.never_lose else self.answers
        self.targets = at_stake[np.argsort(-self.weight[at_stake], kind="stable")]

        code_points = np.frombuffer("".join(puzzle.guesses).encode("utf-32-le"), np.uint32)
        alphabet = np.flatnonzero(np.bincount(code_points))
        letters = alphabet.searchsorted(code_points)
        self.alphabet = "".join(map(chr, alphabet))
        # Letters count from 1, since 0 stands for none.
        self.dtype = np.min_scalar_type(max(self.pattern_count, len(alphabet) + 1))
        self.spelling = (letters + 1).astype(self.dtype).reshape(-1, puzzle.length)
        self._refuse_if_too_large()
        self.letters = self.letter_blocks(self.all_guesses)

    def _refuse_if_too_large(self) -> None:
        answers, guesses = len(self.targets), len(self.spelling)
        size = answers * guesses * self.dtype.itemsize
        if size > MAX_MATRIX_BYTES:
            raise InputError(
                f"{answers:,} answers by {guesses:,} guesses need a matrix of {size / 2**30:.1f} "
                f"GiB; the limit is {MAX_MATRIX_BYTES >> 30} GiB. Use fewer answers or guesses."
            )
        if self.dtype.itemsize > 2:
            raise InputError("The lists use more than 65,534 different letters.")

    def letter_blocks(self, words: Array) -> Array:
        """Spell words as `[block, place, lane]`."""
        blocks = lane_array(blocks_for(len(words)), self.puzzle.length, dtype=self.dtype)
        spell_blocks(self.spelling, words, blocks)
        return blocks

    @cached_property
    def repeats(self) -> Array:
        same_letter = self.spelling[:, :, None] == self.spelling[:, None, :]
        return np.asarray(np.tril(same_letter, -1).any(axis=2))

    @cached_property
    def families(self) -> Array:
        return family_codes(self.spelling)

    @cached_property
    def matrix(self) -> Array:
        """The pattern of every guess (column) against every answer (row)."""
        return self.patterns_against(self.answers)

    def patterns_against(self, words: Array, letters: Array | None = None) -> Array:
        """Give each word a row of patterns, padded with all-grey columns to whole blocks.

        The columns are all the guesses, or those that `letters` spells.
        """
        letters = self.letters if letters is None else letters
        # An odd row length spreads a block's rows over all the sets of the CPU's cache.
        patterns = lane_array(len(words), len(letters) | 1, dtype=self.dtype)

        def fill(rows: slice) -> None:
            answers, length = self.spelling[words[rows]], self.puzzle.length
            keys, held = np.empty(answers.shape, np.int32), np.empty((length, SLOTS), np.int32)
            shares = lane_array(length, SLOTS, RUN, dtype=self.dtype)
            fill_patterns(letters, answers, keys, held, shares, patterns[rows])

        self.in_parallel(fill, len(words), _BLOCKS_PER_TASK // len(letters) + 1)
        return patterns.reshape(len(words), -1)

    def patterns_of(self, guess: int, words: Array) -> Array:
        """The pattern of one guess against each of these words."""
        patterns = np.empty(len(words), self.dtype)
        colour_words(self.spelling, guess, words, patterns)
        return patterns

    def pairs_left(self, guesses: Array, words: Array) -> Array:
        """For each guess, the pairs of these words that it leaves together."""
        patterns = self.patterns_against(words, self.letter_blocks(guesses))
        pairs = np.zeros(len(guesses), np.int64)
        count_pairs(patterns, np.zeros(self.pattern_count, np.int32), pairs)
        return pairs

    def in_parallel(self, task: Callable[[slice], None], count: int, step: int) -> None:
        """Run `task` on slices of `range(count)`. Short tasks also keep Ctrl-C prompt."""
        parts = [slice(start, start + step) for start in range(0, count, step)]
        if len(parts) == 1 or self.threads == 1:
            for part in parts:
                task(part)
            return
        with ThreadPoolExecutor(self.threads) as pool:
            list(pool.map(task, parts))

    def legal_after(self, guess: int, answer: int) -> Array:
        """The words that may follow `guess` when it was coloured against `answer`."""
        if not self.puzzle.hard:
            return self.all_guesses
        legal = np.empty((len(self.letters), LANES), self.dtype)
        copies = np.empty(self.puzzle.length, np.int64)
        mark_legal(self.letters, self.spelling[guess], self.spelling[answer], copies, legal)
        return np.flatnonzero(legal != 0).astype(np.uint32)

    def split(self, words: Array, guess: int) -> dict[str, Array]:
        """Group words, in order, by the colours that they give a guess, leaving out the guess."""
        groups = defaultdict(list)
        for word, pattern in zip(
            words.tolist(), self.patterns_of(guess, words).tolist(), strict=True
        ):
            groups[pattern].append(word)
        groups.pop(self.pattern_count - 1, None)
        return {self.colours[key]: np.array(groups[key], np.uint32) for key in sorted(groups)}

    def alike(self, words: Array, model: int, guesses: Sequence[int]) -> Array:
        """Those of the words that give each of the guesses the same colours as `model` does."""
        for guess in guesses:
            wanted = self.patterns_of(guess, self.all_guesses[model : model + 1])
            words = words[self.patterns_of(guess, words) == wanted]
        return words

    @cached_property
    def colours(self) -> list[str]:
        return ["".join(tiles) for tiles in product("BYG", repeat=self.puzzle.length)]
