"""Writing a site, together with any new trees and the record of its sources."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from wordle_tree.progress import Progress, Step
from wordle_tree.publishing.assembly import check_options, site_files
from wordle_tree.publishing.keeping import notes_on_leaving_out, sources_with_new_tree
from wordle_tree.publishing.sources import (
    PagesHash,
    SiteRecord,
    SiteSources,
    encode_record,
    hash_of,
    record_file,
)
from wordle_tree.storage.output import (
    SITE_NAME,
    check_site,
    files_for_tree,
    private_folder,
    staged_output,
)
from wordle_tree.storage.site_folder import Files, generated_files
from wordle_tree.tree.format import TREE_NAME, Tree, encode, lists_mark
from wordle_tree.tree.verify import load_verified

NO_BOOK_LEFT = (
    "The site has lost its page on openers, as no book is for these lists and rules. "
    "A recipe makes the books too: see `wordle-tree init --help`."
)


def publish_site(out: Path, sources: SiteSources, progress: Progress) -> list[str]:
    """Write `out/site/` from files that exist, as `render` does. Return notes for the user."""
    check_options(sources)
    check_site(out)
    progress(Step("Verifying"))
    trees = [load_verified(path) for path in sources.trees]
    notes = notes_on_leaving_out(out, sources)
    return notes + publish(out, sources, trees, progress)


def publish_tree(out: Path, tree: Tree, title: str | None, progress: Progress) -> list[str]:
    """Write a verified tree as `out/tree.json`, and a site that it leads, as `build` does.

    What else the site had stays, if it is for the same lists. The notes name what does not.
    """
    kept = sources_with_new_tree(out, tree, title)
    files = files_for_tree(out / TREE_NAME, encode(tree))
    return [*kept.notes, *publish(out, kept.sources, kept.trees, progress, files=files)]


def publish(
    out: Path,
    sources: SiteSources,
    trees: Sequence[Tree],
    progress: Progress,
    *,
    files: Mapping[Path, bytes] | None = None,
    key: str = "",
) -> list[str]:
    """Replace the site, its record and `files` together. Return notes for the user.

    `trees` are those of the sources, verified. `key` goes into the record.
    """
    site = site_files(sources, trees, private_folder(out) / "cache", progress)
    progress(Step("Writing the site"))
    had_book = _has_page_on_openers(out)
    pages = PagesHash()
    with staged_output(out) as output:
        output.add_site(_hashed_on_the_way(site.files, pages))
        record = SiteRecord(
            sources=sources,
            lists=[lists_mark(tree.answers, tree.guesses) for tree in trees],
            first_tree=hash_of(encode(trees[0])),
            pages=str(pages),
            key=key,
        )
        output.add_files({record_file(out): encode_record(out, record), **(files or {})})
    if had_book and not _has_page_on_openers(out):
        return [*site.notes, NO_BOOK_LEFT]
    return site.notes


def _has_page_on_openers(out: Path) -> bool:
    """A site has one exactly if it has a book."""
    return "opener.html" in generated_files(out / SITE_NAME)


def _hashed_on_the_way(files: Files, pages: PagesHash) -> Iterator[tuple[str, bytes]]:
    """A site is too large to hold in memory, so it is hashed as it goes to the disk."""
    for name, content in files:
        pages.add(name, content)
        yield name, content
