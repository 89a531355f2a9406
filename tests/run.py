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
    # The slow window tests lie together, so an idle process must be able to take some over.
    # Windows and macOS have one screen, so there all the window tests stay in one process.
    sharing = [
        "-n",
        "2",
        "--dist",
        "loadgroup" if sys.platform in ("win32", "darwin") else "worksteal",
    ]
    sys.exit(fifteen_edu.hand_over(python, "-m", "pytest", *sharing, *sys.argv[1:]))
