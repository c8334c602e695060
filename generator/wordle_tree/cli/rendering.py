"""The command that writes a site from trees that exist."""

from pathlib import Path
from typing import Annotated

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, progress_bar
from wordle_tree.cli.trees import trees_or_shipped
from wordle_tree.tree.format import DEFAULT_PATH, tree_file


def render(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="TREE", help="Tree files; the first leads.")
    ] = None,
    openers: Annotated[
        list[Path] | None, o.option("--openers", "CSV", None, "A table from `openers`; may repeat.")
    ] = None,
    compare: Annotated[
        list[Path] | None, o.option("--compare", "CSV", None, "A table from `compare`; may repeat.")
    ] = None,
    books: Annotated[
        list[Path] | None,
        o.option("--book", "FILE", None, "An opening book, besides any in books/; may repeat."),
    ] = None,
    plans: Annotated[
        list[Path] | None,
        o.option("--plan", "TREE", None, "A tree for the Plans page; may repeat."),
    ] = None,
    language: Annotated[
        str, o.option("--language", "CODE", None, "Of the pages: en, es, or a .po file.")
    ] = "en",
    game: Annotated[
        str | None, o.option("--game", "NAME", None, "The game's name, if it is not Wordle.")
    ] = None,
    game_url: Annotated[
        str | None, o.option("--game-url", "URL", None, "Link every page back to the game.")
    ] = None,
    title: o.Title = None,
    out: o.Out = DEFAULT_PATH.parent,
) -> None:
    """Write DIR/site/ from tree files, which must be for the same lists.

    \b
    Examples:
      wordle-tree render
      wordle-tree render output/tree.json hard/tree.json
      wordle-tree render --book my-book.parquet --compare compare.csv
      wordle-tree render output --plan five/tree.json
      wordle-tree render --language es --game Palabrita --game-url https://example.org
    """
    from wordle_tree.publishing.publish import publish_site
    from wordle_tree.publishing.sources import SiteSources

    sources = SiteSources(
        trees=trees_or_shipped(paths),
        openers=openers or [],
        comparisons=compare or [],
        books=books or [],
        plans=[tree_file(path) for path in plans or []],
        title=title,
        language=language,
        game=game,
        game_url=game_url,
    )
    with progress_bar() as progress:
        notes = publish_site(out, sources, progress)
    fields = [("Note", note) for note in notes]
    print_fields([*fields, ("Wrote", str(out / "site" / "index.html"))])
