"""The claims and links of a certificate while it is being written. `checker` defines both."""

import heapq
import io
from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array

VERSION = 1
ARRAY_NAMES = ("version", "sizes", "bounds", "links")  # in the file

AnswerSet = bytes
"""Rows of the board in rising order, as the bytes of a `uint32` array, so that it can be a key."""

_BYTES_PER_ROW = 4
_NUMBERS_PER_LINK = 4  # its claim, guess, answer and child


class Claim(NamedTuple):
    """That the answers in these rows cost at least `bound`."""

    number: int  # in the file
    rows: Array
    bound: int


class Claims:
    """One claim for each set that has been asked for, with the highest bound asked of it.

    A claim is justified by asking for claims about its groups, which are smaller. So taking the
    largest set first means that no bound is raised after its turn.

    The file numbers claims in the order of their turns. That is not known when a claim is first
    asked for, so until the end it goes by an id, in the order of asking.
    """

    def __init__(self, all_answers: AnswerSet, total: int) -> None:
        self._id_of: dict[AnswerSet, int] = {}
        self._waiting: list[tuple[int, int, AnswerSet]] = []  # a heap, with the largest set on top
        # There are millions of each of these, so they are packed.
        self._bound_by_id = array("q")
        self._id_by_number = array("q")
        self._links = array("i")
        self._ask_for(all_answers, total)

    def __len__(self) -> int:
        return len(self._id_of)

    def in_turn(self) -> Iterator[Claim]:
        """Each claim once, largest first, including those that `link` adds along the way."""
        while self._waiting:
            _, claim_id, answers = heapq.heappop(self._waiting)
            number = len(self._id_by_number)
            self._id_by_number.append(claim_id)
            yield Claim(
                number, np.frombuffer(answers, np.uint32).copy(), self._bound_by_id[claim_id]
            )

    def bound_of(self, answers: AnswerSet) -> int:
        """What is claimed of a set so far, or 0 if nothing is."""
        claim_id = self._id_of.get(answers)
        return 0 if claim_id is None else self._bound_by_id[claim_id]

    def link(self, claim: Claim, guess: int, bounds: Iterable[tuple[AnswerSet, int]]) -> None:
        """Rest a claim, for one guess, on claims that these of its groups have these bounds.

        The file needs its links in order, so call this for a claim's guesses in rising order.
        """
        children = [(_first_row(group), self._ask_for(group, bound)) for group, bound in bounds]
        for answer, child_id in sorted(children):
            self._links.extend((claim.number, guess, answer, child_id))

    def _ask_for(self, answers: AnswerSet, bound: int) -> int:
        """Make sure that a claim gives this set at least this bound. Return the claim's id."""
        claim_id = self._id_of.get(answers)
        if claim_id is None:
            claim_id = len(self._id_of)
            self._id_of[answers] = claim_id
            self._bound_by_id.append(bound)
            heapq.heappush(self._waiting, (-len(answers), claim_id, answers))
        elif bound > self._bound_by_id[claim_id]:
            self._bound_by_id[claim_id] = bound
        return claim_id

    def to_bytes(self) -> bytes:
        """The content of the file, once every claim has had its turn."""
        id_by_number = np.array(self._id_by_number)
        number_by_id = id_by_number.argsort()
        size_by_id = np.array([len(answers) // _BYTES_PER_ROW for answers in self._id_of], np.int32)
        links = np.array(self._links, np.int32).reshape(-1, _NUMBERS_PER_LINK)
        child_ids = links[:, -1]
        links[:, -1] = number_by_id[child_ids]
        file = io.BytesIO()
        np.savez_compressed(
            file,
            version=VERSION,
            sizes=size_by_id[id_by_number],
            bounds=np.array(self._bound_by_id)[id_by_number],
            links=np.asfortranarray(links),  # column by column, they compress far better
        )
        return file.getvalue()


def _first_row(answers: AnswerSet) -> int:
    return memoryview(answers).cast("I")[0]
