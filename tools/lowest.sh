#!/usr/bin/env bash
# Run the tests on the lowest versions that pyproject.toml allows: tools/lowest.sh [PYTEST ARGUMENTS]
# Start it with Python 3.11 as python3. It installs into build/lowest.
set -euo pipefail
cd "$(dirname "$0")/.."
python3 -m venv --clear build/lowest
build/lowest/bin/python - >build/lowest/wanted.txt <<'END'
import re, tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
for each in project["dependencies"]:
    print(re.sub(r">=([\d.]+)(,<[\d.]+)?", r"==\1", each, count=1))
print(*project["optional-dependencies"]["test"], sep="\n")
END
build/lowest/bin/pip install --quiet --requirement build/lowest/wanted.txt --editable .
CI=true exec build/lowest/bin/python -m pytest -n 2 --dist worksteal "$@"
