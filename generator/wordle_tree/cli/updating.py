"""The commands for recipes: `init` and `update`."""

from pathlib import Path
from typing import Annotated

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.changes import print_changes
from wordle_tree.cli.console import (
    print_fields,
    print_json,
    print_table,
    progress_bar,
    say,
    say_notes,
)
from wordle_tree.cli.settings_options import with_settings
from wordle_tree.inputs.commands import NOT_FOR_INIT, Options, build_settings
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.publishing.sources import SiteSources
from wordle_tree.recipe.file import RECIPE_NAME, Recipe, recipe_file
from wordle_tree.recipe.template import recipe_text
from wordle_tree.recipe.updating import Survey, Update, carry_out, survey_recipe
from wordle_tree.storage.files import write_file
from wordle_tree.storage.guard import FileKind, check_replaceable
from wordle_tree.storage.output import SITE_NAME
from wordle_tree.text import count_of
from wordle_tree.tree.format import load
from wordle_tree.tree.wording import opening_of

RecipeArgument = Annotated[Path, typer.Argument(metavar="RECIPE", help="The recipe file.")]

# A recipe is the user's own work, so not even an earlier one may be replaced.
_NEW_RECIPE = FileKind("empty", recognises=lambda _: False)
_MOMENT = 10  # seconds
_MINUTE = 60
_HOUR = 60 * _MINUTE


@with_settings(without=NOT_FOR_INIT)
def init(
    options: Options,
    path: RecipeArgument = Path(RECIPE_NAME),
    title: o.Title = None,
    language: Annotated[
        str | None, o.option("--language", "CODE", o.OUTPUT, "Of the pages: en, es, or a .po file.")
    ] = None,
) -> None:
    """Write a commented recipe for `update`, for the bundled lists or your own.

    \b
    Examples:
      wordle-tree init
      wordle-tree init --answers answers.txt --guesses guesses.txt
      wordle-tree init --answers palabras.txt --fold accents --keep-letters ñ --language es
    """
    from wordle_tree.publishing.assembly import check_options

    path = recipe_file(path)
    settings = build_settings(options)
    check_replaceable(path, _NEW_RECIPE, settings.files)
    check_options(SiteSources(trees=[], title=title, language=language or "en"))
    inputs = read_inputs(settings)
    opener = inputs.lexicon.show(inputs.puzzle.answers[0])
    text = recipe_text(settings, path.parent, title=title, language=language, opener=opener)
    write_file(path, text.encode())
    say_notes(inputs.notes)
    command = "wordle-tree update" if path == Path(RECIPE_NAME) else f"wordle-tree update {path}"
    print_fields([("Wrote", str(path)), ("Next", command)])


def update(
    path: RecipeArgument = Path(RECIPE_NAME),
    dry_run: Annotated[
        bool, o.option("--dry-run", None, None, "Only say what is out of date, and why.")
    ] = False,
    as_json: o.AsJson = False,
    threads: Annotated[
        int | None, o.option("--threads", "N", None, "All cores by default.")
    ] = None,
    scheduler: Annotated[
        str | None, o.option("--scheduler", "ADDRESS", None, "Run the searches on a Dask cluster.")
    ] = None,
) -> None:
    """Make the trees, plans, books, tables and site of a recipe, redoing only what is out of date.

    \b
    Examples:
      wordle-tree update
      wordle-tree update --dry-run
      wordle-tree update spanish/wordle-tree.toml --json
    """
    survey = survey_recipe(path, threads=threads, scheduler=scheduler)
    for line in _lines_on(survey):
        if as_json:
            say(line)
        else:
            print(line, flush=True)

    done = survey.as_update()
    if not dry_run:
        try:
            with progress_bar() as progress:
                done = carry_out(survey, progress)
        except KeyboardInterrupt:
            say("Stopped. The work so far is kept, and the same command goes on from here.")
            raise
    say_notes(done.notes)
    if as_json:
        print_json({"stale": done.stale, "current": done.current})
    elif done.stale and not dry_run:
        _print_result(survey.recipe, done)


def _print_result(recipe: Recipe, done: Update) -> None:
    parts = [*recipe.trees, *recipe.plans]
    made = {part.name: load(part.file) for part in parts if part.name in done.stale}
    if made:
        rows = [
            (name, opening_of(tree), tree.stats.total, tree.stats.mean, tree.optimal)
            for name, tree in made.items()
        ]
        print()
        print_table(["tree", "opener", "total", "mean", "optimal"], rows)
    print()
    if done.changes:
        print_changes(done.changes)
    print_fields([("Wrote", str(recipe.out / SITE_NAME / "index.html"))])


def _lines_on(survey: Survey) -> list[str]:
    """What is out of date, why, and about how long it will take."""
    if not survey.stale:
        return ["Everything is up to date."]
    width = max(map(len, survey.stale))
    lines = [
        f"  {name:<{width}}  {stale.reason} ({_roughly(stale.seconds)})"
        for name, stale in survey.stale.items()
    ]
    total = sum(stale.seconds for stale in survey.stale.values())
    lines.insert(0, f"Out of date ({_roughly(total)} in all):")
    if current := survey.as_update().current:
        lines.append(f"Up to date: {', '.join(current)}")
    return lines


def _roughly(seconds: float) -> str:
    """Times are estimates from the lengths of the lists, so more digits would mislead."""
    if seconds < _MOMENT:
        return "a moment"
    if seconds < 1.5 * _MINUTE:
        return f"about {round(seconds, -1):.0f} seconds"
    if seconds < 1.5 * _HOUR:
        return f"about {count_of(round(seconds / _MINUTE), 'minute')}"
    return f"about {count_of(round(seconds / _HOUR), 'hour')}"
