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
from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels.families import family_codes
from wordle_tree.kernels.lanes import LANES, blocks_for, lane_array
from wordle_tree.kernels.legal import obey_row
from wordle_tree.kernels.patterns import (
    RUN,
    SLOTS,
    colour_words,
    count_pairs,
    fill_patterns,
    spell_blocks,
)
from wordle_tree.kernels.workspace import IN_VOCABULARY, LISTED, RESERVED

MAX_MATRIX_BYTES = 6 << 30
_BLOCKS_PER_TASK = 1 << 16


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Board:
    """`targets` are the words that the search has to win, heaviest first.

    `preferred` has all guesses in the order that breaks ties: listed answers, then the vocabulary.
    """

    def __init__(self, puzzle: Puzzle, threads: int | None = None) -> None:
        self.puzzle = puzzle
        self.threads = threads or usable_cores()
        self.pattern_count: int = 3**puzzle.length
        self.index = {word: number for number, word in enumerate(puzzle.guesses)}
        self.answers = self.numbers(puzzle.answers)
        self.all_rows = np.arange(len(self.answers), dtype=np.uint32)
        self.all_guesses = np.arange(len(puzzle.guesses), dtype=np.uint32)
        self.weight = np.zeros(len(puzzle.guesses), np.int32)  # 0 for the unlisted words
        self.weight[self.answers] = puzzle.objective.weights or 1
        self.listed = set(self.answers.tolist())
        at_stake = self.all_guesses if puzzle.objective.never_lose else self.answers
        self.targets = at_stake[np.argsort(-self.weight[at_stake], kind="stable")]
        self.standing = np.full(len(puzzle.guesses), IN_VOCABULARY, np.uint8)
        if puzzle.vocabulary:
            self.standing[:] = RESERVED
            self.standing[self.numbers(puzzle.vocabulary)] = IN_VOCABULARY
        self.standing[self.answers] = LISTED
        self.preferred = np.argsort(self.standing, kind="stable").astype(np.uint32)
        self._vocabulary_size = int((self.standing != RESERVED).sum())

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
                f"{answers:,} answers by {guesses:,} guesses need a matrix of {size:,} bytes; the "
                f"limit is {MAX_MATRIX_BYTES:,} ({MAX_MATRIX_BYTES >> 30} GiB). Use fewer words."
            )
        if self.dtype.itemsize > 2:
            raise InputError("The lists use more than 65,534 different letters.")

    def numbers(self, words: Sequence[str]) -> Array:
        return np.array([self.index[word] for word in words], np.uint32)

    def is_advised(self, words: Sequence[int]) -> bool:
        """Whether they are one word of the vocabulary."""
        return len(words) == 1 and bool(self.standing[words[0]] != RESERVED)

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
            answers, length = words[rows], self.puzzle.length
            keys = np.empty((len(answers), length), np.int32)
            held = np.empty((length, SLOTS), np.int32)
            shares = lane_array(length, SLOTS, RUN, dtype=self.dtype)
            fill_patterns(letters, self.spelling, answers, keys, held, shares, patterns[rows])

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

    @cached_property
    def _preferred_letters(self) -> Array:
        return self.letter_blocks(self.preferred)

    def legal_after(self, played: Sequence[int], answer: int, *, advised: bool = False) -> Array:
        """The guesses that may follow these, coloured against `answer`, in the preferred order.

        With `advised`, only those of the vocabulary.
        """
        count = self._vocabulary_size if advised else len(self.spelling)
        return self._obeying(self.puzzle.mode, played, answer, count)

    def allows(self, played: Sequence[int], answer: int, guess: int) -> bool:
        """Whether `guess` is in `legal_after`."""
        block, lane = divmod(guess, LANES)
        marks = self._marked(self.puzzle.mode, played, answer, self.letters[block : block + 1])
        return bool(int(marks[0]) >> lane & 1)

    def possible_after(self, played: Sequence[int], answer: int) -> Array:
        """The accepted words, listed or not, that colour these guesses as `answer` does."""
        return self._obeying(Mode.ULTRA_HARD, played, answer, len(self.spelling))

    def legality(self, played: Sequence[int], answer: int) -> bytes:
        """Equal where `legal_after` is."""
        return self._marked(self.puzzle.mode, played, answer, self._preferred_letters).tobytes()

    def _obeying(self, mode: Mode, played: Sequence[int], answer: int, count: int) -> Array:
        letters = self._preferred_letters[: blocks_for(count)]
        marks = self._marked(mode, played, answer, letters).view(np.uint8)
        is_legal = np.unpackbits(marks, count=count, bitorder="little")
        return np.asarray(self.preferred[:count][is_legal.view(bool)])

    def _marked(self, mode: Mode, played: Sequence[int], answer: int, letters: Array) -> Array:
        legal = np.full(len(letters), -1, "<i8")
        for guess in played:
            obey_row(letters, self.spelling[guess], self.spelling[answer], mode.value, legal)
        return legal

    def split(self, words: Array, guess: int) -> dict[str, Array]:
        """Group words, in order, by the colours that they give a guess, leaving out the guess."""
        groups = defaultdict(list)
        patterns = self.patterns_of(guess, words)
        for word, pattern in zip(words.tolist(), patterns.tolist(), strict=True):
            groups[pattern].append(word)
        groups.pop(self.pattern_count - 1, None)
        return {self.colours[key]: np.array(groups[key], np.uint32) for key in sorted(groups)}

    @cached_property
    def colours(self) -> list[str]:
        return ["".join(tiles) for tiles in product("BYG", repeat=self.puzzle.length)]
