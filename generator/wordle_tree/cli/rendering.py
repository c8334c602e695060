"""The command that writes a site from trees that exist."""

import re
from pathlib import Path
from typing import Annotated

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, progress_bar
from wordle_tree.errors import InputError
from wordle_tree.progress import Step
from wordle_tree.text import check_is_text, quoted
from wordle_tree.tree.format import DEFAULT_PATH, tree_file
from wordle_tree.tree.verify import load_verified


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
    """Write DIR/site/ from tree files, with no search.

    \b
    Examples:
      wordle-tree render
      wordle-tree render output/tree.json hard/tree.json
      wordle-tree render --book my-book.parquet --compare compare.csv
      wordle-tree render --language es --game Palabrita --game-url https://example.org
    """
    from wordle_tree.site.books import Library
    from wordle_tree.site.catalogue import Catalogue
    from wordle_tree.site.render import Site, render_site
    from wordle_tree.site.tables import read_table
    from wordle_tree.storage.output import write_output

    check_is_text("--game", game)
    if check_is_text("--game-url", game_url) and not re.match(r"(?i)https?://\S|/", game_url or ""):
        raise InputError(
            f"--game-url must start with https://, http:// or /, unlike {quoted(game_url or '')}."
        )
    text, paths = Catalogue(language), paths or [DEFAULT_PATH]
    with progress_bar() as progress:
        progress(Step("Verifying"))
        tables = [read_table(path, "openers") for path in openers or []]
        tables += [read_table(path, "compare") for path in compare or []]
        trees = [load_verified(path) for path in paths]
        library = Library(trees, books or [], [tree_file(path) for path in paths])
        progress(Step("Writing"))
        site = Site(trees, library, tables, title, text, game, game_url)
        write_output(out, None, render_site(site))
    notes = [("Note", note) for note in text.notes]
    print_fields([*notes, ("Wrote", str(out / "site" / "index.html"))])
