"""The tables of `openers` and `compare`."""

from collections.abc import Sequence
from pathlib import Path

from wordle_tree.building.searching import search_optimal
from wordle_tree.errors import InputError, NoTreeError
from wordle_tree.frames import pl
from wordle_tree.greedy.strategies import OPTIMAL, STRATEGIES
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.ranking.exact_ranking import exact_ranking
from wordle_tree.tree.stats import game_lengths, stats_of


def ranking(
    inputs: Inputs,
    words: Sequence[str],
    top: int | None,
    progress: Progress,
    book: Path | None = None,
    fits: bool = False,
) -> pl.DataFrame:
    """The `top` best and the named openings, or else all, by the strategy of the settings."""
    by = inputs.settings.strategy
    if top is not None and top < 1:
        raise InputError("--top must be at least 1.")
    if fits and not book:
        raise InputError("--fits needs --book, which keeps what it finds.")
    openings = [*(inputs.read_opening([text], may_be_open=True) for text in words), inputs.opening]
    openings = [opening for opening in dict.fromkeys(openings) if opening]
    if by == OPTIMAL:
        table = exact_ranking(inputs, openings, top, progress, book, fits)
    elif book or fits:
        raise InputError(f"--book and --fits are for --by {OPTIMAL}.")
    elif any(len(opening) > 1 for opening in openings):
        raise InputError(f"Only --by {OPTIMAL} ranks an opening of several words.")
    else:
        table = greedy_ranking(inputs, by)
        named = [inputs.board.puzzle.guesses[word] for (word,) in openings]
        if unranked := set(named) - set(table["word"]):
            raise InputError(
                f"--candidates-only ranks only answers, and {min(unranked)} is not one."
            )
        if top or named:
            table = table.filter((pl.col("rank") <= (top or 0)) | pl.col("word").is_in(named))
    return (
        table.with_columns(pl.col("word").replace(inputs.spellings)) if inputs.spellings else table
    )


def greedy_ranking(inputs: Inputs, name: str) -> pl.DataFrame:
    """Every first guess, best first: `word`, `score`, `rank`, and whether it is an `answer`."""
    puzzle = inputs.board.puzzle
    guesses, scores = inputs.greedy(name).ranking()
    table = pl.DataFrame({"word": [puzzle.guesses[guess] for guess in guesses], "score": scores})
    return table.with_columns(
        rank=pl.int_range(1, pl.len() + 1), answer=pl.col("word").is_in(list(puzzle.answers))
    )


def comparison(inputs: Inputs, progress: Progress) -> pl.DataFrame:
    """A row for each strategy, best first. `in_3` counts the games won in three guesses."""
    puzzle, rows = inputs.board.puzzle, []
    names = [*STRATEGIES, OPTIMAL]
    for number, name in enumerate(names):
        progress(Step(f"Building the {name} tree", number, len(names)))
        try:
            if name == OPTIMAL:
                root = search_optimal(inputs, progress).root
            else:
                root = inputs.greedy(name).tree(inputs.opening)
        except NoTreeError as error:
            inputs.notes.append(f"{name} has no row. {error}")
            continue
        stats = stats_of(
            game_lengths(root), puzzle.answers, puzzle.max_guesses, inputs.answer_weights
        )
        mean = round(stats.total / stats.words, 6)
        row = {
            "strategy": name,
            "opener": inputs.lexicon.show(root.guess),
            "total": stats.total,
            "mean": mean,
        }
        if stats.weighted_mean is not None:
            row["weighted_mean"] = stats.weighted_mean
        rows.append((row | {"worst": stats.worst, "lost": stats.late}, stats))
    if not rows:
        raise NoTreeError(inputs.notes[-1])
    counts = range(1, max(stats.worst for _, stats in rows) + 1)
    return pl.DataFrame(
        [row | {f"in_{n}": stats.distribution.get(n, 0) for n in counts} for row, stats in rows]
    ).sort("lost", "total", pl.col("strategy") != OPTIMAL, maintain_order=True)
