"""What each refinement of `elimination-plus` is worth. It needs the wordfreq extra."""

from dataclasses import dataclass
from functools import partial

from timing import print_row
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.greedy.chooser import Greedy
from wordle_tree.greedy.scores import Score, elimination_plus
from wordle_tree.greedy.strategies import STRATEGIES, Strategy
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.tree.stats import game_lengths, stats_of


@dataclass(frozen=True)
class Variant(Strategy):
    """`elimination-plus`, with or without telling green from yellow."""

    use_places: bool = True

    @property
    def score(self) -> Score:
        return partial(elimination_plus, use_places=self.use_places)


def variant(
    name: str, *, weights: bool = False, places: bool = False, any_word: bool = False
) -> Strategy:
    """`elimination-plus` with only the refinements that are named."""
    return Variant(name, "", answers_only=not any_word, uses_weights=weights, use_places=places)


VARIANTS = (
    STRATEGIES["elimination"],
    variant("No refinement"),
    variant("Weights only", weights=True),
    variant("Places only", places=True),
    variant("Any word only", any_word=True),
    variant("All but weights", places=True, any_word=True),
    variant("All but places", weights=True, any_word=True),
    variant("All but any word", weights=True, places=True),
    variant("All three", weights=True, places=True, any_word=True),
)


def main() -> None:
    inputs = read_inputs(Settings(lists="original", weights="wordfreq:en"))
    answers = inputs.board.puzzle.answers
    print_row("Variant", "Opener", "Mean", "Weighted mean", "Worst", "Lost")
    for strategy in VARIANTS:
        root = Greedy(inputs.board, strategy, inputs.weights).tree()
        stats = stats_of(game_lengths(root), answers, USUAL_CAP, inputs.answer_weights)
        mean = f"{stats.total / stats.words:.3f}"
        weighted_mean = f"{stats.weighted_mean:.3f}"
        print_row(strategy.name, root.guess, mean, weighted_mean, stats.worst, stats.late)


if __name__ == "__main__":
    main()
