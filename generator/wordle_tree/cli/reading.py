"""The commands that read tree files: `verify`, `certify`, `render`, `diff` and `export`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, print_json, progress_bar
from wordle_tree.cli.saving import for_reader
from wordle_tree.cli.summary import print_summary
from wordle_tree.cli.trees import load_verified, tree_or_shipped
from wordle_tree.errors import InputError, VerificationError
from wordle_tree.progress import Step
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.diff import Change, diff_trees
from wordle_tree.tree.export import FORMATS
from wordle_tree.tree.format import Tree, mode_of


def verify(
    path: Annotated[Path | None, typer.Argument(metavar="TREE", help="The tree file.")] = None,
    named: Annotated[Path | None, o.option("--tree", "TREE", None, "The same.")] = None,
    optimality: Annotated[
        bool, o.option("--optimality", None, None, "Search again, to see if the tree is best.")
    ] = False,
    certificate: Annotated[
        Path | None, o.option("--certificate", "FILE", None, "Check this proof, from `certify`.")
    ] = None,
) -> None:
    """Replay every word through a tree file, and check its statistics.

    \b
    Examples:
      wordle-tree verify
      wordle-tree verify hard/tree.json --optimality
      wordle-tree verify --certificate proof.npz
    """
    if path and named:
        raise InputError("Name the tree once, with or without --tree.")
    tree = load_verified(tree_or_shipped(path or named))
    findings = []
    if optimality:
        from wordle_tree.building.optimality import check_optimality

        with progress_bar() as progress:
            findings.append(("Searched", check_optimality(tree, progress)[1]))
    if certificate:
        findings.append(("Certified", _check_certificate(tree, certificate)))
    print_summary(tree, claim_checked=bool(findings))
    played = tree.stats.words + (tree.fallback.words if tree.fallback else 0)
    result = f"{count_of(played, 'word')} replayed with no fault"
    print_fields([("Verified", result), *findings])


def _check_certificate(tree: Tree, certificate: Path) -> str:
    from wordle_tree.proof.checker import Rejected, check
    from wordle_tree.proof.writer import check_is_certifiable

    check_is_certifiable(tree)
    if not certificate.is_file():
        raise InputError(f"There is no certificate at {certificate}. Make one with `certify`.")
    try:
        with progress_bar() as progress:
            progress(Step("Checking the claims"))
            return check(msgspec.to_builtins(tree), certificate)
    except Rejected as reason:
        raise VerificationError(f"{certificate} proves nothing about this tree. {reason}") from None


def certify(
    out: Annotated[Path, o.option("--out", "FILE", None, "The certificate to write.")],
    path: o.TreeArgument = None,
) -> None:
    """Write a proof that a tree is best, which a small program of its own can check.

    \b
    Examples:
      wordle-tree certify --out proof.npz
      wordle-tree verify --certificate proof.npz
    """
    from wordle_tree.proof.writer import certificate_of, is_certificate
    from wordle_tree.storage.output import check_writable, write_file

    tree = load_verified(tree_or_shipped(path))
    if out.is_dir() or (out.is_file() and out.stat().st_size and not is_certificate(out)):
        raise InputError(f"{out} is not a certificate, and would be replaced. Name another file.")
    check_writable(out.parent)
    with progress_bar() as progress:
        write_file(out, certificate_of(tree, progress))
    print_fields([("Wrote", str(out))])


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier tree file.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later tree file.")],
    as_json: o.AsJson = False,
) -> None:
    """Show what a regeneration changed. The JSON lists every word.

    \b
    Examples:
      wordle-tree diff output/tree.json new/tree.json
      wordle-tree diff output/tree.json new/tree.json --json
    """
    trees = load_verified(old), load_verified(new)
    changes = diff_trees(*trees)
    if as_json:
        print_json(changes)
        return

    def shown(change: Change[Any], style: str = "") -> str:
        before, after = format(change.old, style), format(change.new, style)
        return f"{before} (unchanged)" if before == after else f"{before} -> {after}"

    def counted(words: list[str], verb: str = "") -> str:
        return f"{len(words):,}{verb}" + (f": {name_some(words)}" if words else "")

    fields = []
    for name, words in (("Answers", changes.answers), ("Guesses", changes.guesses)):
        fields += [(name, counted(words.added, " added")), ("", counted(words.removed, " removed"))]
    rules = [f"{mode_of(tree)}, cap of {tree.rules.max_guesses}" for tree in trees]
    fields += [
        ("Rules", shown(Change(*rules))),
        ("Strategy", shown(changes.strategy)),
        ("Optimal", shown(changes.optimal)),
        ("Opener", shown(changes.opener)),
        ("Total", shown(changes.total, ",")),
        ("Mean", shown(changes.mean, ".4f")),
        ("Worst", shown(changes.worst)),
    ]
    for name, games in (("Longer", changes.longer), ("Shorter", changes.shorter)):
        most_first = sorted(games, key=lambda word: -abs(games[word].new - games[word].old))
        fields.append((name, counted([f"{word} {shown(games[word])}" for word in most_first])))
    print_fields(fields)


def export(
    name: Annotated[str, o.option("--format", "NAME", None, f"One of {', '.join(FORMATS)}.")],
    path: o.TreeArgument = None,
    fallback: Annotated[
        bool, o.option("--fallback", None, None, "Include the words that are not listed answers.")
    ] = False,
    excel: o.Excel = False,
) -> None:
    """Print the tree in a format that other tools read.

    \b
    Examples:
      wordle-tree export --format paths > paths.txt
      wordle-tree export hard/tree.json --format csv --fallback > games.csv
    """
    if (name := name.lower()) not in FORMATS:
        raise InputError(f"There is no format {name!r}. Choose from {', '.join(FORMATS)}.")
    if excel and name != "csv":
        raise InputError("--excel is for --format csv.")
    text = FORMATS[name](load_verified(tree_or_shipped(path)), fallback)
    sys.stdout.write(for_reader(text, excel) if name == "csv" else text)
