"""The command line: arguments in, text or JSON out."""


def main(arguments: list[str] | None = None) -> int:
    """Run the program and return its exit status."""
    from fifteen.cli.program import run

    return run(arguments)


def window_main() -> int:
    """Open the window on the files in ``sys.argv``. For a start that has no console."""
    from fifteen.cli.program import run_without_console

    return run_without_console()
