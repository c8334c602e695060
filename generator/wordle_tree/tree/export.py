"""A tree in the formats that other tools read."""

from collections.abc import Callable

from wordle_tree.spreadsheet import to_csv
from wordle_tree.tree.format import Tree, walk
from wordle_tree.tree.games import Rows, all_games


def _games(tree: Tree, with_fallback: bool) -> list[Rows]:
    games = all_games(tree.root)
    words = tree.guesses if with_fallback else tree.answers
    return [games[word] for word in words if word in games]


def _paths(tree: Tree, with_fallback: bool) -> str:
    """A line for each game, such as `salet,courd,nymph,whiff`."""
    lines = (",".join(row.guess for row in rows) for rows in _games(tree, with_fallback))
    return "".join(f"{line}\n" for line in lines)


def _text(tree: Tree, with_fallback: bool) -> str:
    """A line for each game, such as `salet BBBBB1 courd GGGGG2`, in the order of the colours."""
    lines = []
    for rows in sorted(_games(tree, with_fallback), key=lambda rows: [row.colours for row in rows]):
        turns = (f"{row.guess} {row.colours}{turn}" for turn, row in enumerate(rows, 1))
        lines.append(" ".join(turns))
    return "".join(f"{line}\n" for line in lines)


def _csv(tree: Tree, with_fallback: bool) -> str:
    games = _games(tree, with_fallback)
    listed = set(tree.answers)
    header = ["answer", "guesses", "listed"]
    for turn in range(1, max(map(len, games)) + 1):
        header += [f"guess_{turn}", f"colours_{turn}"]
    lines = []
    for rows in games:
        answer = rows[-1].guess
        cells: list[object] = [answer, len(rows), answer in listed]
        for row in rows:
            cells += [row.guess, row.colours]
        lines.append(cells + [""] * (len(header) - len(cells)))
    return to_csv(header, lines)


def _dot(tree: Tree, with_fallback: bool) -> str:
    """A Graphviz graph, with a box for each position."""
    lines = ["digraph wordle {", "  rankdir=LR;", "  node [shape=box];"]
    numbers: dict[Rows, int] = {}
    for rows, node in walk(tree.root):
        if node.fallback and not with_fallback:
            continue
        numbers[rows] = len(numbers)
        label = node.guess.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        style = ", style=dashed" if node.fallback else ""
        lines.append(f'  n{numbers[rows]} [label="{label}"{style}];')
        if rows:
            parent = numbers[rows[:-1]]
            lines.append(f'  n{parent} -> n{numbers[rows]} [label="{rows[-1].colours}"];')
    return "\n".join([*lines, "}", ""])


FORMATS: dict[str, Callable[[Tree, bool], str]] = {
    "paths": _paths,
    "text": _text,
    "csv": _csv,
    "dot": _dot,
}
