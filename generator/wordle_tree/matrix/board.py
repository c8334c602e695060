"""A puzzle as arrays. A word is an index into the accepted words; a row, into the answers."""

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
from wordle_tree.kernels.blocks import blocks_for, lane_array, padded_to_odd
from wordle_tree.kernels.families import family_codes
from wordle_tree.kernels.modes import mark_legal_after
from wordle_tree.kernels.patterns import (
    bytes_to_fill_patterns,
    colour_words,
    count_pairs,
    fill_patterns,
    spell_blocks,
)
from wordle_tree.kernels.workspace import IN_VOCABULARY, LISTED, RESERVED
from wordle_tree.native.data import LABEL_SIZES, aligned_empty
from wordle_tree.native.primitives import ALL_LANES, LANES

MAX_MATRIX_BYTES = 6 << 30
_BLOCKS_PER_TASK = 1 << 16  # a few milliseconds: long beside starting a task, short for Ctrl-C


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Board:
    """The words of a puzzle as the kernels take them, and what follows from the rules alone."""

    def __init__(self, puzzle: Puzzle, threads: int | None = None) -> None:
        self.puzzle = puzzle
        self.threads = threads or usable_cores()
        self.pattern_count: int = 3**puzzle.length

        self.index = {word: number for number, word in enumerate(puzzle.guesses)}
        self.all_guesses = np.arange(len(puzzle.guesses), dtype=np.uint32)
        self.answers = self.numbers(puzzle.answers)
        self.all_rows = np.arange(len(self.answers), dtype=np.uint32)
        self.listed = set(self.answers.tolist())

        self.weight = np.zeros(len(puzzle.guesses), np.int32)  # stays 0 for the unlisted words
        self.weight[self.answers] = puzzle.objective.weights or 1
        to_win = self.all_guesses if puzzle.objective.never_lose else self.answers
        # The words that the search has to win, heaviest first.
        self.targets = to_win[np.argsort(-self.weight[to_win], kind="stable")]

        self.standing = self._standing_of_each_word()
        # All words in the order that breaks ties: listed answers, then the rest of the vocabulary.
        self.preferred = np.argsort(self.standing, kind="stable").astype(np.uint32)
        self._vocabulary_size = int((self.standing != RESERVED).sum())

        code_points = np.frombuffer("".join(puzzle.guesses).encode("utf-32-le"), np.uint32)
        alphabet = np.flatnonzero(np.bincount(code_points))
        self.alphabet = "".join(map(chr, alphabet))
        # A label's type has to hold every pattern, and every letter. Those count from 1.
        self.dtype = np.min_scalar_type(max(self.pattern_count, len(alphabet) + 1))
        self._refuse_if_too_large()
        letters = alphabet.searchsorted(code_points) + 1
        self.spelling = letters.astype(self.dtype).reshape(-1, puzzle.length)

    def _standing_of_each_word(self) -> Array:
        """LISTED, IN_VOCABULARY or RESERVED."""
        standing = np.full(len(self.puzzle.guesses), IN_VOCABULARY, np.uint8)
        if self.puzzle.vocabulary:
            standing[:] = RESERVED
            standing[self.numbers(self.puzzle.vocabulary)] = IN_VOCABULARY
        standing[self.answers] = LISTED
        return standing

    def _refuse_if_too_large(self) -> None:
        answers = len(self.targets)
        guesses = len(self.all_guesses)
        size = answers * guesses * self.dtype.itemsize
        if size > MAX_MATRIX_BYTES:
            raise InputError(
                f"{answers:,} answers by {guesses:,} guesses need a matrix of {size:,} bytes; the "
                f"limit is {MAX_MATRIX_BYTES:,} ({MAX_MATRIX_BYTES >> 30} GiB). Use fewer words."
            )
        if self.dtype.itemsize not in LABEL_SIZES:
            raise InputError("The lists use more than 65,534 different letters.")

    # Words.

    def numbers(self, words: Sequence[str]) -> Array:
        return np.array([self.index[word] for word in words], np.uint32)

    @property
    def vocabulary(self) -> Array:
        """The words that may be advised while a listed answer is left, in the preferred order."""
        return self.preferred[: self._vocabulary_size]

    def is_advised(self, words: Sequence[int]) -> bool:
        """Whether an opening is a single word, and one of the vocabulary."""
        return len(words) == 1 and bool(self.standing[words[0]] != RESERVED)

    def letter_blocks(self, words: Array) -> Array:
        """Spell words as `[block, place, lane]`."""
        blocks = lane_array(blocks_for(len(words)), self.puzzle.length, dtype=self.dtype)
        spell_blocks(self.spelling, words, blocks)
        return blocks

    @cached_property
    def letters(self) -> Array:
        """All the words, spelt into blocks."""
        return self.letter_blocks(self.all_guesses)

    @cached_property
    def _preferred_letters(self) -> Array:
        return self.letter_blocks(self.preferred)

    @cached_property
    def repeats(self) -> Array:
        """For each word and place, whether an earlier place has the same letter."""
        same_letter = self.spelling[:, :, None] == self.spelling[:, None, :]
        return np.asarray(np.tril(same_letter, -1).any(axis=2))

    @cached_property
    def family_codes(self) -> Array:
        return family_codes(self.spelling)

    # Patterns.

    @cached_property
    def colours(self) -> list[str]:
        """Each pattern as text, such as BYBBG."""
        return ["".join(tiles) for tiles in product("BYG", repeat=self.puzzle.length)]

    @cached_property
    def matrix(self) -> Array:
        """The pattern of every guess (column) against every answer (row)."""
        return self.patterns_against(self.answers)

    def patterns_against(self, words: Array, letters: Array | None = None) -> Array:
        """Give each word a row of patterns, padded with all-grey columns to whole blocks.

        The columns are all the guesses, or those that `letters` spells.
        """
        letters = self.letters if letters is None else letters
        patterns = lane_array(len(words), padded_to_odd(len(letters)), dtype=self.dtype)

        def fill(rows: slice) -> None:
            size = bytes_to_fill_patterns(len(words[rows]), self.puzzle.length, self.dtype.itemsize)
            fill_patterns(letters, self.spelling, words[rows], patterns[rows], aligned_empty(size))

        self.in_parallel(fill, len(words), step=_BLOCKS_PER_TASK // len(letters) + 1)
        return patterns.reshape(len(words), -1)

    def patterns_of(self, guess: int, words: Array) -> Array:
        """The pattern of one guess against each of these words."""
        patterns = np.empty(len(words), self.dtype)
        colour_words(self.spelling, guess, words, patterns)
        return patterns

    def split(self, words: Array, guess: int) -> dict[str, Array]:
        """Group words, in order, by the colours that they give a guess, leaving out the guess."""
        groups = defaultdict(list)
        patterns = self.patterns_of(guess, words)
        for word, pattern in zip(words.tolist(), patterns.tolist(), strict=True):
            groups[pattern].append(word)
        all_green = self.pattern_count - 1
        groups.pop(all_green, None)
        return {self.colours[key]: np.array(groups[key], np.uint32) for key in sorted(groups)}

    def pairs_left(self, guesses: Array, words: Array) -> Array:
        """For each guess, count the pairs of these words that it leaves together."""
        patterns = self.patterns_against(words, self.letter_blocks(guesses))
        pairs = np.zeros(len(guesses), np.int64)
        tally = np.zeros(self.pattern_count, np.int32)
        count_pairs(patterns.reshape(len(words), -1, LANES), tally, pairs)
        return pairs

    def in_parallel(self, task: Callable[[slice], None], count: int, step: int) -> None:
        """Run `task` on slices of `range(count)`, each `step` long, on the board's threads."""
        parts = [slice(start, start + step) for start in range(0, count, step)]
        if len(parts) == 1 or self.threads == 1:
            for part in parts:
                task(part)
            return
        with ThreadPoolExecutor(self.threads) as pool:
            list(pool.map(task, parts))

    # What may be played. `any_answer` is any word still possible: it gives `played` their colours.

    def legal_after(
        self, played: Sequence[int], any_answer: int, *, advised: bool = False
    ) -> Array:
        """The legal guesses, in the preferred order. With `advised`, only the vocabulary's."""
        count = self._vocabulary_size if advised else len(self.spelling)
        return self._preferred_under(self.puzzle.mode, played, any_answer, count)

    def allows(self, played: Sequence[int], any_answer: int, guess: int) -> bool:
        """Whether one guess is legal."""
        block, lane = divmod(guess, LANES)
        bits = self._legal_bits(
            self.puzzle.mode, played, any_answer, self.letters[block : block + 1]
        )
        return bool((int(bits[0]) >> lane) & 1)

    def possible_after(self, played: Sequence[int], any_answer: int) -> Array:
        """The accepted words, listed or not, that would have given the same colours."""
        return self._preferred_under(Mode.ULTRA_HARD, played, any_answer, len(self.spelling))

    def legality(self, played: Sequence[int], any_answer: int) -> bytes:
        """A key that is the same for two positions just if they allow the same guesses."""
        return self._legal_bits(
            self.puzzle.mode, played, any_answer, self._preferred_letters
        ).tobytes()

    def _preferred_under(
        self, mode: Mode, played: Sequence[int], any_answer: int, count: int
    ) -> Array:
        """Those of the first `count` preferred words that a mode allows."""
        bits = self._legal_bits(
            mode, played, any_answer, self._preferred_letters[: blocks_for(count)]
        )
        is_legal = np.unpackbits(bits.view(np.uint8), count=count, bitorder="little").view(bool)
        return np.asarray(self.preferred[:count][is_legal])

    def _legal_bits(
        self, mode: Mode, played: Sequence[int], any_answer: int, letters: Array
    ) -> Array:
        """A bit for each guess that `letters` spells, set if the mode allows it."""
        if mode is Mode.NORMAL:  # which is not worth a call
            return np.full(len(letters), ALL_LANES, "<i8")
        legal = np.empty(len(letters), "<i8")
        guesses = np.array(played, np.uint32)
        mark_legal_after(letters, self.spelling, guesses, any_answer, mode.value, legal)
        return legal
