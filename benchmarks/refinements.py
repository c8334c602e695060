"""What each refinement of `elimination-plus` is worth. It needs the wordfreq extra."""

from collections.abc import Callable
from functools import partial
from typing import Any

from timing import print_row
from wordle_tree.greedy.chooser import Greedy
from wordle_tree.greedy.scores import elimination_plus
from wordle_tree.greedy.strategies import STRATEGIES, Strategy
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.tree.stats import game_lengths, stats_of


def variant(weights: bool, places: bool, any_word: bool) -> Strategy:
    class Variant(Strategy):
        @property
        def score(self) -> Callable[..., Any]:
            return partial(elimination_plus, use_places=places)

    return Variant("", "", answers_only=not any_word, uses_weights=weights)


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
        stats = stats_of(game_lengths(root), inputs.board.puzzle.answers, 6, inputs.answer_weights)
        means = f"{stats.total / stats.words:.3f}", f"{stats.weighted_mean:.3f}"
        print_row(label, root.guess, *means, stats.worst, stats.late)


if __name__ == "__main__":
    main()
