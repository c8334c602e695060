"""The commands that read tree files: `verify`, `certify`, `diff` and `export`."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.changes import print_changes
from wordle_tree.cli.console import print_fields, print_json, progress_bar
from wordle_tree.cli.saving import for_reader
from wordle_tree.cli.summary import print_summary
from wordle_tree.cli.trees import tree_or_shipped
from wordle_tree.errors import InputError, VerificationError
from wordle_tree.progress import Step
from wordle_tree.storage.files import write_file
from wordle_tree.storage.guard import FileKind, check_replaceable
from wordle_tree.storage.output import previous_of
from wordle_tree.text import count_of
from wordle_tree.tree.diff import diff_trees
from wordle_tree.tree.export import FORMATS
from wordle_tree.tree.format import DEFAULT_PATH, Tree, tree_file
from wordle_tree.tree.verify import load_verified


def verify(
    path: o.TreeArgument = None,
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
    tree = load_verified(tree_or_shipped(path))
    findings = []
    if optimality:
        from wordle_tree.building.optimality import check_optimality

        with progress_bar() as progress:
            _, finding = check_optimality(tree, progress)
        findings.append(("Searched", finding))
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

    file = tree_or_shipped(path)
    check_replaceable(out, FileKind("a certificate", is_certificate), inputs=[file])
    tree = load_verified(file)
    with progress_bar() as progress:
        write_file(out, certificate_of(tree, progress))
    print_fields([("Wrote", str(out))])


def diff(
    old: Annotated[
        Path | None, typer.Argument(metavar="OLD", help="The earlier tree file.")
    ] = None,
    new: Annotated[Path | None, typer.Argument(metavar="NEW", help="The later tree file.")] = None,
    as_json: o.AsJson = False,
) -> None:
    """Show what a regeneration changed. The JSON lists every word.

    With no tree, or only one, compare it with the previous.json that it replaced.

    \b
    Examples:
      wordle-tree diff
      wordle-tree diff output/hard
      wordle-tree diff output/tree.json new/tree.json --json
    """
    if old is None or new is None:
        new = tree_file(old or DEFAULT_PATH)
        old = previous_of(new)
        if not old.exists():
            raise InputError(
                f"There is no {old}, which is kept once {new} is replaced by a different tree. "
                "Name two trees to compare."
            )
    changes = diff_trees(load_verified(old), load_verified(new))
    if as_json:
        print_json(changes)
    else:
        print_changes(changes)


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
    name = name.lower()
    if name not in FORMATS:
        raise InputError(f"There is no format {name!r}. Choose from {', '.join(FORMATS)}.")
    if excel and name != "csv":
        raise InputError("--excel is for --format csv.")
    tree = load_verified(tree_or_shipped(path))
    text = FORMATS[name](tree, fallback)
    sys.stdout.write(for_reader(text, excel) if name == "csv" else text)
