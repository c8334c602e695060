"""`--strategy optimal`: from the greedy tree to the best that the budget, or a proof, can reach."""

from collections.abc import Sequence

from wordle_tree.errors import NoTreeError, VerificationError
from wordle_tree.game.rules import greyest_first
from wordle_tree.greedy.chooser import Greedy
from wordle_tree.greedy.strategies import MOST_PARTS
from wordle_tree.jobs.checkpoint import Checkpoint
from wordle_tree.jobs.runners import Runner, as_finished
from wordle_tree.matrix.board import Board
from wordle_tree.optimal.ranking import by_promise, rank_openers
from wordle_tree.optimal.shortlist import Budget, Shortlist
from wordle_tree.progress import Progress, Step
from wordle_tree.search.solver import UNLIMITED
from wordle_tree.search.subtrees import Subtree, best_subtree, groups_of, share_out
from wordle_tree.text import count_of
from wordle_tree.tree.format import Node, Optimality, height, total_guesses


class OptimalSearch:
    """`best` is the best valid tree so far, and `claim` what is proven about it."""

    def __init__(
        self,
        board: Board,
        runner: Runner,
        budget: int | None,
        checkpoint: Checkpoint,
        progress: Progress,
    ) -> None:
        """With no `budget`, search to the end."""
        self._proving = budget is None
        self._budget = Budget(UNLIMITED if budget is None else budget)
        self._board, self._runner = board, runner
        self._checkpoint, self._progress = checkpoint, progress
        self._words, self._cap = board.puzzle.guesses, board.puzzle.max_guesses
        self.best: Node | None = None
        self.claim: Optimality = "unproven"

    def solve_opener(self, opener: int) -> Node:
        settled = self._solve_groups(opener, self._greedy_start(opener))
        return self._result(settled, f" from {self._words[opener]}")

    def choose_and_solve(self) -> Node:
        openers = by_promise(self._board)
        shortlist = Shortlist(self._board, self._runner, openers, self._budget, self._progress)
        greedy = self._greedy_start(None)
        while (winner := shortlist.pick()) is not None:
            if greedy is None or greedy.guess != self._words[winner]:
                greedy = self._greedy_start(winner)
            settled = self._solve_groups(winner, greedy)
            if settled and self.best and self.best.guess != self._words[winner]:
                self._solve_groups(self._board.index[self.best.guess], self.best)
            if self.best or not settled:
                break
            shortlist.rule_out(winner)
            if self._budget.left <= 0:
                break
        return self._result(settled=not shortlist.hopeful)

    def prove(self) -> Node:
        def solve(word: str) -> None:
            self._solve_groups(self._board.index[word], None)

        openers = by_promise(self._board)
        self._greedy_start(None)
        ranking = rank_openers(
            self._board, self._runner, openers, 1, self._checkpoint, self._progress, solve
        )
        winner = min(ranking, key=lambda verdict: (verdict.total, verdict.worst or 0))
        if winner.worst is not None:
            solve(winner.word)  # of several equal trees, the last one offered stays
        tree = self._result(settled=True)
        if (tree.guess, total_guesses(tree)) != (winner.word, winner.total):
            raise VerificationError(
                f"The tree from {winner.word} does not have the total that was proven. "
                "If a checkpoint was edited or damaged, start again without it."
            )
        self.claim = "proven"
        return tree

    def _greedy_start(self, opener: int | None) -> Node | None:
        self._progress(Step("Building a greedy tree"))
        try:
            tree = Greedy(self._board, MOST_PARTS).tree(opener)
        except NoTreeError:
            return None
        if height(tree) <= self._cap:
            self._offer(tree, "unproven")
        return tree

    def _offer(self, tree: Node, claim: Optimality) -> None:
        if self.best is None or total_guesses(tree) <= total_guesses(self.best):
            self.best, self.claim = tree, claim

    def _solve_groups(self, opener: int, greedy: Node | None) -> bool:
        """Offer the opener's best tree. Return whether it, or the lack of any, is proven."""
        word, groups = self._words[opener], groups_of(self._board, opener)
        best = {group.colours: Subtree(word, group.colours, None, exact=False) for group in groups}
        for colours, node in greedy.next.items() if greedy else ():
            best[colours].node = node if height(node) < self._cap else None
        for record in self._checkpoint.records:
            if isinstance(record, Subtree) and record.opener == word:
                if record.node is None:
                    return True
                best[record.colours] = record

        # Groups that ran out of work get another go with what the others left over.
        for _ in range(2):
            open_groups = [group for group in groups if not best[group.colours].exact]
            groups_now = share_out(open_groups, max(self._budget.left, 0))
            calls = [(group, best[group.colours].node) for group in groups_now]
            done, spent = len(groups) - len(calls), 0
            for _, (subtree, work) in as_finished(self._runner, best_subtree, calls):
                best[subtree.colours] = subtree
                done, spent = done + 1, spent + work
                if self._proving:
                    self._checkpoint.add([subtree])
                if subtree.exact and subtree.node is None:
                    return True
                self._progress(Step(f"Solving {word}", done, len(groups)))
            self._budget.left -= spent
            if self._budget.left < spent // 2:
                break
        return self._offer_subtrees(word, list(best.values()))

    def _offer_subtrees(self, opener: str, subtrees: Sequence[Subtree]) -> bool:
        branches = {subtree.colours: subtree.node for subtree in subtrees if subtree.node}
        if len(branches) < len(subtrees):
            return False
        exact = all(subtree.exact for subtree in subtrees)
        tree = Node(opener, len(self._board.answers), next=greyest_first(branches))
        self._offer(tree, "for-opener" if exact else "unproven")
        return exact

    def _result(self, settled: bool, scope: str = "") -> Node:
        if self.best:
            return self.best
        goal = f"every game within {count_of(self._cap, 'guess', 'guesses')}"
        if settled:
            raise NoTreeError(f"Proven: no tree{scope} wins {goal}. Raise --max-guesses.")
        raise NoTreeError(
            f"The budget ran out before a tree{scope} was found that wins {goal}. One may still "
            "exist: raise --budget or use --prove, or else raise --max-guesses."
        )
