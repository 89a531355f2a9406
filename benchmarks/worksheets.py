"""Time ``fifteen worksheet`` for a class of 30, from the command to the file, for each topic.

python benchmarks/worksheets.py
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fifteen.features.worksheets.topics import TOPICS

STUDENTS, RUNS = 30, 3


def seconds(topic, seed, path):
    options = ["--topic", topic, "--students", str(STUDENTS), "--seed", str(seed), "--out", path]
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "fifteen", "worksheet", *options], check=True, capture_output=True
    )
    return time.perf_counter() - start


def main():
    print(f"{STUDENTS} students, {RUNS} seeds")
    print(f"{'topic':<12} {'median s':>9} {'worst s':>8} {'pages':>6} {'kB':>5}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "class.pdf"
        for topic in TOPICS:
            times = [seconds(topic, seed, path) for seed in range(RUNS)]
            data = path.read_bytes()
            pages = data.count(b"/Type /Page\n")
            median = statistics.median(times)
            print(f"{topic:<12} {median:9.2f} {max(times):8.2f} {pages:6} {len(data) // 1000:5}")


if __name__ == "__main__":
    main()
