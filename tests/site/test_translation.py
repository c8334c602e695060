"""The catalogue: that it has all of the site's text, and that a faulty one is refused."""

import re
from pathlib import Path
from random import Random

import pytest
from babel.messages.pofile import read_po, write_po
from playwright.sync_api import expect

import oracle
from conftest import write_words
from wordle_tree.site.catalogue import Catalogue

TEXT = oracle.ROOT / "site_templates" / "text"
SPANISH = (TEXT / "es.po").read_text("utf-8")
SAID = """() => [
    document.title,
    document.querySelector("main").textContent,
    document.querySelector("header").textContent,
    ...[...document.querySelectorAll("*")].flatMap((element) =>
        ["aria-label", "title", "data-label"].map((name) => element.getAttribute(name))),
].join(" ")"""


def messages():
    return read_po((TEXT / "messages.pot").read_text("utf-8").splitlines(), locale="en")


def test_spanish_is_whole_and_marked(spanish_site):
    assert Catalogue("es").notes == []
    assert "Traducción automática" in (spanish_site / "index.html").read_text("utf-8")
    assert "media 2," in (spanish_site / "browse/index.html").read_text("utf-8")


def test_every_text_of_the_scripts_is_in_the_catalogue():
    """The extractor misses a call inside another."""
    known = messages()
    for path in (oracle.ROOT / "site_scripts").rglob("*.ts"):
        for text in re.findall(r'\b(?:t|plural)\(\s*"(.*?)"', path.read_text("utf-8")):
            assert text in known, path


def test_no_page_has_text_from_outside_the_catalogue(visit, cli, tmp_path):
    """With words of digits and a language of dots, any Latin letters are left-over English."""
    dots = messages()
    for message in filter(lambda message: message.id, dots):
        text = " ".join(["·", *re.findall(r"\{\w+\}", str(message.id))])
        message.string = (text, text) if message.pluralizable else text
    dots.fuzzy = False
    with Path("dots.po").open("wb") as file:
        write_po(file, dots)
    words = oracle.random_words(Random(0), 90, 3, "3456789")
    lists = "--answers", write_words(tmp_path / "a", words[::2]), "--guesses"
    lists += (write_words(tmp_path / "g", words),)
    for command in [
        ("build", *lists, "--no-site", "--prove"),
        (
            "build",
            *lists,
            "--no-site",
            "--hard",
            "--max-guesses",
            2,
            "--allow-losses",
            "--out",
            "2",
        ),
        ("build", *lists, "--no-site", "--strategy", "entropy", "--out", "3"),
        ("openers", *lists, "--by", "optimal", "--book", "b", "--csv", "0.csv"),
        ("compare", *lists, "--csv", "1.csv"),
    ]:
        assert cli(*command).status == 0
    more = "--openers", "0.csv", "--compare", "1.csv", "--book", "b", "--title", "1"
    assert cli("render", "output", "2", "3", *more, "--language", "dots.po").status == 0

    page, (first, second, third, *_) = visit("about:blank"), words
    row = f"{first}:{oracle.colours(first, third)}"
    waits = {
        "review": ".waterfall",
        "opener.": ".sheet li",
        "index.html#+": "#facts:has-text('· ·')",
    }
    for address in [
        *("index.html", f"index.html#+hard/{row}/{first}", f"index.html#{row}/{first}:GGY"),
        *(f"review.html#+mine/{first}/{second}/{third}", f"opener.html#{first}", "find.html#3"),
        *("browse/index.html", "browse/BBB.html", "words/1.html", "sheet.html", "about.html"),
        *("openers.html", "compare.html", "tree-2/about.html", "tree-3/about.html"),
    ]:
        page.goto(f"{(tmp_path / 'output/site').as_uri()}/{address}")
        waited = next((waits[start] for start in waits if address.startswith(start)), "h1")
        expect(page.locator(waited).first).to_be_visible()
        said = re.sub(r"<[^>]*>|\b[BYG]+\b", "", page.evaluate(SAID))
        assert re.findall("[A-Za-z]{2,}", said) == [], address


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Empieza con {word}", "Empieza con {palabra}", "{palabra} must be in both"),
        ("Empieza con {word}", "Empieza", "{word} must be in both"),
        ('"Language: es\\n"\n', "", "needs a known language"),
        ("Language: es", "Language: xx", "needs a known language"),
        ("(n != 1)", "alert(1)", "Plural-Forms"),
        ('msgid "Undo"', "Undo", "not a gettext file"),
    ],
)
def test_a_faulty_catalogue_is_refused(cli, old, new, cause):
    Path("mine.po").write_text(SPANISH.replace(old, new), "utf-8")
    outcome = cli("render", "--language", "mine.po")
    assert (outcome.status, cause in outcome.err) == (2, True), outcome.err


def test_a_catalogue_may_be_unfinished_and_stays_text(cli, build, small):
    build(*small)
    mine = SPANISH.replace('"Deshacer"', '""').replace('"Pegar"', '"<b>Pegar"')
    Path("mine.po").write_text("\ufeff" + mine, "utf-8", newline="\r\n")
    assert "lacks 1 text" in cli("render", "--language", "mine.po").out
    page = Path("output/site/index.html").read_text("utf-8")
    assert (">Undo<" in page, ">&lt;b&gt;Pegar<" in page) == (True, True)
    assert "takes en, es, or a .po file" in cli("render", "--language", "tlh").err
