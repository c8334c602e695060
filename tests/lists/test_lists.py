import unicodedata
from collections import namedtuple

import pytest

import oracle
from conftest import write_words
from wordle_tree import InputError
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.inputs.weighing import read_weights
from wordle_tree.lists import check, reader
from wordle_tree.lists.listing import Reading
from wordle_tree.matrix import board

WORDS = ("cigar", "rebut", "señor", "words")
Lists = namedtuple("Lists", "answers guesses notes")


@pytest.fixture
def read(tmp_path):
    def call(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        inputs = read_inputs(Settings(answers=path, **options))
        return Lists(inputs.board.puzzle.answers, inputs.board.puzzle.guesses, inputs.notes)

    return call


@pytest.mark.parametrize(
    "content",
    [
        "cigar\nrebut\nseñor\nwords",
        "\ufeffCIGAR\r\n\r\nRebut\r\n  SEÑOR \r\nwords\r\n",
        "cigar\rrebut\rseñor\rwords\r",
        unicodedata.normalize("NFD", "cigar\nrebut\nseñor\nwords"),
        "words ｃｉｇａｒ rebut señor",
        "words, cigar,\nrebut, señor,",
        "cigar;rebut;señor;words",
        '"cigar","rebut","señor","words"',
        "'cigar'\n“rebut”\n\"señor\",\n'words'",
        "# it's \"mine\ncigar # first\nrebut\nseñor\nwords",
        '["cigar", "rebut", "se\\u00f1or", "words",]',
        '```json\n// mine\n["cigar", "rebut", "señor", "words"]\n```',
        '{"cigar": 1, "rebut": 2, "señor": 0.5, "words": 4}',
        '{"name": "mine", "words": ["cigar", "rebut", "señor", "words"]}',
        '[{"word": "cigar"}, {"word": "rebut", "n": 1}, ["señor", 2], "words"]',
        "words 1\ncigar 2\nrebut 3\nseñor 4",
        "1. cigar\n2. rebut\n3. señor\n4. words",
        "- cigar\n- rebut\n- señor\n- words",
        "cigar: 9\nrebut: 8\nseñor:7\nwords: 6",
        '{"2021-06-19": "cigar", "2021-06-20": "rebut", "2021-06-21": "señor", "x": "words"}',
        '{"CIGAR": [[1, "2024-01-01"]], "WORDS": [[2, "2024-01-02"]], "REBUT": [], "SEÑOR": []}',
        "cigar,nouns\nrebut,verbs\nseñor,nouns\nwords,verbs",
        "May 1, 2022 CIGAR\nMay 2, 2022 REBUT\nMarch 3, 2022 SEÑOR\nApril 4, 2022 WORDS",
        "export const POOL: string[] = [\n  'cigar', // it's\n  'rebut',\n 'señor', `words`]",
        'import x from "other"\nconst A = ["cigar", "rebut"];\n/* "xy" */ B = ("señor", "words")',
        "['cigar', 'rebut', 'señor', 'words']",
        "cigar // added March\nrebut\nseñor\nwords",
        "March 2022\ncigar\nrebut\n\nApril 2022\nseñor\nwords",
        "cigar rebut señor words\n\n4 words\n",
        "- **cigar**\n- **rebut**\n- `señor`\n- words",
        "{'cigar', 'rebut', 'señor', 'words'}",
        "Wordle answers\ncigar rebut señor words",
        "cigar,\nrebut,2\nseñor,3\nwords,4",
    ],
)
def test_layouts_with_nothing_to_skip(read, content):
    assert read(content).answers == WORDS


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("word\ncigar\nrebut\nseñor\nwords", 'header "word"'),
        ("Guess\ncigar\nrebut\nseñor\nwords", 'header "Guess"'),
        ("Daily picks\n\ncigar\nrebut\nseñor\nwords", 'title "Daily picks"'),
        ("my wordle list\nword\ncigar\nrebut\nseñor\nwords", 'title "my wordle list"'),
        ("My list of words\ncigar rebut\nseñor words", "title"),
        ("guess,count\ncigar,1\nrebut,2\nseñor,3\nwords,4", 'header "guess count"'),
        ("sana;määrä\ncigar;1\nrebut;2\nseñor;3\nwords;4", "header"),
        (
            "Mine\n;;\nDate;Word;Note\n1.2.21;cigar;a b\n;rebut;\n;;\n;señor;x\n;words;",
            'title "Mine"',
        ),
        ("#,word\n1,cigar\n2,rebut\n3,señor\n4,words", "header"),
        ("word\tclass\ncigar\tnoun\nrebut\tverb\nseñor\ttitle\nwords\tnoun", "header"),
        ('word,note\ncigar,"a,\nb"\nrebut,c\nseñor,d\nwords,e', "header"),
        ("word,count\ncigar,1\nrebut,2\nseñor,3\nwords,4\nTotal,10", '"Total" row'),
        ("rank,word\n1,cigar\n#N/A,rebut\n#3,señor\n4,words", "header"),
        ("Date,Answer,Guesses\n2021-06-19,cigar,3\n,rebut,4\n,señor,5\n,words,3", "header"),
        ("| Word |\n|-----|\n| cigar |\n| rebut |\n| señor |\n| words |", 'header "Word"'),
        ("4\ncigar/SM\nrebut/S\nseñor\nwords/G\tpo:noun", "stems"),
        ("cigar\nrebut\nseñor\nwords", "read cigar, rebut, señor, words"),
        ("cigar\nrebut\nCIGAR\nseñor\nwords", "1 duplicate"),
        ("cigar\n*****\nrebut\nseñor\nwords", "1 entry masked"),
    ],
)
def test_whatever_is_skipped_is_noted(read, content, note):
    lists = read(content)
    assert lists.answers == WORDS
    assert note in " ".join(lists.notes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no words"),
        ("word,note\n", "no words"),
        ("# nothing\n\n", "no words"),
        ("cigar\ncat\nrebut", r"3 letters: 1 word, such as 'cat' \(line 2\)\n  5 letters: 2 words"),
        ("words\nrebut\ncigar", "could be a header or a word"),
        ("abcdefghijk", "2 to 10 letters"),
        ("señor".encode("cp1252"), "--encoding"),
        ("cigar".encode("utf-16"), "--encoding"),
        ("cigar".encode("utf-16-le"), "--encoding"),
        ('["cigar", "rebut"', "not valid JSON"),
        ('{"a": ["cigar"], "b": ["rebut"]}', "several lists"),
        ("guess,answer,n\ncigar,rebut,1\nseñor,words,2", "which column"),
        ('["ci ar"]', "a space"),
        ("Date,Wordle,Guess\n1.2.21,cigar,crane\n2.2.21,rebut,slate", "Wordle or Guess.*--column"),
        ("Today #3 HUMPH\nJun. 21 #2 SISSY\nJun. 20 #1 REBUT\nJun. 19 #0 CIGAR", "column"),
        ("2021-06-19\n2021-06-20", "looks like a date"),
        ("cigar.\nrebut.\nsissy.", "leftover punctuation"),
        ("cigar\nrebut\ncat/s", "line 3: 'cat/s' looks like leftover"),
        ("const\n=\ncigar\nrebut", "looks like source code"),
        (unicodedata.normalize("NFD", "사람\n하늘"), "jamo would join"),
        ('word\tnote\ncigar\t"so-called\nrebut\tb\nwords\tc', "line 2: a quote opens"),
        ("word,n\ncigar,1\nrebut,2\nabout,3\nlater,4\nother,5\nseñor,words,added", "line 7: more"),
    ],
)
def test_faults_are_named(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("HIZIR\nİLAHE", ("hızır", "ilahe")),
        ("GRÖẞE\nsüßer", ("größe", "süßer")),
        ('"АБАКА"\n"аббат"', ("абака", "аббат")),
        ("11-2=9\r\n12/3=4\r\n4*7=28", ("11-2=9", "12/3=4", "4*7=28")),
        ("word,score\n'1+9=10,1.5\n'4*7=28,1.5", ("1+9=10", "4*7=28")),
        ("10007 10009\n10037", ("10007", "10009", "10037")),
        ("<b>&'\n&amp;\na\"b'c", ("&amp;", "<b>&'", "a\"b'c")),
    ],
)
def test_other_alphabets(read, content, words):
    assert read(content).answers == words


def test_unknown_headings_are_not_silently_words(read):
    words = tuple(oracle.bundled("original-answers")[:30])
    assert 'read "vocab" as a word' in read("\n".join(["vocab", *words])).notes[0]
    assert read("vocab,level\n" + "".join(f"{word},basic\n" for word in words)).answers == words


@pytest.mark.parametrize("per_line", [4, 12, 100_000])
@pytest.mark.parametrize("separator", [",", " ", "\t", '","'])
def test_words_that_could_be_headings_among_others(read, per_line, separator):
    words = list(dict.fromkeys(["guess", "count", "entry", *oracle.bundled("original-answers")]))
    lines = [separator.join(words[at : at + per_line]) for at in range(0, len(words), per_line)]
    quote = '"' * ('"' in separator)
    assert read("\n".join(quote + line + quote for line in lines)).answers == tuple(sorted(words))


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("Date,Wordle,Guess\n1.2.21,cigar,crane\n2.2.21,rebut,slate", "wordle"),
        ("Date,Wordle,Guess\n1.2.21,cigar,crane\n2.2.21,rebut,slate", "2"),
        ("first;later\ncrane;cigar\nslate;rebut", "Later"),
        ("crane,cigar\nslate,rebut", "2"),
        ('{"extra": ["aahed"], "daily": ["cigar", "rebut"]}', "daily"),
        ('[{"a": "crane", "b": "cigar"}, {"a": "slate", "b": "rebut"}]', "b"),
        ("const EASY = ['cigar', 'rebut'];\nconst HARD = ['nymph'];", "EASY"),
    ],
)
def test_a_column_can_be_picked(read, content, column):
    assert read(content, column=column).answers == WORDS[:2]
    with pytest.raises(InputError, match="--column"):
        read(content, column="other")


def test_what_unicode_does_to_words_is_said(read):
    assert "read I as ı" in " ".join(read("CIGAR\nhızır").notes)
    assert (
        "cigar" in read("\n".join(["CIGAR", "hızır", *oracle.bundled("nyt-answers")[:60]])).answers
    )
    assert "combining mark" in " ".join(read("அம்மா\nமரம்", length=5).notes)


@pytest.mark.parametrize("option", ["exclude", "history"])
def test_a_side_file_needs_words_of_the_right_length(read, tmp_path, option):
    with pytest.raises(InputError, match="no word has 5 letters"):
        read("cigar\nrebut", **{option: write_words(tmp_path / "h.txt", ["cat", "dog"])})


def test_a_rare_label_makes_no_header(read):
    words = oracle.bundled("original-answers")[:60]
    assert len(read("".join(f"{w},{n % 30 == 0}\n" for n, w in enumerate(words))).answers) == 60


def test_definitions_are_not_words(read):
    words = tuple(oracle.bundled("original-answers")[:8])
    lines = [f"{word}: a thing{' to argue' * n}" for n, word in enumerate(words)]
    assert read("\n".join(lines), length=5).answers == words


def test_wrapped_dictionary_is_not_a_table(read):
    lists = read("cat,house,word,mouse\ntiger,ox,lion,be\nas,horse,it,rabbit", length=5)
    assert lists.answers == ("horse", "house", "mouse", "tiger")


def test_length_and_encoding_options(read):
    lists = read("cat\nseñor\nbanana".encode("cp1252"), length=5, encoding="cp1252")
    assert lists.answers == ("señor",)
    assert "skipped 2 words of other lengths" in lists.notes[1]


def test_a_file_replaces_half_of_a_bundled_pair(read):
    assert read("cigar\nzzzzz").guesses == ("cigar", "zzzzz")
    assert len(read("cigar\nzzzzz", lists="original").guesses) == 12973
    with pytest.raises(InputError, match="answers have 3 letters"):
        read("cat", lists="nyt")


def test_excluded_words_stay_guesses(read, tmp_path):
    history = write_words(
        tmp_path / "h.csv", ["date,number,word", "2021-06-19,0,cigar", "2021-06-20,1,other"]
    )
    lists = read("\n".join(WORDS), exclude=history)
    assert (lists.answers, lists.guesses) == (WORDS[1:], WORDS)
    assert "excluded 1 answer; 1 word did not match" in lists.notes[-1]
    with pytest.raises(InputError, match="every answer"):
        read("cigar", exclude=history)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (reader, "MAX_FILE_BYTES", "MiB for a list"),
        (check, "MAX_WORDS", "the limit is 100"),
        (board, "MAX_MATRIX_BYTES", "need a matrix"),
    ],
)
def test_limits(cli, small, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 100)
    outcome = cli("build", *small)
    assert outcome.status == 2
    assert cause in outcome.err


@pytest.mark.parametrize(
    "content",
    [
        "cigar 1500.5\nrebut 2\nseñor 0",
        "word,day,count\nCIGAR,7,1.5005e3\nrebut,8,2\nother,9,1",
        'cigar,"1,500.5"\nrebut,2',
        "Wort;Zahl\ncigar;1.500,5\nrebut;2",
        "cigar\t1500,5\nrebut\t2\nrebut\t2",
        '{"cigar": 1500.5, "rebut": 2, "cigar": 3, "words": null}',
    ],
)
def test_weights_and_their_floor(tmp_path, content):
    path = write_words(tmp_path / "w.csv", [content])
    weights, report = read_weights(str(path), WORDS, Reading())
    assert weights == [1500.5, 2, 1, 1]
    assert "floor of 1 to 2 words" in " ".join(report.notes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cigar;1,500\nrebut;2", "could be 1500 or 1.5"),
        ("word,count\ncigar,3\nrebut,NaN", "line 3: the weight 'NaN'"),
        ("word,count\ncigar,3\nrebut,1e999", "line 3: the weight '1e999'"),
        ("cigar 3\nrebut -2", "line 2: the weight '-2'"),
        ("word,count\ncigar,3\nrebut,n/a\nwords,4\nother,5", "line 3"),
        ("word,count\ncigar,1,500\nrebut,2\nwords,4", "more cells"),
        ("word,a,b\ncigar,1,2\nrebut,3,4", "which column holds the weights"),
        ("cigar 1,500\nrebut 2\nwords 4\nother 1", "line 1: more cells"),
        ("cigar\nrebut", "no word of the lists has a weight"),
        ("rank,word\n1,cigar\n2,rebut", "a rank or a date"),
        ("1 cigar\n2 rebut\n3 señor\n4 words", "a rank or a date"),
        ("20210619,cigar\n20210701,rebut", "a rank or a date"),
        ("word,frequency_rank\ncigar,5\nrebut,20", "a rank or a date"),
        ('{"cigar": {"rank": 5}, "rebut": {"rank": 20}}', "a rank or a date"),
        ("cigar\t1.500\nrebut\t900", "could be 1.5 or 1500"),
        ("cat 3\ndog 9", "no word has 5 letters"),
    ],
)
def test_bad_weights(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read_weights(str(write_words(tmp_path / "w.csv", [content])), WORDS, Reading())


def test_wordfreq():
    about, gorge = read_weights("wordfreq:en", ["about", "gorge"], Reading())[0]
    assert about > 100 * gorge > 0
    assert read_weights("wordfreq:en-GB", ["about", "gorge"], Reading())[0] == [about, gorge]
    for language in ("xx", "cy", "be"):
        with pytest.raises(InputError, match=f"lacks the language '{language}'"):
            read_weights(f"wordfreq:{language}", WORDS, Reading())
