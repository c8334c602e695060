"""Writing a certificate: the search's bounds, as the claims that `checker` needs and no more."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from wordle_tree.errors import InputError, VerificationError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress, Step
from wordle_tree.proof.claims import ARRAY_NAMES, AnswerSet, Claim, Claims
from wordle_tree.proof.reasons import groups_ruling_out, guesses_that_may_beat
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import cost_of_tree
from wordle_tree.search.views import all_targets
from wordle_tree.tree.format import Tree, mode_of, objective_of, puzzle_of

_TABLE_BYTES = 256 << 20  # large, as a set is searched once for its parent and again for its claim
_CLAIMS_PER_REPORT = 1000  # most claims take less time than showing progress does


def check_is_certifiable(tree: Tree) -> None:
    """Raise InputError unless the checker's rules can speak of this kind of tree."""
    obstacle = _obstacle_to_certifying(tree)
    if obstacle:
        raise InputError(
            f"This tree {obstacle}. A certificate is about the total of a proven or for-opener "
            "tree in normal mode."
        )


def _obstacle_to_certifying(tree: Tree) -> str | None:
    """Why a tree can have no certificate, as the rest of a sentence about it; or None."""
    objective = objective_of(tree)
    if tree.optimal == "unproven":
        return "is not proven best"
    if mode_of(tree) is not Mode.NORMAL:
        return f"is for {mode_of(tree)}"
    if objective.never_lose or objective.lost:
        return "counts lost games"
    if tree.plan:
        return "limits its second words"
    if objective.opening:
        return "has several fixed words"
    if tree.root.guess not in (tree.vocabulary or tree.guesses):
        return "opens outside its vocabulary"
    leaves_every_answer = any(node.left == tree.root.left for node in tree.root.next.values())
    if leaves_every_answer:  # a link must lead to a smaller set
        return "wastes its opener"
    return None


def is_certificate(path: Path) -> bool:
    """Whether a file has just the arrays of a certificate, whatever they hold."""
    try:
        with ZipFile(path) as file:
            return set(file.namelist()) == {f"{name}.npy" for name in ARRAY_NAMES}
    except (OSError, BadZipFile):
        return False


def certificate_of(tree: Tree, progress: Progress) -> bytes:
    """Prove again that no tree has a lower total, and return that proof as the content of a file.

    Raise VerificationError if one has.
    """
    check_is_certifiable(tree)
    return _Writer(tree).write(progress)


class _Writer:
    """Starts from the claim that the tree is best, and justifies each claim by smaller ones."""

    def __init__(self, tree: Tree) -> None:
        # The checker's rules know no cap, so no bound may depend on one.
        board = Board(replace(puzzle_of(tree), max_guesses=LONGEST_GAME))
        answers = all_targets(board)
        vocabulary = sorted(board.vocabulary)

        self._context = SearchContext(board, _TABLE_BYTES)
        self._total = cost_of_tree(board, answers, tree.root, LONGEST_GAME).total
        self._fixed_opener = None if tree.optimal == "proven" else board.index[tree.root.guess]
        self._number_in_file = {guess: number for number, guess in enumerate(vocabulary)}
        self._claims = Claims(board.all_rows.tobytes(), self._total)

    def write(self, progress: Progress) -> bytes:
        for claim in self._claims.in_turn():
            guesses = self._guesses_to_rule_out(claim)
            for done, guess in enumerate(guesses):
                self._rule_out(claim, guess)
                if claim.number == 0:
                    progress(Step("Ruling out openers", done, len(guesses)))
            written = claim.number + 1
            if written % _CLAIMS_PER_REPORT == 0:
                progress(Step("Writing claims", written, len(self._claims)))
        return self._claims.to_bytes()

    def _guesses_to_rule_out(self, claim: Claim) -> list[int]:
        """The guesses that need links, in rising order. The checker rules out the rest by score."""
        if claim.number == 0 and self._fixed_opener is not None:
            return [self._fixed_opener]
        return sorted(guesses_that_may_beat(self._context, claim.rows, Cost(total=claim.bound)))

    def _rule_out(self, claim: Claim, guess: int) -> None:
        """Add the links which show that starting with `guess` costs at least the claim's bound."""
        reasons = groups_ruling_out(self._context, claim.rows, guess, Cost(total=claim.bound))
        if reasons is None:
            word = self._context.board.puzzle.guesses[guess]
            raise VerificationError(
                f"With no cap, {word} gives a total under {self._total:,}. "
                "Either the cap raises this tree's total, which a certificate cannot show, or "
                "the tree is not the best."
            )
        missing, groups = reasons
        bounds = self._bounds_to_claim(missing, groups)
        self._claims.link(claim, self._number_in_file[guess], bounds.items())

    def _bounds_to_claim(
        self, missing: int, groups: Sequence[tuple[AnswerSet, int, int]]
    ) -> dict[AnswerSet, int]:
        """Choose bounds for some groups, which exceed their plain bounds by `missing` in all.

        Every new or raised claim has to be justified in its turn. So use what is claimed already,
        and then ask of each group, largest first, no more than is still missing.
        """
        chosen: dict[AnswerSet, int] = {}
        for group, plain_bound, _ in groups:
            claimed = self._claims.bound_of(group)
            if claimed > plain_bound:
                chosen[group] = claimed
                missing -= claimed - plain_bound

        for group, plain_bound, proven_bound in groups:
            if missing <= 0:
                break
            counted = chosen.get(group, plain_bound)
            gain = min(proven_bound - counted, missing)
            if gain > 0:
                chosen[group] = counted + gain
                missing -= gain
        return chosen
