import gzip
import html
import json
import os
import re
from pathlib import Path

import pytest

import oracle
from conftest import DEFAULT_TREE, write_words
from wordle_tree.tree.format import walk


def pages_of(site):
    return {str(path): path.read_text("utf-8") for path in site.rglob("*.html")}


@pytest.mark.parametrize("name", ["default_site", "joint_site"])
def test_every_link_is_relative_and_resolves(request, name):
    site = request.getfixturevalue(name)
    pages, files = pages_of(site), {str(path) for path in site.rglob("*") if path.is_file()}
    anchors = {path: re.findall(r' id="([^"]+)"', text) for path, text in pages.items()}
    assert all(len(ids) == len({*ids}) for ids in anchors.values())
    anchors = {path: {*ids} for path, ids in anchors.items()}
    linked = set()
    for path, text in pages.items():
        for link in {*re.findall(r' (?:href|src)="([^"]*)"', text)}:
            address, _, anchor = html.unescape(link).partition("#")
            target = os.path.normpath(Path(path).parent / address) if address else path
            assert target in files, f"{link} in {path}"
            assert not anchor or anchor in anchors[target], f"{link} in {path}"
            linked.add(target)
    unlinked = {Path(path).name.partition(".")[0] for path in files - linked if "books" not in path}
    by_script = {"", "offline", "app", "icon-512", "tree-file", "table", "opener"}
    assert unlinked <= by_script | {"openers", "openers-2"}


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
    files = [path for path in default_site.rglob("*") if path.is_file()]
    assert len(files) < 1500
    assert sum(path.stat().st_size for path in files) < 38_000_000
    needed = re.findall(
        r'(?:src|<link[^>]*href)="([^"]+)"', (default_site / "index.html").read_text()
    )
    assert any(name.startswith("data.") for name in needed)
    sizes = [
        len(gzip.compress((default_site / name).read_bytes())) for name in {"index.html", *needed}
    ]
    assert sum(sizes) < 100_000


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
    assert ("Not proven best" in about, "optimal" in about) == (True, False)


def test_the_addresses_of_the_opener_tables_lead_to_the_opener_page(default_site):
    for name in ("openers.html", "openers-2.html"):
        assert "How good is my opener?" in (default_site / name).read_text("utf-8")


def test_a_named_book_must_suit_a_tree(cli, small):
    cli("build", *small, "--no-site")
    cli("openers", "--by", "optimal", *small, "aback", "--book", "b")
    outcome = cli("render", "--book", DEFAULT_TREE.parent / "books" / "hard.parquet")
    assert (outcome.status, "other lists" in outcome.err) == (2, True)
    assert cli("render", "--book", "b").status == 0
    assert Path("output/site/opener.html").exists()


def test_a_clone_names_its_game_and_links_back(cli, small):
    cli("build", *small, "--no-site")
    assert "must start with" in cli("render", "--game-url", "javascript:alert(1)").err
    cli("render", "--game", "<Mot>", "--game-url", 'https://example.org/?a="1"')
    page = Path("output/site/about.html").read_text("utf-8")
    assert 'href="https://example.org/?a=&#34;1&#34;">Go to &lt;Mot&gt;</a>' in page
    assert "Wordle" not in page
