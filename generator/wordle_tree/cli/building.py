"""The `build` command."""

from typing import Annotated

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, progress_bar
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.summary import print_summary
from wordle_tree.progress import Step
from wordle_tree.settings import DEFAULT_BUDGET, DEFAULT_TABLE_MB, OPTIMAL
from wordle_tree.tree import DEFAULT_PATH, encode


def build(
    lists: o.Lists = None,
    answers: o.Answers = None,
    guesses: o.Guesses = None,
    exclude: o.Exclude = None,
    weights: o.Weights = None,
    length: o.Length = None,
    encoding: o.Encoding = "utf-8",
    hard: o.Hard = False,
    max_guesses: o.MaxGuesses = 6,
    strategy: Annotated[
        str, o.option("--strategy", "NAME", o.STRATEGY, f"{OPTIMAL}, {o.GREEDY_NAMES}.")
    ] = OPTIMAL,
    opener: o.Opener = None,
    candidates_only: o.CandidatesOnly = False,
    endgame: o.Endgame = 0,
    prove: Annotated[
        bool, o.option("--prove", None, o.SEARCH, "Search to the end, however long it takes.")
    ] = False,
    budget: o.Budget = DEFAULT_BUDGET,
    table_mb: o.TableMb = DEFAULT_TABLE_MB,
    threads: o.Threads = None,
    checkpoint: o.Checkpoint = None,
    scheduler: o.Scheduler = None,
    no_fallback: Annotated[
        bool, o.option("--no-fallback", None, o.OUTPUT, "Reach only the listed answers.")
    ] = False,
    no_site: Annotated[
        bool, o.option("--no-site", None, o.OUTPUT, "Write only tree.json.")
    ] = False,
    out: o.Out = DEFAULT_PATH.parent,
) -> None:
    """Build and verify a tree, then write DIR/tree.json and DIR/site/.

    \b
    Examples:
      wordle-tree build
      wordle-tree build --hard --opener least --out hard
      wordle-tree build --lists original --prove
      wordle-tree build --answers words.txt --strategy entropy
    """
    settings = o.settings_from(locals(), fallback=not no_fallback)

    from wordle_tree.inputs import read_inputs
    from wordle_tree.output import check_output, write_output
    from wordle_tree.pipeline import build_tree, note_on_weights

    check_output(out, site=not no_site)
    inputs = read_inputs(settings)
    with rescuing(inputs.salvage, settings, out), progress_bar() as progress:
        tree = build_tree(inputs, progress)
        progress(Step("Writing"))
        if no_site:
            write_output(out, encode(tree), None)
        else:
            from wordle_tree.site.render import render_site

            write_output(out, encode(tree), render_site([tree]))

    notes = inputs.notes + note_on_weights(inputs)
    if settings.strategy == OPTIMAL and tree.optimal == "unproven":
        notes.append("The budget ran out. Raise --budget, or use --prove.")
    if no_site and (out / "site").exists():
        notes.append(f"{out / 'site'} was left as it was. Update it with `wordle-tree render`.")
    written = [out / "tree.json"] if no_site else [out / "tree.json", out / "site" / "index.html"]
    print_summary(tree)
    print_fields([("Note", note) for note in notes] + [("Wrote", str(path)) for path in written])
