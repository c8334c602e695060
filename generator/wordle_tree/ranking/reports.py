"""The tables of `openers` and `compare`."""

from collections.abc import Sequence
from pathlib import Path

from wordle_tree.errors import InputError, NoTreeError
from wordle_tree.frames import pl
from wordle_tree.greedy.strategies import OPTIMAL, STRATEGIES
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.ranking.exact_ranking import RankedTable, exact_ranking
from wordle_tree.tree.format import Stats
from wordle_tree.tree.stats import game_lengths, stats_of

_DECIMALS = 6  # of a mean: enough to tell any two totals apart


def ranking(
    inputs: Inputs,
    words: Sequence[str],
    top: int | None,
    progress: Progress,
    book: Path | None = None,
    fits: bool = False,
) -> RankedTable:
    """The `top` best and the named openings, or else all, by the strategy of the settings."""
    if top is not None and top < 1:
        raise InputError("--top must be at least 1.")
    if fits and not book:
        raise InputError("--fits needs --book, which keeps what it finds.")
    named = [inputs.read_opening([text], may_be_open=True) for text in words]
    if inputs.opening:
        named.append(inputs.opening)
    named = list(dict.fromkeys(named))

    if inputs.settings.strategy == OPTIMAL:
        ranked = exact_ranking(inputs, named, top, progress, book=book, fits=fits)
    elif book:
        raise InputError(f"--book and --fits are for --by {OPTIMAL}.")
    else:
        ranked = RankedTable(_greedy_ranking(inputs, named, top), notes=[])
    if not inputs.spellings:
        return ranked
    properly_spelt = pl.col("word").replace(inputs.spellings)
    return ranked._replace(table=ranked.table.with_columns(properly_spelt))


def _greedy_ranking(
    inputs: Inputs, named: Sequence[tuple[int, ...]], top: int | None
) -> pl.DataFrame:
    """First guesses, best first: `word`, `score`, `rank`, and whether it is an `answer`."""
    if any(len(opening) > 1 for opening in named):
        raise InputError(f"Only --by {OPTIMAL} ranks an opening of several words.")
    puzzle = inputs.puzzle
    guesses, scores = inputs.greedy(inputs.settings.strategy).ranking()
    table = pl.DataFrame({"word": [puzzle.guesses[guess] for guess in guesses], "score": scores})
    table = table.with_columns(
        rank=pl.int_range(1, pl.len() + 1), answer=pl.col("word").is_in(list(puzzle.answers))
    )
    words = [puzzle.guesses[word] for (word,) in named]
    if unranked := set(words) - set(table["word"]):
        raise InputError(f"--candidates-only ranks only answers, and {min(unranked)} is not one.")
    if not top and not words:
        return table
    return table.filter((pl.col("rank") <= (top or 0)) | pl.col("word").is_in(words))


def comparison(inputs: Inputs, progress: Progress) -> RankedTable:
    """A row for each strategy, best first. `in_3` counts the games won in three guesses."""
    from wordle_tree.building.searching import search_optimal

    puzzle = inputs.puzzle
    names = [*STRATEGIES, OPTIMAL]
    openers: dict[str, str] = {}
    stats: dict[str, Stats] = {}
    notes = []
    for number, name in enumerate(names):
        progress(Step(f"Building the {name} tree", number, len(names)))
        try:
            if name == OPTIMAL:
                root = search_optimal(inputs, progress).root
            else:
                root = inputs.greedy(name).tree(inputs.opening)
        except NoTreeError as error:
            notes.append(f"{name} has no row. {error}")
            continue
        openers[name] = inputs.lexicon.show(root.guess)
        lengths = game_lengths(root)
        stats[name] = stats_of(lengths, puzzle.answers, puzzle.max_guesses, inputs.answer_weights)
    if not stats:
        raise NoTreeError(notes[-1])

    longest = max(each.worst for each in stats.values())
    table = pl.DataFrame([_row_of(name, openers[name], stats[name], longest) for name in stats])
    optimal_leads_equals = pl.col("strategy") != OPTIMAL
    return RankedTable(
        table.sort("lost", "total", optimal_leads_equals, maintain_order=True), notes
    )


def _row_of(strategy: str, opener: str, stats: Stats, longest: int) -> dict[str, object]:
    """A strategy's row, with a count of games for each length up to `longest`."""
    row: dict[str, object] = {
        "strategy": strategy,
        "opener": opener,
        "total": stats.total,
        "mean": round(stats.total / stats.words, _DECIMALS),
    }
    if stats.weighted_mean is not None:
        row["weighted_mean"] = stats.weighted_mean
    row["worst"] = stats.worst
    row["lost"] = stats.late
    for length in range(1, longest + 1):
        row[f"in_{length}"] = stats.distribution.get(length, 0)
    return row
