"""Writing a certificate: the search's bounds, as the claims that `checker` needs and no more."""

import heapq
import io
from array import array
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import InputError, VerificationError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress, Step
from wordle_tree.proof.reasons import groups_ruling_out, guesses_that_may_beat
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import cost_of_tree
from wordle_tree.search.views import targets_among
from wordle_tree.tree.format import Objective, Tree, mode_of, puzzle_of

VERSION = 1
_TABLE_BYTES = 256 << 20


def check_is_certifiable(tree: Tree) -> None:
    objective = tree.objective or Objective()
    for is_so, kind in (
        (tree.optimal == "unproven", "is not proven best"),
        (mode_of(tree) is not Mode.NORMAL, f"is for {mode_of(tree)}"),
        (objective.never_lose or objective.lost, "counts lost games"),
        (objective.opening, "has several fixed words"),
        (tree.root.guess not in (tree.vocabulary or tree.guesses), "opens outside its vocabulary"),
        (any(node.left == tree.root.left for node in tree.root.next.values()), "wastes its opener"),
    ):
        if is_so:
            raise InputError(
                f"This tree {kind}. A certificate is about the total of a proven or for-opener "
                "tree in normal mode."
            )


def is_certificate(path: Path) -> bool:
    try:
        with ZipFile(path) as file:
            return {"version.npy", "sizes.npy", "bounds.npy", "links.npy"} == {*file.namelist()}
    except (OSError, BadZipFile):
        return False


class _Claims:
    """Each is about a set of rows. Larger sets go first, so a set's bound is final by its turn."""

    def __init__(self) -> None:
        self.number: dict[bytes, int] = {}
        self.bounds, self.links = array("q"), array("i")
        self.waiting: list[tuple[int, int, bytes]] = []

    def known(self, rows: bytes) -> int:
        return self.bounds[self.number[rows]] if rows in self.number else 0

    def require(self, rows: bytes, bound: int) -> int:
        number = self.number.setdefault(rows, len(self.bounds))
        if number == len(self.bounds):
            self.bounds.append(bound)
            heapq.heappush(self.waiting, (-len(rows), number, rows))
        self.bounds[number] = max(self.bounds[number], bound)
        return number

    def cover(self, missing: int, groups: list[tuple[bytes, int, int]]) -> list[tuple[int, int]]:
        """Claim enough of `(rows, plain bound, proven bound)`. Return each first row and claim."""
        used = {rows: known for rows, plain, _ in groups if (known := self.known(rows)) > plain}
        missing -= sum(used[rows] - plain for rows, plain, _ in groups if rows in used)
        for rows, plain, proven in groups:
            if missing > 0 and proven > (known := used.get(rows, plain)):
                used[rows] = min(proven, known + missing)
                missing -= used[rows] - known
        return sorted((array("I", rows[:4])[0], self.require(rows, b)) for rows, b in used.items())


def certificate_of(tree: Tree, progress: Progress) -> bytes:
    check_is_certifiable(tree)
    board = Board(replace(puzzle_of(tree), max_guesses=LONGEST_GAME))  # the rule knows no cap
    context, claims = SearchContext(board, _TABLE_BYTES), _Claims()
    total = cost_of_tree(board, targets_among(board, board.targets), tree.root, LONGEST_GAME).total
    place = {word: n for n, word in enumerate(sorted(board.legal_after((), 0, advised=True)))}
    claims.require(board.all_rows.tobytes(), total)
    order: list[int] = []
    while claims.waiting:
        _, number, key = heapq.heappop(claims.waiting)
        rows, bound = np.frombuffer(key, np.uint32).copy(), Cost(0, claims.bounds[number])
        guesses = sorted(guesses_that_may_beat(context, rows, bound))
        if not number and tree.optimal != "proven":
            guesses = [board.index[tree.root.guess]]
        for done, guess in enumerate(guesses):
            reasons = groups_ruling_out(context, rows, guess, bound)
            if reasons is None:
                raise VerificationError(
                    f"With no cap, {board.puzzle.guesses[guess]} gives a total under {total:,}. "
                    "Either the cap raises this tree's total, which a certificate cannot show, or "
                    "the tree is not the best."
                )
            for first, child in claims.cover(*reasons):
                claims.links.extend((len(order), place[guess], first, child))
            if not number:
                progress(Step("Ruling out openers", done, len(guesses)))
        order.append(number)
        if not len(order) % 1000:
            progress(Step("Writing claims", len(order), len(claims.bounds)))
    return _to_bytes(claims, np.array(order))


def _to_bytes(claims: _Claims, order: Array) -> bytes:
    links = np.array(claims.links, np.int32).reshape(-1, 4)
    links[:, 3] = order.argsort()[links[:, 3]]
    sizes = np.array([len(rows) // 4 for rows in claims.number], np.int32)[order]
    file, bounds = io.BytesIO(), np.array(claims.bounds)[order]
    # Column by column, they compress far better.
    np.savez_compressed(
        file, version=VERSION, sizes=sizes, bounds=bounds, links=np.asfortranarray(links)
    )
    return file.getvalue()
