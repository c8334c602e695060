"""The shape of `tree.json`, and reading and writing it."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective as Aim
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.rules import LONGEST_GAME, MAX_LENGTH, MIN_LENGTH, Row
from wordle_tree.game.scaling import whole_weights

FORMAT: Literal["wordle-tree"] = "wordle-tree"
VERSION = 3  # the newest; a tree is written in the oldest that has all its fields
DEFAULT_PATH = Path("output", "tree.json")
MAX_FILE_BYTES = 256 << 20

Optimality = Literal["unproven", "for-opener", "proven"]
Colours = Annotated[str, Meta(pattern="^[BYG]+$")]


class Node(Struct, omit_defaults=True, gc=False):
    """A position: what to guess, and where each colouring of that guess leads."""

    guess: str
    left: Annotated[int, Meta(ge=0, description="Listed answers still possible here.")]
    fallback: Annotated[bool, Meta(description="Only unlisted words lead here.")] = False
    next: dict[Colours, "Node"] = {}


class Rules(Struct, omit_defaults=True):
    """The game that the tree plays."""

    word_length: Annotated[int, Meta(ge=MIN_LENGTH, le=MAX_LENGTH)]
    hard: bool
    max_guesses: Annotated[int, Meta(ge=1, le=LONGEST_GAME)]
    fold: Annotated[dict[str, str], Meta(description="Letters that count as another.")] = {}
    ultra_hard: Annotated[bool, Meta(description="Every guess could be the answer.")] = False


class Method(Struct):
    """How the moves were chosen."""

    name: str
    candidates_only: bool = False
    endgame: int = 0


class Stats(Struct, omit_defaults=True):
    """Guesses needed over a set of words. Means are rounded to four decimals."""

    words: int
    total: int
    mean: float
    worst: int
    late: Annotated[int, Meta(description="Words that need more than rules.max_guesses.")]
    distribution: Annotated[dict[int, int], Meta(description="Words by guesses needed.")]
    weighted_mean: float | None = None
    over_six: Annotated[
        int | None, Meta(description="Words that a game of six loses, if a higher cap hides any.")
    ] = None


class Objective(Struct):
    """What `optimal` is a claim about: the fewest losses, and then the lowest total."""

    weighted: Annotated[bool, Meta(description="Both count each answer by its weight.")] = False
    never_lose: Annotated[bool, Meta(description="Losses count every allowed word alike.")] = False
    opening: Annotated[list[str], Meta(description="The first words, if several were fixed.")] = []
    lost: Annotated[list[str], Meta(description="The words that count as lost.")] = []
    history: Annotated[str, Meta(description="The past answers that gave the weights.")] = ""


class Tree(Struct, kw_only=True, omit_defaults=True, dict=True):
    """A complete strategy, with the lists and rules that it was built for."""

    format: Literal["wordle-tree"]
    version: Literal[1, 2, 3]
    optimal: Optimality
    rules: Rules
    strategy: Method
    objective: Objective | None = None
    stats: Annotated[Stats, Meta(description="Over the listed answers.")]
    fallback: Annotated[
        Stats | None, Meta(description="Over the other guesses, if all are reached.")
    ]
    root: Node
    answers: Annotated[list[str], Meta(min_length=1)]
    guesses: list[str]
    vocabulary: Annotated[
        list[str] | None,
        Meta(description="The guesses that may be played while an answer is left."),
    ] = None
    weights: Annotated[
        list[Annotated[float, Meta(gt=0)]] | None, Meta(description="One for each answer.")
    ]
    spellings: Annotated[
        dict[str, str] | None, Meta(description="The proper form of each word that was folded.")
    ] = None

    def __repr__(self) -> str:
        return f"<Tree from {self.root.guess}: {self.stats.total} guesses, {self.optimal}>"


def is_proven_under_its_weights(tree: Tree) -> bool:
    """Whether its claim is about the objective of advice: the listed answers, by their weights."""
    objective = tree.objective or Objective()
    is_same = objective.weighted == bool(tree.weights) and not objective.never_lose
    return is_same and tree.optimal != "unproven"


def mode_of(tree: Tree) -> Mode:
    return Mode.of(tree.rules.hard, tree.rules.ultra_hard)


def puzzle_of(tree: Tree) -> Puzzle:
    """What its claim is about."""
    stated = tree.objective or Objective()
    weights = whole_weights(tree.weights) if stated.weighted and tree.weights else None
    aim = Aim(weights, stated.never_lose, bool(stated.lost))
    vocabulary = None if tree.vocabulary is None else tuple(sorted(tree.vocabulary))
    lists = (*tree.answers,), (*tree.guesses,)
    return Puzzle(*lists, mode_of(tree), tree.rules.max_guesses, aim, vocabulary)


def weights_of(tree: Tree) -> dict[str, int]:
    """Of the listed answers, as advice counts them."""
    whole = whole_weights(tree.weights or [1] * len(tree.answers))
    return dict(zip(tree.answers, whole, strict=True))


def puzzle_for_advice(tree: Tree, mode: Mode) -> Puzzle:
    """For the listed answers, by the tree's weights."""
    aim = Aim(whole_weights(tree.weights) if tree.weights else None)
    return replace(puzzle_of(tree), mode=mode, objective=aim)


def lexicon_of(tree: Tree) -> Lexicon:
    return Lexicon(tree.guesses, tree.rules.fold, tree.spellings)


def walk(node: Node, rows: tuple[Row, ...] = ()) -> Iterator[tuple[tuple[Row, ...], Node]]:
    """Yield every position with the rows that lead to it, parents first."""
    yield rows, node
    for colours, child in node.next.items():
        yield from walk(child, (*rows, Row(node.guess, colours)))


def height(node: Node) -> int:
    return 1 + max(map(height, node.next.values()), default=0)


def encode(tree: Tree) -> bytes:
    """One field a line, so that `head` shows the summary."""
    optional = {field.name for field in msgspec.structs.fields(Tree) if not field.required}
    fields = [
        (name, value)
        for name, value in msgspec.structs.asdict(tree).items()
        if value is not None or name not in optional
    ]
    lines = [b'"%s":%s' % (name.encode(), msgspec.json.encode(value)) for name, value in fields]
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def schema() -> str:
    """The JSON Schema of a tree file, for other programs."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return msgspec.json.format(msgspec.json.encode(dialect | msgspec.json.schema(Tree))).decode()


class _Label(Struct):
    format: Any = None
    version: Any = None


def tree_file(path: str | os.PathLike[str]) -> Path:
    """A folder stands for the tree in it."""
    return Path(path, DEFAULT_PATH.name) if os.path.isdir(path) else Path(path)  # noqa: PTH112


def check_is_tree(tree: object) -> None:
    if not isinstance(tree, Tree):
        raise InputError(f"A Tree is needed, from build or load, not {type(tree).__name__}.")


def load(path: str | os.PathLike[str] = DEFAULT_PATH) -> Tree:
    """Read a tree file, or the one in a folder. This checks its shape, but not its claims."""
    path = tree_file(path)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        advice = "Run `wordle-tree build` first, or name another."
        raise InputError(f"There is no tree at {path}. {advice}") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MiB for a tree.")
    try:
        text = content.decode("utf-8-sig")
        if re.match(r"\s*[\w#\"']", text):
            raise InputError(f"{path} is not JSON. For lines of guesses, use `wordle-tree import`.")
        label = msgspec.json.decode(text, type=_Label)
        if label.format != FORMAT:
            raise InputError(f'{path} is not a tree file: it lacks "format": "{FORMAT}".')
        if isinstance(label.version, int) and label.version > VERSION:
            raise InputError(
                f"{path} has format version {label.version}, which is newer than this "
                f"wordle-tree reads ({VERSION}). Upgrade wordle-tree."
            )
        tree = msgspec.json.decode(text, type=Tree)
        _check_sizes(tree)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path} is corrupt: {error}. Build it again.") from None
    vars(tree)["_file"] = path.absolute()
    return tree


def file_of(tree: Tree) -> Path | None:
    """Where it was loaded from."""
    return vars(tree).get("_file")


def _check_sizes(tree: Tree) -> None:
    """Every reader may rely on words and colours being of one length."""
    texts = [
        *tree.answers,
        *tree.guesses,
        *(tree.vocabulary or ()),
        *(tree.spellings or {}).values(),
    ]
    level = [tree.root]
    for _ in range(2 * LONGEST_GAME):
        texts += [text for node in level for text in (node.guess, *node.next)]
        level = [child for node in level for child in node.next.values()]
    if level:
        raise ValueError("the tree is too deep")
    for text in texts:
        if len(text) != tree.rules.word_length:
            raise ValueError(f"{text!r} does not have {tree.rules.word_length} letters")
    if tree.objective and (tree.version < 2 or (tree.objective.weighted and not tree.weights)):
        raise ValueError("its objective needs version 2, and weights if it is weighted")
    if (tree.rules.ultra_hard or tree.vocabulary is not None) and tree.version < 3:
        raise ValueError("ultra-hard mode and a vocabulary need version 3")
    if tree.rules.ultra_hard and not tree.rules.hard:
        raise ValueError("it is ultra-hard, but not hard")
    if tree.weights is not None and len(tree.weights) != len(tree.answers):
        raise ValueError("there is not one weight for each answer")
