"""`replay` plays answers. A file that holds anything else is refused, with its layout named."""

import pytest

import oracle
import wordle_tree
from conftest import DEFAULT_TREE
from wordle_tree import InputError

GAMES = [["crane", "moist", "pudgy"], ["crane", "bacon"], ["crane", "split", "whelk"]]
OTHER_OPENERS = [["adieu", "moist", "pudgy"], ["slate", "bacon"], ["crane", "split", "whelk"]]
GRID = "⬛⬛🟨⬛⬛\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


@pytest.fixture
def replay(default_tree, tmp_path):
    def call(content):
        (tmp_path / "log.txt").write_text(content, "utf-8")
        return wordle_tree.replay(default_tree, tmp_path / "log.txt")

    return call


def under_its_answer(game, end=""):
    return "\n\t".join([game[-1], *game]) + end


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(under_its_answer(game, f"\n\t{len(game)}") for game in GAMES),
        "\n".join(map(under_its_answer, OTHER_OPENERS)),
        "\n\n".join(map(under_its_answer, OTHER_OPENERS[:2])),
        "\n\n".join(map("\n".join, GAMES)),
        "\n".join(word for game in [*GAMES, ["crane", "mirth"]] for word in game),
        "\n".join(f"2024-03-0{n + 1},{word}" for n, game in enumerate(GAMES) for word in game),
        "\n".join(f"#{n + 1},{word}" for n, game in enumerate(GAMES) for word in game),
    ],
    ids=["counted", "indented", "two games", "blank lines", "no gaps", "dated", "numbered"],
)
def test_a_log_of_guesses_is_refused(replay, content):
    with pytest.raises(InputError, match="only the answers are wanted"):
        replay(content)


def test_blocks_that_may_be_games_are_noted(replay):
    games = replay("\n\n".join(map("\n".join, OTHER_OPENERS)))
    assert "if each block of lines is a game" in " ".join(games.notes)


def test_numbered_answers_may_repeat_often(replay):
    words = ["crane", "moist"] * 4
    games = replay("\n".join(f"#{n + 1},{word}" for n, word in enumerate(words)))
    assert games["answer"].to_list() == words


def test_answers_in_weeks_are_no_games(replay):
    words = oracle.bundled("original-answers")[::100]
    weeks = [words[start : start + 7] for start in range(0, len(words), 7)]
    games = replay("\n\n".join(map("\n".join, weeks)))
    assert games["answer"].to_list() == words
    assert "block" not in " ".join(games.notes)


@pytest.mark.parametrize(
    "content",
    [
        f"[3/1/24, 08:12] Ann: Wordle 986 3/6\n\n{GRID}\n[3/1/24, 08:15] Bob: that was tough",
        f"Wordle 986 3/6\n{GRID}\n\nWordle 987 3/6\n{GRID}",
        "tough\n" + ":black_large_square:" * 4 + ":large_green_square:\nlucky",
    ],
    ids=["chat", "shares", "codes"],
)
def test_a_chat_log_is_refused(replay, content):
    with pytest.raises(InputError, match="a row of a shared game"):
        replay(content)


@pytest.mark.parametrize("content", [GRID, "12345\n67890", "qwxzy\nzzzzz"])
def test_a_file_with_no_word_of_the_game_is_refused(replay, content):
    with pytest.raises(InputError, match="nothing in it is a word of the game"):
        replay(content)


def test_a_diary_may_keep_its_grids_in_a_column(replay):
    games = replay("date,word,last row\n2024-03-01,state,🟩🟩🟩🟩🟩\n2024-03-02,flame,⬛🟩🟩🟩🟩")
    assert games["answer"].to_list() == ["state", "flame"]


@pytest.mark.parametrize("mark", ["X", "x", "DNF", "lost", "X/6"])
def test_the_mark_of_a_lost_game_is_no_word(replay, cli, mark):
    words = ["state", "flame", "hunch", "teary"]
    rows = ["4,", f"{mark},", *(f"3,{word}" for word in words)]
    dated = [f"2024-03-0{n + 1},{row}" for n, row in enumerate(rows)]
    games = replay("\n".join(["Date,Tries,Answer", *dated]))
    assert games["answer"].to_list() == words
    assert "log.txt: skipped 2 entries with no word." in games.notes
    said = cli("replay", "log.txt", "--tree", DEFAULT_TREE).err
    assert said.splitlines() == [f"Note: {note}" for note in games.notes]


def test_a_word_that_has_slipped_into_the_next_column(replay):
    with pytest.raises(InputError, match="line 3: its word is in another column"):
        replay("Tries,Answer\n4,state\nflame,\n3,hunch\n5,teary")
