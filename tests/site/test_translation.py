"""The catalogue: that it has all of the site's text, and that a faulty one is refused."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from babel.messages.pofile import read_po, write_po
from playwright.sync_api import expect

import oracle
from browsing import program
from conftest import write_words
from wordle_tree.site.catalogue import Catalogue

TEXT = oracle.ROOT / "site_templates" / "text"
SPANISH = (TEXT / "es.po").read_text("utf-8")
SAID = """() => [
    document.title,
    ...[...document.querySelectorAll("header, main, dialog")].map((part) => part.textContent),
    ...[...document.querySelectorAll("*")].flatMap((element) =>
        ["aria-label", "title", "placeholder", "data-label"]
            .map((name) => element.getAttribute(name))),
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
        ("build", *lists, "--no-site", "--opener", words[0], "--second-words", 2, "--out", "4"),
        ("build", *lists, "--no-site", "--opener", ",".join(words[:2]), "--out", "5"),
        ("openers", *lists, "--by", "optimal", "--book", "b", "--csv", "0.csv"),
        ("compare", *lists, "--csv", "1.csv"),
    ]:
        assert cli(*command).status == 0
    more = "--openers", "0.csv", "--compare", "1.csv", "--book", "b", "--title", "1"
    more += "--plan", "4", "--plan", "5"
    assert cli("render", "output", "2", "3", *more, "--language", "dots.po").status == 0

    page, (first, second, third, *_) = visit("about:blank"), words
    page.set_viewport_size({"width": 1000, "height": 700})  # at which "Why this move" is open
    row = f"{first}:{oracle.colours(first, third)}"
    waits = {
        "review": ".waterfall",
        "opener.": ".sheet li",
        "browse": ".why-moves[aria-busy=false]",
        "index.html#+": "#facts:has-text('· ·')",
    }
    for address in [
        *("index.html", f"index.html#+hard/{row}/{first}", f"index.html#{row}/{first}:GGY"),
        *(f"review.html#+mine/{first}/{second}/{third}", f"opener.html#{first}", "find.html#3"),
        *("browse/index.html", f"browse/index.html#BBB/={third}", "words/1.html", "sheet.html"),
        *("hardest.html", "about.html", "404.html", "compare.html#search=0-0"),
        *("openers.html", "compare.html", "tree-2/about.html", "tree-3/about.html"),
        *("plans.html", "plan-2-second-words/sheet.html", "plan-2-words/sheet.html"),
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
    assert outcome.status == 2
    assert cause in outcome.err


def test_a_catalogue_may_be_unfinished_and_stays_text(cli, build, small):
    build(*small)
    mine = SPANISH.replace('"Palabra"', '""').replace(
        '"Por letra inicial"', '"<b>Por letra inicial"'
    )
    Path("mine.po").write_text("\ufeff" + mine, "utf-8", newline="\r\n")
    assert "lacks 1 text" in cli("render", "--language", "mine.po").out
    page = Path("output/site/find.html").read_text("utf-8")
    assert ">Word<" in page
    assert ">&lt;b&gt;Por letra inicial<" in page
    assert "takes en, es, or a .po file" in cli("render", "--language", "tlh").err


def spanish_called(language):
    Path("mine.po").write_text(SPANISH.replace("Language: es", f"Language: {language}"), "utf-8")
    return "mine.po"


def texts_of(catalogue):
    return [message.id for message in catalogue if message.id]


@pytest.mark.parametrize("tool", ["pybabel", "msginit"])
def test_a_translation_starts_as_the_docs_say(cli, tool):
    """With no charset in the template's header, msginit mangles every curly quote."""
    if tool == "msginit":
        command = [program("msginit"), "--no-translator"]
    else:
        command = [sys.executable, "-m", "babel.messages.frontend", "init"]
    arguments = ["-i", TEXT / "messages.pot", "-l", "pt_BR", "-o", "./pt.po"]
    subprocess.run([*command, *arguments], check=True, capture_output=True)
    started = read_po(Path("pt.po").read_text("utf-8").splitlines())
    assert texts_of(started) == texts_of(messages())
    assert Catalogue("pt.po").code == "pt-BR"


@pytest.mark.parametrize(
    ("language", "tag"),
    [
        ("ca@valencia", "ca-valencia"),
        ("sr@latin", "sr-Latn"),
        ("sr_RS@latin", "sr-Latn-RS"),
        ("de_DE@euro", "de-DE"),
        ("pt-BR", "pt-BR"),
        ("zh_TW", "zh-Hant-TW"),
    ],
)
def test_a_gettext_language_becomes_a_tag_for_browsers(cli, language, tag):
    assert Catalogue(spanish_called(language)).code == tag


@pytest.mark.parametrize(
    ("language", "number", "share"),
    [
        ("es", "1.234.567,50", "12,5\xa0%"),
        ("fr", "1\u202f234\u202f567,50", "12,5\xa0%"),
        ("bn", "12,34,567.50", "12.5%"),
        ("tr", "1.234.567,50", "%12,5"),
    ],
)
def test_numbers_are_written_as_the_language_has_them(cli, language, number, share):
    text = Catalogue(spanish_called(language))
    assert text.decimal(1234567.5, 2) == number
    assert text.percent(0.125) == share


def test_scripts_run_in_any_language_with_the_digits_of_the_pages(visit, cli, tmp_path):
    words = write_words(tmp_path / "w.txt", oracle.bundled("original-answers")[::100])
    cli("build", "--answers", words, "--no-site")
    page = visit("about:blank")
    for language in ("fa", "bn", "ar_EG", "ca@valencia", "sr@latin"):
        assert cli("render", "--language", spanish_called(language), "--out", language).status == 0
        page.goto((tmp_path / language / "site/browse/index.html").as_uri())
        expect(page.locator("#facts")).to_contain_text("24")
        expect(page.locator(".branches li").first).to_be_visible()
        digits = re.findall(r"\d", page.locator("body").inner_text())
        assert "".join(digits).isascii(), language
