"""The proven trees and the books that come with the package. They are for the default lists.

They are laid out like an output folder, so each tree finds the books as any other tree does.
Only `make shipped` writes to them.
"""

from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("wordle_tree.data")), "solved")
NORMAL_TREE = FOLDER / "tree.json"
HARD_TREE = FOLDER / "hard" / "tree.json"
TREES = NORMAL_TREE, HARD_TREE
BOOKS = FOLDER / "books"
