"""Other solvers' trees, as a line for each game.

A line is the guesses up to the answer, or Alex Selby's `salet BBBBB1 courd GGGGG2`. There, each
colouring has its turn's number, so the start of a line may be blank if it repeats the line above.
"""

import re
from pathlib import Path

from wordle_tree.game.rules import colour
from wordle_tree.game.vocabulary import Vocabulary
from wordle_tree.lists.listing import Listing
from wordle_tree.lists.reader import text_of
from wordle_tree.spreadsheet import from_text

_TOKEN = re.compile(r'[^\s,;|"]+')


def read_game_lines(
    path: Path, known: Vocabulary, encoding: str
) -> tuple[dict[str, list[str]], Listing]:
    """Return the guesses for each answer."""
    listing, marks = (
        Listing(path.name),
        re.compile(rf"([BYG]{{{known.length}}})(\d*)", re.IGNORECASE),
    )
    games: dict[str, list[str]] = {}
    game: list[str] = []
    for number, line in enumerate(text_of(path, encoding).split("\n"), 1):
        tokens = [from_text(token) for token in _TOKEN.findall(line)]
        if not tokens or line.lstrip().startswith("#"):
            continue
        strange = [token for token in tokens if not (known.find(token) or marks.fullmatch(token))]
        if not games and any(len(token) != known.length for token in strange):
            listing.note(f'skipped the title "{" ".join(tokens)[:60]}"')
            continue
        if strange:
            problem = f"{strange[0]!r} is not an allowed guess. Name the tree's lists."
            raise listing.error(problem, number)

        above, game, stated, has_word = game, [], {}, False
        for token in tokens:
            if word := known.find(token):
                game, has_word = [*game, word], True
            elif found := marks.fullmatch(token):
                turn = int(found[2][:4] or len(game))
                blank = turn - len(game)
                if not 0 <= blank <= len(above) or not turn or (blank and len(game) > has_word):
                    raise listing.error(f"{token} does not follow from the line above.", number)
                game, has_word = above[:blank] + game, False
                stated[turn] = found[1].upper()
        for turn, shown in stated.items():
            if colour(game[turn - 1], game[-1]) != shown:
                raise listing.error(f"{game[-1]} does not give {game[turn - 1]} {shown}.", number)
        if game[-1] in game[:-1] or games.setdefault(game[-1], game) != game:
            raise listing.error(f"{game[-1]} is won twice, in different ways.", number)
    if not games:
        raise listing.error(
            "it has no games. Give a line for each, such as salet,courd,nymph, as "
            "`export --format paths` writes them. A tree.json needs no import."
        )
    return games, listing
