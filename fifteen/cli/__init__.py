"""The command line: arguments in, text or JSON out."""


def main(arguments: list[str] | None = None) -> int:
    """Run the program and return its exit status."""
    from fifteen.cli.program import run

    return run(arguments)
