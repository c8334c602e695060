"""From inputs to a verified tree."""

from contextlib import suppress

from wordle_tree.building.races import open_race
from wordle_tree.errors import NoTreeError
from wordle_tree.greedy.strategies import MOST_PARTS, OPTIMAL, strategy_named
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.race.best_tree import best_so_far, race_for_tree
from wordle_tree.race.field import by_promise
from wordle_tree.race.opening import Opening
from wordle_tree.race.standings import Standings
from wordle_tree.search.fallback import add_fallback
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import FORMAT, Method, Node, Objective, Optimality, Rules, Tree, height
from wordle_tree.tree.stats import game_lengths, stats_of
from wordle_tree.tree.verify import verify


def build_tree(inputs: Inputs, progress: Progress) -> Tree:
    settings = inputs.settings
    if settings.strategy == OPTIMAL:
        root, claim = search_optimal(inputs, progress)
    else:
        root, claim = _build_greedy(inputs, progress), "unproven"
    return complete(inputs, root, claim, progress)


def complete(
    inputs: Inputs, root: Node, claim: Optimality, progress: Progress, method: Method | None = None
) -> Tree:
    """Add the fallback and the statistics, and verify."""
    settings = inputs.settings
    inputs.salvage.tree = lambda: _finish(inputs, root, claim, settings.never_lose, method)
    whole = root
    if settings.fallback and not settings.never_lose:
        whole = add_fallback(inputs.board, root, inputs.weights, progress)
    progress(Step("Verifying"))
    tree = _finish(inputs, whole, claim, settings.fallback, method)
    inputs.salvage.tree = lambda: tree
    return tree


def note_on_weights(inputs: Inputs) -> list[str]:
    """Say so if weights were given to a strategy that does not score with them."""
    settings = inputs.settings
    if inputs.weights is None or settings.is_weighted:
        return []
    if settings.strategy != OPTIMAL and strategy_named(settings.strategy).uses_weights:
        return []
    what = "objective" if settings.strategy == OPTIMAL else "score"
    return [
        f"The weights do not enter the {what} of {settings.strategy}, which counts every answer "
        "alike. They count only in the weighted mean, the fallback, advice and any --endgame."
        + " To minimise under them, add --weighted."
        * (settings.strategy == OPTIMAL)
    ]


def search_optimal(inputs: Inputs, progress: Progress) -> tuple[Node, Optimality]:
    board, opening = inputs.board, inputs.opening
    with open_race(inputs, progress) as race:
        standings = Standings(board, [Opening(opening)] if opening else by_promise(board))
        inputs.salvage.tree = lambda: _best_so_far(inputs, standings)
        return race_for_tree(race, standings, is_fixed=bool(opening), proves=inputs.settings.proves)


def _best_so_far(inputs: Inputs, standings: Standings) -> Tree | None:
    """The race's tree or, before it has one, a greedy one; if the options allow it."""
    settings = inputs.settings
    if best := best_so_far(standings):
        return _finish(inputs, *best, fallback=settings.never_lose)
    if settings.never_lose:
        return None
    with suppress(NoTreeError):
        root = inputs.greedy(MOST_PARTS.name).tree(inputs.opening)
        if height(root) <= settings.max_guesses or settings.allow_losses:
            return _finish(inputs, root, "unproven", fallback=False, method=Method(MOST_PARTS.name))
    return None


def _build_greedy(inputs: Inputs, progress: Progress) -> Node:
    name, cap = inputs.settings.strategy, inputs.settings.max_guesses
    greedy, opening = inputs.greedy(name), inputs.opening
    progress(Step(f"Building the {name} tree"))
    root = greedy.tree(opening)
    if height(root) > cap and not inputs.settings.allow_losses:
        lengths = game_lengths(root)
        lost = [word for word in inputs.board.puzzle.answers if lengths[word] > cap]
        raise NoTreeError(
            f"{name} from {root.guess} loses {count_of(len(lost), 'game')} with a cap of {cap}: "
            f"{name_some(lost, 40)}.\nTry --strategy {OPTIMAL}, another --opener, "
            f"--allow-losses, or --max-guesses {height(root)}."
        )
    return root


def _finish(
    inputs: Inputs, root: Node, claim: Optimality, fallback: bool, method: Method | None = None
) -> Tree:
    settings, puzzle, weights = inputs.settings, inputs.board.puzzle, inputs.answer_weights
    lengths, unlisted = game_lengths(root), sorted({*puzzle.guesses} - {*puzzle.answers})
    at_stake = puzzle.guesses if puzzle.objective.never_lose else puzzle.answers
    objective = Objective(
        weighted=puzzle.objective.weights is not None,
        never_lose=puzzle.objective.never_lose,
        opening=[puzzle.guesses[word] for word in inputs.opening if len(inputs.opening) > 1],
        lost=[
            word
            for word in at_stake
            if settings.allow_losses and lengths.get(word, 0) > puzzle.max_guesses
        ],
        history=inputs.odds.source if inputs.odds else "",
    )
    is_plain, (hard, ultra_hard) = objective == Objective(), puzzle.mode.flags
    vocabulary = puzzle.vocabulary and list(puzzle.vocabulary)
    tree = Tree(
        format=FORMAT,
        version=3 if ultra_hard or vocabulary else 1 if is_plain and not inputs.fold else 2,
        optimal=claim,
        rules=Rules(puzzle.length, hard, puzzle.max_guesses, inputs.fold, ultra_hard),
        strategy=method or Method(settings.strategy, settings.candidates_only, settings.endgame),
        objective=None if is_plain else objective,
        stats=stats_of(lengths, puzzle.answers, puzzle.max_guesses, weights),
        fallback=stats_of(lengths, unlisted, puzzle.max_guesses) if fallback else None,
        root=root,
        answers=list(puzzle.answers),
        guesses=list(puzzle.guesses),
        vocabulary=vocabulary or None,
        weights=weights,
        spellings=inputs.spellings or None,
    )
    verify(tree)
    return tree
