"""`--strategy optimal`: the best tree that the budget, or a proof, can reach."""

from dataclasses import replace
from typing import NamedTuple

from wordle_tree.errors import NoTreeError, VerificationError
from wordle_tree.jobs.runners import as_finished
from wordle_tree.kernels.costs import LOSS, lost_in, total_in
from wordle_tree.matrix.grow import Played
from wordle_tree.optimal.campaign import Campaign
from wordle_tree.optimal.hunt import Hunt
from wordle_tree.optimal.ranking import by_promise, rank_openings
from wordle_tree.optimal.shortlist import best_of_fitting, by_narrow_total, compare_openers
from wordle_tree.progress import Step
from wordle_tree.search.groups import Group, graft, groups_after, name_of
from wordle_tree.search.ladder import share_out
from wordle_tree.search.question import cost_of_tree
from wordle_tree.search.subtrees import Solved, Subtree, solve_group
from wordle_tree.search.verdicts import Verdict
from wordle_tree.search.views import targets_among
from wordle_tree.text import count_of
from wordle_tree.tree.format import Node, Optimality, height

_ENDLESS = 1 << 56  # as a budget
_OVERTIME_SHARES = 8
_AUDITIONS, _BEAM_ERROR = 8, 1.003
_MOST_RIVALS, _BUDGET_PER_RIVAL = 16, 2 * 10**9  # openers that fit, to choose from
_RIVALS_FOR_A_CHALLENGE = 5


class Candidate(NamedTuple):
    root: Node
    cost: int
    claim: Optimality


class OptimalSearch:
    """`best` is the best tree so far. It may lose games, even where that is not allowed."""

    def __init__(self, campaign: Campaign, *, proving: bool) -> None:
        self._campaign, self._board, self._proving = campaign, campaign.board, proving
        self._budget = campaign.budget
        self._hunted: Hunt | None = None
        self.best: Candidate | None = None

    def solve_opening(self, opening: Played) -> Candidate:
        cannot_fit = self._solve(opening)
        return self._result([opening], cannot_fit, f" from {name_of(self._board, opening)}")

    def choose_and_solve(self) -> Candidate:
        campaign, openers = self._campaign, by_promise(self._board)
        costs = compare_openers(campaign, openers)
        winner: Played = (next(iter(costs), openers[0]),)
        if costs and self._board.puzzle.hard and (best := self._audition(costs)):
            if best.claim != "unproven":
                return best
            winner = (self._board.index[best.root.guess],)
        elif not costs or lost_in(costs[winner[0]]):
            if self._board.puzzle.never_lose:
                openers = by_promise(self._board, self._board.targets)
            winner = self._hunt([*dict.fromkeys([*costs, *openers])])
        self._solve(winner)
        return self._result([winner], cannot_fit=False)

    def _audition(self, costs: dict[int, int]) -> Candidate | None:
        """In hard mode a beam loses many games that can be won, so only its totals are a guide."""
        campaign = self._campaign
        for opener in sorted(costs, key=lambda opener: total_in(costs[opener]))[:_AUDITIONS]:
            if self.best is None or total_in(costs[opener]) < self.best.cost * _BEAM_ERROR:
                share = campaign.budget // 2
                trial = replace(campaign, budget=share, overtime=0, allow_losses=False)
                self._solve((opener,), trial)
                campaign.budget -= share - trial.budget
        return self.best if self.best and self.best.cost < LOSS else None

    def _hunt(self, openers: list[int]) -> Played:
        campaign = self._campaign
        hunt = self._hunted = Hunt(campaign, [(opener,) for opener in openers])
        wanted = min(max(self._budget // _BUDGET_PER_RIVAL, 1), _MOST_RIVALS)
        hunt.run(campaign.overtime // 4, wanted, 4 * self._budget)
        if not hunt.hopeful and not campaign.allow_losses:
            raise self._refusal(hunt.lost, hunt.best, proven=True)
        if hunt.fitting and wanted >= _RIVALS_FOR_A_CHALLENGE:
            field = by_narrow_total(campaign, openers[: wanted**2])
            hunt.challenge([(opener,) for opener in field])
        campaign.overtime = max(campaign.overtime, 4 * _OVERTIME_SHARES * hunt.work)  # to repeat it
        if not hunt.fitting:
            return hunt.best
        return (best_of_fitting(campaign, [opener for (opener,) in hunt.fitting], hunt.patience),)

    def prove(self) -> Candidate:
        def solve(word: str) -> None:
            if self.best is None or (self.best.root.guess, self.best.claim) != (word, "for-opener"):
                self._solve((self._board.index[word],))

        openings: list[Played] = [(opener,) for opener in by_promise(self._board)]
        self._set_the_pace(openings[0])
        ranking = rank_openings(self._campaign, openings, 1, solve)
        winner = min(ranking, key=lambda verdict: (verdict.cost, verdict.worst or 0))
        if winner.worst is None:
            return self._result(openings[:1], cannot_fit=True)
        solve(winner.word)  # of several equal trees, the last one offered stays
        if self.best is None or (self.best.root.guess, self.best.cost) != (
            winner.word,
            winner.cost,
        ):
            raise VerificationError(
                f"The tree from {winner.word} does not have the total that was proven. "
                "If a checkpoint was edited or damaged, start again without it."
            )
        self.best = self.best._replace(claim="proven")
        return self.best

    def _set_the_pace(self, opening: Played) -> None:
        """Solve one opener on all threads, so that every other is judged against a limit."""
        checkpoint = self._campaign.checkpoint
        if self.best is None and not any(isinstance(r, Verdict) for r in checkpoint.records):
            self._solve(opening)
        if (best := self.best) and best.claim == "for-opener":
            total, lost = total_in(best.cost), lost_in(best.cost)
            checkpoint.add([Verdict(best.root.guess, total, height(best.root), lost)])

    def _solve(self, opening: Played, campaign: Campaign | None = None) -> bool:
        """Offer the opening's best tree. Return whether it is proven to lose a game."""
        campaign, name = campaign or self._campaign, name_of(self._board, opening)
        groups, cost = groups_after(self._board, opening)
        best = self._from_checkpoint(name, groups)
        if best is None or (cost >= LOSS and not campaign.allow_losses):
            return True

        # Groups that ran out of work get another go with what the others left over.
        for _ in range(2):
            pending = [g for g in groups if g.colours not in best or not best[g.colours].exact]
            spent = 0
            for number, solved in as_finished(
                campaign.runner, solve_group, self._calls(campaign, pending)
            ):
                colours, spent = pending[number].colours, spent + solved.work
                if self._proving and (solved.exact or solved.cannot_fit):
                    node = solved.node if solved.exact else None
                    campaign.checkpoint.add([Subtree(name, colours, node, exact=True)])
                if solved.cannot_fit and not campaign.allow_losses:
                    return True  # uncharged, as the work so far depends on the threads
                if colours not in best or solved.cost <= best[colours].cost:
                    best[colours] = solved
                lost = sum(lost_in(solved.cost) for solved in best.values())
                step = Step(
                    f"Solving {name}", len(best), len(groups), f"{lost:,} lost" * (lost > 0)
                )
                campaign.progress(step)
            campaign.budget, campaign.overtime = campaign.budget - spent, 0
            if campaign.budget < spent // 2:
                break

        root = graft(self._board, opening, {key: solved.node for key, solved in best.items()})
        cost += sum(solved.cost for solved in best.values())
        exact = all(solved.exact for solved in best.values())
        if self.best is None or cost <= self.best.cost:
            self.best = Candidate(root, cost, "for-opener" if exact else "unproven")
        return False

    def _calls(self, campaign: Campaign, groups: list[Group]) -> list[tuple[Group, int, int, bool]]:
        budget = _ENDLESS if self._proving else max(campaign.budget, 0)
        shares = share_out(budget, [group.words for group in groups])
        # Few groups lose, and they need not be the largest, so each may have much of the overtime.
        overtime = max(campaign.overtime, 0) // _OVERTIME_SHARES
        return [
            (group, share, overtime, campaign.allow_losses)
            for group, share in zip(groups, shares, strict=True)
        ]

    def _from_checkpoint(self, name: str, groups: list[Group]) -> dict[str, Solved] | None:
        """None if a record shows that the opening loses, and that is not allowed."""
        board, by_colours = self._board, {group.colours: group for group in groups}
        best = {}
        for record in self._campaign.checkpoint.records:
            if (
                isinstance(record, Subtree)
                and record.opener == name
                and record.colours in by_colours
            ):
                group, cost = by_colours[record.colours], LOSS
                if record.node:
                    targets, left = targets_among(board, group.words), board.puzzle.max_guesses
                    cost = cost_of_tree(board, targets, record.node, left - len(group.played))
                    best[record.colours] = Solved(record.node, cost, True, cost >= LOSS)
                if cost >= LOSS and not self._campaign.allow_losses:
                    return None
        return best

    def _result(self, openings: list[Played], cannot_fit: bool, scope: str = "") -> Candidate:
        if self.best and (self._campaign.allow_losses or self.best.cost < LOSS):
            return self.best
        hunt = self._hunted or Hunt(self._campaign, openings)
        if not self._hunted:  # the search stopped at the first loss, so count them now
            hunt.count_once()
        lost = hunt.lost or lost_in(self.best.cost if self.best else LOSS)  # 0 had no tree made
        raise self._refusal(lost, hunt.best, cannot_fit, scope)

    def _refusal(self, lost: int, best: Played, proven: bool, scope: str = "") -> NoTreeError:
        puzzle = self._board.puzzle
        goal = f"every game within {count_of(puzzle.max_guesses, 'guess', 'guesses')}"
        is_weighed = puzzle.weights and not puzzle.never_lose
        losses = f"games of weight {lost:,}" if is_weighed else count_of(lost, "game")
        found = f"The best found, from {name_of(self._board, best)}, loses {losses}."
        if proven:
            return NoTreeError(
                f"Proven: no tree{scope} wins {goal}. {found} "
                "Publish the one that loses fewest with --allow-losses, or raise --max-guesses."
            )
        return NoTreeError(
            f"The budget ran out before a tree{scope} was found that wins {goal}. {found} "
            "Publish that with --allow-losses, or raise --budget or --max-guesses, or use --prove."
        )
