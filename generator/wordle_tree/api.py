"""The public functions that search and write. Heavy libraries load only when they are needed."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordle_tree.arguments import (
    FLAG,
    PATH,
    TEXT,
    WHOLE_NUMBER,
    AnyPath,
    checked,
    checked_or_none,
)
from wordle_tree.errors import InputError
from wordle_tree.game.rules import USUAL_CAP, colour, normalise
from wordle_tree.greedy.strategies import ENTROPY, OPTIMAL
from wordle_tree.inputs.commands import (
    build_settings,
    check_search_files,
    comparison_settings,
    ranking_settings,
)
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import OPTIONS, USUAL_ENCODING, USUAL_TABLE_MB
from wordle_tree.progress import silent
from wordle_tree.storage.output import check_output, write_tree
from wordle_tree.text import check_is_text
from wordle_tree.tree.format import Tree, check_is_tree, encode
from wordle_tree.tree.verify import verify as verify_tree

if TYPE_CHECKING:
    import polars as pl

    from wordle_tree.recipe.updating import Update

Words = AnyPath | Iterable[str]
"""A file of words, or the words themselves."""


def build(
    *,
    lists: str | None = None,
    answers: Words | None = None,
    guesses: Words | None = None,
    exclude: Words | None = None,
    vocabulary: Words | None = None,
    weights: AnyPath | None = None,
    history: AnyPath | None = None,
    commonest_first: bool = False,
    newest_first: bool = False,
    column: int | str | Iterable[int | str] | None = None,
    length: int | None = None,
    encoding: str = USUAL_ENCODING,
    hard: bool = False,
    ultra_hard: bool = False,
    max_guesses: int = USUAL_CAP,
    fold: str | Iterable[str] | None = None,
    keep_letters: str = "",
    strategy: str = OPTIMAL,
    opener: str | Iterable[str] | None = None,
    second_words: int | None = None,
    weighted: bool = False,
    allow_losses: bool = False,
    never_lose: bool = False,
    candidates_only: bool = False,
    endgame: int = 0,
    prove: bool = False,
    budget: float | None = None,
    table_mb: int = USUAL_TABLE_MB,
    threads: int | None = None,
    checkpoint: AnyPath | None = None,
    scheduler: str | None = None,
    fallback: bool = True,
) -> Tree:
    """Build and verify a tree, writing nothing. `publish` writes it.

    Args:
        lists: A bundled pair of lists: "nyt", which is the default, or "original".
        answers: Your own answers. With no `guesses` or `lists`, they are the only guesses too.
        guesses: Your own allowed guesses.
        exclude: Words that are no longer answers.
        vocabulary: The words that may be advised, or "answers".
        weights: A file of how common each word is, or "wordfreq:LANG".
        history: A file of past answers, or "nyt". Minimise under odds fitted to them.
        commonest_first: Weigh the words of `weights` by their order in it.
        newest_first: A `history` with no dates runs backwards.
        column: The name or number of the column, or the JSON key, that has the words.
        length: Keep only the words of this length.
        encoding: The encoding of your files.
        hard: Every guess must use the hints so far.
        ultra_hard: Every guess must be a word that could still be the answer.
        max_guesses: The longest game allowed.
        fold: Letters that count as one: "accents", or pairs such as "ς=σ".
        keep_letters: Exceptions to the folding of accents, such as "ñ".
        strategy: "optimal", or the name of a greedy strategy.
        opener: Fix the first guess, or the first few.
        second_words: After the `opener`, use at most this many different words.
        weighted: Minimise the guesses under `weights`.
        allow_losses: If no tree wins every game, take the one that loses fewest.
        never_lose: Win every accepted word within the cap, and not only the answers.
        candidates_only: For a greedy strategy, guess only listed answers.
        endgame: For a greedy strategy, with this many answers left or fewer, guess one of them.
        prove: Search to the end, however long it takes.
        budget: The work allowed, in units of about two seconds on one core.
        table_mb: The memory of each thread's table, in MiB.
        threads: How many to use; by default, one for each core. It never changes the tree.
        checkpoint: A file in which to save the search's progress, and from which to resume it.
        scheduler: The address of a Dask cluster on which to search.
        fallback: Add branches for the accepted words that are not listed answers.

    Raises:
        InputError: An argument or a file cannot be used, or an argument would have no effect.
        NoTreeError: No tree that meets the rules was found.
    """
    settings = build_settings(_settings_among(locals()))
    check_search_files(settings)
    inputs = read_inputs(settings)

    from wordle_tree.building.build import build_tree

    return build_tree(inputs, silent).tree


def publish(
    tree: Tree, out: AnyPath = "output", *, site: bool = True, title: str | None = None
) -> list[str]:
    """Verify a tree, then write `out/tree.json` and, with `site`, `out/site/`, named `title`.

    The tree that it replaces is kept as `out/previous.json`. The site keeps its other trees and
    tables if they are for the same lists. Return notes, which name any that were taken down.
    """
    check_is_tree(tree)
    folder = Path(checked("out", out, PATH))
    site = checked("site", site, FLAG)
    title = check_is_text("The title", checked_or_none("title", title, TEXT))
    if title is not None and not site:
        raise InputError("title names the site, so it cannot go with site=False.")
    verify_tree(tree)
    check_output(folder, site=site)
    if not site:
        write_tree(folder, encode(tree))
        return []

    from wordle_tree.publishing.publish import publish_tree

    return publish_tree(folder, tree, title, silent)


def update(
    recipe: AnyPath = "wordle-tree.toml",
    *,
    dry_run: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
) -> "Update":
    """Make all that a recipe describes, redoing only what is out of date.

    Args:
        recipe: The recipe file, or the folder that has `wordle-tree.toml`.
        dry_run: Only find what is out of date, and write nothing.
        threads: How many to use; by default, one for each core.
        scheduler: The address of a Dask cluster on which to search.

    Raises:
        InputError: The recipe or one of its lists is wrong. Nothing was written.
        NoTreeError: A tree cannot meet its rules. The published site is unchanged.
    """
    path = Path(checked("recipe", recipe, PATH))
    dry_run = checked("dry_run", dry_run, FLAG)

    from wordle_tree.recipe.updating import carry_out, survey_recipe

    survey = survey_recipe(path, threads=threads, scheduler=scheduler)
    return survey.as_update() if dry_run else carry_out(survey, silent)


def verify(tree: Tree, *, optimality: bool = False) -> bool:
    """Play every word through a tree. Raise `VerificationError` on any fault, or return True.

    With `optimality`, also search again. A false claim is then a fault, and the result is False
    if a tree that claims nothing is not the best from its opening.
    """
    check_is_tree(tree)
    optimality = checked("optimality", optimality, FLAG)
    verify_tree(tree)
    if not optimality:
        return True

    from wordle_tree.building.optimality import check_optimality

    is_best, _ = check_optimality(tree, silent)
    return is_best


def colours(guess: str, answer: str) -> str:
    """What the game shows for a guess, such as "BYBBG": B is grey, Y yellow and G green."""
    guess = normalise(checked("guess", guess, TEXT))
    answer = normalise(checked("answer", answer, TEXT))
    if len(guess) != len(answer):
        raise InputError(f"{guess!r} and {answer!r} are of different lengths.")
    return colour(guess, answer)


def openers(
    *words: str,
    by: str = ENTROPY.name,
    top: int | None = None,
    book: AnyPath | None = None,
    fits: bool = False,
    lists: str | None = None,
    answers: Words | None = None,
    guesses: Words | None = None,
    exclude: Words | None = None,
    vocabulary: Words | None = None,
    weights: AnyPath | None = None,
    history: AnyPath | None = None,
    commonest_first: bool = False,
    newest_first: bool = False,
    column: int | str | Iterable[int | str] | None = None,
    length: int | None = None,
    encoding: str = USUAL_ENCODING,
    hard: bool = False,
    ultra_hard: bool = False,
    max_guesses: int = USUAL_CAP,
    fold: str | Iterable[str] | None = None,
    keep_letters: str = "",
    opener: str | Iterable[str] | None = None,
    weighted: bool = False,
    allow_losses: bool = False,
    never_lose: bool = False,
    candidates_only: bool = False,
    budget: float | None = None,
    table_mb: int = USUAL_TABLE_MB,
    threads: int | None = None,
    checkpoint: AnyPath | None = None,
    scheduler: str | None = None,
) -> "pl.DataFrame":
    """Rank first guesses, best first, as a Polars table with a row for each.

    Args:
        words: Openers to rank. With none of these and no `top`, every word is ranked.
        by: "optimal" for the exact cost, or the name of a greedy strategy for its score.
        top: Rank the best so many, besides any `words`.
        book: An opening book to answer from, and to add to.
        fits: Note in the book whether each other opener can win every game.

    The other arguments are those of `build`.
    """
    settings = ranking_settings(by, _settings_among(locals()))
    if not all(isinstance(word, str) for word in words):
        raise InputError('Give each word as an argument of its own: openers("crane", "slate").')
    top = checked_or_none("top", top, WHOLE_NUMBER)
    fits = checked("fits", fits, FLAG)
    book_file = None if book is None else Path(checked("book", book, PATH))
    check_search_files(settings, book_file)
    inputs = read_inputs(settings)

    from wordle_tree.ranking.reports import ranking

    return ranking(inputs, words, top, silent, book_file, fits).table


def compare(
    *,
    lists: str | None = None,
    answers: Words | None = None,
    guesses: Words | None = None,
    exclude: Words | None = None,
    vocabulary: Words | None = None,
    weights: AnyPath | None = None,
    commonest_first: bool = False,
    column: int | str | Iterable[int | str] | None = None,
    length: int | None = None,
    encoding: str = USUAL_ENCODING,
    hard: bool = False,
    ultra_hard: bool = False,
    max_guesses: int = USUAL_CAP,
    fold: str | Iterable[str] | None = None,
    keep_letters: str = "",
    opener: str | Iterable[str] | None = None,
    allow_losses: bool = False,
    candidates_only: bool = False,
    endgame: int = 0,
    budget: float | None = None,
    table_mb: int = USUAL_TABLE_MB,
    threads: int | None = None,
) -> "pl.DataFrame":
    """Play every strategy on the same lists, and return a Polars table with a row for each.

    The arguments are those of `build`.
    """
    inputs = read_inputs(comparison_settings(_settings_among(locals())))

    from wordle_tree.ranking.reports import comparison

    return comparison(inputs, silent).table


def _settings_among(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Of a function's arguments, those that are settings of a build."""
    return {name: value for name, value in arguments.items() if name in OPTIONS}
