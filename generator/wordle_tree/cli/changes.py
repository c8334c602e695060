"""Printing what changed between two trees."""

from typing import Any

from wordle_tree.cli.console import print_fields
from wordle_tree.game.modes import Mode
from wordle_tree.text import name_some
from wordle_tree.tree.diff import Change, Diff
from wordle_tree.tree.format import Rules


def print_changes(changes: Diff) -> None:
    rules = Change(_described(changes.rules.old), _described(changes.rules.new))
    print_fields(
        [
            ("Answers", _counted(changes.answers.added, " added")),
            ("", _counted(changes.answers.removed, " removed")),
            ("Guesses", _counted(changes.guesses.added, " added")),
            ("", _counted(changes.guesses.removed, " removed")),
            ("Rules", _shown(rules)),
            ("Strategy", _shown(changes.strategy)),
            ("Optimal", _shown(changes.optimal)),
            ("Opener", _shown(changes.opener)),
            ("Total", _shown(changes.total, ",")),
            ("Mean", _shown(changes.mean, ".4f")),
            ("Worst", _shown(changes.worst)),
            ("Longer", _counted(_largest_first(changes.longer))),
            ("Shorter", _counted(_largest_first(changes.shorter))),
        ]
    )


def _described(rules: Rules) -> str:
    return f"{Mode.of(rules.hard, rules.ultra_hard)}, cap of {rules.max_guesses}"


def _shown(change: Change[Any], style: str = "") -> str:
    before = format(change.old, style)
    after = format(change.new, style)
    return f"{before} (unchanged)" if before == after else f"{before} -> {after}"


def _counted(items: list[str], verb: str = "") -> str:
    count = f"{len(items):,}{verb}"
    return f"{count}: {name_some(items)}" if items else count


def _largest_first(games: dict[str, Change[int]]) -> list[str]:
    words = sorted(games, key=lambda word: -abs(games[word].new - games[word].old))
    return [f"{word} {_shown(games[word])}" for word in words]
