import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import wordle_tree
from recipes import RECIPE, add_answer, files_in, write_recipe
from wordle_tree.recipe.books import BookPart

KILLS = 20
BUDGETED = "hard = true\nbudget = 1"  # so that one tree is proven, and one is not


def site_before_filling(folder, monkeypatch):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    copy = shutil.copytree(folder, folder.with_name("stopped"))
    with monkeypatch.context() as patched, suppress(KeyboardInterrupt):
        patched.setattr(BookPart, "fill", press_ctrl_c)
        wordle_tree.update(copy)
    return files_in(copy / "output/site")


def test_a_kill_leaves_a_whole_site_and_the_next_run_finishes(tmp_path, monkeypatch):
    folder = write_recipe(tmp_path / "recipe", RECIPE.replace("hard = true", BUDGETED))
    wordle_tree.update(folder)
    add_answer(folder)
    killing = Path(__file__).with_name("killing.py")
    subprocess.run([sys.executable, killing, folder, str(KILLS)], check=True, timeout=600)

    undisturbed = tmp_path / "undisturbed/output"
    whole_sites = [
        files_in(folder / "output/site"),
        site_before_filling(folder, monkeypatch),
        files_in(undisturbed / "site"),
    ]
    left_by_kills = []
    for killed in tmp_path.glob("killed-*"):
        left_by_kills.append(whole_sites.index(files_in(killed / "output/site")))
        wordle_tree.update(killed)
        assert files_in(killed / "output") == files_in(undisturbed), killed.name
    assert len(left_by_kills) == KILLS
    assert set(left_by_kills) == {0, 1, 2}, "the moments should fall in every stage"
