"""How long the whole command takes to explain a file of boards.

python benchmarks/explain.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from fifteen.puzzle.goal import standard_goal  # noqa: E402
from fifteen.puzzle.scramble import raw_shuffle  # noqa: E402

RUNS = [
    (1_000, []),
    (10_000, []),
    (1_000, ["--json"]),
    (10_000, ["--json"]),
    *((10_000, ["--method", method]) for method in ("inversions", "cycles", "invariant")),
]


def seconds(folder, count, options):
    rng, boards, out = Random(1), folder / "boards.txt", folder / "out.txt"
    boards.write_text("".join(f"{raw_shuffle(standard_goal(4, 4), rng)}\n" for _ in range(count)))
    command = [sys.executable, "-m", "fifteen", "explain", str(boards), "--lang", "en", *options]
    environment = {**os.environ, "FIFTEEN_HOME": str(folder), "PYTHONUTF8": "1"}
    with out.open("wb") as file:
        start = time.perf_counter()
        subprocess.run(
            command, stdout=file, stderr=subprocess.DEVNULL, cwd=ROOT, env=environment, check=True
        )
        taken = time.perf_counter() - start
    with out.open(encoding="utf-8") as file:
        answered = sum(line.startswith(("Verdict", "{")) for line in file)
    if answered != count:
        sys.exit(f"{answered} answers for {count} boards")
    return taken


def main():
    print(f"{'4x4 boards':>10}  {'options':<20}{'seconds':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for count, options in RUNS:
            taken = seconds(Path(folder), count, options)
            print(f"{count:>10,}  {' '.join(options):<20}{taken:>8.2f}")


if __name__ == "__main__":
    main()
