"""The commands that make a tree: `build` and `import`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_tree.api import write_verified
from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, progress_bar
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.summary import print_summary
from wordle_tree.greedy.strategies import OPTIMAL
from wordle_tree.inputs.settings import NOT_FOR_IMPORTING, OUTPUT, Settings
from wordle_tree.progress import Step
from wordle_tree.tree.format import DEFAULT_PATH

NoSite = Annotated[bool, o.option("--no-site", None, OUTPUT, "Write only tree.json.")]


@o.with_settings()
def build(
    options: dict[str, Any],
    no_site: NoSite = False,
    title: o.Title = None,
    out: o.Out = DEFAULT_PATH.parent,
) -> None:
    """Build and verify a tree, then write DIR/tree.json and DIR/site/.

    \b
    Examples:
      wordle-tree build
      wordle-tree build --hard --opener least --out hard
      wordle-tree build --lists original --prove
      wordle-tree build --history nyt --opener crane
      wordle-tree build --answers words.txt --strategy entropy
    """
    settings = Settings(**options)

    from wordle_tree.building.build import build_tree, note_on_weights
    from wordle_tree.inputs.reading import read_inputs
    from wordle_tree.storage.output import check_output

    check_output(out, site=not no_site)
    inputs = read_inputs(settings)
    with rescuing(inputs.salvage, settings, out), progress_bar() as progress:
        tree = build_tree(inputs, progress)
        progress(Step("Writing"))
        write_verified(tree, out, site=not no_site, title=title)

    notes = inputs.notes + note_on_weights(inputs)
    if settings.strategy == OPTIMAL and tree.optimal == "unproven":
        notes.append("The budget ran out before a proof. Raise --budget, or use --prove.")
    print_summary(tree)
    print_fields(("Odds", line) for line in (inputs.odds.classes if inputs.odds else []))
    _report(notes, out, no_site)


@o.with_settings(without=NOT_FOR_IMPORTING)
def import_(
    options: dict[str, Any],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A line for each game.")],
    no_site: NoSite = False,
    title: o.Title = None,
    out: o.Out = DEFAULT_PATH.parent,
) -> None:
    """Read another solver's tree, verify it, and write DIR/tree.json and DIR/site/.

    \b
    Examples:
      wordle-tree import paths.txt --lists original --out theirs
      wordle-tree import tarse.tree --lists nyt --answers answers.txt --out theirs
    """
    settings = Settings(**options)

    from wordle_tree.building.importing import import_tree
    from wordle_tree.inputs.reading import read_inputs
    from wordle_tree.storage.output import check_output

    check_output(out, site=not no_site)
    inputs = read_inputs(settings)
    with progress_bar() as progress:
        tree = import_tree(inputs, file, progress)
        progress(Step("Writing"))
        write_verified(tree, out, site=not no_site, title=title)
    print_summary(tree)
    _report(inputs.notes, out, no_site)


def _report(notes: list[str], out: Path, no_site: bool) -> None:
    if no_site and (out / "site").exists():
        notes.append(f"{out / 'site'} was left as it was. Update it with `wordle-tree render`.")
    written = [out / "tree.json"] if no_site else [out / "tree.json", out / "site" / "index.html"]
    print_fields([("Note", note) for note in notes] + [("Wrote", str(path)) for path in written])
