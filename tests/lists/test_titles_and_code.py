"""Text round a list must not become words, and no limit may be found out slowly."""

import json
import string
from itertools import islice, product

import pytest

from wordle_tree import InputError
from wordle_tree.lists import check, listing, reader
from wordle_tree.lists.listing import Reading

ROWS = ["ant, owl, elk, yak", "mole, hare, wren, newt, toad", "otter, stoat, heron, shrew, viper"]
WORDS = ["otter", "stoat", "heron", "shrew", "viper"]


@pytest.fixture
def read(tmp_path):
    def call(content, name="list.csv", **options):
        (tmp_path / name).write_text(content, "utf-8")
        return reader.read_listing(tmp_path / name, Reading(**options))

    return call


@pytest.mark.parametrize("separator", [", ", ";", "\t", " ", "\n"])
@pytest.mark.parametrize(
    "title",
    [
        "Class list (check the spelling first, then print)",
        "Class list (take one row for each age group, then print)",
        "Small beast names",
        "Beast, bird",
    ],
)
def test_a_title_above_words_of_many_lengths(read, title, separator):
    found = read("\n".join([title, *(row.replace(", ", separator) for row in ROWS)]), length=5)
    assert found.words == WORDS
    assert f'skipped the title "{title.split()[0].strip(",")}' in found.notes[0]


@pytest.mark.parametrize("separator", [", ", "\n"])
@pytest.mark.parametrize("place", [1, 3])
def test_a_heading_or_footer_among_the_words(read, separator, place):
    lines = [row.replace(", ", separator) for row in ROWS]
    lines.insert(place, "Print these again in March")
    found = read("\n".join(lines), length=5)
    assert found.words == WORDS
    assert "Print these again" in found.notes[0]


@pytest.mark.parametrize("name", ["list.py", "list.txt"])
@pytest.mark.parametrize(
    "content",
    [
        'WORDS = [u"slate", u"crane", "ruble"]',
        'WORDS = ["slate", U"crane", r"ruble"]',
        "WORDS = (b'slate', rb'crane', b'ruble',)",
        "[u'slate', u'crane', u'ruble']",
        '[u"slate", u"crane", u"ruble"]',
        'wchar_t *words[] = {L"slate", L"crane", L"ruble"};',
    ],
)
def test_the_prefix_of_a_string_is_not_part_of_its_word(read, name, content):
    assert read(content, name).words == ["slate", "crane", "ruble"]


def test_a_first_row_with_a_compound_is_no_title(read):
    assert read("\n".join(["horse, cat, guinea pig", *ROWS]), length=5).words == ["horse", *WORDS]


def test_a_game_whose_words_are_all_squares(read):
    assert read("🟩🟩🟨🟦\n🟦🟨🟧🟩").words == ["🟩🟩🟨🟦", "🟦🟨🟧🟩"]


@pytest.mark.parametrize("end", ["", "\n"])
def test_too_many_lines_are_refused_before_they_are_parsed(read, monkeypatch, end):
    monkeypatch.setattr(listing, "MAX_ENTRIES", 20)
    assert len(read("\n".join(["otter"] * 20) + end).words) == 20
    monkeypatch.delattr(reader, "read_text")
    with pytest.raises(InputError, match="more than 20 entries"):
        read("\n".join(["otter"] * 21) + end)


@pytest.mark.parametrize("write", ["\n".join, ", ".join, json.dumps])
def test_too_many_words_are_refused_before_they_are_parsed(read, monkeypatch, write):
    words = list(islice(map("".join, product(string.ascii_lowercase, repeat=5)), 200))
    monkeypatch.setattr(check, "MAX_WORDS", 100)
    assert read(write(words[:100])).words == words[:100]
    assert read(write([*words, "ant"]), length=3).words == ["ant"]
    monkeypatch.delattr(reader, "without_asides")
    with pytest.raises(InputError, match="200 words, but the limit is 100"):
        read(write(words))


@pytest.mark.parametrize("write", ["\n".join, ", ".join, json.dumps])
def test_one_word_too_many_is_refused_before_they_are_parsed(read, monkeypatch, write):
    words = list(islice(map("".join, product(string.ascii_lowercase, repeat=5)), 1001))
    monkeypatch.setattr(check, "MAX_WORDS", 1000)
    assert read("\n".join(["Words", *words[:1000]])).words == words[:1000]
    monkeypatch.delattr(reader, "without_asides")
    with pytest.raises(InputError, match="1,001 words, but the limit is 1,000"):
        read(write(words))


def test_a_column_that_has_no_effect_is_refused(cli, tmp_path):
    (tmp_path / "a.csv").write_text("date,word\n2021-06-19,cigar\n2021-06-20,rebut\n")
    outcome = cli("build", "--answers", "a.csv", "--column", "date")
    assert (outcome.status, "--column date names no column" in outcome.err) == (2, True)
