"""Kill an update at seeded moments, in a copy of a recipe's folder for each. Usage: FOLDER COUNT

A moment is a step of progress or a change to the disk. Each update is a fork of this process, which
has loaded the program but not yet used Polars, whose threads would not survive a fork.
"""

import os
import random
import shutil
import signal
import sys
from itertools import count
from pathlib import Path
from unittest import mock

import wordle_tree
from wordle_tree import shipped
from wordle_tree.ranking import filling, reports  # noqa: F401
from wordle_tree.recipe.updating import carry_out, survey_recipe

CHANGES = "os.rename", "os.remove", "ctypes.dlsym"  # the last comes before the site's exchange
PAGES_FOR_A_MOMENT = 40  # or nearly every moment would be in the middle of the site
STEPS_FOR_A_MOMENT = 10


def update_until(folder, last_moment):
    """Run an update in this process, and return how many moments it had if it was not killed."""
    moments, pages, steps = count(1), count(1), count(1)

    def moment():
        if next(moments) == last_moment:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_event(event, arguments):
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_writing or event in CHANGES:
            is_page = ".site." in str(arguments[0]) or os.sep not in str(arguments[0])
            if event == "ctypes.dlsym" or not is_page or next(pages) % PAGES_FOR_A_MOMENT == 0:
                moment()

    def on_step(_):
        if next(steps) % STEPS_FOR_A_MOMENT == 0:
            moment()

    survey = survey_recipe(folder, threads=None, scheduler=None)
    sys.addaudithook(on_event)
    carry_out(survey, on_step)
    return next(moments) - 1


def in_a_copy(folder, name, last_moment):
    copy = shutil.copytree(folder, folder.with_name(name))
    if os.fork() == 0:
        folder.with_name("moments").write_text(str(update_until(copy, last_moment)))
        os._exit(0)
    return os.waitstatus_to_exitcode(os.wait()[1])


if __name__ == "__main__":
    original, kills = Path(sys.argv[1]), int(sys.argv[2])
    with mock.patch.object(shipped, "BOOKS", original / "no books"):  # so as not to use Polars
        tree = wordle_tree.build(answers=original / "answers.txt")
        wordle_tree.publish(tree, original.with_name("warm-up"))  # loads kernels and templates
    assert in_a_copy(original, "undisturbed", None) == 0
    total = int(original.with_name("moments").read_text())
    for chosen in random.Random(0).sample(range(1, total), min(kills, total - 1)):
        assert in_a_copy(original, f"killed-{chosen}", chosen) == -signal.SIGKILL
