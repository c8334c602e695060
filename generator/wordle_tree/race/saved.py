"""A race's results as the records of a checkpoint, and back."""

import hashlib
import sys
from collections.abc import Iterable, Iterator

from wordle_tree.book.rows import BookRow
from wordle_tree.game.objective import ANY_LOSS, Cost
from wordle_tree.jobs.checkpoint import Checkpoint
from wordle_tree.jobs.records import Subtree, Trial, Verdict
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Group, Opening
from wordle_tree.search.effort import Effort, Goal
from wordle_tree.search.position import cost_of_tree
from wordle_tree.search.results import LossResult, PlayResult, Result, SheetResult, TreeResult
from wordle_tree.tree.format import Node, height

# How each goal is spelt in the text that names a search. Stored checkpoints fix that text.
_STORED_GOALS = {
    Goal.LOSSES: "<Product.COST: 1>",
    Goal.COST: "<Product.COST: 1>",
    Goal.MOVE: "<Product.MOVE: 2>",
    Goal.ANY_TREE: "<Product.ANY_TREE: 4>",
    Goal.TREE: "<Product.TREE: 5>",
}
_SEARCH_NAME_DIGITS = 12
_ANY_PARTNER = ",*"  # after a word, it names its pairs that have no exact verdict


class SavedResults:
    """The results in a checkpoint. Whatever is added here is written there at once.

    A book `needs_rows`, so for one, a cost that was saved without them counts only as a bound.
    """

    def __init__(self, board: Board, checkpoint: Checkpoint, *, needs_rows: bool = False) -> None:
        self._board = board
        self._checkpoint = checkpoint
        self._verdicts: list[tuple[str, Result]] = []
        self._trials: dict[tuple[str, str], Result] = {}  # by opening and search
        self._new_trials: list[tuple[str, Result]] = []  # a run never asks for its own again
        self._subtrees: dict[tuple[str, str], Node | None] = {}  # by opening and colours
        for record in checkpoint.records:
            match record:
                case Verdict():
                    self._verdicts.append((record.word, _verdict_result(record, needs_rows)))
                case Trial():
                    self._trials[record.word, record.search] = _trial_result(record)
                case Subtree():
                    self._subtrees[record.opener, record.colours] = record.node

    def verdicts_on(self, openings: Iterable[Opening]) -> Iterator[tuple[Opening, Result]]:
        """The proven costs and bounds of these openings, which hold for any search."""
        if not self._verdicts:
            return
        by_name = {opening.name(self._board): opening for opening in openings}
        for name, result in self._verdicts:
            if name in by_name:
                yield by_name[name], result

    def verdicts_on_pairs(self) -> Iterator[tuple[Opening, Result]]:
        """Those on any two words of the vocabulary."""
        board = self._board
        length = board.puzzle.length
        for name, result in self._verdicts:
            words = name[:length], name[length + 1 :]  # a comma may be a letter too
            if all(word in board.index and board.is_advised([board.index[word]]) for word in words):
                yield Opening(tuple(board.index[word] for word in words)), result

    def sifted_openers(self) -> dict[int, Cost]:
        """For each word that `add_sifted_opener` was given, the highest of its limits."""
        limits: dict[int, Cost] = {}
        for name, result in self._verdicts:
            word = name.removesuffix(_ANY_PARTNER)
            if word != name and word in self._board.index:
                opener = self._board.index[word]
                limits[opener] = max(limits.get(opener, Cost()), result.bound)
        return limits

    def add_sifted_opener(self, opener: int, limit: Cost) -> None:
        """Save that every pair that belongs to a word, and is below `limit`, has its verdict."""
        name = self._board.puzzle.guesses[opener] + _ANY_PARTNER
        self._checkpoint.add(_verdict_record(name, Result(bound=limit)))

    def trial(self, opening: Opening, effort: Effort, limit: Cost) -> Result | None:
        """What this very search found in an earlier run, if it was made then."""
        if not self._trials:
            return None
        return self._trials.get((opening.name(self._board), _name_of_search(effort, limit)))

    def everything(self) -> list[tuple[str, Result]]:
        """Every result for a whole opening, from this run or an earlier one, with its name."""
        earlier_trials = [(name, result) for (name, _), result in self._trials.items()]
        return [*self._verdicts, *earlier_trials, *self._new_trials]

    def add(self, opening: Opening, result: Result, effort: Effort, limit: Cost) -> None:
        """Save an opening's result: as a verdict if only its proven part matters, else as a trial.

        The search for a tree leaves a verdict too, as its groups are saved one by one.
        """
        name = opening.name(self._board)
        is_proof_of_cost = effort.budget.is_endless and effort.goal is not Goal.LOSSES
        if is_proof_of_cost or effort.goal is Goal.TREE:
            self._checkpoint.add(_verdict_record(name, result))
            self._verdicts.append((name, result if result.exact else Result(bound=result.bound)))
        else:
            self._checkpoint.add(_trial_record(name, _name_of_search(effort, limit), result))
            self._new_trials.append((name, result))

    def subtree(self, opening: Opening, group: Group, limit: Cost) -> Result | None:
        """A group's best subtree if it was saved; or its proven loss, if that reaches `limit`."""
        key = opening.name(self._board), group.colours
        if key not in self._subtrees:
            return None
        tree = self._subtrees[key]
        if tree is None:
            return Result(bound=ANY_LOSS) if limit <= ANY_LOSS else None
        guesses_left = self._board.puzzle.max_guesses - len(group.played)
        cost = cost_of_tree(self._board, group.targets, tree, guesses_left)
        return TreeResult(bound=cost, cost=cost, longest=height(tree), tree=tree)

    def add_subtree(self, opening: Opening, group: Group, result: Result) -> None:
        """Save what is proven of a group: its best subtree, or else that it must lose a game."""
        tree = result.tree if isinstance(result, TreeResult) and result.exact else None
        if group.size > 1 and (tree or result.bound.lost):
            name = opening.name(self._board)
            self._checkpoint.add(Subtree(opener=name, colours=group.colours, node=tree))
            self._subtrees[name, group.colours] = tree


def _verdict_record(name: str, result: Result) -> Verdict:
    """Only an exact result has its longest game saved, which is what marks it as exact."""
    is_solved = isinstance(result, PlayResult) and result.exact
    return Verdict(
        word=name,
        total=result.bound.total,
        lost=result.bound.lost,
        worst=_longest_in(result) if is_solved else None,
        sheet=_sheet_text(result),
    )


def _verdict_result(record: Verdict, needs_rows: bool) -> Result:
    """The fullest type of result that a record has the fields for."""
    bound = Cost(record.lost, record.total)
    if record.worst and record.sheet:
        rows = _rows_in(record.sheet)
        return SheetResult(bound=bound, cost=bound, longest=record.worst, rows=rows)
    if record.worst and not needs_rows:
        return PlayResult(bound=bound, cost=bound, longest=record.worst)
    return Result(bound=bound)


def _trial_record(name: str, search: str, result: Result) -> Trial:
    loss_counts = result.loss_counts if isinstance(result, LossResult) else ()
    return Trial(
        word=name,
        search=search,
        bound=(result.bound.lost, result.bound.total),
        cost=(result.cost.lost, result.cost.total),
        work=result.work,
        worst=_longest_in(result),
        loss_counts=tuple(dict(counts) for counts in loss_counts),
        sheet=_sheet_text(result),
    )


def _trial_result(record: Trial) -> Result:
    """The fullest type of result that a record has the fields for."""
    bound = Cost(*record.bound)
    cost = Cost(*record.cost)
    if record.sheet:
        rows = _rows_in(record.sheet)
        return SheetResult(
            bound=bound, cost=cost, work=record.work, longest=record.worst, rows=rows
        )
    if record.loss_counts:
        return LossResult(bound=bound, cost=cost, work=record.work, loss_counts=record.loss_counts)
    return Result(bound=bound, cost=cost, work=record.work)


def _longest_in(result: Result) -> int:
    return result.longest if isinstance(result, PlayResult) else 0


def _sheet_text(result: Result) -> str:
    """A result's rows of a book as a checkpoint has them: a line each, with tabs between cells."""
    if not isinstance(result, SheetResult):
        return ""
    return "\n".join(
        f"{row.colours}\t{row.left}\t{row.guess}\t{row.total}\t{row.lost}\t{row.worst}\t"
        f"{'true' if row.exact else 'false'}"
        for row in result.rows
    )


def _rows_in(sheet: str) -> tuple[BookRow, ...]:
    """Read what `_sheet_text` wrote. Interning keeps one copy of a text that many rows have."""
    rows = []
    for line in sheet.split("\n"):
        colours, left, guess, total, lost, worst, exact = line.split("\t")
        row = BookRow(
            colours=sys.intern(colours),
            left=int(left),
            guess=sys.intern(guess),
            total=int(total),
            lost=int(lost),
            worst=int(worst),
            exact=exact == "true",
        )
        rows.append(row)
    return tuple(rows)


def _name_of_search(effort: Effort, limit: Cost) -> str:
    """A hash of all that decides a search's result, by which a later run finds that result.

    The text is part of the checkpoint's format: with any other, stored trials would not be found.
    """
    beams = [f"Beam(width={beam.width}, retries={beam.retries})" for beam in effort.beams]
    widths = [str(width) for width in effort.loss_widths]
    text = (
        f"(Effort(beams={_as_tuple(beams)}, retries={_as_tuple(widths)}, "
        f"product={_STORED_GOALS[effort.goal]}, "
        f"budget=Budget(work={effort.budget.work}, overtime={effort.budget.loss_work})), "
        f"Cost(lost={limit.lost}, total={limit.total}))"
    )
    return hashlib.sha256(text.encode()).hexdigest()[:_SEARCH_NAME_DIGITS]


def _as_tuple(items: list[str]) -> str:
    """Spell items as Python spells a tuple."""
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
