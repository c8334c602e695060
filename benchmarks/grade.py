"""Grading a solver's games and a player's, and ten times as many."""

import json
import random
import resource
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import wordle_tree
from timing import WORDLE_TREE, print_row, run
from wordle_tree.game.rules import colour

POPULAR_OPENERS = """adieu stare slate audio raise crane arise irate train great heart house least
    trace aisle salet crate tears arose later soare roate about ocean steam dream share saint
    alert ouija""".split()  # noqa: SIM905
SOLVERS = "entropy", "letter-rank"  # a strong one, and a weak one that meets more positions
PLAYER_GAMES = 1_000
SHARE_OF_PROBES = 0.3  # of second guesses, for which a player takes any word that comes to mind
MOST_SECONDS_FOR_SOLVER = 5
MOST_SECONDS_FOR_PLAYER = 20


@cache
def groups_of(guess: str, words: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for word in words:
        groups[colour(guess, word)].append(word)
    return {colours: tuple(group) for colours, group in groups.items()}


def games_of_a_player(answers: list[str], count: int) -> Iterator[list[str]]:
    """After a popular opener, this player mostly guesses any word that is still possible."""
    chance = random.Random(0)
    for _ in range(count):
        answer = chance.choice(answers)
        game = [chance.choice(POPULAR_OPENERS)]
        left = tuple(answers)
        while game[-1] != answer:
            left = groups_of(game[-1], left)[colour(game[-1], answer)]
            is_probe = len(game) == 1 and chance.random() < SHARE_OF_PROBES
            game.append(chance.choice(answers if is_probe else left))
        yield game


def time_grading(label: str, log: Path) -> float:
    """Print a row, and return the processor time of the whole command."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = run(*WORDLE_TREE, "grade", log, "--json")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = (after.ru_utime - before.ru_utime) + (after.ru_stime - before.ru_stime)
    grade = json.loads(done.output)
    cells = f"{done.seconds:.1f} s", f"{seconds:.1f} s", f"{done.megabytes:.0f} MB"
    print_row(label, f"{grade['games']:,}", *cells, "yes" if grade["exact"] else "no")
    return seconds


def main() -> None:
    answers = list(wordle_tree.load().answers)
    misses = []
    print_row("Log", "Games", "Time", "Processor time", "Memory", "All proven")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for strategy in SOLVERS:
            tree = wordle_tree.build(strategy=strategy, allow_losses=True, fallback=False)
            wordle_tree.publish(tree, folder / strategy, site=False)
            if time_grading(f"The `{strategy}` tree", folder / strategy) > MOST_SECONDS_FOR_SOLVER:
                misses.append(f"{strategy} took over {MOST_SECONDS_FOR_SOLVER} s")

        seconds = []
        for count in (PLAYER_GAMES, 10 * PLAYER_GAMES):
            log = folder / "games.txt"
            log.write_text("\n".join(map(" ".join, games_of_a_player(answers, count))))
            seconds.append(time_grading(f"A player with {len(POPULAR_OPENERS)} openers", log))
    if seconds[0] > MOST_SECONDS_FOR_PLAYER:
        misses.append(f"the player's games took over {MOST_SECONDS_FOR_PLAYER} s")
    if seconds[1] > 10 * seconds[0]:
        misses.append("ten times the games took over ten times as long")
    if misses:
        sys.exit(f"Too slow: {'; '.join(misses)}.")


if __name__ == "__main__":
    main()
