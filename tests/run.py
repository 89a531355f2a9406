"""Set up as the launcher does, and run the tests: ``python3 tests/run.py [pytest arguments]``."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    import fifteen_edu

    python = fifteen_edu.prepare("test")
    if ROOT not in Path.cwd().parents:
        os.chdir(ROOT)
    sys.exit(fifteen_edu.hand_over(python, "-m", "pytest", "-n", "2", *sys.argv[1:]))
