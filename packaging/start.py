"""The program inside the downloads: the window for a double click, else the command line."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.platform == "linux":
        # The programs that we start, such as a student's, must not load our libraries.
        # A worker needs them, and is told to set this up again for itself.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    multiprocessing.freeze_support()

    from fifteen import cli

    if (data := Path(sys.executable).with_name("data")).is_dir():  # for a USB stick
        os.environ.setdefault("FIFTEEN_HOME", str(data))
    # No command has an extension, so none is taken for a file of the same name.
    clicked = sys.stdout is None or all(
        Path(word).is_file() and Path(word).suffix for word in sys.argv[1:]
    )
    sys.exit(cli.window_main() if clicked else cli.main())
