"""The command's first lines. They import nothing before they can answer Ctrl-C."""

import sys


def main() -> None:
    try:
        from wordle_tree import cli

        cli.main()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
