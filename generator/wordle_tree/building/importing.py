"""From another solver's games to a verified tree."""

from pathlib import Path

from wordle_tree.arrays import Array
from wordle_tree.building.build import Built, complete
from wordle_tree.errors import NoTreeError
from wordle_tree.inputs.reading import Inputs
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.progress import Progress
from wordle_tree.text import count_of, name_some
from wordle_tree.transcripts.solver_games import SolverGames
from wordle_tree.transcripts.solver_trees import read_solver_tree
from wordle_tree.tree.format import Method, Node

IMPORTED = "imported"


def import_tree(inputs: Inputs, path: Path, progress: Progress) -> Built:
    """Read a solver's game for every answer, make one tree of them, and verify it."""
    answers = inputs.puzzle.answers
    solver = read_solver_tree(path, inputs.lexicon, answers, inputs.settings.encoding)
    _check_every_answer_is_won(solver, inputs)
    root = _tree_of(solver, inputs.board)
    tree = complete(inputs, root, "unproven", progress, Method(IMPORTED))

    notes = list(solver.notes)
    if others := sorted(solver.games.keys() - set(answers)):
        count = count_of(len(others), "word")
        notes.append(f"skipped the games of {count} not among the answers ({name_some(others, 3)})")
    return Built(tree, [*inputs.notes, *(f"{path.name}: {note}." for note in notes)])


def _check_every_answer_is_won(solver: SolverGames, inputs: Inputs) -> None:
    answers = inputs.puzzle.answers
    if missing := [word for word in answers if word not in solver.games]:
        raise solver.file.error(
            f"it has {count_of(len(solver.games), 'game')}, but none for {name_some(missing)}. "
            "Name the lists that the tree was made for, with --lists or --answers."
        )
    cap = inputs.puzzle.max_guesses
    late = [word for word in answers if len(solver.games[word]) > cap]
    if late and not inputs.settings.allow_losses:
        raise NoTreeError(
            f"{solver.file.name} needs more than {cap} guesses for {name_some(late)}. "
            "Add --allow-losses, or raise --max-guesses."
        )


def _tree_of(solver: SolverGames, board: Board) -> Node:
    """Grow the tree. All the games that have seen the same colours must make the same move."""

    def choose(words: Array, played: Played) -> int:
        turn = len(played)
        answers = [board.puzzle.guesses[word] for word in words]
        move = solver.games[answers[0]][turn]
        for answer in answers:
            other_move = solver.games[answer][turn]
            if other_move != move:
                raise solver.file.error(
                    f"it is not a tree. After the same colours, guess {turn + 1} is {move} "
                    f"for {answers[0]}, but {other_move} for {answer}."
                )
        return board.index[move]

    return grow(board, board.answers, choose, ask_for_singles=True)
