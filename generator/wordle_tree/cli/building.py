"""The `build` command."""

from typing import Annotated, Any

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, progress_bar
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.summary import print_summary
from wordle_tree.greedy.strategies import OPTIMAL
from wordle_tree.pipeline.settings import OUTPUT, Settings
from wordle_tree.progress import Step
from wordle_tree.tree.format import DEFAULT_PATH, encode


@o.with_settings()
def build(
    options: dict[str, Any],
    no_site: Annotated[bool, o.option("--no-site", None, OUTPUT, "Write only tree.json.")] = False,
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
    settings = Settings(**options)

    from wordle_tree.pipeline.build import build_tree, note_on_weights
    from wordle_tree.pipeline.inputs import read_inputs
    from wordle_tree.pipeline.output import check_output, write_output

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
