"""Weights as the search takes them: whole numbers from 1 to 255."""

from collections.abc import Sequence

HEAVIEST = 255


def whole_weights(weights: Sequence[float]) -> tuple[int, ...]:
    """Keep them if they are whole, double them if that makes them so, and else scale and round."""
    top = max(weights)
    for factor in (1, 2):  # the floor for a word with no weight is half of one
        if top * factor <= HEAVIEST and all(weight * factor % 1 == 0 for weight in weights):
            return tuple(int(weight * factor) for weight in weights)
    return tuple(max(round(weight * HEAVIEST / top), 1) for weight in weights)
