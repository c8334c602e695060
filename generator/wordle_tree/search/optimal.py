"""`--strategy optimal`: from the greedy tree to the best that the budget, or a proof, can reach."""

from collections.abc import Sequence

from wordle_tree.board import Board
from wordle_tree.errors import NoTreeError, count_of
from wordle_tree.greedy import Greedy
from wordle_tree.progress import Progress, Step
from wordle_tree.search.checkpoint import Checkpoint
from wordle_tree.search.ranking import by_promise, rank_openers
from wordle_tree.search.runners import Runner, as_finished
from wordle_tree.search.solver import UNLIMITED
from wordle_tree.search.subtrees import Estimate, Subtree, beam_total, best_subtree, groups_of, share_out, try_opener
from wordle_tree.search.views import narrowing_work
from wordle_tree.strategies import STRATEGIES
from wordle_tree.tree import Node, Optimality, height, total_guesses

# The shortlist's rounds: how many openers, the beam's width, and the share of the budget left.
_ROUNDS = ((32, 4, 0.5), (6, 256, 0.4))
_OTHERS_AT_ONCE = 8  # fixed, so that the thread count cannot change who is tried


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
        self._budget = UNLIMITED if budget is None else budget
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
        greedy = self._greedy_start(None)
        winner = self._shortlist(openers)
        if greedy is None or greedy.guess != self._words[winner]:
            greedy = self._greedy_start(winner)
        settled = self._solve_groups(winner, greedy)
        if self.best is None:
            openers.remove(winner)
            settled &= self._try_others(openers)
        return self._result(settled)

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
        assert (tree.guess, total_guesses(tree)) == (winner.word, winner.total)
        self.claim = "proven"
        return tree

    def _greedy_start(self, opener: int | None) -> Node | None:
        self._progress(Step("Building a greedy tree"))
        try:
            tree = Greedy(self._board, STRATEGIES["most-parts"]).tree(opener)
        except NoTreeError:
            return None
        if height(tree) <= self._cap:
            self._offer(tree, "unproven")
        return tree

    def _offer(self, tree: Node, claim: Optimality) -> None:
        if self.best is None or total_guesses(tree) <= total_guesses(self.best):
            self.best, self.claim = tree, claim

    def _shortlist(self, openers: list[int]) -> int:
        least_work = 3 * narrowing_work(self._board, len(self._board.answers))
        for most, width, share in _ROUNDS:
            allowance = int(self._budget * share)
            openers = openers[: max(1, min(most, allowance // least_work))]
            if len(openers) == 1:
                break
            calls = [(opener, width, allowance // len(openers)) for opener in openers]
            results: list[tuple[Estimate, int]] = []
            for number, (estimate, work) in as_finished(self._runner, beam_total, calls):
                self._budget -= work
                results.append((estimate, number))
                (unsolved, total), leader = min(results)
                best = "" if unsolved else f"{self._words[openers[leader]]} {total:,}"
                self._progress(Step("Comparing openers", len(results), len(openers), best))
            openers = [openers[number] for _, number in sorted(results)]
        return openers[0]

    def _solve_groups(self, opener: int, greedy: Node | None) -> bool:
        """Offer the opener's best tree. Return whether it, or the lack of any, is proven."""
        word, groups = self._words[opener], groups_of(self._board, opener)
        best = {group.colours: Subtree(word, group.colours, None, exact=False) for group in groups}
        for colours, node in greedy.next.items() if greedy else ():
            best[colours].node = node if height(node) < self._cap else None
        for record in self._checkpoint.records:
            if isinstance(record, Subtree) and record.opener == word:
                best[record.colours] = record

        # Groups that ran out of work get another go with what the others left over.
        for _ in range(2):
            open_groups = [group for group in groups if not best[group.colours].exact]
            groups_now = share_out(open_groups, max(self._budget, 0))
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
            self._budget -= spent
            if self._budget < spent // 2:
                break
        return self._offer_subtrees(word, list(best.values()))

    def _offer_subtrees(self, opener: str, subtrees: Sequence[Subtree]) -> bool:
        branches = {subtree.colours: subtree.node for subtree in subtrees if subtree.node}
        if len(branches) < len(subtrees):
            return any(subtree.exact and subtree.node is None for subtree in subtrees)
        exact = all(subtree.exact for subtree in subtrees)
        in_order = {colours: branches[colours] for colours in sorted(branches, key=_greyest_first)}
        tree = Node(opener, len(self._board.answers), next=in_order)
        self._offer(tree, "for-opener" if exact else "unproven")
        return exact

    def _try_others(self, openers: list[int]) -> bool:
        """Under a tight cap, go down the list until an opener fits. Return whether none can."""
        all_fail = True
        for start in range(0, len(openers), _OTHERS_AT_ONCE):
            if self._budget <= 0:
                return False
            self._progress(Step("Looking for an opener that fits", start, len(openers)))
            batch = openers[start : start + _OTHERS_AT_ONCE]
            calls = [(opener, self._budget // _OTHERS_AT_ONCE) for opener in batch]
            results = dict(as_finished(self._runner, try_opener, calls))
            for number, opener in enumerate(batch):
                subtrees, work = results[number]
                all_fail &= self._offer_subtrees(self._words[opener], subtrees)
                self._budget -= work
            if self.best:
                return False
        return all_fail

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


def _greyest_first(colours: str) -> list[int]:
    return ["BYG".index(tile) for tile in colours]
