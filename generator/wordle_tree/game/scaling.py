"""Weights as the search takes them: whole numbers from 1 to 255."""

from collections.abc import Sequence

HEAVIEST = 255  # so that a weight fits into a byte


def whole_weights(weights: Sequence[float]) -> tuple[int, ...]:
    """Whole weights in the same proportions: exactly if that is easy, and else by rounding.

    Small whole weights are kept. Halves are doubled, because a word with no weight of its own is
    given half of the least. Any others are scaled so that the largest is HEAVIEST.
    """
    top = max(weights)
    for factor in (1, 2):
        are_whole = all(weight * factor % 1 == 0 for weight in weights)
        if are_whole and top * factor <= HEAVIEST:
            return tuple(int(weight * factor) for weight in weights)
    return tuple(max(round(weight * HEAVIEST / top), 1) for weight in weights)
