"""The files of a rendered site, read as text."""

import gzip
import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import oracle
from conftest import DEFAULT_TREE, write_words
from wordle_tree.tree.format import walk

# What a host, a script or an old address asks for.
NOT_BY_A_LINK = (
    r"\.wordle-tree-files\.json|404\.html|offline\.js|books/.*|assets/(icon-512|why|opener|table|plans)\..*"
    r"|(.*/)?(app\.webmanifest|tree-file\..*|runners-up\..*)|tree-\d/(browse|words)/.*"
)


def pages_of(site):
    return {str(path): path.read_text("utf-8") for path in site.rglob("*.html")}


@pytest.mark.parametrize("name", ["default_site", "plans_site", "odd_site"])
def test_every_link_is_relative_and_resolves(request, name):
    site = request.getfixturevalue(name)
    pages, files = pages_of(site), {str(path) for path in site.rglob("*") if path.is_file()}
    anchors = {path: re.findall(r' id="([^"]+)"', text) for path, text in pages.items()}
    assert all(len(ids) == len({*ids}) for ids in anchors.values())
    anchors = {path: {*ids} for path, ids in anchors.items()}
    linked = set()
    for path, text in pages.items():
        for link in {*re.findall(r' (?:href|src)="([^"]*)"', text)}:
            if link == "data:,":  # 404.html asks for no icon
                continue
            address, _, anchor = html.unescape(link).partition("#")
            target = os.path.normpath(Path(path).parent / address) if address else path
            assert target in files, f"{link} in {path}"
            is_read_by_script = target.endswith(("index.html", "find.html"))
            assert not anchor or is_read_by_script or anchor in anchors[target], f"{link} in {path}"
            linked.add(target)
    unlinked = {os.path.relpath(path, site) for path in files - linked}
    assert [path for path in unlinked if not re.fullmatch(NOT_BY_A_LINK, path)] == []


def test_every_position_is_there_with_true_figures(default_site, default_tree):
    sections = {
        (Path(path).stem, anchor): body
        for path, text in pages_of(default_site / "browse").items()
        for anchor, body in re.findall(r'<section id="(.*?)">(.*?)</section>', text, re.DOTALL)
    }
    positions = list(walk(default_tree.root))
    assert len(sections) == len(positions)
    for rows, node in positions:
        path = [row.colours for row in rows]
        body = sections[path[0] if path else "index", "-".join(path[1:]) or "start"]
        assert f'Guess {len(rows) + 1}: <span class="word">{node.guess}<' in body
        assert ("not a listed one" in body) == node.fallback

    root = json.loads(DEFAULT_TREE.read_bytes())["root"]
    for words in oracle.split(root["guess"], default_tree.answers).values():
        lengths = [len(oracle.play(root, word)) for word in words]
        assert (
            f"mean {sum(lengths) / len(words):.2f} · worst {max(lengths)}"
            in sections["index", "start"]
        )


def test_size(default_site):
    sizes = {path: path.stat().st_size for path in default_site.rglob("*") if path.is_file()}
    of_books = sum(size for path, size in sizes.items() if default_site / "books" in path.parents)
    assert len(sizes) < 1000
    assert sum(sizes.values()) - of_books < 25_000_000
    assert of_books < 11_000_000
    needed = re.findall(
        r'(?:src|<link[^>]*href)="([^"]+)"', (default_site / "index.html").read_text()
    )
    assert any(name.startswith("data.") for name in needed)
    sizes = [
        len(gzip.compress((default_site / name).read_bytes())) for name in {"index.html", *needed}
    ]
    assert sum(sizes) < 100_000
    assert not any("browse" in name or "map" in name for name in needed)


def test_only_the_first_tree_has_plain_pages(joint_site):
    assert "<section" in (joint_site / "browse/BBBBB.html").read_text("utf-8")
    for folder in ("tree-2", "tree-3"):
        pages = pages_of(joint_site / folder / "browse") | pages_of(joint_site / folder / "words")
        assert not any("<section" in text for text in pages.values())
        assert sum(map(len, pages.values())) < 100_000


def test_the_map_comes_with_the_licence_of_its_library(default_site):
    (script,) = default_site.glob("assets/browse.*.js")
    notice = script.read_text("utf-8").rpartition("*/\n")[0]
    for words in ("d3-hierarchy", "d3-zoom", "Mike Bostock", "Robert Penner", "Permission to use"):
        assert words in notice


def test_tables_may_be_resaved_but_must_be_tables(cli, small):
    cli("build", *small, "--no-site")
    Path("o.csv").write_text("\ufeffMine\r\n\r\nScore;Word\r\n5,5;'<b>1\r\n", "utf-8")
    assert cli("render", "--openers", "o.csv").status == 0
    assert (
        '<th scope="row">&lt;b&gt;1</th><td>5,5</td>'
        in Path("output/site/openers.html").read_text()
    )
    outcome = cli("render", "--compare", "o.csv")
    assert outcome.status == 2
    assert "strategy, opener, total" in outcome.err


def test_an_index_is_in_the_alphabets_order(cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["zorro", "árbol", "abeja", "ñandú", "nieve", "bueno"])
    cli("build", "--answers", words)
    initials = Path("output/site/find.html").read_text("utf-8").partition("Words by first")[2]
    assert "".join(re.findall(r'html">(.)</a>', initials)) == "aábnñz"


def test_figures_follow_the_trees_odds(cli, tmp_path):
    lines = ["word,weight", "fight,1", "light,1", "might,1", "night,97"]
    weights = write_words(tmp_path / "w.csv", lines)
    cli("build", "--answers", weights, "--weights", weights, "--weighted")
    page = Path("output/site/browse/index.html").read_text("utf-8")
    assert "4 answers left · mean 1.06 · worst 4" in page
    assert "3 left · 3.0% · mean 3.00" in page


def test_a_tree_has_its_name_and_one_claim(cli, small):
    cli("build", *small, "--never-lose", "--budget", 0)
    assert "Never lose · Normal mode." in Path("output/site/sheet.html").read_text("utf-8")
    about = Path("output/site/about.html").read_text("utf-8")
    assert "Not proven best" in about
    assert "optimal" not in about


def test_a_named_book_must_suit_a_tree(cli, small):
    cli("build", *small, "--no-site")
    cli("openers", "--by", "optimal", *small, "aback", "--book", "b")
    outcome = cli("render", "--book", DEFAULT_TREE.parent / "books" / "hard.parquet")
    assert outcome.status == 2
    assert "other lists" in outcome.err
    assert cli("render", "--book", "b").status == 0
    assert Path("output/site/opener.html").exists()


def test_a_clone_names_its_game_and_links_back(cli, small):
    cli("build", *small, "--no-site")
    assert "must start with" in cli("render", "--game-url", "javascript:alert(1)").err
    cli("render", "--game", "<Mot>", "--game-url", 'https://example.org/?a="1"')
    page = Path("output/site/about.html").read_text("utf-8")
    assert 'href="https://example.org/?a=&#34;1&#34;">Go to &lt;Mot&gt;</a>' in page
    assert "Wordle" not in page


def test_render_does_not_replace_a_page_of_someone_else(cli, small):
    cli("build", *small, "--no-site")
    Path("output/site").mkdir()
    Path("output/site/index.html").write_text("mine")
    assert cli("render").status == 2
    assert Path("output/site/index.html").read_text() == "mine"


def test_with_no_tree_the_shipped_ones_are_rendered_without_the_search(tmp_path):
    """So a new installation has a site at once, with nothing to compile."""
    script = (
        "import sys; from wordle_tree.cli import run; "
        "assert run(['render']) == 0; assert 'wordle_tree.search.searcher' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert "Hard mode" in (tmp_path / "output/site/tree-2/about.html").read_text("utf-8")


def test_the_hardest_words_are_shown_in_their_traps(default_site, default_tree):
    root = json.loads(DEFAULT_TREE.read_bytes())["root"]
    lengths = {word: len(oracle.play(root, word)) for word in default_tree.answers}
    page = (default_site / "hardest.html").read_text("utf-8")
    traps = {}
    for card in page.partition('class="traps"')[2].split("<li>")[1:]:
        shown = {word: int(turn) for word, turn in re.findall(r">(\w+) <small>(\d)", card)}
        assert shown == {word: lengths[word] for word in shown}
        assert list(shown.values()) == sorted(shown.values(), reverse=True)
        pattern = re.search(r'role="img" aria-label="(\w+)"', card)
        traps[pattern and pattern[1]] = set(shown)
    for pattern in filter(None, traps):
        fitting = {word for word in lengths if re.fullmatch(pattern.replace("_", "."), word)}
        assert traps[pattern] == fitting
    assert "fazed" in traps["_azed"]
    assert {word for word in lengths if lengths[word] == 6} <= set().union(*traps.values())
