name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Tests, lint, types and import rules
        if: runner.os == 'Linux'
        run: sudo --preserve-env env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python tests/run.py
      - name: The installed command works outside the checkout
        run: |
          python -m pip install .
          cd "$RUNNER_TEMP"
          fifteen solve "8 6 7/2 5 4/3 0 1"
          fifteen lessons check

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y xvfb fonts-dejavu-core poppler-utils
      - run: tools/lowest.sh
