"""From another solver's games to a verified tree."""

from pathlib import Path

from wordle_tree.arrays import Array
from wordle_tree.building.build import complete
from wordle_tree.errors import NoTreeError
from wordle_tree.inputs.reading import Inputs
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.progress import Progress
from wordle_tree.text import count_of, name_some
from wordle_tree.transcripts.game_lines import read_game_lines
from wordle_tree.tree.format import Method, Tree

IMPORTED = "imported"


def import_tree(inputs: Inputs, path: Path, progress: Progress) -> Tree:
    board, puzzle, settings = inputs.board, inputs.board.puzzle, inputs.settings
    games, listing = read_game_lines(path, inputs.lexicon, settings.encoding)
    if missing := [word for word in puzzle.answers if word not in games]:
        raise listing.error(
            f"it has {count_of(len(games), 'game')}, but none for {name_some(missing)}. "
            "Name the lists that the tree was made for, with --lists or --answers."
        )
    if others := sorted(games.keys() - {*puzzle.answers}):
        words = f"{count_of(len(others), 'word')} not among the answers ({name_some(others, 3)})"
        listing.note(f"skipped the games of {words}")
    late = [word for word in puzzle.answers if len(games[word]) > puzzle.max_guesses]
    if late and not settings.allow_losses:
        raise NoTreeError(
            f"{path.name} needs more than {puzzle.max_guesses} guesses for {name_some(late)}. "
            "Add --allow-losses, or raise --max-guesses."
        )

    def choose(words: Array, played: Played) -> int:
        moves = {games[puzzle.guesses[word]][len(played)]: puzzle.guesses[word] for word in words}
        (move, answer), *rivals = moves.items()
        if rivals:
            raise listing.error(
                f"it is not a tree. After the same colours, guess {len(played) + 1} is {move} "
                f"for {answer}, but {rivals[0][0]} for {rivals[0][1]}."
            )
        return board.index[move]

    root = grow(board, board.answers, choose, ask_for_singles=True)
    inputs.notes.extend(listing.reading.notes)
    return complete(inputs, root, "unproven", progress, Method(IMPORTED))
