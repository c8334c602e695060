"""The main job up to its hinge: from inputs to a verified tree."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from wordle_tree.errors import NoTreeError
from wordle_tree.greedy.strategies import OPTIMAL, strategy_named
from wordle_tree.jobs.checkpoint import Checkpoint, open_checkpoint
from wordle_tree.jobs.runners import Runner, ThreadRunner
from wordle_tree.optimal.driver import OptimalSearch
from wordle_tree.pipeline.inputs import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.search.fallback import add_fallback
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import FORMAT, VERSION, Method, Node, Optimality, Rules, Tree, height
from wordle_tree.tree.stats import game_lengths, stats_of
from wordle_tree.tree.verify import verify

_WORK_PER_BUDGET = 10**9


def build_tree(inputs: Inputs, progress: Progress) -> Tree:
    settings = inputs.settings
    if settings.strategy == OPTIMAL:
        root, claim = search_optimal(inputs, progress)
    else:
        root, claim = _build_greedy(inputs, progress), "unproven"
    if settings.fallback:
        root = add_fallback(inputs.board, root, inputs.weights, progress)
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


def _runner(inputs: Inputs) -> Runner:
    scheduler, table_bytes = inputs.settings.scheduler, inputs.settings.table_mb << 20
    if scheduler is None:
        return ThreadRunner(inputs.board, table_bytes)
    from wordle_tree.jobs.cluster import ClusterRunner

    return ClusterRunner(scheduler, inputs.board.puzzle, table_bytes)


@contextmanager
def open_search(inputs: Inputs, progress: Progress) -> Iterator[tuple[Runner, Checkpoint]]:
    settings, board = inputs.settings, inputs.board
    progress(Step("Waiting for the cluster" if settings.scheduler else "Computing the matrix"))
    with (
        open_checkpoint(board.puzzle, settings.checkpoint) as checkpoint,
        closing(_runner(inputs)) as runner,
    ):
        if checkpoint.records:
            inputs.notes.append(
                f"Resumed from {count_of(len(checkpoint.records), 'saved result')}."
            )
        inputs.salvage.checkpoint = checkpoint.unsaved
        yield runner, checkpoint


def search_optimal(inputs: Inputs, progress: Progress) -> tuple[Node, Optimality]:
    settings, opener = inputs.settings, inputs.opener
    budget = None if settings.prove else int(settings.budget * _WORK_PER_BUDGET)
    with open_search(inputs, progress) as (runner, checkpoint):
        search = OptimalSearch(inputs.board, runner, budget, checkpoint, progress)
        inputs.salvage.tree = lambda: (
            _finish(inputs, search.best, search.claim, fallback=False) if search.best else None
        )
        if opener is not None:
            root = search.solve_opener(opener)
        else:
            root = search.prove() if settings.prove else search.choose_and_solve()
    return root, search.claim


def _build_greedy(inputs: Inputs, progress: Progress) -> Node:
    name, cap = inputs.settings.strategy, inputs.settings.max_guesses
    greedy, opener = inputs.greedy(name), inputs.opener
    progress(Step(f"Building the {name} tree"))
    root = greedy.tree(opener)
    if height(root) > cap:
        lengths = game_lengths(root)
        lost = [word for word in inputs.board.puzzle.answers if lengths[word] > cap]
        raise NoTreeError(
            f"{name} from {root.guess} loses {count_of(len(lost), 'game')} with a cap of {cap}: "
            f"{name_some(lost, 40)}.\nTry --strategy {OPTIMAL}, another --opener, "
            f"or --max-guesses {height(root)}."
        )
    return root


def _finish(inputs: Inputs, root: Node, claim: Optimality, *, fallback: bool) -> Tree:
    settings, puzzle, weights = inputs.settings, inputs.board.puzzle, inputs.answer_weights
    lengths, unlisted = game_lengths(root), sorted({*puzzle.guesses} - {*puzzle.answers})
    tree = Tree(
        format=FORMAT,
        version=VERSION,
        optimal=claim,
        rules=Rules(puzzle.length, puzzle.hard, puzzle.max_guesses),
        strategy=Method(settings.strategy, settings.candidates_only, settings.endgame),
        stats=stats_of(lengths, puzzle.answers, puzzle.max_guesses, weights),
        fallback=stats_of(lengths, unlisted, puzzle.max_guesses) if fallback else None,
        root=root,
        answers=list(puzzle.answers),
        guesses=list(puzzle.guesses),
        weights=weights,
    )
    verify(tree)
    return tree
