"""The proven trees and the books that come with the package. They are for the default lists.

They are laid out like an output folder, so each tree finds the books as any other tree does.
Only `make shipped` writes to them.
"""

from pathlib import Path

from wordle_tree import data

FOLDER = Path(data.__file__).parent / "solved"
NORMAL_TREE = FOLDER / "tree.json"
HARD_TREE = FOLDER / "hard" / "tree.json"
TREES = NORMAL_TREE, HARD_TREE
BOOKS = FOLDER / "books"
