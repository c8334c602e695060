"""What each refinement of `elimination-plus` is worth. It needs the wordfreq extra."""

from functools import partial

from timing import print_row
from wordle_tree.greedy import Greedy
from wordle_tree.inputs import read_inputs
from wordle_tree.results import results_table, stats_of
from wordle_tree.settings import Settings
from wordle_tree.strategies import STRATEGIES, Strategy, elimination_plus


def variant(weights: bool, places: bool, any_word: bool) -> Strategy:
    score = partial(elimination_plus, use_places=places)
    return Strategy(score, "", answers_only=not any_word, uses_weights=weights)


def main() -> None:
    inputs = read_inputs(Settings(lists="original", weights="wordfreq:en"))
    variants = {
        "`elimination`": STRATEGIES["elimination"],
        "No refinement": variant(False, False, False),
        "Weights only": variant(True, False, False),
        "Positions only": variant(False, True, False),
        "Any word only": variant(False, False, True),
        "All but weights": variant(False, True, True),
        "All but positions": variant(True, False, True),
        "All but any word": variant(True, True, False),
        "All three": variant(True, True, True),
    }
    print_row("Variant", "Opener", "Mean", "Weighted mean", "Worst", "Lost")
    for label, strategy in variants.items():
        root = Greedy(inputs.board, strategy, inputs.weights).tree()
        results = results_table(root, inputs.board.puzzle.answers).filter("listed")
        stats = stats_of(results, 6, inputs.answer_weights)
        means = f"{stats.total / stats.words:.3f}", f"{stats.weighted_mean:.3f}"
        print_row(label, root.guess, *means, stats.worst, stats.late)


if __name__ == "__main__":
    main()
