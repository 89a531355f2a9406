"""Double-click this on Windows, or drop a file on it: Fifteen opens with no console."""

import sys

import fifteen_edu

if __name__ == "__main__":
    sys.exit(fifteen_edu.main(console=False))
