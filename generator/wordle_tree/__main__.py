from wordle_tree.cli import main

main()
