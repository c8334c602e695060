"""The main job up to its hinge: from inputs to a verified tree."""

import polars as pl

from wordle_tree.errors import NoTreeError, count_of, name_some
from wordle_tree.fallback import add_fallback
from wordle_tree.inputs import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.results import results_table, stats_of
from wordle_tree.search.checkpoint import open_checkpoint
from wordle_tree.search.optimal import OptimalSearch
from wordle_tree.search.runners import open_runner
from wordle_tree.settings import OPTIMAL
from wordle_tree.strategies import strategy_named
from wordle_tree.tree import FORMAT, VERSION, Method, Node, Optimality, Rules, Tree, height
from wordle_tree.verify import verify

_WORK_PER_BUDGET = 10**9


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with what the search had found: a verified tree and a checkpoint's bytes."""

    def __init__(self, tree: Tree | None, checkpoint: bytes | None) -> None:
        self.tree, self.checkpoint = tree, checkpoint


def build_tree(inputs: Inputs, progress: Progress) -> Tree:
    settings = inputs.settings
    if settings.strategy == OPTIMAL:
        root, claim = search_optimal(inputs, progress)
    else:
        root, claim = _build_greedy(inputs, progress), "unproven"
    if settings.fallback:
        try:
            root = add_fallback(inputs.board, root, inputs.weights, progress)
        except KeyboardInterrupt:
            raise Interrupted(_finish(inputs, root, claim, fallback=False), None) from None
    progress(Step("Verifying"))
    return _finish(inputs, root, claim, fallback=settings.fallback)


def note_on_weights(inputs: Inputs) -> list[str]:
    """Say so if weights were given to a strategy that does not score with them."""
    settings = inputs.settings
    if inputs.weights is None:
        return []
    if settings.strategy != OPTIMAL and strategy_named(settings.strategy).uses_weights:
        return []
    what = "objective" if settings.strategy == OPTIMAL else "score"
    return [
        f"The weights do not enter the {what} of {settings.strategy}, which counts every answer "
        "alike. They count only in the weighted mean, the fallback and any --endgame."
    ]


def search_optimal(inputs: Inputs, progress: Progress) -> tuple[Node, Optimality]:
    settings, board, opener = inputs.settings, inputs.board, inputs.opener
    budget = None if settings.prove else int(settings.budget * _WORK_PER_BUDGET)
    progress(Step("Computing the pattern matrix"))
    with (
        open_checkpoint(board.puzzle, settings.checkpoint) as checkpoint,
        open_runner(board, settings.table_mb << 20, settings.scheduler) as runner,
    ):
        search = OptimalSearch(board, runner, budget, checkpoint, progress)
        try:
            if opener is not None:
                root = search.solve_opener(opener)
            else:
                root = search.prove() if settings.prove else search.choose_and_solve()
            return root, search.claim
        except KeyboardInterrupt:
            pass
    tree = _finish(inputs, search.best, search.claim, fallback=False) if search.best else None
    raise Interrupted(tree, checkpoint.unsaved())


def _build_greedy(inputs: Inputs, progress: Progress) -> Node:
    name, cap = inputs.settings.strategy, inputs.settings.max_guesses
    greedy, opener = inputs.greedy(name), inputs.opener
    progress(Step(f"Building the {name} tree"))
    root = greedy.tree(opener)
    if height(root) > cap:
        results = results_table(root, inputs.board.puzzle.answers)
        lost = results.filter(pl.col("guesses") > cap)["word"].to_list()
        raise NoTreeError(
            f"{name} from {root.guess} loses {count_of(len(lost), 'game')} with a cap of {cap}: "
            f"{name_some(lost, 40)}.\nTry --strategy {OPTIMAL}, another --opener, "
            f"or --max-guesses {height(root)}."
        )
    return root


def _finish(inputs: Inputs, root: Node, claim: Optimality, *, fallback: bool) -> Tree:
    settings, puzzle, weights = inputs.settings, inputs.board.puzzle, inputs.answer_weights
    results = results_table(root, puzzle.answers)
    listed, unlisted = results.filter("listed"), results.filter(~pl.col("listed"))
    tree = Tree(
        format=FORMAT,
        version=VERSION,
        optimal=claim,
        rules=Rules(puzzle.length, puzzle.hard, puzzle.max_guesses),
        strategy=Method(settings.strategy, settings.candidates_only, settings.endgame),
        stats=stats_of(listed, puzzle.max_guesses, weights),
        fallback=stats_of(unlisted, puzzle.max_guesses) if fallback else None,
        root=root,
        answers=list(puzzle.answers),
        guesses=list(puzzle.guesses),
        weights=None if weights is None else list(weights.values()),
    )
    verify(tree)
    return tree
