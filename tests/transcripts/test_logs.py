"""Every layout of a log gives the same games, and a doubtful game is skipped with its reason."""

import json
from datetime import date

import pytest

import oracle
from wordle_tree import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.lists.listing import WordFile
from wordle_tree.transcripts.logs.games import GameRules
from wordle_tree.transcripts.logs.reader import read_log

RULES = GameRules(Lexicon(oracle.bundled("nyt-guesses")), 6, ["gorge", "might", "wight"])
LOST = "stare light might night fight tight"
GAMES = [("adieu crane gorge", "gorge"), ("march light might", "might"), (LOST, "wight")]
WORDS = [words.split() for words, _ in GAMES]
DAYS = [date(2026, 3, day) for day in (11, 12, 13)]
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


def read(text):
    return read_log(WordFile("log"), RULES, text)


def summary(game):
    """The words and the answer, after checking any colours against the oracle's."""
    assert game.problem is None
    words = [row.guess for row in game.transcript.rows]
    lost_by_colours = game.transcript.rows[-1].colours not in (None, "GGGGG")
    answer = game.answer or ("wight" if lost_by_colours else words[-1])
    for guess, colours in game.transcript.rows:
        assert colours in (None, oracle.colours(guess, answer))
    return " ".join(words), answer


def each(layout, between="\n", head=""):
    """Write the three games. `layout` is a format, with the fields below."""
    texts = []
    for number, ((words, answer), day) in enumerate(zip(GAMES, DAYS, strict=True), 1020):
        played = words.split()
        rows = [(word, oracle.colours(word, answer)) for word in played]
        score = len(played) if played[-1] == answer else "X"
        fields = {
            "words": words,
            "answer": answer,
            "day": day,
            "number": number,
            "score": score,
            "seven": 7 if score == "X" else score,
            "if_lost": f" ({answer})" if score == "X" else "",
            "arrows": " -> ".join(played).upper(),
            "block": "\n".join(played),
            "numbered": "\n".join(f"{turn}. {word}" for turn, word in enumerate(played, 1)),
            "cells": ",".join([*played, *[""] * 6][:6]),
            "dashes": " | ".join([*played, *["-"] * 6][:6]),
            "misses": ",".join([*(word for word in played if word != answer), *[""] * 6][:6]),
            "typed": " ".join(f"{word}:{marks}" for word, marks in rows),
            "rows": "\n".join(f"{word} {marks}" for word, marks in rows),
            "stacked": "\n".join(f"{word}\n{marks}" for word, marks in rows),
            "grid": "\n".join(marks.translate(SQUARES) for _, marks in rows),
            "shared": "\n".join(f"{m.translate(SQUARES)} {word.upper()}" for word, m in rows),
            "spaced": "\n\n".join(f"{m.translate(SQUARES)} {word}" for word, m in rows),
            "dated_rows": "\n".join(f"{day},{word},{marks}" for word, marks in rows),
            "turn_rows": "\n".join(f"{t},{word},{answer}" for t, word in enumerate(played, 1)),
        }
        texts.append(layout.format(**fields))
    return head + between.join(texts) + "\n"


SIX = "guess 1,guess 2,guess 3,guess 4,guess 5,guess 6"
UNDATED = [
    each("{words}{if_lost}"),
    each("{words}{if_lost}", "\n\n", head="My Wordle results\n\n"),
    each("{arrows}, answer: {answer}  # not bad", head="# a comment\n"),
    each("{number} {words} {score}/6{if_lost}"),
    each("Wordle #{number}: {words}{if_lost}"),
    each("{answer}: {words}."),
    each("{words} = {answer}"),
    each("{words} [{answer}]"),
    each("{day:%A}\n{block}\nAnswer: {answer}"),
    each("\x1b[32m{words}\x1b[0m{if_lost}", head="```\n"),
    each("{answer},{cells}", head="sep=,\n"),
    each("{cells},{answer},{seven}"),
    each("{typed}"),
    each("{block}\nAnswer: {answer}", "\n\n"),
    each("Answer: {answer}\n{block}", "\n\n"),
    each("Game {number}\n{numbered}\nThe answer was {answer}"),
    each("{rows}", "\n\n"),
    each("{stacked}", "\n\n"),
    each("Wordle {number:,} {score}/6\n\n{shared}", "\n\n"),
    each("Wordle {number:,} {score}/6\n{spaced}\nTough\nthat was a close one!", "\n"),
    each("Wordle {number:,} {score}/6\n\n{grid}\n\n{words}", "\n\n"),
    each("Wordle {number:,} {score}/6\n{block}\n{grid}", "\n\n"),
    each("{shared}\nWordle {number:,} {score}/6", "\n\n"),
    each("{cells},{answer}", head="First,Second,Third,Fourth,Fifth,Sixth,Word\n"),
    each("{answer},{score},{misses}", head=f"Solution,Result,{SIX}\n"),
    each("{answer},{cells}", head="Lösung,V1,V2,V3,V4,V5,V6\n"),
    each("{turn_rows}", head="turn,guess,answer\n"),
    each("| {dashes} | {answer} |", head="| 1 | 2 | 3 | 4 | 5 | 6 | Answer |\n|---|---|\n"),
    json.dumps([{"answer": answer, "guesses": words.split()} for words, answer in GAMES]),
    "\n".join(json.dumps({"target": answer, "path": words}) for words, answer in GAMES),
    json.dumps({answer: words.split() for words, answer in GAMES}, indent=1),
    json.dumps(
        [[[w, oracle.colours(w, answer)] for w in words.split()] for words, answer in GAMES]
    ),
]
DATED = [
    each("{day} {words}{if_lost}"),
    each("{day:%d/%m/%Y};{number};{words};{answer}"),
    each("{day:%A, %B %d, %Y}: {typed}"),
    each("{day:%d %b %Y}\n{rows}"),
    each("{dated_rows}"),
    each("[{day:%m/%d/%y}, 08:15] Sarah: Wordle {number:,} {score}/6\n\n{shared}"),
    each("{day},{cells},{answer},FALSE,March", head=f"Season\n\nDate,{SIX},Answer,Hard,Month\n"),
    each('{day},{words},"Wordle {number} {score}/6\n\n{grid}"', head="date,guesses,share\n"),
    each("{day}\t{seven}\t{words}\t{answer}", head="date\tguesses\twords\tanswer\n"),
    each("{dated_rows}", head="date,word,colours\n"),
]


@pytest.mark.parametrize("text", UNDATED + DATED, ids=range(len(UNDATED + DATED)))
def test_every_layout_gives_the_same_games(text):
    games = read(text).games
    assert list(map(summary, games)) == GAMES
    assert [game.date for game in games] == (DAYS if text in DATED else [None] * 3)


def test_a_month_with_no_year_is_no_guess():
    (game,) = read("March 5 adieu crane gorge").games
    assert (summary(game), game.date) == (GAMES[0], None)


@pytest.mark.parametrize(
    ("text", "modes"),
    [
        ("adieu gorge hard\nadieu gorge\nadieu gorge (ultra-hard mode)", [1, None, 2]),
        ("adieu gorge hard 2/6", [1]),
        ("adieu gorge 2/6*\nadieu gorge 2/6", [1, 0]),
        ("mode,words\nhard,adieu gorge\nNormal,adieu gorge\n,adieu gorge", [1, 0, None]),
        ('[{"hardMode": true, "guesses": ["adieu", "gorge"]}]', [1]),
    ],
)
def test_each_game_has_its_own_mode(text, modes):
    found = [game.transcript.mode for game in read(text).games]
    assert [mode and mode.value for mode in found] == modes


@pytest.mark.parametrize(
    ("doubtful", "reason"),
    [
        ("adieu crnae gorge", "'crnae' is not in"),
        ("adieu cran gorge", "does not have 5 letters"),
        ("adieu crane gorge was not so bad at all", "does not have 5 letters"),
        ("adieu:BBXYB gorge:GGGGG", "not a colour"),
        ("adieu crane gorge 4/6", "score is 4, but it has 3"),
        (f"{LOST} X/6", "needs its colours, or its answer"),
        (f"{LOST} 7", "needs its colours, or its answer"),
        ("2026-03-01,adieu,gorge,FALSE", "Add a header"),
        (f"{LOST} ❌", "needs its colours, or its answer"),
        (f"{LOST} lost", "needs its colours, or its answer"),
        ("adieu:BBBYB gorge:GGGGG X/6", "its last guess wins"),
        ("adieu crane answer: gorgx", "The answer 'gorgx'"),
        ("2026-03-01 gorge", "may be only the answer"),
        ("Wordle 1,234 4/6", "no guesses"),
    ],
)
def test_a_doubtful_game_is_named_and_spoils_no_other(doubtful, reason):
    first, skipped, last = read(f"adieu crane gorge\n{doubtful}\n1 adieu gorge 2/6").games
    assert skipped.place == "line 2"
    assert reason in skipped.problem
    assert [summary(first), summary(last)] == [GAMES[0], ("adieu gorge", "gorge")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Daily games\nadieu gorge\ncrane gorge", "may be a title"),
        ("adieu\ncran\ngorge\n\nadieu\ngorge", "does not have 5 letters"),
        ("\n".join(WORDS[0] * 3), "too many for one game"),
        ("great start\n\n" + each("Wordle {number} {score}/6\n{shared}"), "may be chat"),
        (f"{SIX}\nadieu,,gorge\nadieu,crane,gorge", "nothing under 'guess 2'"),
        ("guess 1,guess 2\nadieu,crane,gorge", "no heading"),
        ("mode,words\nnightmare,adieu gorge", "'nightmare' under 'mode'"),
        ("date,word\n2026-03-01,gorge\n2026-03-02,might", "may be only the answer"),
        (f"X,{LOST}\n3,adieu crane gorge", "It was lost"),
        (f"7,{LOST}\n3,adieu crane gorge\n2,adieu gorge", "It was lost"),
    ],
)
def test_the_first_game_is_not_guessed_at(text, reason):
    assert reason in read(text).games[0].problem


def test_one_word_wins_at_once_if_other_games_open_with_it():
    games = read("crane gorge\ncrane\ncrane might").games
    assert [summary(game)[0] for game in games] == ["crane gorge", "crane", "crane might"]


@pytest.mark.parametrize(
    "text", ["start,first,gorge", "12,start,score", "crane,gorge\nstart,score"]
)
def test_a_game_of_words_that_are_headings_too_is_no_header(text):
    assert summary(read(text).games[-1])[0].startswith("start ")


def test_a_full_board_of_words_alone_is_noted_unless_the_log_shows_its_losses():
    (note,) = read(f"adieu gorge\n{LOST}").notes
    assert note.startswith("took 1 game of 6 words as won (line 2)")
    assert read(f"{LOST} 6/6").notes == read(f"{LOST}\n{LOST} (wight)").notes == ()


def test_what_is_passed_over_is_noted():
    assert read("My Wordle results\nadieu gorge").notes == (
        "passed over the text 'My Wordle results' (line 1)",
    )
    assert read("Season\nwords,score,coffee\nadieu gorge,2,black").notes == (
        "skipped the title 'Season'",
        "did not use the column 'coffee'",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("guess 1,best 1\nadieu,crane", "order of the guesses"),
        ('date,words\n2026-03-01,"adieu gorge\n2026-03-02,crane gorge', "line 2: not readable"),
        ('{"format": "wordle-tree-games", "version": 2, "games": []}', "Upgrade"),
        ('{"format": "wordle-tree-games", "version": 1}', "damaged"),
        ('{"format": "wordle-tree-games", "version": 1, "games": [', "not valid JSON"),
        ('{"format": "wordle-tree", "version": 1}', "not a tree"),
        ("adieu\0gorge", "--encoding"),
    ],
)
def test_a_fault_of_the_whole_file_is_an_error(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    "damage",
    [{"mode": "easy"}, {"words": "adieu"}, {"date": "1/2/26"}, {"colours": ["GGGGG"]}],
    ids=str,
)
def test_a_damaged_saved_game_spoils_no_other(damage):
    sound = {"words": WORDS[0], "mode": "normal", "from a later site": 1}
    content = {"format": "wordle-tree-games", "version": 1, "games": [sound | damage, sound]}
    damaged, other = read(json.dumps(content)).games
    assert "damaged" in damaged.problem
    assert summary(other) == GAMES[0]
