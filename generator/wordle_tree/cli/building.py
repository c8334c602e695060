"""The commands that make a tree: `build` and `import`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, progress_bar
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.settings_options import with_settings
from wordle_tree.cli.summary import print_summary
from wordle_tree.errors import InputError
from wordle_tree.inputs.commands import (
    NOT_FOR_IMPORTING,
    Options,
    build_settings,
    check_search_files,
    import_settings,
)
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.storage.output import SITE_NAME, check_output, write_tree
from wordle_tree.tree.format import DEFAULT_PATH, TREE_NAME, Tree, encode

NoSite = Annotated[bool, o.option("--no-site", None, o.OUTPUT, "Write only tree.json.")]


@with_settings()
def build(
    options: Options,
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
      wordle-tree build --opener tarse --second-words 5
      wordle-tree build --answers words.txt --strategy entropy
    """
    settings = build_settings(options)
    output = _Output(out, has_site=not no_site, title=title)
    output.check(settings.files)
    check_search_files(settings)
    inputs = read_inputs(settings)

    from wordle_tree.building.build import build_tree

    with rescuing(inputs, out), progress_bar() as progress:
        tree, notes = build_tree(inputs, progress)
        notes += output.write(tree, progress)
    print_summary(tree)
    if inputs.odds:
        print_fields(("Odds", line) for line in inputs.odds.classes)
    output.report(notes)


@with_settings(without=NOT_FOR_IMPORTING)
def import_(
    options: Options,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A line for each game, or JSON.")],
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
    settings = import_settings(options)
    output = _Output(out, has_site=not no_site, title=title)
    output.check([*settings.files, str(file)])
    inputs = read_inputs(settings)

    from wordle_tree.building.importing import import_tree

    with progress_bar() as progress:
        tree, notes = import_tree(inputs, file, progress)
        notes = [*notes, *output.write(tree, progress)]
    print_summary(tree)
    output.report(notes)


@dataclass(frozen=True)
class _Output:
    """Where a new tree goes, as the options say."""

    folder: Path
    has_site: bool
    title: str | None

    def check(self, inputs: list[str]) -> None:
        if self.title is not None and not self.has_site:
            raise InputError("--title names the site, so it cannot go with --no-site.")
        check_output(self.folder, site=self.has_site, inputs=inputs)

    def write(self, tree: Tree, progress: Progress) -> list[str]:
        """Return notes for the user."""
        progress(Step("Writing"))
        if self.has_site:
            from wordle_tree.publishing.publish import publish_tree

            return publish_tree(self.folder, tree, self.title, progress)
        write_tree(self.folder, encode(tree))
        site = self.folder / SITE_NAME
        if site.exists():
            return [f"{site} was left as it was. To update it, build without --no-site."]
        return []

    def report(self, notes: list[str]) -> None:
        print_fields(("Note", note) for note in notes)
        print_fields([("Wrote", str(self.folder / TREE_NAME))])
        if self.has_site:
            print_fields([("Wrote", str(self.folder / SITE_NAME / "index.html"))])
