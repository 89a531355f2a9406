"""``python -m fifteen`` is the same program as ``fifteen``."""

import sys

from fifteen.cli import main

if __name__ == "__main__":
    sys.exit(main())
