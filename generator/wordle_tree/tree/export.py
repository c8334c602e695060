"""A tree in the formats that other tools read."""

from collections.abc import Callable

from wordle_tree.game.rules import Row
from wordle_tree.spreadsheet import to_csv
from wordle_tree.tree.format import Tree, walk
from wordle_tree.tree.games import Game, all_games


def _games(tree: Tree, with_fallback: bool) -> list[Game]:
    games = all_games(tree.root)
    return [
        games[word] for word in (tree.guesses if with_fallback else tree.answers) if word in games
    ]


def _paths(tree: Tree, with_fallback: bool) -> str:
    return "".join(
        ",".join(row.guess for row in game) + "\n" for game in _games(tree, with_fallback)
    )


def _text(tree: Tree, with_fallback: bool) -> str:
    return "".join(
        " ".join(f"{row.guess} {row.colours}{turn}" for turn, row in enumerate(game, 1)) + "\n"
        for game in sorted(
            _games(tree, with_fallback), key=lambda game: [row.colours for row in game]
        )
    )


def _csv(tree: Tree, with_fallback: bool) -> str:
    games, listed = _games(tree, with_fallback), set(tree.answers)
    turns = max(map(len, games))
    header = ["answer", "guesses", "listed"]
    header += [f"{kind}_{turn}" for turn in range(1, turns + 1) for kind in ("guess", "colours")]
    rows = (
        [game[-1].guess, len(game), game[-1].guess in listed]
        + [cell for row in game for cell in row]
        + ["", ""] * (turns - len(game))
        for game in games
    )
    return to_csv(header, rows)


def _dot(tree: Tree, with_fallback: bool) -> str:
    lines = ["digraph wordle {", "  rankdir=LR;", "  node [shape=box];"]
    numbers: dict[tuple[Row, ...], int] = {}
    for rows, node in walk(tree.root):
        if node.fallback and not with_fallback:
            continue
        number = numbers[rows] = len(numbers)
        label = node.guess.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        lines.append(f'  n{number} [label="{label}"{", style=dashed" * node.fallback}];')
        if rows:
            lines.append(f'  n{numbers[rows[:-1]]} -> n{number} [label="{rows[-1].colours}"];')
    return "\n".join([*lines, "}", ""])


FORMATS: dict[str, Callable[[Tree, bool], str]] = {
    "paths": _paths,
    "text": _text,
    "csv": _csv,
    "dot": _dot,
}
